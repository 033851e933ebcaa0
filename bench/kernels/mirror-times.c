// A symmetric matrix, stored as its lower half, times another.
#include "../harness.h"

KERNEL kernel(int n, int m, double S[n][n], double X[n][m], double Y[n][m]) {
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      double below = 0;
      for (int k = 0; k < r; k++) {
        Y[k][c] += S[r][k] * X[r][c];
        below += S[r][k] * X[k][c];
      }
      Y[r][c] += S[r][r] * X[r][c] + below;
    }
}

void run(void) {
  int n = size(700), m = size(750);
  void *S = f64s(n * n), *X = f64s(n * m), *Y = f64s(n * m);
  start();
  kernel(n, m, S, X, Y);
}
