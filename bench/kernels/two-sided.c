// Products with a matrix and its transpose in one pass.
#include "../harness.h"

KERNEL kernel(int h, int w, double A[h][w], double x[w], double u[h], double y[h], double v[w]) {
  for (int r = 0; r < h; r++) {
    y[r] = 0;
    for (int c = 0; c < w; c++) {
      v[c] += u[r] * A[r][c];
      y[r] += A[r][c] * x[c];
    }
  }
}

void run(void) {
  int h = size(1900), w = size(2100);
  void *A = f64s(h * w), *x = f64s(w), *u = f64s(h), *y = f64s(h), *v = f64s(w);
  start();
  for (int again = 0; again < 16; again++)
    kernel(h, w, A, x, u, y, v);
}
