#!/usr/bin/env python3
"""Counts the SCoPs of one file for which `polly-rs opt` prints the same text as opt-22, and names the others."""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
from pathlib import Path

FLAGS = ["-passes=polly-custom<scops>", "-polly-print-scops", "-polly-print-instructions", "-disable-output"]
FLAGS += ["-polly-process-unprofitable", "-polly-use-llvm-names"]


def models(command: list[str], file: Path) -> dict[str, str]:
    """The text of each model, by region and function."""
    report = subprocess.run([*command, *FLAGS, str(file)], check=True, stdout=subprocess.PIPE, text=True).stdout
    sections = (part.partition("\n") for part in re.split(r"(?m)^Printing analysis .* for region: ", report))
    return {region.rstrip(":"): body for region, _, body in sections if body.lstrip().startswith("Function:")}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--bin", default="target/release/polly-rs")
    parser.add_argument("--opt", default="opt-22")
    arguments = parser.parse_args()
    try:
        theirs, ours = models([arguments.opt], arguments.file), models([arguments.bin, "opt"], arguments.file)
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    for region in theirs | ours:
        if theirs.get(region) != ours.get(region):
            print("missing" if region not in ours else "extra" if region not in theirs else "differs", region)
    same = sum(ours.get(region) == text for region, text in theirs.items())
    print(f"{same} of opt's {len(theirs)} SCoPs have the same text")
    return 0


if __name__ == "__main__":
    sys.exit(main())
