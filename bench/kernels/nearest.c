// The squared distance of each point from its nearest centre.
#include "../harness.h"

KERNEL kernel(int n, int k, int dims, float point[n][dims], float centre[k][dims], float least[n]) {
  for (int p = 0; p < n; p++) {
    float best = 1e30f;
    for (int c = 0; c < k; c++) {
      float square = 0;
      for (int d = 0; d < dims; d++)
        square += (point[p][d] - centre[c][d]) * (point[p][d] - centre[c][d]);
      if (square < best)
        best = square;
    }
    least[p] = best;
  }
}

void run(void) {
  int n = size(20000), k = size(200), dims = size(64);
  void *point = f32s(n * dims), *centre = f32s(k * dims), *least = f32s(n);
  start();
  kernel(n, k, dims, point, centre, least);
}
