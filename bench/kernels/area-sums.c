// A summed-area table.
#include "../harness.h"

KERNEL kernel(int h, int w, float in[h][w], float sum[h][w]) {
  for (int y = 1; y < h; y++)
    for (int x = 1; x < w; x++)
      sum[y][x] = in[y][x] + sum[y - 1][x] + sum[y][x - 1] - sum[y - 1][x - 1];
}

void run(void) {
  int h = size(2000), w = size(2048);
  void *in = f32s(h * w), *sum = f32s(h * w);
  start();
  for (int again = 0; again < 10; again++)
    kernel(h, w, in, sum);
}
