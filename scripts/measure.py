"""Runs a command and measures it; shared by the benchmarks."""

from __future__ import annotations

import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

Command = Sequence[str | Path]


@dataclass
class Run:
    seconds: float
    code: int
    output: str


def run(command: Command) -> Run:
    """One run, with its output in a file so that no reader competes with it."""
    words = [str(word) for word in command]
    with tempfile.TemporaryFile() as output:
        actions = [(os.POSIX_SPAWN_DUP2, output.fileno(), 1), (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)]
        start = time.perf_counter()
        _, status = os.waitpid(os.posix_spawnp(words[0], words, os.environ, file_actions=actions), 0)
        seconds = time.perf_counter() - start
        output.seek(0)
        return Run(seconds, os.waitstatus_to_exitcode(status), output.read().decode(errors="replace"))


def fastest(commands: Sequence[Command], rounds: int) -> list[Run]:
    """The fastest run of each command. They take turns, so a busy moment hits all alike."""
    turns = [[run(command) for command in commands] for _ in range(rounds)]
    return [min(runs, key=lambda one: one.seconds) for runs in zip(*turns)]


def peak_kilobytes(command: Command) -> int:
    """Through GNU time, since a child of this script would start out as large as the script."""
    timed = ["/usr/bin/time", "-f", "%M", *map(str, command)]
    return int(subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True).stderr.split()[-1])
