// Forward substitution for one right-hand side.
#include "../harness.h"

KERNEL kernel(int n, double L[n][n], double b[n], double x[n]) {
  for (int r = 0; r < n; r++) {
    x[r] = b[r];
    for (int c = 0; c < r; c++)
      x[r] -= L[r][c] * x[c];
    x[r] /= L[r][r];
  }
}

void run(void) {
  int n = size(2000);
  void *L = regular(n), *b = f64s(n), *x = f64s(n);
  start();
  for (int again = 0; again < 30; again++)
    kernel(n, L, b, x);
}
