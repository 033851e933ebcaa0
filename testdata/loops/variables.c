// Verdicts that depend on what becomes of the source's variables.
#include <errno.h>
#include <math.h>
int a[64], b[64], square[96][96];

// expect last_counter: parallel
int last_counter(int n) {
  int t = -1;
  for (int i = 0; i < n; i++) t = i;
  return t;
}
// expect set_late: sequential
void set_late(int n) {
  int t;
  for (int i = 0; i < n; i++) {
    if (i > 0) b[i] = t;
    t = n;
  }
}
// expect all_positive: reduction
int all_positive(int n) {
  int ok = 1;
  for (int i = 0; i < n; i++) ok = ok && a[i] > 0;
  return ok;
}
// expect any_negative: reduction
_Bool any_negative(int n) {
  _Bool any = 0;
  for (int i = 0; i < n; i++) any = any || a[i] < 0;
  return any;
}
// expect so_far: sequential
void so_far(int n) {
  int ok = 1;
  for (int i = 0; i < n; i++) b[i] = ok = ok && a[i] > 0;
}
// expect declared_inside: parallel
void declared_inside(int n) {
  for (int i = 0; i < n; i++) {
    int t[8];
    t[a[i] & 7] = i;
    b[i] = t[a[i] & 7];
  }
}
// expect declared_outside: ordered
void declared_outside(int n) {
  int t[8] = {0};
  for (int i = 0; i < n; i++) {
    t[a[i] & 7] = i;
    b[i] = t[3];
  }
}
// expect reads_errno: ordered
void reads_errno(int n, double *restrict x) {
  for (int i = 0; i < n; i++) x[i] = log(x[i]), b[i] = errno;
}
// expect next_door: ordered
void next_door(int n, int *p, int *q) {
  if (q == p + 1)
    for (int i = 0; i < n; i++) p[i] = q[i];
}
// expect moved_there: ordered
void moved_there(int n, int *p, int *q) {
  q += p - q + 1;
  for (int i = 0; i < n; i++) p[i] = q[i];
}
// expect set_twice: sequential
void set_twice(int n) {
  int t = 0;
  for (int i = 0; i < n; i++) {
    if (i < 3) t = a[i];
    if (i == 5) b[0] = t;
  }
}
// expect four_arrays: parallel
void four_arrays(int n, int *p, int *q, int *x, int *y) {
  for (int i = 0; i < n; i++) p[i] = x[i], q[i] = y[i];
}
// expect shifted: sequential
void shifted(int n, int by) {
  for (int i = 0; i < n; i++) a[i] = a[i + by];
}
// expect within_reach: ordered
void within_reach(int n, int *p, int *q) {
  if (q > p && q - p < n)
    for (int i = 0; i < n; i++) p[i] = q[i];
}
// expect out_of_reach: parallel
void out_of_reach(int n, int *p, int *q) {
  if (p != q && p + n <= q)
    for (int i = 0; i < n; i++) p[i] = q[i];
}
// `unordered` stands for `parallel` or `unknown`: no example may be made up.
// expect converted: unordered
void converted(int n) {
  int t = 0;
  for (int i = 0; i < n; i++) { if ((float)a[i] < 1e20f) t = i; b[i] = t; }
}
// expect truncated: unordered
void truncated(double x) {
  if (x < 5)
    for (int i = 0, n = x; i < n; i++) square[0][i] = square[0][i + 5];
}
// expect found_early: unordered
void found_early(int n) {
  int t = 0, j;
  for (int i = 0; i < n; i++) {
    for (j = 0; j < 9; j++) if (square[i][j]) { t = j; break; }
    if (j < 9) b[i] = t;
  }
}
// expect loaded_trips: unordered
void loaded_trips(int n) {
  int t = 0;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < a[i]; j++) t = j;
    if (a[i] > 0) b[i] = t;
  }
}
struct Bits { unsigned low : 3, high : 5; } bits;
// expect own_bits: unordered
void own_bits(int n) {
  struct Bits own = {0};
  for (int i = 0; i < n; i++) { own.low = i; b[i] = own.low; }
}
// expect shared_bits: unordered
void shared_bits(int n) {
  for (int i = 0; i < n; i++) { bits.low = i; b[i] = bits.low; }
}
// expect falling_edges: unordered
void falling_edges(int n) {
  for (int i = 0; i < n; i++) if (a[i] && !a[i + 1]) b[i + 1] = b[i];
}
int rand(void);
// expect random_gap: unordered
void random_gap(int n, int *p) {
  int gap = n + rand();
  for (int i = 0; i < n; i++) p[i] = p[i + gap];
}
// expect step_loaded_twice: ordered
void step_loaded_twice(int n, const int *step, float *restrict p) {
  long by = *step;
  for (long left = n / by, i = 0; left > 0; left--, i += by) p[i] = p[i + *step];
}
int any;
// expect any_in_memory: reduction
void any_in_memory(int n) {
  for (int i = 0; i < n; i++) any = any || a[i] > 3;
}
// expect any_and_bits: ordered
void any_and_bits(int n) {
  for (int i = 0; i < n; i++) { any = any || a[i] > 3; any |= b[i]; }
}
// expect half_rows: ordered
void half_rows(int n, int m, float *restrict p) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) p[i * (m >> 1) + j] = i;
}
int stride;
// expect global_step: ordered
void global_step(int n, float *restrict p) {
  for (int i = 0; i < n; i += stride) p[i] = p[i + stride];
}
// expect tested_twice: unordered
void tested_twice(int n) {
  int t = 0;
  for (int i = 0; i < n; i++) { if (b[i] > 0) t = i; a[i] = 0; if (b[i] > 0) b[i] = t; }
}
// expect just_filled: unordered
void just_filled(int n) {
  int t = 0;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < 2; j++) square[i][j] = 1;
    if (square[i][1]) t = i;
    b[i] = t;
  }
}
// expect filled_before: unordered
void filled_before(int n, int *restrict p) {
  __builtin_memset(a, 0, sizeof a);
  for (int i = 0; i < n; i++) p[i] = p[i + a[2]];
}
// expect counted_up: unordered
void counted_up(int n) {
  int t = 0;
  for (int i = 0; i < n; i++) {
    int j = 0;
    while (square[i][j]) t = j++;
    if (j) b[i] = t;
  }
}
// expect other_bits: unordered
void other_bits(int n, struct Bits *p) {
  for (int i = 0; i < n; i++) p[i].low = p[i + 1].high;
}
// expect set_at_first: unordered
void set_at_first(int n) {
  int t = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < 3; j++) { if (j == 0) t = i; b[i] += t; }
}
// expect always_found: unordered
void always_found(int n) {
  int t = 0;
  for (int i = 0; i < n; i++) {
    int m = -1;
    for (int j = 0; j < 3; j++) if (m < 0 || square[i][j] > m) m = square[i][j], t = j;
    b[i] = t;
  }
}
// expect all_ones: unordered
void all_ones(int n) {
  int t = 0, ones[2] = {1, 1};
  for (int i = 0; i < n; i++) { if (ones[a[i] & 1]) t = i; b[i] = t; }
}
// expect raised: unordered
void raised(int n, float *restrict p) {
  if (stride < n) stride = n;
  for (int i = 0; i < n; i++) p[i] = p[i + stride];
}
// expect after_another: sequential
void after_another(double *p) {
  for (int i = 1; i < a[0]; i++) p[i] = p[i - 1] * 2;
  for (int i = 1; i < a[0]; i++) p[i] = p[i - 1] + 1;
}
