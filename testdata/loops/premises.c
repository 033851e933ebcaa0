// Conditions that the code itself breaks, and examples that it rules out, with model-labelled verdicts.
// kernels.c explains the comments.
struct view { int *cells; struct view *link; };
union word { int whole; short halves[2]; };
_Noreturn void fail(void);
void find_rest(int *, int **);
void *realloc(void *, unsigned long);
unsigned long strnlen(const char *, unsigned long);
int in[900], out[900], grid[30][3], limits[8], total, *slots[8];
union word word;
int *const starts[2] = {out, out + 2};
static int gap;

// expect checked_sum: ordered
int checked_sum(int n) {
  int sum = 0;
  for (int i = 0; i < n; i++) {
    sum += in[i];
    switch (sum) { case 13: case 666: case -5: fail(); }
  }
  return sum;
}
// expect checked_predecessor: ordered
void checked_predecessor(int n) {
  _Bool was_set = 1;
  for (int i = 0; i < n; i++) {
    if (!was_set) fail();
    was_set = in[i];
  }
}
// expect ruled_out_by_a_check: unordered
void ruled_out_by_a_check(int n) {
  for (int i = 0; i < n; i++) {
    if (in[i] < 1) fail();
    if (in[i] < -3) out[i + 1] = out[i] * 3;
  }
}
// expect allowed_by_a_check: sequential
void allowed_by_a_check(int n) {
  for (int i = 0; i < n; i++) {
    if (in[i] < 1) fail();
    if (in[i] > 3) out[i + 1] = out[i] * 3;
  }
}
// expect ruled_out_by_a_division: unordered
void ruled_out_by_a_division(int n) {
  for (int i = 0, last = 0; i < n; i++) {
    if (in[i]) last = i;
    out[i] = last / in[i];
  }
}
// expect ruled_out_by_a_load: unordered
void ruled_out_by_a_load(int n) {
  for (int i = 0, last = 0; i < n; i++) {
    int *cell = slots[i];
    if (cell) last = i;
    out[i] = last + *cell;
  }
}
// expect last_before_a_break: unordered
int last_before_a_break(int n, int stop) {
  int last = 0;
  for (int i = 0; i < n; i++) {
    last = in[i];
    if (i == stop) break;
  }
  return last;
}
// expect set_by_the_first_column: unordered
void set_by_the_first_column(int n) {
  for (int i = 0, at = 0; i < n; i++) {
    for (int j = 0; j < 3; j++) if (!grid[i][j]) at = j;
    if (!grid[i][0]) out[i] = at;
  }
}
// expect squared_once: unordered
void squared_once(int n) {
  for (int i = 0; i < n; i++) if (i + 1 == n) total *= total;
}
// expect never_set: unordered
void never_set(int n) {
  for (int i = 0; i < n; i++) out[i] = out[i + gap] * 3;
}
// expect bounded_length: unordered
void bounded_length(const char *name) {
  int n = strnlen(name, 6);
  for (int i = 0; i < n; i++) out[i] = out[i + 6] * 3;
}
__attribute__((noinline)) static int first_free(void) {
  for (int j = 0; j < 7; j++) if (!limits[j]) return j;
  return 0;
}
// expect bounded_search: unordered
void bounded_search(void) {
  int n = first_free();
  for (int i = 0; i < n; i++) out[i] = out[i + 7] * 3;
}
// expect tested_as_a_whole: unordered
void tested_as_a_whole(int n) {
  if (word.whole) return;
  for (int i = 0; i < n; i++) out[i] = out[i + word.halves[1]] * 3;
}
// expect from_a_table: ordered
void from_a_table(int *a, int **table, int pick, int n) {
  table[0] = a + 1, table[1] = a + 2;
  int *from = table[pick];
  for (int i = 0; i < n; i++) a[i] = from[i] * 3;
}
// expect from_an_initial_value: ordered
void from_an_initial_value(int pick, int n) {
  for (int i = 0; i < n; i++) out[i] = starts[pick][i + 1] * 3;
}
// expect from_a_copy: ordered
void from_a_copy(struct view *old, struct view *copy, int n) {
  *copy = *old;
  for (int i = 0; i < n; i++) old->cells[i] = copy->cells[i + 1] * 3;
}
// expect from_either_view: ordered
void from_either_view(struct view *one, struct view *other, int pick, int n) {
  struct view *from = pick ? one : other;
  for (int i = 0; i < n; i++) one->cells[i] = from->cells[i + 1] * 3;
}
// expect through_a_link: ordered
void through_a_link(struct view *view, int *a, int n) {
  view->link = view, view->cells = a + 1;
  for (int i = 0; i < n; i++) a[i] = view->link->cells[i] * 3;
}
// expect through_an_argument: ordered
void through_an_argument(int *a, int n) {
  int *rest;
  find_rest(a, &rest);
  for (int i = 0; i < n; i++) a[i] = rest[i] * 3;
}
// expect through_an_atomic: ordered
void through_an_atomic(int *a, int n) {
  __atomic_store_n(&slots[0], a + 1, __ATOMIC_SEQ_CST);
  for (int i = 0; i < n; i++) a[i] = slots[0][i] * 3;
}
// expect equal_strides: ordered
void equal_strides(int *a, int down, int across, int n) {
  if (down != across) return;
  for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) a[i * down + j * across] = i;
}
// expect into_the_next_row: ordered
void into_the_next_row(int *a, int w, int n) {
  for (int i = 0; i < n; i++) for (int j = 0; j < w; j++) a[i * w + (1 << j)] = i;
}
// expect round_the_row: parallel
void round_the_row(int *a, int w, int n) {
  for (int i = 0; i < n; i++) for (int j = 0; j < w; j++) a[i * w + (j + 1) % w] = j;
}
// expect clears_its_own_flag: ordered
void clears_its_own_flag(int k, int n) {
  for (int i = 0; i < n; i++) if (out[k] > 0) out[i] = 0;
}
// expect checked_index: ordered
int checked_index(int n) {
  int most = 0, at = 0;
  for (int i = 0; i < n; i++) {
    if (in[i] > most) most = in[i], at = i;
    switch (at) { case 13: case 666: case 70: fail(); }
  }
  return at;
}
// expect ruled_out_by_a_hint: unordered
void ruled_out_by_a_hint(int n) {
  for (int i = 0, last = 0; i < n; i++) {
    if (in[i] > 0) last = i;
    if (in[i] <= 0) __builtin_unreachable();
    out[i] = last;
  }
}
// expect ruled_out_by_a_size: unordered
void ruled_out_by_a_size(int n) {
  for (int i = 0, last = 0; i < n; i++) {
    if (in[i] < 8) last = i;
    out[i] = last + limits[in[i]];
  }
}
// expect checked_ahead: unordered
void checked_ahead(int n) {
  for (int i = 0; i < n; i++) {
    if (in[i + 1] < 1) fail();
    if (i && in[i] < 1) out[i + 1] = out[i] * 3;
  }
}
// expect filled_before: unordered
void filled_before(int n) {
  for (int i = 0; i < n; i++) in[i] = i;
  for (int i = 0; i < n; i++) if (in[i] < 0) total *= total;
}
// expect set_by_the_second_column: unordered
void set_by_the_second_column(int n) {
  for (int i = 0, at = 0; i < n; i++) {
    for (int j = 0; j < 3; j++) if (grid[i][j] > 0) at = j;
    if (grid[i][1] > 0) out[i] = at;
  }
}
// expect chosen_once: unordered
int chosen_once(int value, int k, int n) {
  for (int i = 0; i < n; i++) if (i == k) value = value * value + 1;
  return value;
}
// expect from_a_neighbour: ordered
void from_a_neighbour(struct view *views, int n) {
  views[1] = views[0];
  for (int i = 0; i < n; i++) views[0].cells[i] = views[1].cells[i + 1] * 3;
}
// expect through_two_arguments: ordered
void through_two_arguments(int *a, int n) {
  int *rest, *tail;
  find_rest(a, &rest);
  find_rest(rest, &tail);
  for (int i = 0; i < n; i++) a[i] = tail[i] * 3;
}
// expect into_either_view: ordered
void into_either_view(struct view *one, struct view *other, int *a, int pick, int n) {
  (pick ? one : other)->cells = a + 1;
  for (int i = 0; i < n; i++) a[i] = one->cells[i] * 3;
}
// expect beyond_the_last_column: ordered
void beyond_the_last_column(int *a, int w, int n) {
  for (int i = 0; i < n; i++) for (int j = 0; j < w; j++) a[i * w + j + 1 + (in[j] & 1)] = a[i * w];
}
// expect before_the_first_column: ordered
void before_the_first_column(int *a, int w, int n) {
  for (int i = 1; i < n; i++) for (int j = 0; j < w; j++) a[i * w + j - 1 - (in[j] & 1)] = a[i * w + w - 1] * 3;
}
// expect cleared_then_copied: ordered
void cleared_then_copied(struct view *one, struct view *other, int n) {
  one->cells = out;
  find_rest(0, 0);
  *one = *other;
  for (int i = 0; i < n; i++) one->cells[i] = other->cells[i + 1] * 3;
}
// expect into_all_views: ordered
void into_all_views(struct view *first, int *a, int n) {
  for (struct view *next = first; next; next = next->link) next->cells = a + 1;
  for (int i = 0; i < n; i++) a[i] = first->cells[i] * 3;
}
// expect moved_view: ordered
void moved_view(struct view *view, int *a, int n) {
  view->cells = a + 1;
  view = realloc(view, 2 * sizeof *view);
  for (int i = 0; i < n; i++) a[i] = view->cells[i] * 3;
}
// expect far_by_squares: unordered
void far_by_squares(int k, int n) {
  if (k >= 0 && k * k > n * n) for (int i = 0; i < n; i++) out[i + k] = out[i] * 3;
}
// expect far_as_a_real: unordered
void far_as_a_real(int k, int n) {
  if (k * 0.5 > n) for (int i = 0; i < n; i++) out[i + k] = out[i] * 3;
}
// expect never_the_same_array: unordered
void never_the_same_array(int *restrict a, int *restrict b, int n) {
  for (int i = 0; i < n; i++) {
    if (a == b) total = total * total + 1;
    a[i] = b[i];
  }
}
// expect one_cell_both_ways: unordered
void one_cell_both_ways(int *restrict a, int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < 2; j++) {
      if (a[j] > 1) a[4 * i + j + 8] = a[4 * i + j + 2] * 3;
      else a[4 * i + j + 6] = i;
    }
}
// expect never_this_variable: unordered
void never_this_variable(int *a, int n) {
  int own[4], *rest;
  find_rest(own, &rest);
  for (int i = 0; i < n; i++) if (a == own || &in[i] == &out[i]) total = total * total + 1;
}
// expect far_after_a_search: unordered
void far_after_a_search(int k, int n, int (*next)(int)) {
  while (k < n) k = next(k);
  for (int i = 0; i < n; i++) out[i + k] = out[i] * 3;
}
// expect copy_of_either_view: ordered
void copy_of_either_view(struct view *one, struct view *other, struct view *copy, int n) {
  *copy = *(n & 1 ? one : other);
  for (int i = 0; i < n; i++) copy->cells[i + 1] = one->cells[i] * 3;
}
// expect set_through_a_link: ordered
void set_through_a_link(struct view *head, struct view *view, int *a, int n) {
  head->link = view;
  find_rest(0, 0);
  head->link->cells = a + 1;
  for (int i = 0; i < n; i++) view->cells[i] = a[i] * 3;
}
// expect an_odd_way_beyond: ordered
void an_odd_way_beyond(int *restrict a, unsigned char *restrict by, int w, int n) {
  for (int i = 0; i < n; i++) for (int j = 0; j < w; j++) a[i * w + j + (by[j] | 1)] = a[i * w] * 3;
}
