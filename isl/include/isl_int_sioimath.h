/* Has isl compute with numbers.h. It names each operation after its own IMath-32 arithmetic, which stays behind ours.
 * `r` points to the result, and `n` is a machine integer. */

#ifndef POLLY_RS_SIOIMATH_H
#define POLLY_RS_SIOIMATH_H

#include_next <isl_int_sioimath.h>

#include "numbers.h"

#ifndef KEEPS_IMATH_NAMES

#define isl_sioimath_init(r) (*(r) = 0)
#define isl_sioimath_clear(r) ((void)0)
#define isl_sioimath_set(r, a) (*(r) = (a))
#define isl_sioimath_set_si(r, n) (*(r) = number_of(n))
#define isl_sioimath_set_ui(r, n) (*(r) = number_of_unsigned(n))
#define isl_sioimath_read(r, text) (*(r) = polly_rs_read(text))
#define isl_sioimath_abs(r, a) (*(r) = number_abs(a))
#define isl_sioimath_neg(r, a) (*(r) = number_sub(0, a))
#define isl_sioimath_add(r, a, b) (*(r) = number_add(a, b))
#define isl_sioimath_sub(r, a, b) (*(r) = number_sub(a, b))
#define isl_sioimath_mul(r, a, b) (*(r) = number_mul(a, b))
#define isl_sioimath_addmul(r, a, b) (*(r) = number_add(*(r), number_mul(a, b)))
#define isl_sioimath_submul(r, a, b) (*(r) = number_sub(*(r), number_mul(a, b)))
#define isl_sioimath_gcd(r, a, b) (*(r) = number_gcd(a, b))
#define isl_sioimath_lcm(r, a, b) (*(r) = number_lcm(a, b))
#define isl_sioimath_tdiv_q(r, a, b) (*(r) = number_divide(NUMBER_TDIV, a, b))
#define isl_sioimath_cdiv_q(r, a, b) (*(r) = number_divide(NUMBER_CDIV, a, b))
#define isl_sioimath_fdiv_q(r, a, b) (*(r) = number_divide(NUMBER_FDIV, a, b))
#define isl_sioimath_fdiv_r(r, a, b) (*(r) = polly_rs_operate(NUMBER_MOD, a, b))

#define isl_sioimath_add_ui(r, a, n) isl_sioimath_add(r, a, number_of_unsigned(n))
#define isl_sioimath_sub_ui(r, a, n) isl_sioimath_sub(r, a, number_of_unsigned(n))
#define isl_sioimath_mul_ui(r, a, n) isl_sioimath_mul(r, a, number_of_unsigned(n))
#define isl_sioimath_mul_si(r, a, n) isl_sioimath_mul(r, a, number_of(n))
#define isl_sioimath_mul_2exp(r, a, n) isl_sioimath_mul(r, a, polly_rs_power(number_of(2), n))
#define isl_sioimath_pow_ui(r, a, n) (*(r) = polly_rs_power(a, n))
#define isl_sioimath_addmul_ui(r, a, n) isl_sioimath_addmul(r, a, number_of_unsigned(n))
#define isl_sioimath_submul_ui(r, a, n) isl_sioimath_submul(r, a, number_of_unsigned(n))
#define isl_sioimath_tdiv_q_ui(r, a, n) isl_sioimath_tdiv_q(r, a, number_of_unsigned(n))
#define isl_sioimath_cdiv_q_ui(r, a, n) isl_sioimath_cdiv_q(r, a, number_of_unsigned(n))
#define isl_sioimath_fdiv_q_ui(r, a, n) isl_sioimath_fdiv_q(r, a, number_of_unsigned(n))

#define isl_sioimath_sgn(a) number_sign(a)
#define isl_sioimath_cmp(a, b) number_compare(a, b)
#define isl_sioimath_cmp_si(a, n) number_compare(a, number_of(n))
#define isl_sioimath_abs_cmp(a, b) number_compare_abs(a, b)
#define isl_sioimath_is_divisible_by(a, b) number_is_multiple(a, b)

/* These are rare, and left to isl's own functions. */
#define isl_sioimath_fits_slong(a) isl_sioimath_fits_slong(polly_rs_to_imath(a))
#define isl_sioimath_fits_ulong(a) isl_sioimath_fits_ulong(polly_rs_to_imath(a))
#define isl_sioimath_get_si(a) isl_sioimath_get_si(polly_rs_to_imath(a))
#define isl_sioimath_get_ui(a) isl_sioimath_get_ui(polly_rs_to_imath(a))
#define isl_sioimath_get_d(a) isl_sioimath_get_d(polly_rs_to_imath(a))
#define isl_sioimath_get_str(a) isl_sioimath_get_str(polly_rs_to_imath(a))
#define isl_sioimath_hash(a, hash) isl_sioimath_hash(polly_rs_to_imath(a), hash)
#define isl_sioimath_print(file, a, width) isl_sioimath_print(file, polly_rs_to_imath(a), width)
#define isl_sioimath_sizeinbase(a, base) isl_sioimath_sizeinbase(polly_rs_to_imath(a), base)

/* Basis reduction, and the import and export of values, work on imath's digits. */
#define isl_sioimath_encode_big(digits) polly_rs_from_digits(digits)
#define isl_sioimath_bigarg_src(a, scratch) ((void)(scratch), polly_rs_to_digits(a))
/* An import fills the digits that the first gives it, and then calls the second. */
#define isl_sioimath_reinit_big(r) ((mp_int)(*(r) = (number)mp_int_alloc()))
#define isl_sioimath_try_demote(r) (*(r) = polly_rs_take_imath(*(r)))

#endif
#endif
