#!/usr/bin/env python3
"""Times the kernels of bench/kernels as built by `polly-rs cc`, by clang with Polly, and by clang alone.

Every build must leave the same bytes in its arrays; otherwise the exit code is 1.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

BENCH = Path(__file__).resolve().parent.parent / "bench"
FLAGS = ["-O3", "-march=native"]


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def compilers(options: argparse.Namespace) -> dict[str, list[str]]:
    threads = ["--parallel"] if options.parallel else []
    ours = [options.bin, "cc", "--clang", options.clang, *threads]
    if options.check:
        always = [*ours, "--always"]
        return {"clang": [options.clang], "always": always, "tiled": [*always, "--caches", "1K,4K,16K"]}
    polly = [options.clang, "-mllvm", "-polly", *(["-mllvm", "-polly-parallel"] if options.parallel else [])]
    return {"clang": [options.clang], "Polly": polly, "polly-rs": ours}


def seconds(kernel: Path, options: argparse.Namespace, scratch: Path) -> dict[str, float]:
    """The fastest run of each build. The builds take turns."""
    builds = compilers(options)
    for name, compiler in builds.items():
        output(*compiler, *FLAGS, kernel, scratch / "harness.o", "-lm", "-lgomp", "-o", scratch / name)
    fastest: dict[str, float] = {}
    hashes: dict[str, str] = {}
    for name in list(builds) * (1 if options.check else options.runs):
        hashes[name], time = output(scratch / name, "small" if options.check else "full").split()
        if hashes[name] != hashes["clang"]:
            sys.exit(f"{kernel.stem}: the build '{name}' computes something else than clang's")
        fastest[name] = min(float(time), fastest.get(name, float("inf")))
    return fastest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kernels", nargs="*", type=Path, default=sorted(BENCH.glob("kernels/*.c")))
    parser.add_argument("--bin", default="target/release/polly-rs")
    parser.add_argument("--clang", default="clang-22")
    parser.add_argument("--parallel", action="store_true")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--check", action="store_true", help="time nothing: compare the results of --always at small sizes")
    options = parser.parse_args()
    gains: list[tuple[float, float]] = []
    with tempfile.TemporaryDirectory() as folder:
        output(options.clang, "-O1", "-c", BENCH / "harness.c", "-o", Path(folder, "harness.o"))
        for kernel in options.kernels:
            time = seconds(kernel, options, Path(folder))
            if not options.check:
                gains.append((time["clang"] / time["Polly"], time["clang"] / time["polly-rs"]))
                print(f"{kernel.stem:18} clang {time['clang']:6.3f} s   Polly {gains[-1][0]:5.2f}x   polly-rs {gains[-1][1]:5.2f}x", flush=True)
    if options.check:
        print(f"{len(options.kernels)} kernels compute the same")
    for name, column in zip(["Polly", "polly-rs"], zip(*gains)):
        print(f"{name} over clang: geometric mean {geometric_mean(column):.2f}x, worst {min(column):.2f}x")


if __name__ == "__main__":
    main()
