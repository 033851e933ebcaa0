// The most nested pairs in a sequence, with a macro that reads its operands twice.
#include "../harness.h"

#define MAX(a, b) ((a) > (b) ? (a) : (b))
KERNEL kernel(int n, const int8_t *kind, int best[n][n]) {
  for (int lo = n - 2; lo >= 0; lo--)
    for (int hi = lo + 1; hi < n; hi++) {
      best[lo][hi] = MAX(best[lo][hi], best[lo + 1][hi - 1] + (kind[lo] == kind[hi]));
      for (int cut = lo; cut < hi; cut++)
        best[lo][hi] = MAX(best[lo][hi], best[lo][cut] + best[cut + 1][hi]);
    }
}

void run(void) {
  int n = size(1200);
  void *kind = i8s(n), *best = i32s(n * n);
  start();
  kernel(n, kind, best);
}
