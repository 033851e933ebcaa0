// Values that only seem free, and pointers that only seem apart, with model-labelled verdicts.
// kernels.c explains the comments.
struct view { int *cells; };
struct cursor { long distance; int *rest; };
_Noreturn void fail(void);
void use(void *), find_rest(int *, int **), *malloc(unsigned long);
char *strcpy(char *, const char *), *strsep(char **, const char *);
unsigned long strlen(const char *);
int getchar(void);
int in[900], out[900], limits[8], total, *slots[8];
float singles[900];
double reals[900];

// expect between_two_singles: unordered
void between_two_singles(int n) {
  for (int i = 0; i < n; i++) if (singles[i] > 2.0 && singles[i] < 2.0000001) total *= total;
}
// expect above_a_tenth: sequential
void above_a_tenth(int n) {
  for (int i = 0; i < n; i++) if (singles[i] > 0.1) total *= total;
}
// expect scaled_twice: unordered
void scaled_twice(int n) {
  for (int i = 0; i < n; i++) if (reals[i] * 5 > 9 && reals[i] * 7 < 2) total *= total;
}
// expect scaled_once: sequential
void scaled_once(int n) {
  for (int i = 0; i < n; i++) if (reals[i] * 5 > 9) total *= total;
}
// expect scaled_away: unordered
void scaled_away(int n) {
  for (int i = 0; i < n; i++) if (reals[i] * 0 > 2) total *= total;
}
// expect measured_twice: unordered
void measured_twice(const char *text, int n) {
  int one = strlen(text), other = strlen(text);
  for (int i = 0; i < n; i++) out[i + one] = out[i + other] * 3;
}
// expect length_of_a_buffer: unordered
void length_of_a_buffer(void) {
  char text[5];
  use(text);
  for (int i = 0, n = strlen(text); i < n; i++) out[i + 5] = out[i] * 3;
}
// expect one_character: unordered
void one_character(void) {
  for (int i = 0, n = getchar(); i < n; i++) out[i + 300] = out[i] * 3;
}
// expect copied_text: unordered
void copied_text(char *restrict text) {
  strcpy(text, "one two");
  for (int i = 0; i < 7; i++) if (text[i] == 'x') total *= total;
}
// expect halves_of_a_block: unordered
void halves_of_a_block(int half, int n) {
  int *a = malloc(8L * half);
  use(a);
  for (int i = 0; i < n; i++) a[i + half] = a[i] * 3;
  use(a);
}
// expect within_a_block: sequential
void within_a_block(int n) {
  int *a = malloc(4L * n);
  use(a);
  for (int i = 2; i < n; i++) a[i] = a[i - 2] * 3;
  use(a);
}
// expect halves_on_the_stack: unordered
void halves_on_the_stack(int half, int n) {
  int a[2 * half];
  use(a);
  for (int i = 0; i < n; i++) a[i + half] = a[i] * 3;
  use(a);
}
// expect bounded_by_a_store: unordered
void bounded_by_a_store(int n) {
  limits[n] = 0;
  for (int i = 0; i < n; i++) out[i + 8] = out[i] * 3;
}
// expect bounded_by_a_loop: unordered
void bounded_by_a_loop(int n) {
  for (int i = 0; i < n; i++) limits[i] = i;
  for (int i = 0; i < n; i++) out[i + 8] = out[i] * 3;
}
__attribute__((noinline)) void require(int holds) {
  if (!holds) fail();
}
// expect checked_by_a_callee: unordered
void checked_by_a_callee(int k, int n) {
  require(k >= n);
  for (int i = 0; i < n; i++) out[i + k] = out[i] * 3;
}
// expect never_odd: unordered
void never_odd(int n) {
  void *block = malloc(40);
  use(block);
  for (int i = 0; i < n; i++) if ((unsigned long)block & 1) total *= total;
}
// expect beyond_an_int: unordered
void beyond_an_int(int n) {
  long far = 5000000000L;
  for (int i = 0; i < n; i++) {
    out[i] = i;
    if (in[i] * 3 > far) total *= total;
  }
}
// expect one_array_by_two_names: unordered
void one_array_by_two_names(int *a, int *b, int n) {
  if (a == b) for (int i = 0; i < n; i++) if (a[i] > 2 && b[i] < 1) total *= total;
}
// expect copied_as_a_number: ordered
void copied_as_a_number(struct view *old, struct view *copy, int n) {
  *copy = *old;
  use(0);
  for (int i = 0; i < n; i++) copy->cells[i + 1] = old->cells[i] * 3;
}
// expect equal_one_way_or_another: ordered
void equal_one_way_or_another(int *a, int *b, int n) {
  if (a == b || a + 2 == b) for (int i = 0; i < n; i++) b[i + 1] = a[i] * 3;
}
// expect within_reach: ordered
void within_reach(int *a, int *b, int n) {
  if ((unsigned long)(b - a) < 3) for (int i = 0; i < n; i++) b[i + 1] = a[i] * 3;
}
// expect out_of_reach: parallel
void out_of_reach(int *a, int *b, int n) {
  if ((unsigned long)(b - a) > n) for (int i = 0; i < n; i++) b[i + 1] = a[i] * 3;
}
// expect equal_members: ordered
void equal_members(struct view *one, struct view *other, int n) {
  if (one->cells != other->cells) return;
  use(0);
  for (int i = 0; i < n; i++) one->cells[i + 1] = other->cells[i] * 3;
}
// expect equal_slots: ordered
void equal_slots(int j, int k, int n) {
  if (j == k) for (int i = 0; i < n; i++) slots[j][i + 1] = slots[k][i] * 3;
}
// expect stored_distance: ordered
void stored_distance(struct cursor *at, int *a, int *b, int n) {
  at->distance = b - a;
  use(0);
  int *same = a + at->distance;
  for (int i = 0; i < n; i++) same[i + 1] = b[i] * 3;
}
// expect from_a_variable: ordered
void from_a_variable(char *text, int n) {
  char *rest = text, *word = strsep(&rest, ",");
  for (int i = 0; i < n; i++) word[i + 1] = text[i] * 3;
}
// expect into_a_member: ordered
void into_a_member(struct cursor *at, int *a, int n) {
  find_rest(a, &at->rest);
  for (int i = 0; i < n; i++) at->rest[i] = a[i] * 3;
}
// expect scaled_choice: unordered
void scaled_choice(int n) {
  for (int i = 0; i < n; i++) {
    out[i] = i;
    if ((in[i] ? 1.5 : 2.5) * 3 > 20) total *= total;
  }
}
// expect stepped_until_equal: ordered
void stepped_until_equal(int *a, int *b, int n) {
  while (a != b) use(a++);
  for (int i = 0; i < n; i++) b[i + 1] = a[i] * 3;
}
// expect below_a_square: unordered
void below_a_square(int n) {
  for (int i = 0; i < n; i++) if (reals[i] * 3 * reals[i] < -1) total *= total;
}
// expect lost_in_rounding: unordered
void lost_in_rounding(int n) {
  for (int i = 0; i < n; i++) if (reals[i] + 1e40 == 7) total *= total;
}
// expect beyond_a_single: unordered
void beyond_a_single(int n) {
  for (int i = 0; i < n; i++) if (singles[i] > 1e50 && singles[i] < 1e60) total *= total;
}
// expect real_loaded_twice: unordered
void real_loaded_twice(int n) {
  if (reals[0] < 5) return;
  for (int i = 0; i < n; i++) {
    out[i] = i;
    if (reals[0] < 1) total *= total;
  }
}
// expect own_subscript: unordered
void own_subscript(int n) {
  for (int i = 0; i < n; i++) if (in[i] == i && reals[in[i]] > reals[i]) total *= total;
}
// expect bounded_from_above: unordered
void bounded_from_above(int n) {
  for (int i = n - 1; i >= 0; i--) limits[i] = i;
  for (int i = 0; i < n; i++) out[i + 8] = out[i] * 3;
}
// expect halves_of_a_stored_block: unordered
void halves_of_a_stored_block(int n) {
  slots[0] = malloc(48);
  for (int i = 0; i < n; i++) slots[0][i + 6] = slots[0][i] * 3;
}
// expect past_a_division: unordered
void past_a_division(int n) {
  for (int i = 0; i < n; i++) out[i + 7] = out[i] + 90 / (i - 3);
}
// expect checked_by_a_trap: unordered
void checked_by_a_trap(int k, int n) {
  if (k < n) __builtin_trap();
  for (int i = 0; i < n; i++) out[i + k] = out[i] * 3;
}
// expect fixed_addresses: ordered
void fixed_addresses(int n) {
  for (int i = 0; i < n; i++) ((int *)0x8008)[i] = ((int *)0x8000)[i] * 3;
}
// expect kept_as_a_number: ordered
void kept_as_a_number(struct cursor *at, long address, int n) {
  at->distance = address + 8;
  use(0);
  for (int i = 0; i < n; i++) ((int *)at->distance)[i] = ((int *)address)[i] * 3;
}
// expect equal_to_a_third: ordered
void equal_to_a_third(int *a, int *b, int *c, int n) {
  if (a == c && b == c) for (int i = 0; i < n; i++) b[i + 1] = a[i] * 3;
}
// expect empty_unless_equal: ordered
void empty_unless_equal(int *a, int *b, int n) {
  n *= a == b;
  for (int i = 0; i < n; i++) b[i + 1] = a[i] * 3;
}
// expect chosen_slot: ordered
void chosen_slot(int k, int n) {
  int j = total ? k : 5;
  for (int i = 0; i < n; i++) slots[j][i + 1] = slots[k][i] * 3;
}
// expect slots_of_the_caller: parallel
void slots_of_the_caller(int j, int k, int n) {
  for (int i = 0; i < n; i++) slots[j][i + 1] = slots[k][i] * 3;
}
// expect tested_through_a_flag: unordered
void tested_through_a_flag(int k, int n) {
  total = k >= n;
  if (total) for (int i = 0; i < n; i++) out[i + k] = out[i] * 3;
}
// expect skipped_by_rounding: unordered
void skipped_by_rounding(int n) {
  for (int i = 0; i < n; i++) if (reals[i] + 2 == 1e-25) total *= total;
}
// expect after_an_inner_search: unordered
void after_an_inner_search(int (*rows)[9], int n) {
  for (int i = 0; i < n; i++) {
    int j = 0;
    while (rows[i][j] > 3) j++;
    if (rows[i][j] > 7) total *= total;
    out[i] = j;
  }
}
// expect after_an_inner_sum: unordered
void after_an_inner_sum(int n) {
  for (int i = 0; i < n; i++) {
    int sum = 0;
    for (int j = 0; j < 2; j++) sum += in[2 * i + j];
    if (sum > 0 && in[2 * i] < 0 && in[2 * i + 1] < 0) total *= total;
  }
}
// expect bounded_by_a_copy: unordered
void bounded_by_a_copy(int (*restrict rows)[20], int n) {
  for (int i = 0; i < n; i++) {
    out[i + 8] = out[i] * 3;
    __builtin_memcpy(rows[i], limits, 4 * i + 4);
  }
}
// expect either_starts_in_the_other: ordered
void either_starts_in_the_other(int *a, int *b, int n) {
  if (a < b ? b < a + n : a < b + n) for (int i = 0; i < n; i++) b[i + 1] = a[i] * 3;
}
// expect tested_apart: parallel
void tested_apart(int *a, int *b, int n) {
  if (a + n + 1 <= b || b + n + 1 <= a) for (int i = 0; i < n; i++) b[i + 1] = a[i] * 3;
}
// expect slot_from_a_search: ordered
void slot_from_a_search(int k, int n) {
  int j = k;
  while (in[j]) j++;
  for (int i = 0; i < n; i++) slots[j][i + 1] = slots[k][i] * 3;
}
static int width = 2;
// expect preset_width: ordered
void preset_width(int *a, int n) {
  for (int i = 0; i < n; i++) for (int j = 0; j < 5; j++) a[i * width + j] = a[i * width] * 3;
}
// expect always_past_the_row: ordered
void always_past_the_row(int *restrict a, unsigned char *restrict more, int w, int n) {
  for (int i = 0; i < n; i++) for (int j = 0; j < w + 1 + more[i]; j++) a[i * w + j] = i;
}
// expect larger_by_address: unordered
void larger_by_address(int k, int n) {
  int *larger = k < n ? &n : &k;
  if (total) larger = &n;
  for (int i = 0, end = n, gap = *larger; i < end; i++) out[i + gap] = out[i] * 3;
}
// expect more_bits_than_there_are: unordered
void more_bits_than_there_are(int n) {
  for (int i = 0; i < n; i++) {
    int bits = 0;
    for (unsigned rest = in[i]; rest; rest >>= 1) bits++;
    out[i] = bits;
    if (bits > 40) total *= total;
  }
}
// expect halves_of_either_block: unordered
void halves_of_either_block(int n) {
  int own[12], *a = total ? malloc(48) : own;
  use(a);
  for (int i = 0; i < n; i++) a[i + 6] = a[i] * 3;
  use(a);
}
// expect shifted_table: ordered
void shifted_table(int **table, int *a, int n) {
  table[0] = a;
  __builtin_memmove(table + 1, table, 40);
  for (int i = 0; i < n; i++) table[1][i + 1] = a[i] * 3;
}
// expect at_least_past_the_row: ordered
void at_least_past_the_row(int *restrict a, int w, int n) {
  for (int i = 0; i < n; i++) for (int j = 0; j <= w || in[j]; j++) a[i * w + j] = i;
}
// expect wider_by_a_half: ordered
void wider_by_a_half(int *a, int w, int n) {
  int wider = w * 1.5 + 1;
  for (int i = 0; i < n; i++) for (int j = 0; j < wider; j++) a[i * w + j] = i;
}
