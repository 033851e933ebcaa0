#!/usr/bin/env python3
"""Shows how time and memory grow with the functions, the blocks, the instructions in a block and the loops of a module.

Each step makes the input ten times larger. A second table has small kernels that get harder for isl, under the default
budgets; the script fails if one takes over five seconds. Needs GNU time and clang-22.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Callable

sys.dont_write_bytecode = True
from measure import fastest, peak_kilobytes  # noqa: E402


def loop(tag: int, before: str, after: str, body: str = "", stored: str = "%x{tag}") -> str:
    """A loop that scales %a, entered from the block `before`. `body` may end in another block."""
    return f"""head{tag}:
  %i{tag} = phi i64 [ 0, %{before} ], [ %next{tag}, %latch{tag} ]
  %p{tag} = getelementptr inbounds double, ptr %a, i64 %i{tag}
  %x{tag} = load double, ptr %p{tag}
{body}  br label %latch{tag}
latch{tag}:
  %y{tag} = fmul double {stored.format(tag=tag)}, 3.0
  store double %y{tag}, ptr %p{tag}
  %next{tag} = add nuw nsw i64 %i{tag}, 1
  %more{tag} = icmp slt i64 %next{tag}, %n
  br i1 %more{tag}, label %head{tag}, label %{after}
"""


def function(name: str, loops: str) -> str:
    return f"define void @{name}(ptr noalias %a, i64 %n) {{\nentry:\n  br label %head0\n{loops}done:\n  ret void\n}}\n"


def many_functions(count: int) -> str:
    return "".join(function(f"f{index}", loop(0, "entry", "done")) for index in range(count))


def many_blocks(count: int) -> str:
    steps = (f"  br label %b{index}\nb{index}:\n  store double {index}.0, ptr %p0\n" for index in range(count))
    return function("f", loop(0, "entry", "done", "".join(steps)))


def many_instructions(count: int) -> str:
    steps = (f"  %v{index + 1} = fadd double {f'%v{index}' if index else '%x0'}, 1.0\n" for index in range(count))
    return function("f", loop(0, "entry", "done", "".join(steps), f"%v{count}"))


def many_loops(count: int) -> str:
    names = ["entry", *(f"latch{index}" for index in range(count))]
    return function("f", "".join(loop(index, names[index], f"head{index + 1}" if index + 1 < count else "done") for index in range(count)))


CURVES: dict[str, tuple[Callable[[int], str], int]] = {
    "functions": (many_functions, 100),
    "blocks": (many_blocks, 100),
    "instructions in a block": (many_instructions, 2000),
    "loops in a function": (many_loops, 10),
}

# A spent budget would end the work early, and flatten the curve.
NO_BUDGETS = ["--model-computeout=0", "--dependences-computeout=0"]


def nest(depth: int, body: str, parameters: str = "") -> str:
    heads = "".join(f"for (long i{level} = 0; i{level} < n; i{level}++)\n" for level in range(depth))
    return f"void f(long n, double *restrict a, double *restrict b{parameters}) {{\n{heads}{{\n{body}}}\n}}\n"


def deep_nest(depth: int) -> str:
    return nest(depth, f"a[{' + '.join(f'i{level}' for level in range(depth))}] += 1;\n")


def many_parameters(count: int) -> str:
    body = "".join(f"a[i0] += b[i0 + p{index}];\n" for index in range(count))
    return nest(1, body, "".join(f", long p{index}" for index in range(count)))


def many_remainders(count: int) -> str:
    steps = "".join(f"h = (5 * h + 3 * i1) % {101 + 2 * index};\n" for index in range(count))
    return nest(2, f"long h = i0;\n{steps}a[h] += 1;\n")


def large_coefficients(bits: int) -> str:
    x, y, z = (2**bits * share // 11 | 1 for share in (7, 9, 10))
    return nest(3, f"a[({x} * i0 + {y} * i1 + {z} * i2) % {2**bits + 1}] += a[{z} * i0 + {x} * i1 + {y} * i2];\n")


def many_hard_nests(count: int) -> str:
    body = "if ((i0 + 2 * i1) % 3 == 1 && (i1 + 5 * i2) % 7 != 2 || (3 * i0 + i2) % 11 == 4) a[(13 * i0 + 7 * i1 + i2) % 17] += 1;\n"
    return "".join(nest(3, body).replace(" f(", f" f{index}(") for index in range(count))


# Each ends at the limit that docs/limits.md states, if there is one.
HARD_CURVES: dict[str, tuple[Callable[[int], str], list[int]]] = {
    "nest depth": (deep_nest, [4, 8, 16, 32]),
    "parameters": (many_parameters, [7, 15, 31, 63]),
    "remainders": (many_remainders, [2, 4, 8, 16]),
    "bits of a coefficient": (large_coefficients, [4, 8, 16, 32]),
    "hard nests": (many_hard_nests, [1, 2, 4]),
}
HARD_COMMANDS = [["loops"], ["deps"], ["report", "-o", "-"], ["optimize", "-o", "/dev/null"]]
MOST_SECONDS = 5


def hard_kernels(program: Path, folder: Path) -> bool:
    """Prints their table, and says whether all were in time."""
    print("\n| Growing | Sizes |", *(f"`{words[0]}`, seconds |" for words in HARD_COMMANDS))
    print("|---" * (2 + len(HARD_COMMANDS)) + "|")
    slowest = 0.0
    for what, (make, sizes) in HARD_CURVES.items():
        files = [folder / f"{what.split()[0]}-{size}.ll" for size in sizes]
        for file, size in zip(files, sizes):
            subprocess.run(["clang-22", "-S", "-emit-llvm", "-xc", "-", "-o", file], input=make(size), text=True, check=True)
        columns = [fastest([[program, *words, file] for file in files], 1) for words in HARD_COMMANDS]
        if any(run.code for runs in columns for run in runs):
            sys.exit(f"a command failed on growing {what}")
        slowest = max(slowest, *(run.seconds for runs in columns for run in runs))
        cells = [", ".join(map(str, sizes)), *(", ".join(f"{run.seconds:.2f}" for run in runs) for runs in columns)]
        print(f"| {what} | {' | '.join(cells)} |", flush=True)
    return slowest <= MOST_SECONDS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=Path("target/release/polly-rs"))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--steps", type=int, default=3)
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the inputs")
    parser.add_argument("--only-hard", action="store_true", help="leave the first table out")
    options = parser.parse_args()
    if not options.only_hard:
        print("| Growing | Command | Sizes | Time, over the size before | Memory, likewise |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for what, (make, smallest) in [] if options.only_hard else CURVES.items():
            sizes = [smallest * 10**step for step in range(options.steps)]
            files = [(options.keep or Path(scratch)) / f"{what.split()[0]}-{size}.ll" for size in sizes]
            for file, size in zip(files, sizes):
                file.write_text(make(size))
            for name, proof in (("analyze", "MustWriteAccess"), ("loops", ": parallel")):
                commands = [[options.bin, name, *NO_BUDGETS, file] for file in files]
                runs = fastest(commands, options.rounds)
                if any(run.code or proof not in run.output for run in runs):
                    sys.exit(f"{name} failed on many {what}")
                columns = ([run.seconds for run in runs], [float(peak_kilobytes(command)) for command in commands])
                factors = [", ".join(f"{later / earlier:.1f}" for earlier, later in zip(column, column[1:])) for column in columns]
                print(f"| {what} | `{name}` | {sizes[0]:,} to {sizes[-1]:,} | {factors[0]} | {factors[1]} |", flush=True)
        return 0 if hard_kernels(options.bin, options.keep or Path(scratch)) else 1


if __name__ == "__main__":
    sys.exit(main())
