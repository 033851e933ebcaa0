// Pressure and velocity on a staggered grid, driven from one edge.
#include "../harness.h"

KERNEL kernel(int steps, int h, int w, double p[h][w], double vx[h][w], double vy[h][w], double source[steps]) {
  for (int t = 0; t < steps; t++) {
    for (int x = 0; x < w; x++)
      vy[0][x] = source[t];
    for (int y = 1; y < h; y++)
      for (int x = 0; x < w; x++)
        vy[y][x] -= 0.4 * (p[y][x] - p[y - 1][x]);
    for (int y = 0; y < h; y++)
      for (int x = 1; x < w; x++)
        vx[y][x] -= 0.4 * (p[y][x] - p[y][x - 1]);
    for (int y = 0; y < h - 1; y++)
      for (int x = 0; x < w - 1; x++)
        p[y][x] -= 0.6 * (vx[y][x + 1] - vx[y][x] + vy[y + 1][x] - vy[y][x]);
  }
}

void run(void) {
  int steps = size(100), h = size(1000), w = size(1200);
  void *p = f64s(h * w), *vx = f64s(h * w), *vy = f64s(h * w), *source = f64s(steps);
  start();
  kernel(steps, h, w, p, vx, vy, source);
}
