void triangle(long n, double a[n][n]) {
  for (long i = 1; i < n; i++)
    for (long j = 0; j <= i; j++)
      a[i][j] += a[i - 1][j];
}

void stencil(long n, double a[n][n]) {
  for (long i = 1; i < n - 1; i++)
    for (long j = 1; j < n - 1; j++)
      a[i][j] = (a[i - 1][j] + a[i][j - 1] + a[i][j + 1] + a[i + 1][j]) / 4;
}

void product(long n, double a[n][n], double b[n][n], double c[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

void rows(int n, int m, float a[][16]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      a[i][j] = 0;
}

void offset(float *a) {
  for (int i = 0; i < 1000; i++)
    a[i + 3] = a[i];
}
