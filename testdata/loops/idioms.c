// Each label gives the true verdict of a function's loop at each depth. They are model-labelled.

// expect all_above: reduction
_Bool all_above(int n, const int *a) {
  _Bool all = 1;
  for (int i = 0; i < n; i++) all &= a[i] > 3;
  return all;
}
// expect any_negative: reduction
_Bool any_negative(int n, const int *a) {
  _Bool any = 0;
  for (int i = 0; i < n; i++) any |= a[i] < 0;
  return any;
}
// expect truth_of_sum: sequential
_Bool truth_of_sum(int n, const int *a) {
  _Bool some = 0;
  for (int i = 0; i < n; i++) some += a[i];
  return some;
}
// expect contains: reduction
int contains(int n, const int *a) {
  int found = 0;
  for (int i = 0; i < n; i++)
    if (a[i] == 7) found = 1;
  return found;
}
// expect last_switch: sequential
int last_switch(int n, const int *on, const int *off) {
  int state = 0;
  for (int i = 0; i < n; i++) {
    if (on[i]) state = 1;
    if (off[i]) state = 0;
  }
  return state;
}
// expect set_or_merge: sequential
int set_or_merge(int n, const int *a, const int *b) {
  int bits = 0;
  for (int i = 0; i < n; i++) {
    if (a[i]) bits = 1;
    bits |= b[i];
  }
  return bits;
}
// expect interleave: parallel
void interleave(int n, float *a, const float *b) {
  for (int i = 0; i < n; i++) {
    a[i << 1] = b[i];
    a[i << 1 | 1] = -b[i];
  }
}
// expect running_index: parallel parallel parallel
void running_index(int n, int m, float *a) {
  int at = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      for (int k = 0; k < 20; k++) a[at++] = i + j * k;
}
// expect running_pointer: parallel parallel
void running_pointer(unsigned long n, unsigned long m, float *a) {
  for (unsigned long i = 0; i < n; i++)
    for (unsigned long j = 0; j < m; j++) *a++ = i * j;
}
// expect running_by_data: sequential parallel
void running_by_data(int n, const int *lengths, float *a) {
  for (int i = 0; i < n; i++)
    for (int j = 0, m = lengths[i]; j < m; j++) *a++ = i * j;
}
// expect running_back: ordered parallel
void running_back(int n, int m, float *a) {
  for (int i = 0; i < n; i++, a--)
    for (int j = 0; j < m; j++) *a++ = i * j;
}
// expect rank_one: parallel parallel
void rank_one(int m, int n, double *a, const double *x, const double *y) {
  for (int j = 0; j < n; j++)
    if (y[j] != 0)
      for (int i = 0; i < m; i++) a[i + j * m] += x[i] * y[j];
}
// expect rows_overlap: ordered parallel
void rows_overlap(int m, int n, double *a, const double *y) {
  for (int j = 0; j < n; j++)
    if (y[j] != 0)
      for (int i = 0; i <= m; i++) a[i + j * m] = y[j];
}
// expect stale_scratch: ordered parallel
void stale_scratch(int n, double *restrict out, const double *restrict y) {
  double scratch[40];
  for (int j = 0; j < n; j++) {
    if (j == 0 || y[j] != 0)
      for (int i = 0; i < 40; i++) scratch[i] = y[j] * i;
    out[j] = scratch[j & 31];
  }
}
// expect masked_rows: parallel parallel
void masked_rows(int n, double *a, const double *y) {
  for (int j = 0; j < n; j++)
    if (y[j] != 0)
      for (int i = 0; i < 64; i++) a[i + j * 64] = y[j];
}
// expect rotate: parallel
void rotate(int n, double _Complex *z, double _Complex by) {
  for (int i = 0; i < n; i++) z[i] *= by;
}
// expect byte_stride: parallel
void byte_stride(long n, char *pairs, long stride) {
  for (long i = 0; i < n; i++) *(float *)(pairs + i * stride) += *(float *)(pairs + i * stride + 4);
}
