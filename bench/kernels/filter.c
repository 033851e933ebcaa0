// A long filter over a signal.
#include "../harness.h"

KERNEL kernel(int n, int taps, const float *in, const float *weight, float *out) {
  for (int t = 0; t < n; t++) {
    float sum = 0;
    for (int k = 0; k < taps; k++)
      sum += weight[k] * in[t + k];
    out[t] = sum;
  }
}

void run(void) {
  int n = size(2000000), taps = size(101);
  void *in = f32s(n + taps), *weight = f32s(taps), *out = f32s(n);
  start();
  kernel(n, taps, in, weight, out);
}
