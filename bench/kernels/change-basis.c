// Multiplies each fibre of a tensor by a matrix, through one scratch row.
#include "../harness.h"

KERNEL kernel(int n, int m, double X[n][n][m], double B[m][m], double row[m]) {
  for (int a = 0; a < n; a++)
    for (int b = 0; b < n; b++) {
      for (int c = 0; c < m; c++) {
        row[c] = 0;
        for (int k = 0; k < m; k++)
          row[c] += X[a][b][k] * B[k][c];
      }
      for (int c = 0; c < m; c++)
        X[a][b][c] = row[c];
    }
}

void run(void) {
  int n = size(110), m = size(150);
  void *X = f64s(n * n * m), *B = f64s(m * m), *row = f64s(m);
  start();
  kernel(n, m, X, B, row);
}
