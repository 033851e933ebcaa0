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
