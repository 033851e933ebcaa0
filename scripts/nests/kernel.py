"""A random function of loop nests over arrays."""

from __future__ import annotations

import random
from collections.abc import Callable

PRELUDE = """\
void abort(void);
double sqrt(double), fabs(double), exp(double), fmax(double, double);
void *memset(void *, int, __SIZE_TYPE__);
#define assert(c) ((c) ? (void)0 : abort())
struct shape { int rows, columns; } shape = {7, 5};
int limit = 6;
static inline int smaller(int a, int b) { return a < b ? a : b; }
static double blend(double a, double b) { return 0.25 * a + 0.5 * b; }
"""


class Kernel:
    """One function, built from the outside in. Its behaviour is defined while n and m lie between 0 and `largest`."""

    def __init__(self, rng: random.Random, extended: bool, largest: int = 12) -> None:
        # Counters stay from 0 to below `row`, and subscripts below `extent`.
        self.row = 2 * largest + 4
        self.extent = 8 * largest
        self.restrict = ""
        self.rng = rng
        self.extended = extended
        # Unsigned elements wrap, so no sum of them overflows.
        self.element = rng.choice(["double", "double", "float", "unsigned"])
        self.counters: list[str] = []
        self.temporaries: list[str] = []
        self.names = 0
        self.loops_left = rng.randint(1, 5)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def counter(self) -> str:
        return self.rng.choice(self.counters + self.counters[-1:])

    def subscript(self) -> str:
        i, j, k = self.counter(), self.counter(), self.rng.randint(1, 4)
        if self.chance(0.6):
            return i
        forms = [f"{i} + {k}", f"2 * {i}", f"2 * {i} + 1", f"{i} + {j}", f"{i} + n", f"{self.row + 2} - {i}"]
        forms += [f"{i} / {k + 1}", f"{i} % {k + 1}", str(k)]
        return self.rng.choice(forms)

    def place(self) -> str:
        first, second = self.subscript(), self.subscript()
        forms = [f"A[{first}]", f"B[{first}]", f"C[{first}]", f"G[{first}][{second}]", f"H[{first}]"]
        forms.append(f"V[{self.counter()}][{self.counter()}]")
        if self.extended:
            forms += [f"A[{self.counter()} * n + {self.counter()}]", f"B[index[{first}] & 63]"]
        return self.rng.choice(forms)

    def value(self, depth: int = 0) -> str:
        if depth < 2 and self.chance(0.5):
            left, right = self.value(depth + 1), self.value(depth + 1)
            if self.extended and self.element != "unsigned" and self.chance(0.25):
                calls = [f"sqrt(fabs({left}))", f"exp({left})", f"fmax({left}, {right})", f"blend({left}, {right})"]
                return self.rng.choice(calls)
            return f"({left} {self.rng.choice('++-*')} {right})"
        if self.chance(0.7):
            return self.place()
        return self.rng.choice([*self.temporaries, "x", f"({self.element}){self.counter()}", f"({self.element})2"])

    def condition(self) -> str:
        i, j, k = self.counter(), self.counter(), self.rng.randint(2, 5)
        forms = [f"{i} < m", f"{i} > {k}", f"{i} % {k} == 0", f"{i} != {k}", f"{i} + {j} < n", f"n > {k}"]
        test = self.rng.choice([*forms, f"{self.place()} > 1"])
        return f"{test} && {self.rng.choice(forms)}" if self.extended and self.chance(0.3) else test

    def bound(self) -> str:
        forms = ["n", "n", "m", "m", "n + 1", "n + m", "n / 2", str(self.rng.randint(4, 24)), *self.counters]
        if self.extended:
            forms += ["limit", "shape.rows", "shape.columns", "smaller(n, m)"]
            forms += [f"(index[{i}] & 7)" for i in self.counters]
        return self.rng.choice(forms)

    def loop(self) -> list[str]:
        self.loops_left -= 1
        i = "ijkl"[len(self.counters)]
        kind = self.rng.choice(["int", "int", "int", "long", "long", "unsigned"])
        stride = self.rng.choice([1, 1, 1, 1, 2, 3])
        start, bound = self.rng.choice(["0", "0", "0", "1", *self.counters]), self.bound()
        if self.chance(0.8):
            head = f"{kind} {i} = {start}; {i} {self.rng.choice(['<', '<', '<='])} {bound}; {i} += {stride}"
        elif kind == "unsigned":
            head = f"{kind} {i} = {bound}; {i} > 0; {i}--"
        else:
            head = f"{kind} {i} = ({kind})({bound}) - 1; {i} >= 0; {i} -= {stride}"
        self.counters.append(i)
        lines = self.block(f"for ({head})")
        self.counters.pop()
        return lines

    def block(self, head: str) -> list[str]:
        known = len(self.temporaries)
        body = [line for _ in range(self.rng.choice([1, 1, 2, 3])) for line in self.statement()]
        del self.temporaries[known:]
        return [f"{head} {{", *(f"  {line}" for line in body), "}"]

    def temporary(self) -> list[str]:
        self.names += 1
        name, value = f"t{self.names}", self.value()
        self.temporaries.append(name)
        return [f"{self.element} {name} = {value};", f"{self.place()} = {self.value()} + {name};"]

    def branch(self) -> list[str]:
        lines = self.block(f"if ({self.condition()})")
        return lines + self.block("else") if self.chance(0.3) else lines

    def beyond_polly(self) -> list[str]:
        place = self.place()
        forms = [
            f"assert({self.counter()} < {self.extent});",
            "if (n < 0) abort();",
            f"memset(&G[{self.counter()}][0], 0, m * sizeof G[0][0]);",
            f"if ({self.condition()}) sum += {place};",
            f"if ({place} > sum) sum = {place};",
            f"sum = {place} < sum ? {place} : sum;",
            f"sum = 2 * sum + {place};",
            f"sum = {place} - sum;",
            f"sum += {place}, {self.place()} = sum;",
            f"C[next++] = {place};",
            f"*cursor++ = {place};",
            f"A[({self.counter()} << 1) | 1] = {place};",
            f"if ({place} > 1) found = {self.rng.choice('1110')};",
            f"all {self.rng.choice('&&|')}= {place} > 1;",
        ]
        return [self.rng.choice(forms)]

    def statement(self) -> list[str]:
        if self.loops_left > 0 and len(self.counters) < 3 and self.chance(0.6):
            if self.extended and self.chance(0.15):
                return [f"if ({self.place()} > 1)", *self.loop()]
            return self.loop()
        kinds: list[tuple[Callable[[], list[str]], int]] = [
            (lambda: [f"{self.place()} = {self.value()};"], 8),
            (lambda: [f"{self.place()} += {self.value()};"], 4),
            (lambda: [f"{self.rng.choice(['sum', *self.temporaries])} += {self.value()};"], 2),
            (self.temporary, 2),
            (self.branch, 2),
            (self.beyond_polly, 4 if self.extended else 0),
        ]
        return self.rng.choices([kind for kind, _ in kinds], [weight for _, weight in kinds])[0]()

    def text(self) -> str:
        body = self.loop()
        while self.loops_left > 0 and self.chance(0.5):
            body += self.loop()
        element, size = self.element, self.rng.choice(["int", "int", "long"])
        restrict = self.restrict = self.rng.choice(["", "restrict "])
        parameters = [f"{size} n", f"{size} m", f"{element} x", *(f"{element} *{restrict}{name}" for name in "ABC")]
        row = f"m + {self.row}" if self.chance(0.5) else self.row + 4
        parameters.append(f"{element} V[{restrict}][{row}]")
        if self.extended:
            parameters.append(f"const int *{restrict}index")
        lines = [f"{element} G[{self.extent}][{self.extent}], H[{self.extent}];", f"{element} kernel({', '.join(parameters)}) {{"]
        if self.extended:
            body = ["int next = 0, found = 0;", "_Bool all = 1;", f"{element} *cursor = B;", *body, "sum += found + 2 * all;"]
        lines += [f"  {line}" for line in [f"{element} sum = 0;", *body, "return sum;"]]
        return (PRELUDE if self.extended else "") + "\n".join([*lines, "}", ""])
