"""A random function of the nests that a scheduler has much to do with: products, triangles, stencils and sums."""

from __future__ import annotations

import random
from collections.abc import Callable

from .kernel import Kernel


class Dense(Kernel):
    def __init__(self, rng: random.Random, extended: bool, largest: int = 12) -> None:
        super().__init__(rng, extended, largest)
        self.loops_left = rng.randint(2, 5)
        self.width = largest + 4
        self.reach = rng.choice([0, 0, 0.5])

    def place(self) -> str:
        near = lambda: f" + {self.rng.randint(0, 2)}" if self.chance(self.reach) else " + 1"  # noqa: E731
        i, j = self.rng.sample(self.counters, 2) if len(self.counters) > 1 else (self.counters[0], "0")
        if self.reach and len(self.counters) > 1 and self.chance(0.8):
            i, j = self.counters[-2:]
        rows = [f"(({self.element} (*)[{self.width}]){name})" for name in "AB"]
        matrix = self.rng.choice(["G", "V", *rows])
        return f"{matrix}[{i}{near()}][{j}{near()}]" if self.chance(0.75) else f"{self.rng.choice('CH')}[{j if j != '0' else i}]"

    def condition(self) -> str:
        i, j = self.counter(), self.counter()
        return self.rng.choice([f"{i} == 0", f"{i} == n - 1", f"{i} < {j}", f"{i} == {j}", f"{i} > 2", f"{self.place()} > 1"])

    def loop(self) -> list[str]:
        self.loops_left -= 1
        i = "ijkl"[len(self.counters)]
        start, bound = "0", self.rng.choice("nnm")
        if self.counters and self.chance(0.3):
            start, bound = (self.counter(), bound) if self.chance(0.5) else (start, self.counter())
        head = f"int {i} = {start}; {i} < {bound}; {i}++" if self.chance(0.9) else f"int {i} = {bound} - 1; {i} >= {start}; {i}--"
        self.counters.append(i)
        lines = self.block(f"for ({head})")
        self.counters.pop()
        return lines

    def gathered(self) -> list[str]:
        """A scalar that a loop may add to, and that is stored afterwards."""
        self.names += 1
        name, start = f"t{self.names}", self.rng.choice(["0", self.place()])
        self.temporaries.append(name)
        return [f"{self.element} {name} = {start};", *self.loop(), f"{self.place()} = {name};"]

    def statement(self) -> list[str]:
        if self.loops_left > 0 and len(self.counters) < 3 and self.chance(0.85):
            return self.gathered() if self.chance(0.3) else self.loop()
        total = self.rng.choice(self.temporaries[-1:] * 3 + ["sum"])
        kinds: list[tuple[Callable[[], list[str]], int]] = [
            (lambda: [f"{self.place()} = {self.value(1)};"], 3),
            (lambda: [f"{self.place()} += {self.place()} * {self.value(2)};"], 6),
            (lambda: [f"{total} += {self.place()} * {self.value(2)};"], 8 if self.temporaries else 1),
            (self.temporary, 1),
            (self.branch, 1),
        ]
        return self.rng.choices([kind for kind, _ in kinds], [weight for _, weight in kinds])[0]()

    def value(self, depth: int = 0) -> str:
        """Small factors keep the numbers finite, so that a wrong order shows in them."""
        value = super().value(depth)
        return value if self.element == "unsigned" else f"({self.element})0.125 * {value}"
