// Two scaled products, the second of the first's result.
#include "../harness.h"

KERNEL kernel(int n, int m, double scale, double P[n][m], double Q[m][n], double R[n][m], double T[n][n], double out[n][m]) {
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) {
      T[r][c] = 0;
      for (int k = 0; k < m; k++)
        T[r][c] += scale * P[r][k] * Q[k][c];
    }
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      out[r][c] *= 0.5;
      for (int k = 0; k < n; k++)
        out[r][c] += T[r][k] * R[k][c];
    }
}

void run(void) {
  int n = size(600), m = size(700);
  void *P = f64s(n * m), *Q = f64s(n * m), *R = f64s(n * m), *T = f64s(n * n), *out = f64s(n * m);
  start();
  kernel(n, m, 1.5, P, Q, R, T, out);
}
