// What is a reduction and what only looks like one, with model-labelled verdicts; kernels.c explains the comments.

// expect all_but_last: ordered
long all_but_last(int n, const long *a) {
  long product = 1, before;
  int i = 0;
  do { before = product; product *= a[i]; } while (++i < n);
  return before;
}
// expect high_bits: ordered
long high_bits(int n, const long *a) {
  int sum = 0, i = 0;
  long wide;
  do { wide = sum + a[i]; sum = wide; } while (++i < n);
  return wide;
}
// expect checkpoint: ordered
int checkpoint(int n, const int *restrict a, int *restrict saved) {
  int bits = 0;
  for (int i = 0; i < n; i++) { bits ^= a[i]; if (a[i] < 0) *saved = bits; }
  return bits;
}
// expect mirrored: reduction
void mirrored(int n, const int *a, int *sum) {
  for (int i = 0; i < n; i++) *sum += a[i];
}
// expect squared: ordered
void squared(int n, int *p, const int *a, int *b) {
  for (int i = 0; i < n; i++) { int old = *p; b[i] = 0; *p *= old * a[i]; }
}
// expect mixed_widening: ordered
int mixed_widening(int n, const short *a, int least) {
  for (int i = 0; i < n; i++) if ((unsigned short)a[i] < least) least = a[i];
  return least;
}
// expect least_short: reduction
short least_short(int n, const short *a) {
  short least = 0;
  for (int i = 0; i < n; i++) if (a[i] < least) least = a[i];
  return least;
}
// expect too_wide: ordered
short too_wide(int n, const int *a) {
  short most = 0;
  for (int i = 0; i < n; i++) if (a[i] > most) most = a[i];
  return most;
}
typedef long __attribute__((aligned(1), may_alias)) loose;
// expect straddling: ordered
void straddling(int n, int *p) {
  for (int i = 0; i < n; i++) *(loose *)(p + i) *= 5;
}
// expect error_code: reduction
int error_code(int n, const float *a, float *b, int code) {
  int status = 2;
  for (int i = 0; i < n; i++) if (a[i] < 0) { b[i] = 0; status = code; }
  return status;
}
// expect two_codes: ordered
int two_codes(int n, const int *a) {
  int status = 0;
  for (int i = 0; i < n; i++) { if (a[i] < 0) status = 5; if (a[i] > 9) status = 6; }
  return status;
}
// expect shared_flag: reduction
void shared_flag(int n, const int *a, int *status) {
  for (int i = 0; i < n; i++) if (a[i] < 0) *status = 5;
}
// expect skips_nans: reduction
double skips_nans(int n, const double *a) {
  double most = 0;
  for (int i = 0; i < n; i++) most = a[i] > most ? a[i] : most;
  return most;
}
// expect takes_nans: reduction
double takes_nans(int n, const double *a) {
  double most = 0;
  for (int i = 0; i < n; i++) most = most > a[i] ? most : a[i];
  return most;
}
