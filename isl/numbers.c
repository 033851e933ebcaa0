/* Numbers that do not fit a word: in 128 bits where those suffice, and by imath beyond. */

#define KEEPS_IMATH_NAMES
#include <isl_ctx_private.h>

typedef __int128 wide;
typedef unsigned __int128 magnitude;

enum { WIDE_BITS = 126, WIDE_DIGITS = sizeof(wide) / sizeof(mp_digit), FIRST_BUCKETS = 256, STEPS_PER_LARGE = 8 };

/* The thread's large numbers, in chains by their hash. */
static PER_THREAD struct {
  struct large **buckets;
  size_t size, count, bytes;
} table;

/* Wide values in imath's form, which it only reads: two operands and a result. */
static PER_THREAD struct {
  mpz_t value;
  mp_digit digits[WIDE_DIGITS];
} scratch[3];

static void *or_abort(void *memory) {
  if (memory) return memory;
  fputs("error: out of memory\n", stderr);
  _Exit(3);
}

static magnitude magnitude_of(wide value) { return value < 0 ? -(magnitude)value : (magnitude)value; }

static int bits_of(wide value) {
  magnitude size = magnitude_of(value);
  return size >> 64 ? 128 - __builtin_clzll(size >> 64) : 64 - __builtin_clzll((uint64_t)size | 1);
}

static struct large **bucket(wide value, mp_int digits) {
  uint64_t key = digits ? isl_imath_hash(digits, 0) : (uint64_t)value + (uint64_t)(value >> 64) * 0xd1342543de82ef95;
  key = (key ^ key >> 32) * 0x9e3779b97f4a7c15;
  return &table.buckets[key >> 32 & (table.size - 1)];
}

static void link_in(struct large *entry) {
  struct large **head = bucket(entry->value, entry->digits);
  entry->next = *head;
  *head = entry;
}

/* Empties `size` buckets into `take`, and frees them. */
static void drain(struct large **buckets, size_t size, void (*take)(struct large *)) {
  for (size_t at = 0; at < size; at++)
    for (struct large *entry = buckets[at], *next; entry; entry = next) {
      next = entry->next;
      take(entry);
    }
  free(buckets);
}

static void grow(void) {
  struct large **old = table.buckets;
  size_t old_size = table.size;
  table.size = old_size ? 4 * old_size : FIRST_BUCKETS;
  table.buckets = or_abort(calloc(table.size, sizeof *old));
  drain(old, old_size, link_in);
}

static inline number interned(wide value, mp_int digits) {
  count_steps(STEPS_PER_LARGE);
  if (table.count >= table.size) grow();
  for (struct large *entry = *bucket(value, digits); entry; entry = entry->next)
    if (entry->value == value && (!digits || !mp_int_compare(entry->digits, digits))) return (number)entry + 1;
  struct large *entry = or_abort(malloc(sizeof *entry));
  *entry = (struct large){value, digits ? or_abort(mp_int_alloc()) : NULL};
  if (digits) mp_int_copy(digits, entry->digits);
  link_in(entry);
  table.count++;
  table.bytes += sizeof *entry + sizeof entry + (digits ? sizeof *digits + digits->used * sizeof(mp_digit) : 0);
  return (number)entry + 1;
}

static void discard(struct large *entry) {
  if (entry->digits) mp_int_free(entry->digits);
  free(entry);
}

/* Frees the large numbers, unless an object of the thread's context is alive and may hold one. */
void polly_rs_forget_numbers(isl_ctx *context) {
  if (!context || context->ref > 0) return;
  drain(table.buckets, table.size, discard);
  memset(&table, 0, sizeof table);
  *context->normalize_gcd = 0;
}

size_t polly_rs_large_bytes(void) { return table.bytes; }

static mp_int in_scratch(int which, wide value) {
  mp_int result = &scratch[which].value;
  *result = (mpz_t){.digits = scratch[which].digits, .alloc = WIDE_DIGITS, .sign = value < 0 ? MP_NEG : MP_ZPOS};
  for (magnitude rest = magnitude_of(value); rest || !result->used; rest >>= MP_DIGIT_BIT)
    result->digits[result->used++] = (mp_digit)rest;
  return result;
}

static mp_int digits_of(number a, int which) {
  return is_wide(a) ? in_scratch(which, wide_of(a)) : large_of(a)->digits;
}

number polly_rs_from_digits(mp_int digits) {
  if (mp_int_count_bits(digits) > WIDE_BITS) return interned(digits->sign == MP_NEG ? -1 : 1, digits);
  magnitude size = 0;
  for (mp_size at = digits->used; at-- > 0;) size = size << MP_DIGIT_BIT | digits->digits[at];
  return polly_rs_from_wide(digits->sign == MP_NEG ? -(wide)size : (wide)size);
}

number polly_rs_from_wide(wide value) {
  if (value >= INT64_MIN / 2 && value <= INT64_MAX / 2) return (number)value << 1;
  return magnitude_of(value) >> WIDE_BITS ? polly_rs_from_digits(in_scratch(2, value)) : interned(value, NULL);
}

/* Converts a value of isl's own form, and frees it. */
number polly_rs_take_imath(isl_sioimath value) {
  if (isl_sioimath_is_small(value)) return number_of(isl_sioimath_get_small(value));
  number result = polly_rs_from_digits(isl_sioimath_get_big(value));
  isl_sioimath_clear(&value);
  return result;
}

mp_int polly_rs_to_digits(number a) { return digits_of(a, 0); }

isl_sioimath polly_rs_to_imath(number a) {
  if (is_small(a) && llabs(small_of(a)) <= ISL_SIOIMATH_SMALL_MAX) return isl_sioimath_encode_small(small_of(a));
  return isl_sioimath_encode_big(digits_of(a, 0));
}

number polly_rs_read(const char *text) {
  isl_sioimath value;
  isl_sioimath_init(&value);
  isl_sioimath_read(&value, text);
  return polly_rs_take_imath(value);
}

number polly_rs_power(number base, unsigned long exponent) {
  if (exponent == 0) return ONE;
  number half = polly_rs_power(base, exponent / 2), square = number_mul(half, half);
  return exponent % 2 ? number_mul(square, base) : square;
}

int polly_rs_compare(number a, number b, int ignores_signs) {
  if (!is_wide(a) || !is_wide(b))
    return (ignores_signs ? mp_int_compare_unsigned : mp_int_compare)(digits_of(a, 0), digits_of(b, 1));
  wide x = wide_of(a), y = wide_of(b);
  if (ignores_signs) x = magnitude_of(x), y = magnitude_of(y);
  return (x > y) - (x < y);
}

static number by_imath(enum operation operation, number a, number b) {
  static void (*const functions[])(isl_sioimath_ptr, isl_sioimath_src, isl_sioimath_src) = {
      [NUMBER_ADD] = isl_sioimath_add,     [NUMBER_SUB] = isl_sioimath_sub,     [NUMBER_MUL] = isl_sioimath_mul,
      [NUMBER_TDIV] = isl_sioimath_tdiv_q, [NUMBER_FDIV] = isl_sioimath_fdiv_q, [NUMBER_CDIV] = isl_sioimath_cdiv_q,
      [NUMBER_MOD] = isl_sioimath_fdiv_r,  [NUMBER_GCD] = isl_sioimath_gcd};
  mp_int x = digits_of(a, 0), y = digits_of(b, 1);
  /* imath finds a common divisor one bit at a time. */
  uint64_t bits = (x->used + y->used) * MP_DIGIT_BIT;
  count_steps(64 + (operation == NUMBER_GCD ? bits * (2 + bits / 256) : bits / 8 + x->used * y->used));
  isl_sioimath value;
  isl_sioimath_init(&value);
  functions[operation](&value, isl_sioimath_encode_big(x), isl_sioimath_encode_big(y));
  return polly_rs_take_imath(value);
}

static wide common_divisor(magnitude x, magnitude y) {
  uint64_t rounds = 0;
  for (magnitude rest; y && (x | y) >> 64; x = y, y = rest, rounds += 4) rest = x % y;
  for (uint64_t rest; y; x = y, y = rest, rounds++) rest = (uint64_t)x % (uint64_t)y;
  count_steps(rounds);
  return x;
}

static wide divided(enum operation operation, wide x, wide y) {
  int is_narrow = x == (int64_t)x && y == (int64_t)y && y != -1;
  wide quotient = is_narrow ? (int64_t)x / (int64_t)y : x / y, rest = x - quotient * y;
  int is_below_zero = rest && (rest < 0) != (y < 0);
  switch (operation) {
  case NUMBER_FDIV: return quotient - is_below_zero;
  case NUMBER_CDIV: return quotient + (rest && !is_below_zero);
  case NUMBER_MOD: return is_below_zero ? rest + y : rest;
  default: return quotient;
  }
}

static number __attribute__((noinline)) operate(enum operation operation, number a, number b) {
  /* isl divides by zero only on the way out of an error. */
  if (!b && operation >= NUMBER_TDIV && operation <= NUMBER_MOD) return 0;
  if (!is_wide(a) || !is_wide(b)) return by_imath(operation, a, b);
  wide x = wide_of(a), y = wide_of(b);
  switch (operation) {
  case NUMBER_ADD: return polly_rs_from_wide(x + y);
  case NUMBER_SUB: return polly_rs_from_wide(x - y);
  case NUMBER_MUL: return bits_of(x) + bits_of(y) <= WIDE_BITS ? polly_rs_from_wide(x * y) : by_imath(operation, a, b);
  case NUMBER_GCD: return polly_rs_from_wide(common_divisor(magnitude_of(x), magnitude_of(y)));
  default: return polly_rs_from_wide(divided(operation, x, y));
  }
}

number polly_rs_operate(enum operation operation, number a, number b) {
  if (operation == NUMBER_MUL) {
    if (!a || b == ONE) return a;
    if (!b || a == ONE) return b;
  } else if (operation == NUMBER_ADD && !(a && b)) {
    return a | b;
  }
  return operate(operation, a, b);
}
