// A Cholesky factor in place, row by row.
#include "../harness.h"

KERNEL kernel(int n, double M[n][n]) {
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < r; c++) {
      for (int k = 0; k < c; k++)
        M[r][c] -= M[r][k] * M[c][k];
      M[r][c] /= M[c][c];
    }
    for (int k = 0; k < r; k++)
      M[r][r] -= M[r][k] * M[r][k];
    M[r][r] = sqrt(M[r][r]);
  }
}

void run(void) {
  int n = size(1300);
  void *M = regular(n);
  start();
  kernel(n, M);
}
