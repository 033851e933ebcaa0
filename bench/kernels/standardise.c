// Scales the columns of a table of fixed width, and correlates them.
#include "../harness.h"

enum { WIDTH = 600 };
KERNEL kernel(int rows, double X[][WIDTH], double mean[WIDTH], double spread[WIDTH], double R[WIDTH][WIDTH]) {
  for (int c = 0; c < WIDTH; c++) {
    mean[c] = spread[c] = 0;
    for (int r = 0; r < rows; r++)
      mean[c] += X[r][c];
    mean[c] /= rows;
    for (int r = 0; r < rows; r++)
      spread[c] += (X[r][c] - mean[c]) * (X[r][c] - mean[c]);
    spread[c] = spread[c] > 0 ? sqrt(spread[c]) : 1;
  }
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < WIDTH; c++)
      X[r][c] = (X[r][c] - mean[c]) / spread[c];
  for (int a = 0; a < WIDTH; a++)
    for (int b = a; b < WIDTH; b++) {
      R[a][b] = 0;
      for (int r = 0; r < rows; r++)
        R[a][b] += X[r][a] * X[r][b];
      R[b][a] = R[a][b];
    }
}

void run(void) {
  int rows = size(1400);
  void *X = f64s(rows * WIDTH), *mean = f64s(WIDTH), *spread = f64s(WIDTH), *R = f64s(WIDTH * WIDTH);
  start();
  kernel(rows, X, mean, spread, R);
}
