struct Failure {
  explicit Failure(const char *why);
};
struct Pair {
  char bytes[8];
};
struct Buffer {
  Pair *first, *last;
};

void halve(long n, double *a) {
  for (long i = 0; i < n; i++) {
    if (a[i] < 0) throw Failure("negative");
    a[i] /= 2;
  }
}

// A store of a byte may change the bounds, so each iteration loads them again.
void mark(Buffer &buffer) {
  for (long i = 0; i < buffer.last - buffer.first; i++) buffer.first[i].bytes[0] = 1;
}
