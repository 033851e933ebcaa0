// Tridiagonal solves along the columns and then the rows of a grid.
#include "../harness.h"

KERNEL kernel(int steps, int n, double u[n][n], double v[n][n], double e[n][n], double f[n][n]) {
  for (int t = 0; t < steps; t++) {
    for (int l = 0; l < n; l++) {
      e[l][0] = f[l][0] = 0;
      for (int k = 1; k < n; k++) {
        e[l][k] = 1 / (3 - e[l][k - 1]);
        f[l][k] = (u[k][l] + f[l][k - 1]) * e[l][k];
      }
      for (int k = n - 2; k >= 0; k--)
        v[k][l] = e[l][k] * v[k + 1][l] + f[l][k];
    }
    for (int l = 0; l < n; l++) {
      e[l][0] = f[l][0] = 0;
      for (int k = 1; k < n; k++) {
        e[l][k] = 1 / (3 - e[l][k - 1]);
        f[l][k] = (v[l][k] + f[l][k - 1]) * e[l][k];
      }
      for (int k = n - 2; k >= 0; k--)
        u[l][k] = e[l][k] * u[l][k + 1] + f[l][k];
    }
  }
}

void run(void) {
  int n = size(1000);
  void *u = f64s(n * n), *v = f64s(n * n), *e = f64s(n * n), *f = f64s(n * n);
  start();
  kernel(12, n, u, v, e, f);
}
