#!/usr/bin/env python3
"""Generates whole programs, optimises each in every mode, runs the results, and compares what they print.

Programs are compiled ten to a file, and the files take turns at the three levels. Exits with 1 if any output differs.
"""

from __future__ import annotations

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.dont_write_bytecode = True
from nests import harness  # noqa: E402
from nests.dense import Dense  # noqa: E402
from nests.kernel import Kernel  # noqa: E402

BATCH = 10
LEVELS = [["-O0"], ["-O1", "-g"], ["-O2", "-fno-vectorize", "-fno-slp-vectorize", "-fno-unroll-loops"]]
MODES = {"original": ["--schedule", "original"], "auto": [], "parallel": ["--parallel"]}
# Small caches bring tiles within the sizes that the programs run.
CACHES = [[], ["--caches", "1K,4K,16K"]]
NAMES = "kernel G H pool indices state hash next_random fill digest run main element LENGTH EXTENT shape limit smaller blend"
START = re.compile(r"^(polly\.start\d*:.*\n(?:.* = phi .*\n)*)", re.M)
MAIN = """
int printf(const char *, ...);
int fflush(void *);
volatile int has_run;
static void report(int number) { printf("end %d %s\\n", number, has_run ? "new" : "old"), fflush(0), has_run = 0; }
"""


def output(*command: str | Path) -> str:
    environment = os.environ | {"OMP_NUM_THREADS": "3", "OMP_WAIT_POLICY": "passive"}
    done = subprocess.run(command, capture_output=True, text=True, env=environment, timeout=600)
    if done.returncode or "warning:" in done.stderr:
        raise RuntimeError(f"{' '.join(map(str, command))}: exit {done.returncode}: {done.stderr[:500]}")
    return done.stdout


def source(seed: int, numbers: range) -> str:
    parts: list[str] = []
    for number in numbers:
        kind = Dense if number % 2 else Kernel
        text = harness.program(kind(random.Random(f"{seed}/{number}"), number % 4 == 2, harness.LARGEST))
        parts += [f"#define {name} {name}{number}" for name in NAMES.split()]
        parts += [text.replace("\nint printf", "\n#pragma clang optimize off\nint printf"), "#pragma clang optimize on"]
        parts += [f"#undef {name}" for name in [*NAMES.split(), "fmax"]]
    calls = "".join(f"  main{number}(), report({number});\n" for number in numbers)
    return "\n".join([*parts, MAIN, f"int main(void) {{\n{calls}}}\n"])


def results(binary: Path) -> dict[int, tuple[str, bool]]:
    """What each program printed, and whether it ran new code."""
    found = re.findall(r"(.*?)end (\d+) (\w+)\n", output(binary), re.S)
    return {int(number): (text, code == "new") for text, number, code in found}


def batch(options: argparse.Namespace, turn: int, folder: Path, counts: Counter[str]) -> None:
    c, ir, new, binary = (folder / name for name in ("nests.c", "nests.ll", "new.ll", "nests"))
    c.write_text(source(options.seed, range(turn * BATCH, (turn + 1) * BATCH)))
    clang = [options.clang, "-w", "-ffp-contract=off", *(["-march=native"] if turn % 4 < 2 else [])]
    output(*clang, c, "-lm", "-o", binary)
    expected = results(binary)
    output(*clang, *LEVELS[turn % 3], "-S", "-emit-llvm", c, "-o", ir)
    for mode, flags in MODES.items():
        output(options.bin, "optimize", "--always", *flags, *CACHES[turn % 2], "--only-func", "^kernel", ir, "-o", new)
        new.write_text(START.sub(r"\1  store volatile i32 1, ptr @has_run\n", new.read_text()))
        output(*clang, "-O2", "-fverify-intermediate-code", new, "-lm", "-lgomp", "-o", binary)
        printed = results(binary)
        for number, (text, _) in expected.items():
            counts[mode] += printed[number][1]
            if printed[number][0] != text:
                counts["faults"] += 1
                print(f"program {number}, {mode}: the output differs", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first program")
    parser.add_argument("--keep", type=Path, help="the folder in which to leave the last files")
    parser.add_argument("--bin", default="target/release/polly-rs")
    parser.add_argument("--clang", default="clang-22")
    options, counts = parser.parse_args(), Counter[str]()
    turns = range(options.first // BATCH, (options.first + options.count + BATCH - 1) // BATCH)
    with tempfile.TemporaryDirectory() as scratch:
        for turn in turns:
            try:
                batch(options, turn, options.keep or Path(scratch), counts)
            except (RuntimeError, subprocess.TimeoutExpired) as problem:
                counts["faults"] += 1
                print(f"programs from {turn * BATCH}: {problem}", flush=True)
    total = len(turns) * BATCH
    shares = ", ".join(f"{mode} {100 * counts[mode] / total:.1f}%" for mode in MODES)
    print(f"{total} programs: {counts['faults']} faults; new code ran in {shares}")
    return 1 if counts["faults"] else 0


if __name__ == "__main__":
    sys.exit(main())
