// Parallel loops that a directive would break, beside like ones that take it. Each comment is a part of what is put above.
extern "C" [[noreturn]] void abort() noexcept;
int a[256], t;
namespace inner {
extern int t;
void qualified() {
  for (int i = 0; i < 9; i++) { ::t = i; a[i] = ::t; } // by another name
}
}
void hidden(int t) {
  for (int i = 0; i < 9; i++) { extern int t; t = i; a[i] = t; } // may hide that name
}
void open() {
  for (int i = 0; i < 9; i++) { t = i; a[i] = t; } // parallel for lastprivate(t)
}
static void check(bool holds) { if (!holds) throw 1; }
void leaves(int n, int m) {
  for (int i = 0; i < n; i++) { if (i >= m) throw 1; a[i] = 0; } // an exception
  for (int i = 0; i < n; i++) { check(i < m); a[i] = 0; } // an exception
  for (int i = 0; i < n; i++) { if (i >= m) abort(); a[i] = 0; } // parallel for if(
}
void counters(unsigned long n, int *p) {
  for (unsigned char c = 200; c != 10; c++) a[c] = 0; // may wrap around
  for (unsigned char c = 10; c < 200; c++) a[c] = 0; // parallel for
  for (unsigned long i = n - 1; i != -1ul; i--) p[i] = 0; // may wrap around
  for (unsigned long i = n; i != 0; i--) p[i] = 0; // parallel for
  for (unsigned long i = 0; i != n; i++) p[i] = 0; // parallel for
}
void signs(int first, int last, unsigned n, int *p) {
  for (int i = first; i < n; i++) p[i] = 0; // change its sign
  for (int i = 0; i < n; i++) p[i] = 0; // parallel for
  for (unsigned short i = 0; i < last; i++) p[i] = 0; // change its sign
  for (int i = 0; i < last; i += first) p[i] = 0; // step is not 0
}
void ring(unsigned head, unsigned tail, int *p) {
  for (unsigned i = head; i != tail; i++) p[i - head] = 0; // may wrap around
}
int last_value(int n, int last) {
  for (int i = 0; i < n; i++) { last = i; a[i] = last; } // firstprivate(last) lastprivate(last)
  return last;
}
void steps(int n, int m, int *p, int k, int l) {
  const int step = m + 1;
  for (int i = m; i < n; i++) *p-- = i; // linear(p: -1LL)
  for (int i = 0; i < n; i++) { a[i] = k; k += step; } // linear(k: step)
  for (int i = 0; i < n; i++) { a[i] = l; l += step - 1; } // no linear clause
}
static int take(int *k) { return (*k)++; }
int heads(int n, int k, int *p, int *q) {
  for (int i = take(&k); i < n; i++) a[i] = 0; // have an effect
  int first = p[0];
  for (int i = p[0]; i < n; i++) p[i] = 0; // read what it writes
  first += p[0];
  for (int i = first; i < n; i++) p[i] = 0; // parallel for
  for (int i = q[0]; i < n; i++) p[i] = 0; // does not overwrite what its head reads
  return k + first;
}
