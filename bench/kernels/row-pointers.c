// A product of matrices that are arrays of row pointers.
#include "../harness.h"

KERNEL kernel(int n, double **a, double **b, double **c) {
  for (int r = 0; r < n; r++)
    for (int s = 0; s < n; s++)
      for (int k = 0; k < n; k++)
        c[r][s] += a[r][k] * b[k][s];
}

void run(void) {
  int n = size(500);
  double *cells = f64s(3 * n * n), *rows[3 * n];
  for (int r = 0; r < 3 * n; r++)
    rows[r] = cells + r * n;
  start();
  kernel(n, rows, rows + n, rows + 2 * n);
}
