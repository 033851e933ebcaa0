// A flattened image under a square window of any size.
#include "../harness.h"

KERNEL kernel(int h, int w, int side, const float *in, const float *mask, float *out) {
  for (int y = 0; y <= h - side; y++)
    for (int x = 0; x <= w - side; x++) {
      float sum = 0;
      for (int dy = 0; dy < side; dy++)
        for (int dx = 0; dx < side; dx++)
          sum += in[(y + dy) * w + x + dx] * mask[dy * side + dx];
      out[y * w + x] = sum;
    }
}

void run(void) {
  int h = size(1500), w = size(2000), side = size(7);
  void *in = f32s(h * w), *mask = f32s(side * side), *out = f32s(h * w);
  start();
  kernel(h, w, side, in, mask, out);
}
