"""Wall time and peak memory of a whole process."""

import os
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path


class CommandFailed(Exception):
    pass


@dataclass(frozen=True)
class Command:
    words: list[str | Path]
    # It prints the seconds that count, so that its start-up is left out.
    times_itself: bool = False


@dataclass(frozen=True)
class Cost:
    seconds: float
    mebibytes: float


def run_once(command: Command, scratch: Path) -> Cost:
    """Of a pipeline, the memory is that of its largest process."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command.words, cwd=scratch, stdin=subprocess.DEVNULL, stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode != 0:
            last_line = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise CommandFailed(f"exit status {process.returncode} {last_line[:200]}".strip())
        return Cost(float(output.read()) if command.times_itself else seconds, usage.ru_maxrss / 1024)


def measure(commands: list[Command], runs: int, scratch: Path) -> list[Cost | CommandFailed]:
    """The median cost of each. They take turns, so that a busy spell on the machine weighs on all alike."""
    costs: list[list[Cost]] = [[] for _ in commands]
    failures: dict[int, CommandFailed] = {}
    for _ in range(runs):
        for index, command in enumerate(commands):
            try:
                if index not in failures:
                    costs[index].append(run_once(command, scratch))
            except CommandFailed as failure:
                failures[index] = failure
    return [failures.get(index) or median_of(each) for index, each in enumerate(costs)]


def median_of(costs: list[Cost]) -> Cost:
    return Cost(statistics.median(cost.seconds for cost in costs), statistics.median(cost.mebibytes for cost in costs))
