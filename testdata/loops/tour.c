#include <assert.h>

struct grid { int n; double *u, *v; };
void trace(int);

void smooth(struct grid *g, int size) {
  for (int i = 1; i < g->n - 1; i++)
    g->v[i] = g->u[i - 1] + g->u[i + 1];
}

void multiply(int n, double a[restrict n][n], double x[restrict n], double y[restrict n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      y[i] += a[i][j] * x[j];
}

void recur(int n, int size, float *x) {
  for (int i = 2; i < n; i++) {
    assert(i < size);
    x[i] = x[i - 2] / 2;
  }
}

void scatter(int n, int *index, int *x) {
  for (int i = 0; i < n; i++) {
    x[index[i]] = i;
    trace(i);
  }
}
