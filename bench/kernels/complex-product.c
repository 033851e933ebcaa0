// A product of matrices of structs.
#include "../harness.h"

struct number { double re, im; };
KERNEL kernel(int n, const struct number *a, const struct number *b, struct number *c) {
  for (int r = 0; r < n; r++)
    for (int s = 0; s < n; s++) {
      struct number sum = {0, 0};
      for (int k = 0; k < n; k++) {
        struct number p = a[r * n + k], q = b[k * n + s];
        sum.re += p.re * q.re - p.im * q.im;
        sum.im += p.re * q.im + p.im * q.re;
      }
      c[r * n + s] = sum;
    }
}

void run(void) {
  int n = size(500);
  void *a = f64s(2 * n * n), *b = f64s(2 * n * n), *c = f64s(2 * n * n);
  start();
  kernel(n, a, b, c);
}
