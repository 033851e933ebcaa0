/* The busiest operations on rows of numbers are counted, and make use of a number being a word. */

REPLACES(isl_seq_cpy)
void isl_seq_cpy(isl_int *to, isl_int *from, unsigned length) {
  count_steps(4 + length / 2);
  /* Front to back, on which isl relies where rows overlap. */
  for (unsigned at = 0; at < length; at++) *to[at] = *from[at];
}

REPLACES(isl_seq_combine)
void isl_seq_combine(isl_int *to, isl_int m, isl_int *a, isl_int n, isl_int *b, unsigned length) {
  count_steps(4 + length);
  if (*m != ONE || to != a) return replaced_isl_seq_combine(to, m, a, n, b, length);
  for (unsigned at = 0; at < length; at++)
    if (*b[at]) *to[at] = number_add(*a[at], number_mul(*n, *b[at]));
}

REPLACES(isl_seq_elim)
void isl_seq_elim(isl_int *to, isl_int *by, unsigned column, unsigned length, isl_int *scale) {
  if (!*to[column]) return;
  if (*by[column] != ONE && *by[column] != -ONE) return replaced_isl_seq_elim(to, by, column, length, scale);
  isl_int one = {ONE}, factor = {*by[column] == ONE ? number_sub(0, *to[column]) : *to[column]};
  isl_seq_combine(to, one, to, factor, by, length);
}

REPLACES(isl_seq_inner_product)
void isl_seq_inner_product(isl_int *a, isl_int *b, unsigned length, isl_int *result) {
  count_steps(4 + length);
  number sum = 0;
  for (unsigned at = 0; at < length; at++)
    if (*a[at] && *b[at]) sum = number_add(sum, number_mul(*a[at], *b[at]));
  **result = sum;
}

REPLACES(isl_seq_gcd)
void isl_seq_gcd(isl_int *row, unsigned length, isl_int *result) {
  count_steps(4 + length);
  number divisor = 0;
  for (unsigned at = 0; at < length && !divisor; at++)
    if (*row[at] == ONE || *row[at] == -ONE) divisor = ONE;
  /* From the back, since the constant in front is most often the large one. */
  for (unsigned at = length; at-- > 0 && divisor != ONE;)
    if (*row[at]) divisor = divisor ? number_gcd(divisor, *row[at]) : number_abs(*row[at]);
  **result = divisor;
}

/* Only finds equal rows. The hash that can decide an order, isl_seq_get_hash, stays isl's. */
REPLACES(isl_seq_get_hash_bits)
uint32_t isl_seq_get_hash_bits(isl_int *row, unsigned length, unsigned bits) {
  uint64_t hash = 0;
  for (unsigned at = 0; at < length; at++) hash = hash * 37 + *row[at];
  return bits ? (hash ^ hash >> 29) * 0x9e3779b97f4a7c15 >> (64 - bits) : 0;
}
