// Many products of middling size.
#include "../harness.h"

KERNEL kernel(int count, int n, float A[count][n][n], float B[count][n][n], float C[count][n][n]) {
  for (int b = 0; b < count; b++)
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++) {
        float sum = 0;
        for (int k = 0; k < n; k++)
          sum += A[b][r][k] * B[b][c][k];
        C[b][r][c] = sum;
      }
}

void run(void) {
  int count = size(4000), n = size(40);
  void *A = f32s(count * n * n), *B = f32s(count * n * n), *C = f32s(count * n * n);
  start();
  kernel(count, n, A, B, C);
}
