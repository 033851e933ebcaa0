// Heat in a short rod, over many steps.
#include "../harness.h"

KERNEL kernel(int steps, int n, double now[n], double then[n]) {
  for (int t = 0; t < steps; t++) {
    for (int x = 1; x < n - 1; x++)
      then[x] = 0.25 * (now[x - 1] + now[x + 1]) + 0.5 * now[x];
    for (int x = 1; x < n - 1; x++)
      now[x] = 0.25 * (then[x - 1] + then[x + 1]) + 0.5 * then[x];
  }
}

void run(void) {
  int n = size(2000);
  void *now = f64s(n), *then = f64s(n);
  start();
  kernel(size(80000), n, now, then);
}
