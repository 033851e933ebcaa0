/* A test for equality needs only the words of its numbers. */

#ifndef POLLY_RS_INT_H
#define POLLY_RS_INT_H

#include_next <isl_int.h>

#undef isl_int_eq
#undef isl_int_ne
#undef isl_int_is_zero
#undef isl_int_is_one
#undef isl_int_is_negone
#undef isl_int_is_neg

#define isl_int_eq(a, b) (*(a) == *(b))
#define isl_int_ne(a, b) (*(a) != *(b))
#define isl_int_is_zero(a) (*(a) == 0)
#define isl_int_is_one(a) (*(a) == ONE)
#define isl_int_is_negone(a) (*(a) == -ONE)
#define isl_int_is_neg(a) number_is_negative(*(a))

#endif
