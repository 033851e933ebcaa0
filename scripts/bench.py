#!/usr/bin/env python3
"""Runs polly-rs and opt-22 in pairs on the same input and command line, and prints ratios.

Needs opt-22, clang-22 and GNU time. Exits with 1 if the two agree on too few SCoPs for the ratios to mean anything.
"""

from __future__ import annotations

import argparse
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

sys.dont_write_bytecode = True
from measure import Command, Run, fastest, peak_kilobytes  # noqa: E402

SCRIPTS = Path(__file__).parent
MODEL = ["-passes=polly-custom<scops>", "-polly-print-scops", "-polly-process-unprofitable", "-disable-output"]
READ = ["-passes=verify", "-disable-output"]
LEAST_AGREEMENT = 0.95


@dataclass
class Pair:
    commands: list[Command]
    theirs: Run
    ours: Run


def pair(program: Path, flags: list[str], file: Path, rounds: int) -> Pair:
    commands: list[Command] = [["opt-22", *flags, file], [program, "opt", *flags, file]]
    return Pair(commands, *fastest(commands, rounds))


def scops(run: Run) -> Counter[str]:
    return Counter(part for part in run.output.split("Printing analysis") if "    Function: " in part)


def agreeing(one: Pair) -> int:
    """The SCoPs with the same text, or all if `diff` finds that the others are only spelt differently."""
    theirs, ours = scops(one.theirs), scops(one.ours)
    if theirs == ours or theirs.total() != ours.total():
        return (theirs & ours).total()
    with tempfile.TemporaryDirectory() as scratch:
        files = [Path(scratch, "theirs"), Path(scratch, "ours")]
        for file, side in zip(files, (one.theirs, one.ours)):
            file.write_text(side.output)
        is_same = subprocess.run([one.commands[1][0], "diff", *files], capture_output=True).returncode == 0
    return ours.total() if is_same else (theirs & ours).total()


def row(work: str, pairs: list[Pair]) -> bool:
    """Prints the median pair, and says whether the outputs agree."""
    pairs = sorted((one for one in pairs if one.theirs.code == 0), key=lambda one: one.theirs.seconds / one.ours.seconds)
    middle = pairs[len(pairs) // 2]
    same = sum(agreeing(one) for one in pairs)
    total = sum(max(scops(one.theirs).total(), scops(one.ours).total()) for one in pairs)
    theirs, ours = (peak_kilobytes(command) for command in middle.commands)
    times = [1000 * statistics.median(getattr(one, side).seconds for one in pairs) for side in ("theirs", "ours")]
    ratio = middle.theirs.seconds / middle.ours.seconds
    print(f"| {work} | {ratio:.1f} | {times[0]:.1f} ms | {times[1]:.1f} ms | {ours / theirs:.0%} | {same} of {total} |", flush=True)
    return same >= LEAST_AGREEMENT * total and all(one.ours.code == 0 for one in pairs)


def folder_row(program: Path, folder: Path, pairs: list[Pair], rounds: int) -> bool:
    (ours,) = fastest([[program, "analyze", "--prepare", "never", folder]], rounds)
    theirs = sum(one.theirs.seconds for one in pairs)
    found, expected = ours.output.count("    Function: "), sum(scops(one.ours).total() for one in pairs)
    print(f"| The same, as one `analyze` | {theirs / ours.seconds:.1f} | {1000 * theirs:.0f} ms | {1000 * ours.seconds:.0f} ms | | |", flush=True)
    return ours.code == 0 and found == expected


def wrapper_row(program: Path, source: Path, rounds: int) -> bool:
    """Prints what compiling through `cc` costs, and says whether both builds succeed."""
    flags: Command = ["-O2", "-w", "-c", source, "-o", source.with_suffix(".o")]
    plain, ours = fastest([["clang-22", *flags], [program, "cc", "--clang", "clang-22", *flags]], rounds)
    ratio = ours.seconds / plain.seconds
    print(f"\n`cc -O2 -c` on SQLite: {ours.seconds:.1f} s, {ratio:.2f} times the {plain.seconds:.1f} s of `clang-22`", flush=True)
    return plain.code == ours.code == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=Path("target/release/polly-rs"))
    parser.add_argument("--work", type=Path, default=Path("target/bench"), help="where inputs are made and kept")
    parser.add_argument("--small", type=Path, default=Path("../shared/conformance/modern"), help="a folder of small inputs")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", choices=["small", "kernels", "sqlite", "cc"], action="append")
    options = parser.parse_args()
    program, work, rounds = options.bin, options.work, options.rounds
    wanted = options.only or ["small", "kernels", "sqlite", "cc"]

    print("| Work | Ratio | `opt-22` | polly-rs | Our share of its peak memory | SCoPs that agree |\n|---|---|---|---|---|---|")
    agree = True
    if "small" in wanted:
        folder = options.small if options.small.is_dir() else Path("testdata")
        pairs = [pair(program, MODEL, file, rounds) for file in sorted(folder.rglob("*.ll"))]
        agree &= row(f"{len(pairs)} small inputs, one process each, median", pairs)
        agree &= folder_row(program, folder, pairs, rounds)
    if "kernels" in wanted:
        if not (work / "kernels").is_dir():
            generate = [sys.executable, SCRIPTS / "generate-nests.py", "--seed", "8", "--count", "300", "--out", work / "kernels"]
            subprocess.run(generate, check=True, stdout=subprocess.DEVNULL)
        pairs = [pair(program, MODEL, file, rounds) for file in sorted((work / "kernels").glob("*O1.ll"))]
        agree &= row(f"{len(pairs)} generated kernels at `-O1`, one process each, median", pairs)
    if "sqlite" in wanted:
        subprocess.run([SCRIPTS / "fetch-sqlite", work], check=True)
        agree &= row("SQLite at `-O1`", [pair(program, MODEL, work / "sqlite-O1.ll", rounds)])
        agree &= row("SQLite at `-O1 -g`, only reading it", [pair(program, READ, work / "sqlite-O1-g.ll", rounds)])
    if "cc" in wanted:
        subprocess.run([SCRIPTS / "fetch-sqlite", work], check=True)
        agree &= wrapper_row(program, work / "sqlite3.c", rounds)
    if not agree:
        print("the outputs do not agree", file=sys.stderr)
    return 0 if agree else 1


if __name__ == "__main__":
    sys.exit(main())
