/* isl's own arithmetic, under its own names. */

#define KEEPS_IMATH_NAMES
#include <isl_int_sioimath.c>
