/* Questions about a conjunction that elimination.c answers in machine integers. */

#ifndef POLLY_RS_ELIMINATION_H
#define POLLY_RS_ELIMINATION_H

#include <isl_map_private.h>

enum wanted {
  ANY_POINT,
  /* A point that stays inside when any one variable grows by 1. Then no equality holds throughout. */
  ROOMY_POINT,
};

enum finding { UNDECIDED, FOUND, NONE };

enum finding polly_rs_search(isl_basic_map *set, enum wanted wanted);

#endif
