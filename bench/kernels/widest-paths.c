// The widest path between all pairs, with a conditional expression.
#include "../harness.h"

KERNEL kernel(int n, int w[n][n]) {
  for (int via = 0; via < n; via++)
    for (int a = 0; a < n; a++)
      for (int b = 0; b < n; b++) {
        int through = w[a][via] < w[via][b] ? w[a][via] : w[via][b];
        w[a][b] = w[a][b] > through ? w[a][b] : through;
      }
}

void run(void) {
  int n = size(700);
  void *w = i32s(n * n);
  start();
  kernel(n, w);
}
