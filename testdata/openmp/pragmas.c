// Each directive ends in the finding that it deserves.
int a[64], b[64], picks[64];

int missing(int n) {
  int i, s, t, last = 0, sum = 0;
#pragma omp parallel for private(s) lastprivate(last) reduction(+ : sum) // safe
  for (i = 0; i < n; i++) { s = a[i]; last = s; sum += s; }
#pragma omp parallel for private(t) // undecided
  for (i = 0; i < n; i++) { t = a[i]; b[i] = t + 1; }
#pragma omp parallel for // wrong
  for (i = 0; i < n; i++) { t = a[i]; b[i] = t * t; }
#pragma omp parallel for // wrong
  for (i = 0; i < n; i++) sum += a[i];
#pragma omp parallel for reduction(* : sum) // wrong
  for (i = 0; i < n; i++) sum += a[i];
#pragma omp parallel for private(t) // wrong
  for (i = 0; i < n; i++) t = a[i];
  return t + last + sum;
}
void dependences(int n, int *p, int *q) {
#pragma omp parallel for // wrong
  for (int i = 1; i < n; i++) a[i] = a[i - 1] + 1;
#pragma omp parallel for collapse(2) // wrong
  for (int i = 0; i < 8; i++)
    for (int j = 1; j < 8; j++) a[8 * i + j] = a[8 * i + j - 1];
#pragma omp simd safelen(4) // undecided
  for (int i = 4; i < n; i++) a[i] = a[i - 4] + 1;
#pragma omp parallel for // undecided
  for (int i = 0; i < n; i++) a[picks[i]] += 1;
#pragma omp parallel for // conditional
  for (int i = 0; i < n; i++) p[i] = q[i];
#if 0
#pragma omp parallel for
#endif
  for (int i = 1; i < n; i++) a[i] = a[i - 1] + 1;
}
int regions(int n) {
  int count = 0, outer;
#pragma omp parallel private(outer)
  {
    int inner;
#pragma omp barrier
#pragma omp for // safe
    for (int i = 0; i < n; i++) { inner = a[i]; outer = inner; b[i] = outer; }
#pragma omp for nowait // undecided
    for (int i = 0; i < n; i++) b[i]++;
#pragma omp for // undecided
    for (int i = 0; i < n; i++) {
#pragma omp atomic
      count++;
    }
  }
  return count;
}
#define SCRATCH private(t)
#define alias t
int hidden(int n) {
  int t, k = 0;
#pragma omp parallel for SCRATCH // undecided
  for (int i = 0; i < n; i++) { t = a[i]; b[i] = t; }
#pragma omp parallel for private(alias) // undecided
  for (int i = 0; i < n; i++) { t = a[i]; b[i] = t; }
#pragma omp parallel for // undecided
  for (int i = 0; i < 1; i++) { t = a[i]; b[i] = t; }
#pragma omp parallel for // undecided
  for (int i = k++; i < n; i++) b[i] = 0;
#pragma omp parallel for firstprivate(b) // undecided
  for (int i = 0; i < n; i++) b[i] = 0;
#pragma omp parallel for reduction(+ : a[0:4]) // conditional
  for (int i = 0; i < n; i++) a[i % 8] += 1;
  return k;
}
