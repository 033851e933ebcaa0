#include "meter.h"

PER_THREAD struct meter polly_rs_meter = {.due = UINT64_MAX};

uint64_t polly_rs_steps(void) { return polly_rs_meter.done; }

/* Has `alarm` called once the count reaches `at`. */
void polly_rs_set_alarm(uint64_t at, void (*alarm)(void)) {
  polly_rs_meter.due = at;
  polly_rs_meter.ring = alarm;
}
