/* Counts isl's arithmetic in steps; src/poly/meter.rs says why. A step is about one multiplication and addition. */

#ifndef POLLY_RS_METER_H
#define POLLY_RS_METER_H

#include <stdint.h>

#define PER_THREAD _Thread_local __attribute__((tls_model("initial-exec")))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)

struct meter {
  uint64_t done, due;
  void (*ring)(void);
};

extern PER_THREAD struct meter polly_rs_meter;

static inline void count_steps(uint64_t steps) {
  if (!LIKELY((polly_rs_meter.done += steps) < polly_rs_meter.due)) polly_rs_meter.ring();
}

#endif
