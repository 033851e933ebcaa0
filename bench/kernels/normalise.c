// Gives each row a mean of 0 and a variance of 1.
#include "../harness.h"

KERNEL kernel(int rows, int n, const float *in, float *out) {
  for (int r = 0; r < rows; r++) {
    float mean = 0, variance = 0;
    for (int c = 0; c < n; c++)
      mean += in[r * n + c];
    mean /= n;
    for (int c = 0; c < n; c++)
      variance += (in[r * n + c] - mean) * (in[r * n + c] - mean);
    float scale = 1 / sqrtf(variance / n + 1e-5f);
    for (int c = 0; c < n; c++)
      out[r * n + c] = (in[r * n + c] - mean) * scale;
  }
}

void run(void) {
  int rows = size(4000), n = size(768);
  void *in = f32s(rows * n), *out = f32s(rows * n);
  start();
  for (int again = 0; again < 20; again++)
    kernel(rows, n, in, out);
}
