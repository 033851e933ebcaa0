#include "elimination.h"

/* isl comes here once it has solved the stated equalities. Nearly always there is no other. */
REPLACES(uset_affine_hull)
static isl_basic_set *uset_affine_hull(isl_basic_set *set) {
  if (polly_rs_search(set, ROOMY_POINT) != FOUND) return replaced_uset_affine_hull(set);
  isl_space *space = isl_basic_set_get_space(set);
  isl_basic_set_free(set);
  return isl_basic_set_universe(space);
}
