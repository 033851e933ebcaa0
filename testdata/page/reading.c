void trace(long);

struct point {
  float x, y, z;
};

struct body {
  int tag;
  double place[2];
};

struct system {
  long count;
  struct body *bodies;
};

void points(long n, struct point *p) {
  for (long i = 0; i < n; i++)
    p[i].x = p[i + 1].z;
}

void bodies(struct system *s) {
  for (long i = 0; i < s->count; i++)
    s->bodies[i].place[1] = s->bodies[i].tag;
}

void grid(long n, struct point p[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      p[i][j].y = 0;
}

void near(long n, float *a) {
  for (long i = 0; i < n; i++)
    a[i + 10] = a[i];
}

void far(float *a) {
  for (long i = 0; i < 5000; i++)
    a[i + 1000] = a[i];
}

void gather(long n, float *a) {
  for (long i = 1; i < 12; i++)
    a[i] = a[0] + a[11];
}

void counters(long n, float a[n][n]) {
  for (long i = n - 1; i >= 0; i--)
    for (long j = i + 1; j < n; j += 2)
      a[i][j] = 0;
}

void recall(long n, float *a) {
  for (long i = 0; i < n; i++)
    a[i] = 0;
}

void mixed(long n, float a[n][n]) {
  for (long t = 0; t < n; t++)
    for (long i = 0; i < n; i++) {
      trace(i);
      for (long j = 0; j < n; j++)
        a[i][j] = 0;
    }
}

void lengthy(long n, float *a) {
  for (long t = 0; t < n; t++) {
    // Line 1 of a long comment.
    // Line 2 of a long comment.
    // Line 3 of a long comment.
    // Line 4 of a long comment.
    // Line 5 of a long comment.
    // Line 6 of a long comment.
    // Line 7 of a long comment.
    // Line 8 of a long comment.
    // Line 9 of a long comment.
    // Line 10 of a long comment.
    // Line 11 of a long comment.
    // Line 12 of a long comment.
    // Line 13 of a long comment.
    // Line 14 of a long comment.
    // Line 15 of a long comment.
    // Line 16 of a long comment.
    // Line 17 of a long comment.
    // Line 18 of a long comment.
    // Line 19 of a long comment.
    // Line 20 of a long comment.
    // Line 21 of a long comment.
    // Line 22 of a long comment.
    // Line 23 of a long comment.
    // Line 24 of a long comment.
    // Line 25 of a long comment.
    // Line 26 of a long comment.
    // Line 27 of a long comment.
    // Line 28 of a long comment.
    // Line 29 of a long comment.
    // Line 30 of a long comment.
    // Line 31 of a long comment.
    // Line 32 of a long comment.
    // Line 33 of a long comment.
    // Line 34 of a long comment.
    // Line 35 of a long comment.
    // Line 36 of a long comment.
    // Line 37 of a long comment.
    // Line 38 of a long comment.
    // Line 39 of a long comment.
    // Line 40 of a long comment.
    // Line 41 of a long comment.
    // Line 42 of a long comment.
    // Line 43 of a long comment.
    // Line 44 of a long comment.
    // Line 45 of a long comment.
    // Line 46 of a long comment.
    // Line 47 of a long comment.
    // Line 48 of a long comment.
    // Line 49 of a long comment.
    // Line 50 of a long comment.
    // Line 51 of a long comment.
    // Line 52 of a long comment.
    // Line 53 of a long comment.
    // Line 54 of a long comment.
    // Line 55 of a long comment.
    // Line 56 of a long comment.
    // Line 57 of a long comment.
    // Line 58 of a long comment.
    // Line 59 of a long comment.
    // Line 60 of a long comment.
    // Line 61 of a long comment.
    // Line 62 of a long comment.
    // Line 63 of a long comment.
    // Line 64 of a long comment.
    for (long i = 0; i < n; i++) {
      a[i] = 1;
      // Line 1 of another.
      // Line 2 of another.
      // Line 3 of another.
      // Line 4 of another.
      // Line 5 of another.
      // Line 6 of another.
      // Line 7 of another.
      // Line 8 of another.
      // Line 9 of another.
      // Line 10 of another.
      // Line 11 of another.
      // Line 12 of another.
      // Line 13 of another.
      // Line 14 of another.
      // Line 15 of another.
      // Line 16 of another.
      // Line 17 of another.
      // Line 18 of another.
      // Line 19 of another.
      // Line 20 of another.
      // Line 21 of another.
      // Line 22 of another.
      // Line 23 of another.
      // Line 24 of another.
      // Line 25 of another.
      // Line 26 of another.
      // Line 27 of another.
      // Line 28 of another.
      // Line 29 of another.
      // Line 30 of another.
      // Line 31 of another.
      // Line 32 of another.
      // Line 33 of another.
      // Line 34 of another.
      // Line 35 of another.
      // Line 36 of another.
      // Line 37 of another.
      // Line 38 of another.
      // Line 39 of another.
      // Line 40 of another.
      trace(i);
      a[i] = 2;
    }
  }
}
