// Loops that take a directive, and loops that only seem to. The tests hold what `annotate` makes of them.
#define EACH for (int i = 0; i < n; i++)
int a[64], b[64], grid[64][64], bins[8], shared;
_Thread_local int own;
static int twice_shared(void) { return 2 * shared; }

int scalars(int n) {
  int i, j, t, last = -1, k = 0;
  for (i = 0; i < n; i++)
    for (j = 0; j < n; j++) { t = a[j]; grid[i][j] += t * t; }
  for (i = 0; i < n; i++) { last = a[i]; b[i] = k; k += 3; }
  return last + k;
}
int scratch(int n) {
  int t[4] = {1, 2, 3, 4};
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < 2; j++) t[j] = i + j;
    b[i] = t[0] * t[1];
  }
  return t[n & 3];
}
int reductions(int n, const double *x) {
  int top = 0, all = 1, status = 3, at = 0, least = 99;
  double sum = 0;
  for (int i = 0; i < n; i++) {
    if (a[i] > top) top = a[i];
    if (a[i] == 7) status = 9;
    all = all && b[i] > 0;
    bins[a[i] & 7]++;
  }
  for (int i = 0; i < n; i++) sum += x[i];
  for (int i = 0; i < n; i++) if (a[i] < least) least = a[i], at = i;
  return top + all + status + at + (sum > 2);
}
int other_ways(int n) {
  int t = 0, *p = &t, first = 2, once = 0, i;
  for (i = 0; i < n; i++) { *p = a[i]; b[i] += t; }
  for (i = 0; i < n; i++) { shared = a[i]; b[i] += twice_shared(); }
  for (i = 0; i < n; i++) b[i] += own;
  for (i = first; i < n; i++) { first = a[i]; b[i] += first; }
  for (i = 0; i < n; i++) { if (i == 5) once = a[i]; b[i]++; }
  for (i = a[1] & 1; i < n; i++) a[i]++;
  for (i = 1; i < n; i++) b[i]++;
  return i + once;
}
void other_forms(int n) {
  int k = 0;
  EACH a[i]++;
  while (k < n) b[k++]++;
  if (n > 3) for (int i = 0; i < n; i++) b[i]++;
  for (int i = 0; i < n; i++) { a[i]++; i++; }
}

int printf(const char *, ...);
int main(void) {
  static double x[64];
  for (volatile int n = 0; n < 64; n += 9) {
    unsigned long hash = own = n;
    for (volatile int i = 0; i < 64; i++) a[i] = i * 7 % 41, b[i] = i, x[i] = 1.0 / (i + 3);
    hash = 31 * hash + scalars(n), hash = 31 * hash + scratch(n), hash = 31 * hash + reductions(n, x);
    hash = 31 * hash + other_ways(n), other_forms(n);
    for (volatile int i = 0; i < 64; i++) hash = 31 * hash + a[i] + 7 * b[i] + grid[i][i / 2] + bins[i & 7];
    printf("%lx\n", hash);
  }
}
