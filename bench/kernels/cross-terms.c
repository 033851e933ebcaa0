// Half of a symmetric update by two matrices.
#include "../harness.h"

KERNEL kernel(int n, int m, double U[n][m], double V[n][m], double S[n][n]) {
  for (int r = 0; r < n; r++) {
    for (int c = 0; c <= r; c++)
      S[r][c] *= 0.9;
    for (int k = 0; k < m; k++)
      for (int c = 0; c <= r; c++)
        S[r][c] += U[c][k] * V[r][k] + V[c][k] * U[r][k];
  }
}

void run(void) {
  int n = size(800), m = size(700);
  void *U = f64s(n * m), *V = f64s(n * m), *S = f64s(n * n);
  start();
  kernel(n, m, U, V, S);
}
