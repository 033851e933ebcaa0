// What a kernel's `run` may use. harness.c is compiled apart, so that the kernel's compiler knows no size.
#include <math.h>
#include <stdint.h>

// Keeps the kernel out of `run`.
#define KERNEL __attribute__((noinline)) void

// `full`, or an awkward little number when the program is started with `small`.
int size(int full);

// Arrays of values between 0 and 1, or between 0 and 99. All are hashed at the end.
void *f64s(long count);
void *f32s(long count);
void *i32s(long count);
void *i8s(long count);
// An n by n matrix that can be factored without pivoting.
void *regular(int n);

// Starts the clock, which runs until `run` returns.
void start(void);
void run(void);
