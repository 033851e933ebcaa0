// Kernels whose scalars tie their statements once the IR is optimised.

void row_sums(long n, double sums[restrict n], double a[restrict n][n]) {
  for (long i = 0; i < n; i++) {
    double sum = 0;
    for (long j = 0; j < n; j++)
      sum += a[i][j];
    sums[i] = sum;
  }
}

void outer(long n, double c[restrict n][n], double x[restrict n], double y[restrict n]) {
  for (long i = 0; i < n; i++) {
    double factor = 2 * x[i];
    for (long j = 0; j < n; j++)
      c[i][j] = factor * y[j];
  }
}

void overwritten(long n, double x[restrict n], double y[restrict n]) {
  for (long i = 0; i < n; i++)
    x[i] = y[i];
  for (long i = 2; i < n; i++)
    x[i] = i;
}
