void product(long n, double A[n][n], double B[n][n], double C[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) {
      double sum = 0;
      for (long k = 0; k < n; k++)
        sum += A[i][k] * B[k][j];
      C[i][j] = sum;
    }
}

void columns(long n, float A[n][n]) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      A[i][j] *= 2;
}

void rows(long n, float A[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      A[i][j] *= 2;
}

void heat(long steps, long n, double u[n], double v[n]) {
  for (long t = 0; t < steps; t++) {
    for (long x = 1; x < n - 1; x++)
      v[x] = u[x - 1] + u[x + 1];
    for (long x = 1; x < n - 1; x++)
      u[x] = v[x - 1] + v[x + 1];
  }
}

// Each row needs the row before it to be one cell ahead.
void sweep(long n, double g[n][n]) {
  for (long y = 1; y < n; y++)
    for (long x = 1; x < n - 1; x++)
      g[y][x] = (g[y][x - 1] + g[y - 1][x + 1]) * g[y - 1][x];
}

// The first cell of a row has code of its own, which cannot run for several rows before their other cells.
void edged(long n, double g[n][n]) {
  for (long y = 1; y < n; y++)
    for (long x = 0; x < n - 1; x++)
      if (x == 0)
        g[y][x] = g[y - 1][x + 1];
      else
        g[y][x] = (g[y][x - 1] + g[y - 1][x + 1]) * g[y - 1][x];
}

void paths(long n, int d[n][n]) {
  for (long via = 0; via < n; via++)
    for (long a = 0; a < n; a++)
      for (long b = 0; b < n; b++)
        d[a][b] |= d[a][via] & d[via][b];
}

int total(long n, const int *a) {
  int sum = 7;
  for (long i = 0; i < n; i++)
    sum += a[i] >> 8;
  return sum;
}

int least(long n, const int *a) {
  int best = 1000;
  for (long i = 0; i < n; i++)
    best = a[i] < best ? a[i] : best;
  return best;
}

double real_total(long n, const double *a) {
  double sum = 0;
  for (long i = 0; i < n; i++)
    sum += a[i];
  return sum;
}

unsigned running(long n, const unsigned *a, unsigned *b) {
  unsigned sum = 0;
  for (long i = 0; i < n; i++)
    b[i] = sum += a[i];
  return sum;
}

void mirror(long n, float A[n][n], float *row) {
  for (long i = 0; i < n; i++) {
    for (long j = 0; j < n; j++)
      row[j] = A[i][j];
    for (long j = 0; j < n; j++)
      A[i][j] += row[n - 1 - j];
  }
}

// Only the last iteration stores its scalar again.
void last(long n, const double *a, double *b, double *c) {
  for (long i = 0; i < n; i++) {
    double twice = 2 * a[i];
    b[i] = twice;
    if (i == n - 1)
      *c = twice;
  }
}

// `i * n + j` grows by `n + 1` from one diagonal cell to the next, but the rows have `n`.
void upper(long n, const double *a, double *b) {
  for (long i = 0; i < n; i++)
    for (long j = i; j < n; j++)
      b[i * n + j] = a[j];
}

void spread_rows(float A[1000][1000], float x[1000], float y[1000]) {
  for (long i = 0; i < 1000; i++) {
    float sum = 0;
    for (long j = 0; j < 1000; j++)
      sum += A[i][j] * x[j];
    y[i] = sum;
  }
}

void crowded_rows(float A[1024][1024], float x[1024], float y[1024]) {
  for (long i = 0; i < 1024; i++) {
    float sum = 0;
    for (long j = 0; j < 1024; j++)
      sum += A[i][j] * x[j];
    y[i] = sum;
  }
}

void cleared(long n, double *A, double *B, double *C) {
  for (long cell = 0; cell < n * n; cell++)
    C[cell] = 0;
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        C[i * n + j] += A[i * n + k] * B[k * n + j];
}

void short_rows(float A[4000][16], float B[4000][16]) {
  for (long i = 0; i < 4000; i++)
    for (long j = 0; j < 16; j++)
      A[i][j] += B[i][j];
}

void widest(long n, int w[n][n]) {
  for (long via = 0; via < n; via++)
    for (long a = 0; a < n; a++)
      for (long b = 0; b < n; b++) {
        int both = w[a][via] & w[via][b];
        if (both > w[a][b])
          w[a][b] = both;
      }
}
