// The table of an edit distance.
#include "../harness.h"

KERNEL kernel(int n, int m, const int8_t *a, const int8_t *b, int d[n + 1][m + 1]) {
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++) {
      int change = d[i - 1][j - 1] + (a[i - 1] != b[j - 1]), drop = d[i - 1][j] + 1, add = d[i][j - 1] + 1;
      int best = change < drop ? change : drop;
      d[i][j] = best < add ? best : add;
    }
}

void run(void) {
  int n = size(4000), m = size(4500);
  void *a = i8s(n), *b = i8s(m), *d = i32s((n + 1) * (m + 1));
  start();
  for (int again = 0; again < 4; again++)
    kernel(n, m, a, b, d);
}
