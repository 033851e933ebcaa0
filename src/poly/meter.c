/* Counts isl's arithmetic in steps; meter.rs says why.
 *
 * build.rs has the linker send isl's calls of each function f below to __wrap_f, and ours of __real_f to f.
 * Where the linker cannot, nothing calls the wrappers and the count stays 0. This is C because it runs
 * in isl's innermost loops, and must be optimised whenever they are.
 */

#include <stdint.h>

static _Thread_local uint64_t done, due = UINT64_MAX;
static _Thread_local void (*ring)(void);

uint64_t polly_rs_steps(void) { return done; }

/* Has `alarm` called once the count reaches `at`. */
void polly_rs_set_alarm(uint64_t at, void (*alarm)(void)) {
  due = at;
  ring = alarm;
}

#ifdef __ELF__

static inline void count(uint64_t steps) {
  if ((done += steps) >= due) ring();
}

#define COUNTED(result, name, parameters, arguments, steps) \
  __attribute__((weak)) result __real_##name parameters;    \
  result __wrap_##name parameters {                         \
    count(steps);                                           \
    return __real_##name arguments;                         \
  }

/* Rows of a matrix. A step is about one multiplication and addition of small numbers. */
COUNTED(void, isl_seq_combine, (void *to, void *m, void *a, void *n, void *b, unsigned length), (to, m, a, n, b, length),
        4 + length)
COUNTED(void, isl_seq_elim, (void *to, void *a, unsigned at, unsigned length, void *m), (to, a, at, length, m),
        4 + length / 2)
COUNTED(void, isl_seq_inner_product, (void *a, void *b, unsigned length, void *to), (a, b, length, to), 4 + length)
COUNTED(void, isl_seq_normalize, (void *context, void *a, unsigned length), (context, a, length), 4 + length)
COUNTED(void, isl_seq_cpy, (void *to, void *a, unsigned length), (to, a, length), 4 + length / 2)

/* Numbers past 32 bits. imath finds a common divisor one bit at a time. */
int isl_mp_int_count_bits(void *number) __attribute__((weak));

static inline uint64_t bits(void *number) { return isl_mp_int_count_bits(number); }

static inline uint64_t by_bits(uint64_t length) { return 16 + length * (2 + length / 256); }

COUNTED(int, isl_mp_int_gcd, (void *a, void *b, void *to), (a, b, to), by_bits(bits(a) + bits(b)))
COUNTED(int, isl_mp_int_mul, (void *a, void *b, void *to), (a, b, to), 12 + bits(a) * bits(b) / 4096)

#endif
