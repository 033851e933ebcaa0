void widened(int n, int *restrict a, int *restrict b) {
  for (int i = 0; i < n; i++) a[i] += b[i];
}

void repeated(long n, double *a, double *b) {
#pragma clang loop vectorize(disable) interleave(disable) unroll_count(2)
  for (long i = 0; i < n; i++) a[i / 2] = b[i];
}

void from_the_third(int n, double *restrict a) {
#pragma clang loop vectorize(disable) interleave(disable) unroll_count(2)
  for (int i = 2; i < n; i++) a[i * n + 2] = a[i] * 3;
}
