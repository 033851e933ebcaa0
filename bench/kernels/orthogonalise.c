// Makes the columns of a matrix orthonormal.
#include "../harness.h"

KERNEL kernel(int h, int w, double V[h][w], double R[w][w]) {
  for (int p = 0; p < w; p++) {
    double square = 0;
    for (int y = 0; y < h; y++)
      square += V[y][p] * V[y][p];
    R[p][p] = sqrt(square);
    for (int y = 0; y < h; y++)
      V[y][p] /= R[p][p];
    for (int q = p + 1; q < w; q++) {
      R[p][q] = 0;
      for (int y = 0; y < h; y++)
        R[p][q] += V[y][p] * V[y][q];
      for (int y = 0; y < h; y++)
        V[y][q] -= R[p][q] * V[y][p];
    }
  }
}

void run(void) {
  int h = size(800), w = size(600);
  void *V = f64s(h * w), *R = f64s(w * w);
  start();
  kernel(h, w, V, R);
}
