// A matrix product over variable-length arrays.
void gemm(long n, double C[n][n], double A[n][n], double B[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        C[i][j] += A[i][k] * B[k][j];
}
