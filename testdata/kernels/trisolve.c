// Forward substitution: a triangular domain.
void trisolve(long n, double L[restrict n][n], double x[restrict n], double b[restrict n]) {
  for (long i = 0; i < n; i++) {
    x[i] = b[i];
    for (long j = 0; j < i; j++)
      x[i] -= L[i][j] * x[j];
    x[i] /= L[i][i];
  }
}
