// Pointers that the code itself makes overlap, with model-labelled verdicts; kernels.c explains the comments.
struct span { float *first, *end; };
struct pair { float *now, *next; };
float *skip_header(float *);
float table[500], *cursor;
extern float synonym[500] __attribute__((alias("table")));

// expect minus_last: ordered
void minus_last(struct span *s, int n) {
  for (int i = 0; i < n; i++) s->first[i] -= s->end[-1];
}
// expect loaded_twice: ordered
void loaded_twice(float ***planes, int k, int n, float **seen) {
  float *from = planes[k][0];
  *seen = 0;
  for (int i = 0; i < n; i++) planes[k][0][i + 2] = from[i] * 2;
}
// expect just_stored: ordered
void just_stored(struct pair *p, int n, int by) {
  if (by) p->next = p->now + by;
  for (int i = 0; i < n; i++) p->next[i] = p->now[i] * 2;
}
// expect stored_global: ordered
void stored_global(int n) {
  cursor = table + 3;
  for (int i = 0; i < n; i++) cursor[i] = table[i] * 2;
}
// expect returned: ordered
void returned(float *a, int n) {
  float *body = skip_header(a);
  for (int i = 0; i < n; i++) a[i] = body[i] * 2;
}
// expect masked: ordered
void masked(float *a, int n) {
  float *low = __builtin_align_down(a, 64);
  for (int i = 0; i < n; i++) a[i] = low[i] * 2;
}
// expect aliased: ordered
void aliased(int n) {
  for (int i = 0; i < n; i++) table[i] = synonym[i + 1] * 2;
}
// expect either_pair: ordered
void either_pair(float *a, float *b, int first, int n) {
  float *from = first ? a : b, *to = first ? a + 1 : b + 1;
  for (int i = 0; i < n; i++) to[i] = from[i] * 2;
}
// expect swapped: ordered parallel
void swapped(float *a, float *b, int steps, int n) {
  for (int t = 0; t < steps; t++) {
    for (int i = 0; i < n; i++) b[i] = a[i] + a[i + 1];
    float *old = a; a = b; b = old;
  }
}
// expect swapped_in_memory: ordered parallel
void swapped_in_memory(struct pair *p, int steps, int n) {
  for (int t = 0; t < steps; t++) {
    for (int i = 0; i < n; i++) p->next[i] = p->now[i] + p->now[i + 1];
    float *old = p->now; p->now = p->next; p->next = old;
  }
}
// expect two_strides: ordered
void two_strides(float *a, long k, long l, int n) {
  for (int i = 0; i < n; i++) a[i * k] = a[i * l] * 2;
}
// expect beyond_the_step: ordered
void beyond_the_step(float *a, int k, int n) {
  for (int i = 0; i < n; i += k) a[i] = a[n / 2] + 1;
}
