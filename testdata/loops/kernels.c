// Loops with model-labelled verdicts. The comment above a function gives the verdict at each depth;
// `ordered` accepts `sequential` and `unknown`.
#include <math.h>
#include <stdlib.h>
#include <string.h>

float T[64][48], U[32][32][32], V[32][32][32];
struct image { int width, height; unsigned char *pixels; };
struct stats { long count; double sum; };
void report(int);

// expect three_point: parallel
void three_point(int n, double *restrict a, double *restrict b) {
  for (int i = 1; i < n - 1; i++) b[i] = a[i - 1] + a[i] + a[i + 1];
}
// expect previous: sequential
void previous(int n, int *restrict a, int *restrict b) {
  int last = 7;
  for (int i = 0; i < n; i++) { b[i] = a[i] - last; last = a[i]; }
}
// expect shift_down: sequential
void shift_down(int n, int *a) {
  for (int i = 0; i < n; i++) a[i] = a[i + 1] * 3;
}
// expect even_from_odd: parallel
void even_from_odd(int n, int *a) {
  for (int i = 0; i < n; i++) a[2 * i] = a[2 * i + 1];
}
// expect mirror: parallel
void mirror(int n, int *a) {
  for (int i = 0; i < n / 2; i++) { int t = a[i]; a[i] = a[n - 1 - i]; a[n - 1 - i] = t; }
}
// expect two_ends: parallel
void two_ends(long n, int *a) {
  for (long i = 0, j = n - 1; i < j; i++, j--) { int t = a[i]; a[i] = a[j]; a[j] = t; }
}
// expect transpose: parallel parallel
void transpose(int n, double a[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++) { double t = a[i][j]; a[i][j] = a[j][i]; a[j][i] = t; }
}
// expect eliminate: sequential parallel parallel
void eliminate(int n, double a[n][n]) {
  for (int k = 0; k < n; k++)
    for (int i = k + 1; i < n; i++)
      for (int j = k + 1; j < n; j++) a[i][j] -= a[i][k] * a[k][j];
}
// expect shortest_paths: sequential sequential sequential
void shortest_paths(int n, int d[n][n]) {
  for (int k = 0; k < n; k++)
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) d[i][j] = d[i][j] < d[i][k] + d[k][j] ? d[i][j] : d[i][k] + d[k][j];
}
// expect table: sequential sequential
void table(int n, int m, int *restrict t, const char *restrict a) {
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++) t[i * (m + 1) + j] = t[(i - 1) * (m + 1) + j] + t[i * (m + 1) + j - 1] + a[i];
}
// expect padded_rows: parallel parallel
void padded_rows(int n, int m, float *a) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= m; j++) a[i * (m + 1) + j] += 1;
}
// expect overlapping_rows: ordered parallel
void overlapping_rows(int n, float *a) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= n; j++) a[i * n + j] = i + j;
}
// expect cube: parallel parallel parallel
void cube(int n, int m, int p, float *restrict a, float *restrict b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      for (int k = 0; k < p; k++) a[(i * m + j) * p + k] = b[(k * m + j) * n + i] + 1;
}
// expect heat: sequential parallel parallel parallel
void heat(int steps, int n) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < n - 1; j++)
        for (int k = 1; k < n - 1; k++)
          V[i][j][k] = U[i + 1][j][k] + U[i - 1][j][k] + U[i][j + 1][k] + U[i][j - 1][k] + U[i][j][k + 1] + U[i][j][k - 1];
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < n - 1; j++)
        for (int k = 1; k < n - 1; k++)
          U[i][j][k] = V[i + 1][j][k] + V[i - 1][j][k] + V[i][j + 1][k] + V[i][j - 1][k] + V[i][j][k + 1] + V[i][j][k - 1];
  }
}
// expect backwards: parallel parallel
void backwards(int n, int m) {
  for (int i = n - 1; i >= 0; i--)
    for (int j = m - 1; j >= 0; j--) T[i][j] *= 2;
}
// expect column_sums: reduction parallel
void column_sums(int n, int m, double a[restrict n][m], double *restrict s) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) s[j] += a[i][j];
}
// expect total: reduction reduction
long total(int n, int m, int *a) {
  long s = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) s += a[i * m + j];
  return s;
}
// expect into_pointer: reduction
void into_pointer(int n, double *a, double *s) {
  for (int i = 0; i < n; i++) *s += a[i];
}
// expect into_struct: reduction
void into_struct(int n, const double *a, struct stats *s) {
  for (int i = 0; i < n; i++)
    if (a[i] > 0) { s->count++; s->sum += a[i]; }
}
// expect least: reduction
float least(int n, float *a) {
  float m = a[0];
  for (int i = 1; i < n; i++)
    if (a[i] < m) m = a[i];
  return m;
}
// expect greatest_in_memory: reduction
void greatest_in_memory(int n, int *a, int *m) {
  for (int i = 0; i < n; i++)
    if (a[i] > *m) *m = a[i];
}
// expect greatest_size: reduction
double greatest_size(int n, double *a) {
  double m = 0;
  for (int i = 0; i < n; i++) m = fmax(m, fabs(a[i]));
  return m;
}
// expect greatest_byte: reduction
unsigned char greatest_byte(int n, unsigned char *a) {
  unsigned char m = 0;
  for (int i = 0; i < n; i++)
    if (a[i] > m) m = a[i];
  return m;
}
// expect position_of_greatest: reduction
int position_of_greatest(int n, float *a) {
  int at = 0;
  float m = 0;
  for (int i = 0; i < n; i++)
    if (a[i] > m) { m = a[i]; at = i; }
  return at;
}
// expect parity: reduction
unsigned char parity(int n, unsigned char *a) {
  unsigned char x = 0;
  for (int i = 0; i < n; i++) x ^= a[i];
  return x;
}
// expect horner: sequential
double horner(int n, double x, double *c) {
  double r = 0;
  for (int i = 0; i < n; i++) r = r * x + c[i];
  return r;
}
// expect capped_sum: sequential
int capped_sum(int n, int *a) {
  int s = 0;
  for (int i = 0; i < n; i++)
    if (s < 100) s += a[i];
  return s;
}
// expect compact: ordered
int compact(int n, int *restrict a, int *restrict b) {
  int k = 0;
  for (int i = 0; i < n; i++)
    if (a[i] > 0) b[k++] = a[i];
  return k;
}
// expect histogram: reduction
void histogram(int n, unsigned char *restrict a, int *restrict h) {
  for (int i = 0; i < n; i++) h[a[i]]++;
}
// expect ranks: ordered
void ranks(int n, unsigned char *restrict a, int *restrict h, int *restrict r) {
  for (int i = 0; i < n; i++) r[i] = h[a[i]]++;
}
// expect brighten: parallel parallel
void brighten(struct image *im) {
  for (int y = 0; y < im->height; y++)
    for (int x = 0; x < im->width; x++) im->pixels[y * im->width + x] += 9;
}
// expect blur: parallel parallel reduction reduction
void blur(unsigned h, unsigned w, const float *restrict in, float *restrict out, const float k[3][3]) {
  for (unsigned y = 1; y + 1 < h; y++)
    for (unsigned x = 1; x + 1 < w; x++) {
      float s = 0;
      for (unsigned v = 0; v < 3; v++)
        for (unsigned u = 0; u < 3; u++) s += k[v][u] * in[(y + v - 1) * w + x + u - 1];
      out[y * w + x] = s;
    }
}
// expect clear_then_add: parallel reduction parallel
void clear_then_add(int n, double *restrict c, double *restrict a, double *restrict b) {
  for (int i = 0; i < n; i++) {
    memset(c + i * n, 0, n * sizeof(double));
    for (int k = 0; k < n; k++)
      for (int j = 0; j < n; j++) c[i * n + j] += a[i * n + k] * b[k * n + j];
  }
}
// expect scratch: parallel parallel
void scratch(int n, float a[n][16]) {
  for (int i = 0; i < n; i++) {
    float t[16];
    for (int j = 0; j < 16; j++) t[j] = 2 * a[i][j];
    for (int j = 0; j < 16; j++) a[i][j] = t[15 - j];
  }
}
// expect kept_scratch: sequential parallel
void kept_scratch(int n, float a[n][16]) {
  float t[16] = {0};
  for (int i = 0; i < n; i++)
    for (int j = 0; j < 16; j++) { float old = t[j]; t[j] = a[i][j]; a[i][j] = old; }
}
// expect ragged: parallel parallel
void ragged(int n, int *restrict length) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < length[i]; j++) T[i][j] *= 2;
}
// expect escape_time: parallel ordered
void escape_time(int n, double *restrict c, int *restrict out) {
  for (int i = 0; i < n; i++) {
    double z = 0;
    int k = 0;
    while (k < 99 && z < 2) { z = z * z + c[i]; k++; }
    out[i] = k;
  }
}
// expect first_in_row: parallel ordered
void first_in_row(int n, int m, int *restrict a, int *restrict out) {
  for (int i = 0; i < n; i++) {
    out[i] = -1;
    for (int j = 0; j < m; j++)
      if (a[i * m + j]) { out[i] = j; break; }
  }
}
// expect row_pointers: parallel reduction
void row_pointers(int n, double **a, double *x, double *restrict y) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) y[i] += a[i][j] * x[j];
}
// expect write_row_pointers: ordered parallel
void write_row_pointers(int n, double **a) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) a[i][j] = i + j;
}
// expect either_side: ordered
void either_side(int n, int c, int *a) {
  int *p = c ? a + 1 : a + 2;
  for (int i = 0; i < n; i++) p[i] = a[i] * 2;
}
// expect two_bounds: parallel
void two_bounds(int n, int m, int *a) {
  for (int i = 0; i < n && i < m; i++) a[i] *= 2;
}
// expect below_pointer: parallel
void below_pointer(float *p, float *q, int n) {
  for (float *end = p + n; p < end;) *p++ += *q++;
}
// expect checked_data: parallel
void checked_data(int n, double *a) {
  for (int i = 0; i < n; i++) { if (a[i] < 0) abort(); a[i] = log(a[i]); }
}
// expect sometimes_reports: ordered
void sometimes_reports(int n, int *a) {
  for (int i = 0; i < n; i++) { if (i > 100) report(i); a[i]++; }
}
// expect random_fill: ordered
void random_fill(int n, int *a) {
  for (int i = 0; i < n; i++) a[i] = rand();
}
// expect ring: sequential
void ring(int n, int *restrict a, int *restrict r) {
  for (int i = 0; i < n; i++) r[i & 7] = a[i];
}
// expect by_cases: parallel
void by_cases(int n, int *a) {
  for (int i = 0; i < n; i++)
    switch (a[i] % 3) { case 0: a[i] = 5; break; case 1: a[i] *= 7; break; default: continue; }
}
// expect own_bound: ordered
void own_bound(int *a) {
  for (int i = 0; i < a[0]; i++) a[i] = 3 * i + 9;
}
// expect byte_counter: sequential
void byte_counter(int n, int *restrict a, int *restrict b) {
  for (int i = 0; i < n; i++) b[(unsigned char)i] = a[i];
}
// expect from_element: sequential
void from_element(int n, int k, double *a) {
  for (int i = 0; i < n; i++) a[i] /= a[k];
}
// expect increments: parallel
void increments(int n, double *x, int incx, double *y, int incy) {
  for (int i = 0, ix = 0, iy = 0; i < n; i++, ix += incx, iy += incy) y[iy] += x[ix];
}
// expect packed_triangle: ordered parallel
void packed_triangle(int n, double *a) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) a[i * (i - 1) / 2 + j] = i;
}
// expect count_down: parallel
void count_down(size_t n, int *a) {
  while (n--) a[n] += 2;
}
// expect blocks: parallel parallel parallel
void blocks(int n, double *a) {
  for (int t = 0; t < n; t += 16)
    for (int i = t; i < t + 16 && i < n; i++)
      for (int j = 0; j < n; j++) a[i * n + j] *= 2;
}
// expect by_last: ordered
void by_last(int *first, int *last) {
  for (int *p = first; p != last; p++) *p -= last[-1];
}
// expect sliding: parallel parallel
void sliding(int n, int *restrict out, int *restrict in) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) out[i * n + j] = in[i * n + j] + in[i * n + j + 1];
}
// expect step_by_parameter: parallel
void step_by_parameter(int n, int s, double *x) {
  for (int i = 0; i < n; i += s) x[i] *= 2;
}
// expect tiles_that_touch: ordered parallel
void tiles_that_touch(int n, int b, double *x) {
  for (int t = 0; t < n; t += b)
    for (int i = t; i <= t + b; i++) x[i] = t;
}
// expect guessed_rows: ordered parallel
void guessed_rows(int n, int *len, double *x) {
  for (int t = 0; t < n; t++)
    for (int i = 0; i < len[t]; i++) x[8 * t + i] = t;
}
// expect chunks_that_touch: ordered parallel
void chunks_that_touch(int c, int b, double *x) {
  for (int t = 0; t < c; t++)
    for (int i = t * b; i <= (t + 1) * b; i++) x[i] = t;
}
// expect ragged_flat: parallel parallel
void ragged_flat(int n, int m, int *restrict len, double *x) {
  for (int t = 0; t < n; t++)
    for (int i = 0; i < len[t]; i++) x[m * t + i] = t + i;
}
