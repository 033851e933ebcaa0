/* Whether a conjunction of affine constraints has an integer point, decided in machine integers.
 *
 * An equality with a coefficient of ±1 is solved for that variable. The other variables go by Fourier–Motzkin
 * elimination: `a·x >= l` and `b·x <= u` leave `a·u - b·l >= 0`. If `a` or `b` is 1, as in boxes and triangles, each
 * integer point of what is left has an `x`. Otherwise only a contradiction counts, and a second run asks for
 * `a·u - b·l >= (a - 1)(b - 1)`, a gap so wide that it must hold an `x` (Pugh's dark shadow); there only a point counts.
 *
 * In `{ 0 <= i < j < 2 and j = 2i }`, the equality leaves `i >= 0`, `i - 1 >= 0` and `-2i + 1 >= 0`. The last is
 * rounded to `-i >= 0`, and with the second gives `-1 >= 0`: there is no point.
 */

#include "elimination.h"

#include <isl_ctx_private.h>
#include <isl_space_private.h>
#include <stdbool.h>

/* Past the first three, isl's simplex is the better way. Below the others, no combination of two rows overflows. */
enum { MOST_VARIABLES = 64, MOST_ROWS = 160, MOST_CELLS = 1 << 13, COEFFICIENT_BITS = 30, CONSTANT_BITS = 90 };

/* One bit for each variable. */
typedef uint64_t variables;

#define BIT(variable) ((variables)1 << (variable))
#define FOR_EACH(variable, set) \
  for (variables rest = (set), variable; rest && (variable = __builtin_ctzll(rest), true); rest &= rest - 1)

/* `constant + coefficients · x`, which is 0 or at least 0. */
struct row {
  __int128 constant;
  int64_t *coefficients;
  /* Those with a positive coefficient, with a negative one, and with one other than 0 and ±1. */
  variables positive, negative, scaled;
};

struct rows {
  unsigned count;
  struct row at[MOST_ROWS];
};

struct system {
  /* FOUND until a contradiction or a limit ends the work. */
  enum finding state;
  bool is_exact;
  unsigned width, used_cells;
  uint64_t steps;
  struct rows equalities, inequalities;
  int64_t cells[MOST_CELLS];
};

static variables support(const struct row *row) { return row->positive | row->negative; }

static int64_t common_divisor(int64_t a, int64_t b) { return b ? common_divisor(b, a % b) : llabs(a); }

static void stop(struct system *system, enum finding why) {
  if (system->state == FOUND) system->state = why;
}

/* Room for the coefficients of the next row, which stays free until `add` keeps that row. */
static int64_t *next_cells(struct system *system) { return system->cells + system->used_cells; }

/* Divides a row by the common divisor of its coefficients. Says whether the constant was a multiple of it. */
static bool reduce(struct row *row) {
  int64_t divisor = 0;
  FOR_EACH(variable, row->scaled) divisor = common_divisor(row->coefficients[variable], divisor);
  if (divisor == 1) return true;
  FOR_EACH(variable, row->scaled)
    if (llabs(row->coefficients[variable] /= divisor) == 1) row->scaled ^= BIT(variable);
  int64_t remainder = row->constant % divisor;
  row->constant = row->constant / divisor - (remainder < 0);
  return remainder == 0;
}

static bool are_parallel(const struct row *a, const struct row *b) {
  if (a->positive != b->positive || a->negative != b->negative || a->scaled != b->scaled) return false;
  FOR_EACH(variable, a->scaled)
    if (a->coefficients[variable] != b->coefficients[variable]) return false;
  return true;
}

/* Adds the row whose coefficients of `candidates` are in the next cells; its other ones are 0. */
static void add(struct system *system, struct rows *rows, variables candidates, __int128 constant) {
  struct row row = {constant, next_cells(system)};
  bool is_equality = rows == &system->equalities;
  int64_t size = 0;
  FOR_EACH(variable, candidates) {
    int64_t coefficient = row.coefficients[variable];
    row.positive |= (variables)(coefficient > 0) << variable;
    row.negative |= (variables)(coefficient < 0) << variable;
    row.scaled |= (variables)(llabs(coefficient) > 1) << variable;
    size |= llabs(coefficient);
  }
  system->steps += 4 + rows->count / 8;
  if (size >> COEFFICIENT_BITS || (constant < 0 ? -constant : constant) >> CONSTANT_BITS) return stop(system, UNDECIDED);
  if (size == 0) return constant < 0 || (is_equality && constant > 0) ? stop(system, NONE) : (void)0;
  if (row.scaled == support(&row) && !reduce(&row) && is_equality) return stop(system, NONE);
  /* Of two inequalities with the same coefficients, the tighter one stays. */
  for (struct row *other = rows->at; !is_equality && other < rows->at + rows->count; other++) {
    if (!are_parallel(&row, other)) continue;
    if (row.constant < other->constant) other->constant = row.constant;
    return;
  }
  if (rows->count == MOST_ROWS || system->used_cells + 2 * system->width > MOST_CELLS) return stop(system, UNDECIDED);
  system->used_cells += system->width;
  rows->at[rows->count++] = row;
}

static int64_t coefficient_of(const struct row *row, unsigned variable) {
  return support(row) & BIT(variable) ? row->coefficients[variable] : 0;
}

/* Adds `m·a + n·b - gap`. */
static void add_sum(struct system *system, struct rows *rows, int64_t m, const struct row *a, int64_t n,
                    const struct row *b, int64_t gap) {
  variables both = support(a) | support(b);
  int64_t *sum = next_cells(system);
  FOR_EACH(variable, both) sum[variable] = m * coefficient_of(a, variable) + n * coefficient_of(b, variable);
  add(system, rows, both, m * a->constant + n * b->constant - gap);
}

/* Moves the rows that have one of `wanted` to `taken`. */
static void take(struct rows *rows, variables wanted, struct rows *taken) {
  taken->count = 0;
  for (unsigned at = rows->count; at-- > 0;) {
    if (!(support(&rows->at[at]) & wanted)) continue;
    taken->at[taken->count++] = rows->at[at];
    rows->at[at] = rows->at[--rows->count];
  }
}

static void load(struct system *system, struct rows *rows, isl_int **given, unsigned count, enum wanted wanted) {
  rows->count = 0;
  for (unsigned at = 0; at < count && system->state == FOUND; at++) {
    int64_t *coefficients = next_cells(system), least = 0;
    variables present = 0;
    for (unsigned variable = 0; variable < system->width; variable++) {
      number coefficient = *given[at][1 + variable];
      if (!coefficient) continue;
      if (!is_small(coefficient)) return stop(system, UNDECIDED);
      present |= BIT(variable);
      if ((coefficients[variable] = small_of(coefficient)) < least) least = coefficients[variable];
    }
    if (!is_wide(*given[at][0])) return stop(system, UNDECIDED);
    system->steps += system->width / 4;
    add(system, rows, present, wide_of(*given[at][0]) + (wanted == ROOMY_POINT ? least : 0));
  }
}

static void substitute(struct system *system, struct rows *rows, unsigned variable, const struct row *solved) {
  struct rows users;
  take(rows, BIT(variable), &users);
  for (struct row *row = users.at; row < users.at + users.count; row++)
    add_sum(system, rows, 1, row, -row->coefficients[variable] * solved->coefficients[variable], solved, 0);
}

/* An equality that cannot be solved becomes two inequalities. */
static void solve_equalities(struct system *system) {
  struct rows *equalities = &system->equalities, *inequalities = &system->inequalities;
  while (equalities->count > 0 && system->state == FOUND) {
    struct row *row = equalities->at, *last = row + --equalities->count;
    while (row < last && row->scaled == support(row)) row++;
    struct row chosen = *row;
    *row = *last;
    variables units = support(&chosen) & ~chosen.scaled;
    if (units) {
      unsigned variable = 63 - __builtin_clzll(units);
      substitute(system, equalities, variable, &chosen);
      substitute(system, inequalities, variable, &chosen);
    } else {
      add_sum(system, inequalities, 1, &chosen, 0, &chosen, 0);
      add_sum(system, inequalities, -1, &chosen, 0, &chosen, 0);
    }
  }
}

/* Drops the rows of variables that are bounded on one side only, and gives the other variables. */
static variables drop_unbounded(struct rows *rows) {
  for (struct rows dropped;;) {
    variables lower = 0, upper = 0;
    for (struct row *row = rows->at; row < rows->at + rows->count; row++) lower |= row->positive, upper |= row->negative;
    if (lower == upper) return lower;
    take(rows, lower ^ upper, &dropped);
  }
}

/* The one of `bounded` whose elimination makes the fewest rows, and an exact one if there is any. */
static unsigned cheapest(struct system *system, variables bounded) {
  struct rows *rows = &system->inequalities;
  uint8_t lower[MOST_VARIABLES] = {0}, upper[MOST_VARIABLES] = {0};
  variables scaled_lower = 0, scaled_upper = 0;
  for (struct row *row = rows->at; row < rows->at + rows->count; row++) {
    FOR_EACH(variable, row->positive) lower[variable]++;
    FOR_EACH(variable, row->negative) upper[variable]++;
    scaled_lower |= row->positive & row->scaled;
    scaled_upper |= row->negative & row->scaled;
  }
  system->steps += 2 * rows->count;
  variables exact = bounded & ~(scaled_lower & scaled_upper);
  system->is_exact &= exact != 0;
  int best = 0, least = INT_MAX;
  FOR_EACH(variable, exact ? exact : bounded) {
    int growth = lower[variable] * upper[variable] - lower[variable] - upper[variable];
    if (growth < least) best = variable, least = growth;
  }
  return best;
}

static void eliminate(struct system *system, unsigned variable, bool wants_gaps) {
  struct rows bounds;
  take(&system->inequalities, BIT(variable), &bounds);
  for (struct row *lower = bounds.at, *end = lower + bounds.count; lower < end; lower++) {
    int64_t a = lower->coefficients[variable];
    for (struct row *upper = bounds.at; a > 0 && upper < end && system->state == FOUND; upper++) {
      int64_t b = -upper->coefficients[variable];
      if (b > 0) add_sum(system, &system->inequalities, b, lower, a, upper, wants_gaps ? (a - 1) * (b - 1) : 0);
    }
  }
}

static enum finding run(struct system *system, isl_basic_map *set, enum wanted wanted, bool wants_gaps) {
  system->state = FOUND;
  system->is_exact = true;
  system->used_cells = system->steps = 0;
  load(system, &system->equalities, set->eq, set->n_eq, wanted);
  load(system, &system->inequalities, set->ineq, set->n_ineq, wanted);
  solve_equalities(system);
  for (variables bounded; system->state == FOUND && (bounded = drop_unbounded(&system->inequalities));)
    eliminate(system, cheapest(system, bounded), wants_gaps);
  count_steps(system->steps);
  return system->state;
}

static PER_THREAD bool is_off;

/* For the test that holds these answers to isl's. */
void polly_rs_switch_elimination(bool on) { is_off = !on; }

enum finding polly_rs_search(isl_basic_map *set, enum wanted wanted) {
  if (!set || is_off || set->ctx->abort || ISL_F_ISSET(set, ISL_BASIC_MAP_EMPTY | ISL_BASIC_MAP_RATIONAL)) return UNDECIDED;
  if (wanted == ROOMY_POINT && set->n_eq > 0) return NONE;
  struct system system;
  system.width = set->dim->nparam + set->dim->n_in + set->dim->n_out + set->n_div;
  if (system.width > MOST_VARIABLES) return UNDECIDED;
  enum finding finding = run(&system, set, wanted, false);
  if (finding != FOUND || system.is_exact) return finding;
  return run(&system, set, wanted, true) == FOUND ? FOUND : UNDECIDED;
}
