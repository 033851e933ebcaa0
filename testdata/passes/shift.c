void shift(long n, double a[restrict n][n]) {
  for (long j = 0; j < n; j++)
    for (long i = 1; i < n; i++)
      a[i][j] = a[i - 1][j] + 1;
}
