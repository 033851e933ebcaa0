void product(long n, double a[restrict n][n], double b[restrict n][n], double c[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

void smooth(long steps, long n, double *a) {
  for (long t = 0; t < steps; t++)
    for (long i = 1; i < n - 1; i++)
      a[i] = (a[i - 1] + a[i] + a[i + 1]) / 3;
}

void diffuse(long steps, long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long t = 0; t < steps; t++) {
    for (long i = 1; i < n - 1; i++)
      for (long j = 1; j < n - 1; j++)
        b[i][j] = (a[i - 1][j] + a[i][j - 1] + a[i][j + 1] + a[i + 1][j]) / 4;
    for (long i = 1; i < n - 1; i++)
      for (long j = 1; j < n - 1; j++)
        a[i][j] = (b[i - 1][j] + b[i][j - 1] + b[i][j + 1] + b[i + 1][j]) / 4;
  }
}

void columns(long n, double a[n][n]) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      a[i][j] *= 2;
}

void rows(long m, long n, double a[m][n]) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++)
      a[i][j] *= 2;
}
