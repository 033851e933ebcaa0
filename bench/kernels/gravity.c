// The pull of all bodies on each.
#include "../harness.h"

struct body { double x, y, z, mass; };
KERNEL kernel(int n, const struct body *all, double pull[n][3]) {
  for (int a = 0; a < n; a++) {
    double fx = 0, fy = 0, fz = 0;
    for (int b = 0; b < n; b++) {
      double dx = all[b].x - all[a].x, dy = all[b].y - all[a].y, dz = all[b].z - all[a].z;
      double square = dx * dx + dy * dy + dz * dz + 0.01, force = all[b].mass / (square * sqrt(square));
      fx += force * dx, fy += force * dy, fz += force * dz;
    }
    pull[a][0] = fx, pull[a][1] = fy, pull[a][2] = fz;
  }
}

void run(void) {
  int n = size(7000);
  void *all = f64s(4 * n), *pull = f64s(3 * n);
  start();
  kernel(n, all, pull);
}
