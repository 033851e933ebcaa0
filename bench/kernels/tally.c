// Counts values, and sums their squares.
#include "../harness.h"

KERNEL kernel(long n, const int32_t *value, int32_t *count, int32_t *total) {
  for (long at = 0; at < n; at++)
    count[value[at]]++;
  unsigned sum = 0;
  for (long at = 0; at < n; at++)
    sum += value[at] * value[at];
  *total = sum;
}

void run(void) {
  long n = size(8000000);
  void *value = i32s(n), *count = i32s(100), *total = i32s(1);
  start();
  for (int again = 0; again < 12; again++)
    kernel(n, value, count, total);
}
