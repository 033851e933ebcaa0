// A nine-point average in place.
#include "../harness.h"

KERNEL kernel(int sweeps, int n, double g[n][n]) {
  for (int s = 0; s < sweeps; s++)
    for (int y = 1; y < n - 1; y++)
      for (int x = 1; x < n - 1; x++)
        g[y][x] = (g[y - 1][x - 1] + 2 * g[y - 1][x] + g[y - 1][x + 1] + 2 * g[y][x - 1] + 4 * g[y][x] + 2 * g[y][x + 1] + g[y + 1][x - 1] + 2 * g[y + 1][x] + g[y + 1][x + 1]) / 16;
}

void run(void) {
  int n = size(1200);
  void *g = f64s(n * n);
  start();
  kernel(size(24), n, g);
}
