double total(long n, double a[restrict n][n], double *restrict rows) {
  double sum = 0, row;
  long j;
  for (long i = 0; i < n; i++) {
    row = 0;
    for (j = 0; j < n; j++)
      row += a[i][j];
    rows[i] = row;
    sum += row;
  }
  return sum;
}

void stepping(long n, float *a) {
  long i = 0;
  while (i < n)
    a[i++] = 0;
}

void prefix(long n, float *a) {
  for (long i = 1; i < n; i++)
    a[i] += a[i - 1];
}

void scatter(long n, float *restrict a, int *restrict at) {
  for (long i = 0; i < n; i++)
    a[at[i]] = i;
}

double weight(long);

void weigh(long n, double *a) {
  for (long i = 0; i < n; i++)
    a[i] = weight(i);
}
