// A matrix times a vector, and its transpose times the result.
#include "../harness.h"

KERNEL kernel(int h, int w, double A[h][w], double x[w], double t[h], double y[w]) {
  for (int r = 0; r < h; r++) {
    t[r] = 0;
    for (int c = 0; c < w; c++)
      t[r] += A[r][c] * x[c];
    for (int c = 0; c < w; c++)
      y[c] += A[r][c] * t[r];
  }
}

void run(void) {
  int h = size(1900), w = size(2100);
  void *A = f64s(h * w), *x = f64s(w), *t = f64s(h), *y = f64s(w);
  start();
  for (int again = 0; again < 16; again++)
    kernel(h, w, A, x, t, y);
}
