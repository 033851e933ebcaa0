// Dependences that cannot happen, beside ones that can, with model-labelled verdicts; kernels.c explains the comments.
struct sized { long count; };
struct planes { float x[20], y[20]; };
float cube[3][30][30];

// expect copy_row: parallel
void copy_row(long w, long from, long to, float *a) {
  for (long x = 0; x < w; x++) a[to * w + x] = a[from * w + x] + 1;
}
// expect copy_long_row: sequential
void copy_long_row(long w, long from, long to, float *a) {
  for (long x = 0; x <= w; x++) a[to * w + x] = a[from * w + x] + 1;
}
// expect fold: parallel
void fold(int n, float *a) {
  for (int i = 0; i < n >> 2; i++) a[i] += a[i + (n >> 1)];
}
// expect fold_too_far: sequential
void fold_too_far(int n, float *a) {
  for (int i = 0; i < n >> 1; i++) a[i] += a[i + (n >> 2)];
}
// expect butterfly: parallel
void butterfly(int level, float *a) {
  for (int i = 0; i < 1 << level; i++) a[i + (3 << level)] = a[i] * 2;
}
// expect append: parallel
void append(const struct sized *s, float *restrict a) {
  long count = s->count;
  for (long i = 0; i < count; i++) a[s->count + i] = a[i] * 2;
}
// expect assumed: parallel
void assumed(int n, int gap, float *a) {
  __builtin_assume(n <= gap);
  for (int i = 0; i < n; i++) a[i + gap] = a[i] * 2;
}
// expect planes_of_a_cube: parallel parallel
void planes_of_a_cube(int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) cube[1][i][j] += cube[2][i][j];
}
// expect flattened: sequential
void flattened(void) {
  float *all = &cube[0][0][0];
  for (int i = 0; i < 1500; i++) all[i + 900] = all[i] * 2;
}
// expect last_of_a_cube: parallel parallel parallel
float last_of_a_cube(int n, int m, int p) {
  float seen = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      for (int k = 0; k < p; k++) cube[i][j][k] = seen = cube[i][j][k] * 2;
  return seen;
}
// expect last_of_a_ragged: ordered
float last_of_a_ragged(int n, const int *restrict length) {
  float seen = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < length[i]; j++) seen = cube[0][i][j];
  return seen;
}
// expect one_before_last: sequential
float one_before_last(int n, const float *restrict a, float *restrict b) {
  float now = 0, before = 0;
  for (int i = 0; i < n; i++) { before = now; now = b[i] = a[i] * 2; }
  return before;
}
// expect filled_under_a_branch: parallel parallel
void filled_under_a_branch(int n, int m, float a[][32], const int *restrict wanted) {
  float row[32];
  for (int i = 0; i < n; i++)
    if (wanted[i]) {
      for (int j = 0; j < m; j++) row[j] = a[i][j] * 2;
      for (int j = 0; j < m; j++) a[i][j] = row[m - 1 - j];
    }
}
// expect filled_under_another: ordered parallel
void filled_under_another(int n, float a[][32], const int *restrict fill, const int *restrict use) {
  float row[32] = {0};
  for (int i = 0; i < n; i++) {
    if (fill[i]) for (int j = 0; j < 32; j++) row[j] = a[i][j] * 2;
    if (use[i]) for (int j = 0; j < 32; j++) a[i][j] = row[31 - j] + 1;
  }
}
// expect one_condition: parallel
void one_condition(int n, const float *restrict a, float *restrict b, float *restrict c) {
  float root = 0;
  for (int i = 0; i < n; i++) {
    if (a[i] > 0) { root = a[i] / 2; c[i] = 1; }
    b[i] = 0;
    if (a[i] > 0) b[i] = root;
  }
}
// expect weaker_condition: sequential
void weaker_condition(int n, const int *restrict a, int *restrict b) {
  int half = 0;
  for (int i = 0; i < n; i++) {
    if (a[i] > 0) half = a[i] / 2;
    if (a[i] >= 0) b[i] = half;
  }
}
// expect set_once: sequential
void set_once(int n, const int *restrict a, int *restrict b) {
  int first = 0;
  for (int i = 0; i < n; i++) {
    if (i == 0) first = a[i];
    b[i] = a[i] - first;
  }
}
// expect shared_buffer: parallel parallel
void shared_buffer(int n, float a[restrict][32], float *restrict buffer) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < 32; j++) buffer[j] = a[i][j] * 2;
    for (int j = 0; j < 32; j++) a[i][j] = buffer[31 - j] + 1;
  }
}
