// An LU factorisation whose sums are kept in a scalar.
#include "../harness.h"

KERNEL kernel(int n, double M[n][n]) {
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < r; c++) {
      double rest = M[r][c];
      for (int k = 0; k < c; k++)
        rest -= M[r][k] * M[k][c];
      M[r][c] = rest / M[c][c];
    }
    for (int c = r; c < n; c++) {
      double rest = M[r][c];
      for (int k = 0; k < r; k++)
        rest -= M[r][k] * M[k][c];
      M[r][c] = rest;
    }
  }
}

void run(void) {
  int n = size(1100);
  void *M = regular(n);
  start();
  kernel(n, M);
}
