// A unit triangle, transposed, times a matrix in place.
#include "../harness.h"

KERNEL kernel(int n, int m, double T[n][n], double X[n][m]) {
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      for (int k = r + 1; k < n; k++)
        X[r][c] += T[k][r] * X[k][c];
      X[r][c] *= 0.25;
    }
}

void run(void) {
  int n = size(800), m = size(900);
  void *T = f64s(n * n), *X = f64s(n * m);
  start();
  kernel(n, m, T, X);
}
