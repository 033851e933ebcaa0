// Prints a hash of every array that a kernel was given, and the seconds that it took.
#include "harness.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static struct { unsigned char *bytes; size_t length; } arrays[32];
static int count_of_arrays, is_small;
static double started;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec / 1e9;
}

static unsigned next(void) {
  static uint64_t state = 1;
  return (state = state * 6364136223846793005u + 1442695040888963407u) >> 40;
}

static void *array(size_t length) {
  arrays[count_of_arrays].length = length;
  return arrays[count_of_arrays++].bytes = malloc(length);
}

#define FILLED(name, type, value)                    \
  void *name(long count) {                           \
    type *cells = array(count * sizeof(type));       \
    for (long at = 0; at < count; at++)              \
      cells[at] = value;                             \
    return cells;                                    \
  }

FILLED(f64s, double, next() / 0x1p24)
FILLED(f32s, float, next() / 0x1p24f)
FILLED(i32s, int32_t, next() % 100)
FILLED(i8s, int8_t, next() % 100)

void *regular(int n) {
  double *cells = f64s((long)n * n);
  for (long at = 0; at < n; at++)
    cells[at * n + at] += n;
  return cells;
}

int size(int full) { return is_small && full > 16 ? 17 + full % 53 : full; }

void start(void) { started = now(); }

int main(int argc, char **argv) {
  is_small = argc > 1 && !strcmp(argv[1], "small");
  run();
  double seconds = now() - started;
  uint64_t hash = 0;
  for (int which = 0; which < count_of_arrays; which++)
    for (size_t at = 0; at < arrays[which].length; at++)
      hash = hash * 31 + arrays[which].bytes[at];
  printf("%016llx %.6f\n", (unsigned long long)hash, seconds);
}
