// A reduction in memory, and a branch on data.
void row_sums(long n, int sums[restrict n], int A[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      sums[i] += A[i][j];
}

void clamp(long n, float *A) {
  for (long i = 0; i < n; i += 2)
    if (A[i] < 0)
      A[i] = 0;
}
