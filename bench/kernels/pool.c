// The largest of each 2 by 2 block.
#include "../harness.h"

KERNEL kernel(int planes, int n, float in[planes][2 * n][2 * n], float out[planes][n][n]) {
  for (int p = 0; p < planes; p++)
    for (int y = 0; y < n; y++)
      for (int x = 0; x < n; x++) {
        float most = -1;
        for (int dy = 0; dy < 2; dy++)
          for (int dx = 0; dx < 2; dx++)
            most = in[p][2 * y + dy][2 * x + dx] > most ? in[p][2 * y + dy][2 * x + dx] : most;
        out[p][y][x] = most;
      }
}

void run(void) {
  int planes = size(64), n = size(112);
  void *in = f32s(4 * planes * n * n), *out = f32s(planes * n * n);
  start();
  for (int again = 0; again < 100; again++)
    kernel(planes, n, in, out);
}
