// A blur along the rows and then down the columns.
#include "../harness.h"

KERNEL kernel(int h, int w, float in[h][w], float across[h][w], float out[h][w]) {
  for (int y = 0; y < h; y++)
    for (int x = 1; x < w - 1; x++)
      across[y][x] = in[y][x - 1] + in[y][x] + in[y][x + 1];
  for (int y = 1; y < h - 1; y++)
    for (int x = 1; x < w - 1; x++)
      out[y][x] = across[y - 1][x] + across[y][x] + across[y + 1][x];
}

void run(void) {
  int h = size(2000), w = size(3000);
  void *in = f32s(h * w), *across = f32s(h * w), *out = f32s(h * w);
  start();
  for (int again = 0; again < 16; again++)
    kernel(h, w, in, across, out);
}
