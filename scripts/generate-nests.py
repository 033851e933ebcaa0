#!/usr/bin/env python3
"""Writes random C loop nests, and the IR that clang makes of them.

The same seed gives the same programs. The nests have no undefined behaviour while n and m lie between 0 and 12
and each pointer leads to a large array of its own with small elements. With --main they are whole programs,
which print the same however they are compiled, provided that it is with -ffp-contract=off.
"""

from __future__ import annotations

import argparse
import random
import subprocess
import sys
from pathlib import Path

from nests import harness, traps
from nests.dense import Dense
from nests.kernel import Kernel


def program(number: int, arguments: argparse.Namespace) -> str:
    rng = random.Random(f"{arguments.seed}/{number}")
    if arguments.main:
        return harness.program((Dense if number % 2 else Kernel)(rng, arguments.extended, harness.LARGEST))
    if arguments.traps or (arguments.extended and number % 3 == 2):
        return traps.program(rng)
    return Kernel(rng, arguments.extended).text()


def compile_to_ir(source: Path, level: str, clang: str, opt: str) -> None:
    target = source.with_suffix(".ll")
    flags = ["-O0", "-Xclang", "-disable-O0-optnone"] if level == "mem2reg" else [f"-{level}"]
    subprocess.run([clang, "-S", "-emit-llvm", "-w", "-fno-discard-value-names", *flags, source, "-o", target], check=True)
    if level == "mem2reg":
        subprocess.run([opt, "-S", "-passes=mem2reg", target, "-o", target], check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, required=True)
    parser.add_argument("--out", type=Path, required=True, help="the folder for the .c and .ll files")
    parser.add_argument("--extended", action="store_true", help="add constructs that Polly does not model, plain -O0, and a trap for verdicts in every third file")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--traps", action="store_true", help="write only the traps for verdicts")
    kind.add_argument("--main", action="store_true", help="add a main that runs the nests at several sizes and prints checksums")
    parser.add_argument("--no-ir", action="store_true", help="write only the C")
    parser.add_argument("--clang", default="clang-22")
    parser.add_argument("--opt", default="opt-22")
    arguments = parser.parse_args()
    levels = ["mem2reg", "O1", "O2"] + (["O0"] if arguments.extended or arguments.traps else [])
    try:
        arguments.out.mkdir(parents=True, exist_ok=True)
        for number in range(arguments.count):
            level = levels[number % len(levels)]
            source = arguments.out / f"nest-{arguments.seed}-{number:04}-{level}.c"
            source.write_text(program(number, arguments))
            if not arguments.no_ir:
                compile_to_ir(source, level, arguments.clang, arguments.opt)
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
