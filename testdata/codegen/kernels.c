double sqrt(double), log(double);
void report(long);
void abort(void);

void scale(long n, double *to, const double *from) {
  for (long i = 0; i < n; i++)
    to[i] = 2 * from[i];
}

double sum(long n, const double *a) {
  double total = 0;
  for (long i = 0; i < n; i++)
    total += a[i];
  return total;
}

long clip(long n, double *a) {
  long last = -1;
  for (long i = 0; i < n; i++)
    if (a[i] < 0)
      a[i] = 0, last = i;
  return last;
}

void optional(long n, double *a, const long *count) {
  for (long i = 0; i < n; i++)
    if (count)
      for (long j = 0; j < *count; j++)
        a[j] += i;
}

void flat(int n, int m, float *a) {
  for (int i = 1; i < n; i++)
    for (int j = 0; j < m; j++)
      a[i * m + j] += a[(i - 1) * m + j];
}

struct matrix {
  int rows, columns;
  double *cells;
};

void negate(struct matrix *m) {
  for (int i = 0; i < m->rows; i++)
    for (int j = 0; j < m->columns; j++)
      m->cells[i * m->columns + j] *= -1;
}

void checked(unsigned long n, unsigned long length, double *a) {
  for (unsigned long i = 0; i < n; i++) {
    if (i + 1 >= length)
      abort();
    a[i] = a[i + 1];
  }
}

void roots(long n, double *a) {
  for (long i = 0; i < n; i++)
    a[i] = sqrt(a[i]);
}

void logarithms(long n, double *a) {
  for (long i = 0; i < n; i++)
    a[i] = log(a[i]);
}

typedef double loose __attribute__((aligned(1)));

void unaligned(long n, loose *a) {
  for (long i = 0; i < n; i++)
    a[i] += 1;
}

void noisy(long n) {
  for (long i = 0; i < n; i++)
    report(i);
}

void guarded(long n, long m, double *a) {
  if (n > 100)
    for (long j = 0; j < m + 100000000; j++)
      for (long i = 100; i < n; i++)
        a[i] *= 2;
}

// `whole->part` is first loaded at either of two places.
struct part { long size; };
struct whole { struct part *part; };
void second_way(long first, struct whole *whole, struct part *other, long *mode, float *out) {
  if ((first || whole->part == other) && *mode > 0 && whole->part->size > 3)
    out[0] = 1;
}
