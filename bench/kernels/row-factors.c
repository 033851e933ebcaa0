// An LU factorisation, row by row, with dot products.
#include "../harness.h"

KERNEL kernel(int n, double M[n][n]) {
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < r; c++) {
      for (int k = 0; k < c; k++)
        M[r][c] -= M[r][k] * M[k][c];
      M[r][c] /= M[c][c];
    }
    for (int c = r; c < n; c++)
      for (int k = 0; k < r; k++)
        M[r][c] -= M[r][k] * M[k][c];
  }
}

void run(void) {
  int n = size(1100);
  void *M = regular(n);
  start();
  kernel(n, M);
}
