"""What is timed for each format, beside which tools, and the goals."""

import functools
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

from measure import Command

READ_TENSORFLOW_DUMP = """
import sys, time
from tensorflow.python.debug.lib.debug_events_reader import DebugDataReader
start = time.perf_counter()
DebugDataReader(sys.argv[1]).update()
print(time.perf_counter() - start)
"""
LOAD_JSON = "import json, os, sys; data = json.load(open(sys.argv[1], 'rb')); os._exit(0)"


@dataclass(frozen=True)
class Peer:
    name: str
    command: Command
    is_installed: bool
    least_speedup: float
    most_memory: float  # Our peak memory over the peer's.


@dataclass(frozen=True)
class Case:
    label: str
    peers: list[Peer] = field(default_factory=list)
    options: list[str] = field(default_factory=list)


def program(name: str, words: list[str | Path], least_speedup: float, most_memory: float) -> Peer:
    return Peer(name, Command(words), shutil.which(words[0]) is not None, least_speedup, most_memory)


@functools.cache
def has_tensorflow(python: str) -> bool:
    probe = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('tensorflow'))"
    return shutil.which(python) is not None and subprocess.run([python, "-c", probe], check=False).returncode == 0


def jfr_cases(path: Path, types: set[str]) -> list[Case]:
    def peers(options: list[str], least_speedup: float, most_memory: float) -> list[Peer]:
        words: list[str | Path] = ["jfrconv", *options, "-o", "html", path, "peer.html"]
        return [program("jfrconv", words, least_speedup, most_memory)]

    cases = {
        "allocations": ("JFR, allocations", peers(["--alloc", "--total"], 5, 0.5)),
        "jdk.ExecutionSample": ("JFR, CPU", peers([], 2, 1)),
    }
    return [Case(*cases[name], ["--type", name]) for name in cases if name in types] or [Case("JFR")]


def tensorflow_case(path: Path) -> Case:
    python = os.environ.get("TENSORFLOW_PYTHON", sys.executable)
    command = Command([python, "-c", READ_TENSORFLOW_DUMP, path], times_itself=True)
    return Case("TensorFlow", [Peer("DebugDataReader", command, has_tensorflow(python), 10, 0.25)])


def otlp_case(path: Path, build: Path) -> Case:
    with path.open("rb") as file:
        is_json = file.read(1) == b"{"
    if is_json:
        return Case("OTLP, JSON", [program("json.load", [sys.executable, "-c", LOAD_JSON, path], 3, 0.5)])
    return Case("OTLP, binary", [program("libprotobuf", [build / "tests/bench/parse_otlp", path], 1, 1)])


def perf_script_case(path: Path) -> Case:
    pipeline = Command(["bash", "-o", "pipefail", "-c", 'inferno-collapse-perf "$0" | inferno-flamegraph', path])
    is_installed = all(map(shutil.which, ["inferno-collapse-perf", "inferno-flamegraph"]))
    return Case("perf script", [Peer("inferno", pipeline, is_installed, 5, 0.5)])


def cases_for(path: Path, format_name: str, types: set[str], build: Path) -> list[Case]:
    """`format_name` is as `emberglass info` gives it, and `types` are the event types that have events."""
    name = format_name.lower()
    if "jfr" in name or "flight" in name:
        return jfr_cases(path, types)
    if "pprof" in name:
        return [
            Case(
                "pprof", [program("go tool pprof", ["go", "tool", "pprof", "-top", "-symbolize=none", path], 12, 0.25)]
            )
        ]
    if "folded" in name:
        return [Case("folded", [program("inferno", ["inferno-flamegraph", path], 5, 0.5)])]
    if "perf" in name:
        return [perf_script_case(path)]
    if "tensorflow" in name and path.is_dir():
        return [tensorflow_case(path)]
    if "otlp" in name or "opentelemetry" in name:
        return [otlp_case(path, build)]
    return [Case(format_name)]
