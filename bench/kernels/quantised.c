// A layer of bytes with 32-bit sums, whose weights are stored by output.
#include "../harness.h"

KERNEL kernel(int batch, int inputs, int outputs, const int8_t *x, const int8_t *weight, int32_t *y) {
  for (int b = 0; b < batch; b++)
    for (int o = 0; o < outputs; o++) {
      int32_t sum = 0;
      for (int i = 0; i < inputs; i++)
        sum += x[b * inputs + i] * weight[o * inputs + i];
      y[b * outputs + o] = sum;
    }
}

void run(void) {
  int batch = size(1000), inputs = size(1024), outputs = size(1500);
  void *x = i8s(batch * inputs), *weight = i8s(outputs * inputs), *y = i32s(batch * outputs);
  start();
  kernel(batch, inputs, outputs, x, weight, y);
}
