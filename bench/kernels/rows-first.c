// A product that its author has already ordered by rows.
#include "../harness.h"

KERNEL kernel(int n, int m, double keep, double A[n][m], double B[m][n], double C[n][n]) {
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++)
      C[r][c] *= keep;
    for (int k = 0; k < m; k++)
      for (int c = 0; c < n; c++)
        C[r][c] += A[r][k] * B[k][c];
  }
}

void run(void) {
  int n = size(1000), m = size(1100);
  void *A = f64s(n * m), *B = f64s(n * m), *C = f64s(n * n);
  start();
  kernel(n, m, 0.5, A, B, C);
}
