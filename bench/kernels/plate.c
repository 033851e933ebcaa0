// Heat in a plate that fits in the last cache.
#include "../harness.h"

KERNEL kernel(int steps, int n, double now[n][n], double then[n][n]) {
  for (int t = 0; t < steps; t++) {
    for (int y = 1; y < n - 1; y++)
      for (int x = 1; x < n - 1; x++)
        then[y][x] = 0.25 * (now[y][x - 1] + now[y][x + 1] + now[y - 1][x] + now[y + 1][x]);
    for (int y = 1; y < n - 1; y++)
      for (int x = 1; x < n - 1; x++)
        now[y][x] = 0.25 * (then[y][x - 1] + then[y][x + 1] + then[y - 1][x] + then[y + 1][x]);
  }
}

void run(void) {
  int n = size(400);
  void *now = f64s(n * n), *then = f64s(n * n);
  start();
  kernel(size(800), n, now, then);
}
