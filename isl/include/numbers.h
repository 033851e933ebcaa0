/* isl's numbers, in machine integers wherever they fit.
 *
 * A number is one word. An even word is twice its value. An odd one points to a large number, of which each thread
 * has one copy that never changes. So numbers are copied and tested for equality as words, zero is 0, and no
 * operation frees one. isl's own small numbers have 32 bits, so there each bound of a 64-bit parameter is an allocation.
 */

#ifndef POLLY_RS_NUMBERS_H
#define POLLY_RS_NUMBERS_H

typedef isl_sioimath number;

#define ONE ((number)2)

enum operation { NUMBER_ADD, NUMBER_SUB, NUMBER_MUL, NUMBER_TDIV, NUMBER_FDIV, NUMBER_CDIV, NUMBER_MOD, NUMBER_GCD };

/* Results that the inline functions below do not reach. */
number polly_rs_operate(enum operation operation, number a, number b);
number polly_rs_from_wide(__int128 value);
number polly_rs_from_digits(mp_int digits);
number polly_rs_take_imath(isl_sioimath value);
number polly_rs_power(number base, unsigned long exponent);
number polly_rs_read(const char *text);
int polly_rs_compare(number a, number b, int ignores_signs);

/* The value in isl's own form, until the next call. */
isl_sioimath polly_rs_to_imath(number a);
mp_int polly_rs_to_digits(number a);

struct large {
  /* The value if `digits` is null, and otherwise only its sign. */
  __int128 value;
  mp_int digits;
  struct large *next;
};

static inline int are_small(number a, number b) { return LIKELY(!((a | b) & 1)); }
static inline int is_small(number a) { return are_small(a, a); }
static inline int64_t small_of(number a) { return (int64_t)a >> 1; }
static inline const struct large *large_of(number a) { return (const struct large *)(a - 1); }

/* Whether the value has at most 126 bits, and so is given by `wide_of`. */
static inline int is_wide(number a) { return is_small(a) || !large_of(a)->digits; }
static inline __int128 wide_of(number a) { return is_small(a) ? small_of(a) : large_of(a)->value; }

static inline number number_of(int64_t value) {
  int64_t word;
  return LIKELY(!__builtin_add_overflow(value, value, &word)) ? (number)word : polly_rs_from_wide(value);
}

static inline number number_of_unsigned(uint64_t value) { return value >> 62 ? polly_rs_from_wide(value) : value << 1; }

static inline int number_sign(number a) {
  return is_small(a) ? ((int64_t)a > 0) - ((int64_t)a < 0) : large_of(a)->value < 0 ? -1 : 1;
}

static inline int number_is_negative(number a) { return is_small(a) ? (int64_t)a < 0 : large_of(a)->value < 0; }

static inline number number_add(number a, number b) {
  int64_t sum;
  if (are_small(a, b) && LIKELY(!__builtin_add_overflow((int64_t)a, (int64_t)b, &sum))) return sum;
  return polly_rs_operate(NUMBER_ADD, a, b);
}

static inline number number_sub(number a, number b) {
  int64_t difference;
  if (are_small(a, b) && LIKELY(!__builtin_sub_overflow((int64_t)a, (int64_t)b, &difference))) return difference;
  return polly_rs_operate(NUMBER_SUB, a, b);
}

static inline number number_mul(number a, number b) {
  int64_t product;
  if (are_small(a, b) && LIKELY(!__builtin_mul_overflow((int64_t)a, small_of(b), &product))) return product;
  return polly_rs_operate(NUMBER_MUL, a, b);
}

static inline number number_abs(number a) { return number_is_negative(a) ? number_sub(0, a) : a; }

static inline number number_divide(enum operation rounding, number a, number b) {
  return b == ONE ? a : polly_rs_operate(rounding, a, b);
}

static inline number number_gcd(number a, number b) {
  return a == ONE || b == ONE ? ONE : polly_rs_operate(NUMBER_GCD, a, b);
}

static inline number number_lcm(number a, number b) {
  return a && b ? number_abs(number_mul(a, number_divide(NUMBER_TDIV, b, number_gcd(a, b)))) : 0;
}

static inline int number_is_multiple(number a, number b) { return b ? !polly_rs_operate(NUMBER_MOD, a, b) : !a; }

static inline int number_compare(number a, number b) {
  return are_small(a, b) ? ((int64_t)a > (int64_t)b) - ((int64_t)a < (int64_t)b) : polly_rs_compare(a, b, 0);
}

static inline uint64_t twice_magnitude(number small) { return (int64_t)small < 0 ? -small : small; }

static inline int number_compare_abs(number a, number b) {
  if (!are_small(a, b)) return polly_rs_compare(a, b, 1);
  return (twice_magnitude(a) > twice_magnitude(b)) - (twice_magnitude(a) < twice_magnitude(b));
}

#endif
