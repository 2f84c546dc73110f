"""Times Emberglass from file to SVG, beside each other tool that is installed, and prints a Markdown table.

Peers are found on PATH: jfrconv, inferno-flamegraph, inferno-collapse-perf and go. TensorFlow is looked for in
the Python that TENSORFLOW_PYTHON names. Times drift between runs, so only the ratios of one run mean anything.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import Command, CommandFailed, Cost, measure
from peers import Case, Peer, cases_for
from tables import MOST_GROWTH, Table, at_most

COLUMNS = {
    "Format": 16, "Input": 26, "Time": 7, "Memory": 8,
    "Peer": 15, "Its time": 8, "Its memory": 10, "Speed (goal)": 31, "Memory share (goal)": 19,
}  # fmt: skip
GROWTH_COLUMNS = {"Input": 44, "A tenth": 17, "Whole": 17, "Time grows (goal)": 19, "Memory grows (goal)": 19}
OUTPUTS = [["export", "-o", f"ours.{extension}"] for extension in ("png", "csv", "folded", "pb.gz", "otlp")]
OUTPUTS += [["top"], ["info"]]


def cost_cells(cost: Cost) -> list[str]:
    return [f"{cost.seconds:.3f} s" if cost.seconds < 10 else f"{cost.seconds:.1f} s", f"{cost.mebibytes:.0f} MiB"]


def ratio_cells(ours: Cost, theirs: Cost, peer: Peer) -> list[str]:
    speedup = theirs.seconds / ours.seconds
    verdict = "" if speedup >= peer.least_speedup else " MISSED"
    share = ours.mebibytes / theirs.mebibytes
    return [
        f"{speedup:.1f}x as fast ({peer.least_speedup:g}x){verdict}",
        f"{share:.2f} ({peer.most_memory:g}){'' if share <= peer.most_memory else ' MISSED'}",
    ]


def megabytes_of(path: Path) -> float:
    return sum(file.stat().st_size for file in (path.rglob("*") if path.is_dir() else [path])) / 1e6


def find_cases(folder: Path, build: Path, notes: list[str]) -> Iterator[tuple[Path, Case]]:
    """Reading each input here also brings it into the page cache."""
    for path in sorted(set(folder.iterdir()) - {folder / "shapes"}):
        run = subprocess.run([build / "emberglass", "info", path, "--json"], capture_output=True, check=False)
        if run.returncode != 0:
            notes.append(f"Skipped {path.name}: {run.stderr.decode(errors='replace').strip()}")
            continue
        info = json.loads(run.stdout)
        types = {each["name"] for each in info["types"] if each["events"]}
        for case in cases_for(path, info["files"][0]["format"], types, build):
            yield path, case


def export_command(build: Path, path: Path, options: list[str]) -> Command:
    return Command([build / "emberglass", "export", path, *options, "-o", "ours.svg"])


def run_growth(table: Table, name: str, commands: list[Command], runs: int, notes: list[str]) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        before, after = measure(commands, runs, Path(scratch))
    if isinstance(before, CommandFailed) or isinstance(after, CommandFailed):
        notes.append(f"Emberglass failed on {name}: {before}, {after}")
        return False
    growths = [after.seconds / before.seconds, after.mebibytes / before.mebibytes]
    table.add(
        name,
        *(", ".join(cost_cells(cost)) for cost in (before, after)),
        *(at_most(growth, MOST_GROWTH) for growth in growths),
    )
    return True


def growth_cases(small: Path, large: Path, build: Path) -> Iterator[tuple[str, list[Command]]]:
    for path in [*sorted(large.glob("*.*")), *sorted(large.glob("shapes/*"))]:
        pair = small / path.relative_to(large), path
        options = ["--group-by", "comm"] if "threads" in path.name else []
        yield f"{path.name}, {megabytes_of(path):.0f} MB", [export_command(build, each, options) for each in pair]
    for verb, *words in OUTPUTS:
        commands = [Command([build / "emberglass", verb, folder / "made.otlp", *words]) for folder in (small, large)]
        yield " ".join(["made.otlp:", verb, *words]), commands


def made_inputs(build: Path) -> tuple[Path, Path]:
    """The small ones, and the same at ten times the size."""
    small, large = build / "bench-inputs/small", build / "bench-inputs/large"
    for folder, tenths in (small, "1"), (large, "10"):
        # In a process of its own, since a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, "-B", Path(__file__).with_name("generate.py"), folder, tenths], check=True)
    return small, large


def run_case(table: Table, path: Path, case: Case, build: Path, runs: int, notes: list[str]) -> bool:
    peers = [peer for peer in case.peers if peer.is_installed]
    notes += [f"Not installed, so not compared: {peer.name}" for peer in case.peers if not peer.is_installed]
    export = export_command(build, path, case.options)
    with tempfile.TemporaryDirectory() as scratch:
        ours, *theirs = measure([export, *(peer.command for peer in peers)], runs, Path(scratch))
    if isinstance(ours, CommandFailed):
        notes.append(f"Emberglass failed on {path.name}: {ours}")
        return False
    comparisons = []
    for peer, cost in zip(peers, theirs):
        if isinstance(cost, CommandFailed):
            notes.append(f"{peer.name} failed on {path.name}: {cost}")
        else:
            comparisons.append([peer.name, *cost_cells(cost), *ratio_cells(ours, cost, peer)])
    own_cells = [case.label, f"{path.name}, {megabytes_of(path):.0f} MB", *cost_cells(ours)]
    for comparison in comparisons or [[]]:
        table.add(*own_cells, *comparison)
        own_cells = [""] * len(own_cells)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="unpacked profiles; by default, generated ones")
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 100), metavar="N", help="to take the median of")
    parser.add_argument("--only", default="", metavar="TEXT", help="only formats and inputs whose name holds this")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    if arguments.folder and not arguments.folder.is_dir():
        parser.error(f"{arguments.folder} is not a folder")
    folders = [arguments.folder.resolve()] if arguments.folder else list(made_inputs(build))

    notes: list[str] = []
    results: list[bool] = []
    only = arguments.only.lower()
    for folder in folders:
        title = f"File to SVG in `{folder.name}`, whole process, median of {arguments.runs}, on {os.cpu_count()} cores."
        table = Table(title, COLUMNS)
        results += [
            run_case(table, path, case, build, arguments.runs, notes)
            for path, case in find_cases(folder, build, notes)
            if only in f"{case.label} {path.name}".lower()
        ]
    if not arguments.folder:
        table = Table("Growth, of file to SVG and then of the other outputs.", GROWTH_COLUMNS)
        results += [
            run_growth(table, name, commands, arguments.runs, notes)
            for name, commands in growth_cases(folders[0], folders[1], build)
            if only in name.lower()
        ]
    print("", *dict.fromkeys(notes), sep="\n")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
