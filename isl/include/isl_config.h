/* What isl's configure script would find on any Unix, and what every file of isl needs from us. */

#ifndef POLLY_RS_CONFIG_H
#define POLLY_RS_CONFIG_H

#define HAVE___ATTRIBUTE__ 1
#define HAVE_DECL_FFS 1
#define HAVE_DECL_STRCASECMP 1
#define HAVE_DECL_STRNCASECMP 1
#define USE_IMATH_FOR_MP
#define USE_SMALL_INT_OPT

#include <isl_config_post.h>

#include "meter.h"

#endif
