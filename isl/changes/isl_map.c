#include "elimination.h"

REPLACES(isl_basic_map_is_empty)
isl_bool isl_basic_map_is_empty(isl_basic_map *set) {
  if (set && !ISL_F_ISSET(set, ISL_BASIC_MAP_EMPTY) && isl_basic_map_plain_is_non_empty(set) > 0) return isl_bool_false;
  switch (polly_rs_search(set, ANY_POINT)) {
  case FOUND: return isl_bool_false;
  case NONE: ISL_F_SET(set, ISL_BASIC_MAP_EMPTY); return isl_bool_true;
  default: return replaced_isl_basic_map_is_empty(set);
  }
}
