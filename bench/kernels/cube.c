// Heat in a cube, between two grids.
#include "../harness.h"

KERNEL kernel(int steps, int n, double a[n][n][n], double b[n][n][n]) {
  for (int t = 0; t < steps; t++) {
    for (int z = 1; z < n - 1; z++)
      for (int y = 1; y < n - 1; y++)
        for (int x = 1; x < n - 1; x++)
          b[z][y][x] = (a[z - 1][y][x] + a[z + 1][y][x] + a[z][y - 1][x] + a[z][y + 1][x] + a[z][y][x - 1] + a[z][y][x + 1]) * 0.125 + 0.25 * a[z][y][x];
    for (int z = 1; z < n - 1; z++)
      for (int y = 1; y < n - 1; y++)
        for (int x = 1; x < n - 1; x++)
          a[z][y][x] = (b[z - 1][y][x] + b[z + 1][y][x] + b[z][y - 1][x] + b[z][y + 1][x] + b[z][y][x - 1] + b[z][y][x + 1]) * 0.125 + 0.25 * b[z][y][x];
  }
}

void run(void) {
  int n = size(120);
  void *a = f64s(n * n * n), *b = f64s(n * n * n);
  start();
  kernel(size(50), n, a, b);
}
