"""A `main` around a kernel, for native runs."""

from __future__ import annotations

from string import Template

from .kernel import Kernel

# Past a tile of 32.
LARGEST = 37
INDEX_VALUES = 64

# The harness goes through volatile pointers, so that none of its own loops is a SCoP and the kernel is not inlined.
HARNESS = Template("""
int printf(const char *, ...);
typedef $element element;
enum { LENGTH = $length, EXTENT = $extent };
static element pool[4][LENGTH];
static int indices[EXTENT];
static unsigned long long state = $seed, hash;

static unsigned next_random(void) {
  state = state * 6364136223846793005ull + 1442695040888963407ull;
  return state >> 40;
}

static void fill(volatile element *cells, long count) {
  for (long i = 0; i < count; i++) cells[i] = $invent;
}

static void digest(const volatile element *cells, long count) {
  for (long i = 0; i < count; i++) {
    union { unsigned long long bits; element value; } cell = {0};
    cell.value = cells[i];
    /* Which NaN an operation gives is open. */
    hash = (hash ^ (cell.value == cell.value ? cell.bits : 1)) * 1099511628211ull;
    hash ^= hash >> 29;
  }
}

static void run(int n, int m, element *a, element *b, element *c, element *v) {
  __typeof__(kernel) *volatile call = kernel;
  fill((element *)pool, 4L * LENGTH), fill((element *)G, EXTENT * EXTENT), fill(H, EXTENT);
  for (volatile int *index = indices; index < indices + EXTENT; index++) *index = next_random() % $index_values;
  element result = call(n, m, $scalar, a, b, c, (void *)v$index);
  hash = 0;
  digest(&result, 1), digest((element *)pool, 4L * LENGTH), digest((element *)G, EXTENT * EXTENT), digest(H, EXTENT);
  printf("%d %d %016llx\\n", n, m, hash);
}

int main(void) {
$runs
  return 0;
}
""")

# Which zero is the larger is open too.
PLAIN_ZERO = "#define fmax(a, b) (fmax(a, b) + 0.0)\n"
MOST_SHIFT = 40


def runs(kernel: Kernel) -> list[str]:
    rng, apart = kernel.rng, [f"pool[{number}]" for number in range(4)]
    sizes = [(0, 0), (1, 2), (rng.randint(2, 7), rng.randint(2, 7)), (rng.randint(8, 20), rng.randint(8, 20))]
    sizes += [(32, rng.randint(1, LARGEST)), (rng.randint(33, LARGEST), rng.randint(33, LARGEST))]
    calls = [(n, m, apart) for n, m in sizes]
    for shift in [] if kernel.restrict else [0, 2, 8, MOST_SHIFT]:
        places = [f"pool[{rng.randint(0, 1)}] + {rng.randint(0, shift)}" for _ in apart]
        if rng.random() < 0.3:
            places[0] = f"(element *)G + {rng.randint(0, shift)}"
        calls.append((rng.randint(2, 14), rng.randint(2, 14), places))
    return [f"  run({n}, {m}, {', '.join(places)});" for n, m, places in calls]


def program(kernel: Kernel) -> str:
    text = kernel.text()
    # A statement that appends runs at most once for each point of three nested loops.
    appended = (text.count("next++") + text.count("cursor++")) * kernel.row**3
    is_integer = kernel.element == "unsigned"
    head, _, tail = text.partition(f"{kernel.element} G[")
    return f"{head}{PLAIN_ZERO if kernel.extended else ''}{kernel.element} G[{tail}" + HARNESS.substitute(
        element=kernel.element,
        length=max(appended, kernel.row * (kernel.row + LARGEST)) + MOST_SHIFT,
        extent=kernel.extent,
        seed=kernel.rng.getrandbits(32),
        invent="next_random() % 5" if is_integer else "(element)(next_random() % 2500) / 997 - 1",
        index_values=INDEX_VALUES,
        scalar="3" if is_integer else "0.7",
        index=", indices" if kernel.extended else "",
        runs="\n".join(runs(kernel)),
    )
