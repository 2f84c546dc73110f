"""Times the window on a large profile and on a small one, and prints a Markdown table. It needs a display.

With no files it makes a million distinct stacks of depth 60, and a hundredth of that.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from bench import export_command, print_heading, print_row
from measure import Command, Cost, measure

COLUMNS = {"Step": 44, "Large": 10, "Small": 10, "Large over small": 16}
DEPTH = 60


def made_stacks(path: Path, count: int) -> Path:
    """Each stack leaves a shared tree of calls at its own leaf."""
    if path.exists():
        return path
    dice = random.Random(1)

    def branch(stem: list[str]) -> list[str]:
        kept = stem[: dice.randrange(DEPTH // 10, DEPTH - 1)]
        return kept + [f"pkg{dice.randrange(20)}.get{dice.randrange(1000)}" for _ in range(DEPTH - 1 - len(kept))]

    stems = [branch(["main"] * DEPTH)]
    while len(stems) < count // 20:
        stems.append(branch(dice.choice(stems)))
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_suffix(".part").open("w") as file:
        for stem in map(";".join, stems):
            file.writelines(f"{stem};leaf{leaf} {dice.randint(1, 50)}\n" for leaf in range(20))
    return path.with_suffix(".part").rename(path)


def time_window(build: Path, path: Path, options: list[str], runs: int, scratch: Path) -> dict[str, float]:
    window = build / "tests/bench/bench_window"
    commands = [Command([window, "first", path, *options]), Command([window.with_name("empty_window")])]
    costs = measure([*commands, export_command(build, path, options)], runs, scratch)
    picture, empty, export = (cost.seconds * 1000 for cost in costs if isinstance(cost, Cost))
    used = subprocess.run([window, "use", path, *options], capture_output=True, text=True, check=True).stdout
    return {
        "first picture": picture,
        "an empty Qt window": empty,
        "file to SVG": export,
        "ratio: first picture to SVG and empty window": picture / (export + empty),
        "ratio: first picture to empty window": picture / empty,
    } | {name: float(time) for name, time in (line.split("\t") for line in used.splitlines())}


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench-window", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="the large profile, and then the small one")
    parser.add_argument("--type", help="the event type")
    parser.add_argument("--runs", type=int, default=5, metavar="N", help="to take the median of")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    files = [path.resolve() for path in arguments.files] or [
        made_stacks(build / f"bench-inputs/{count}-stacks.folded", count) for count in (1_000_000, 10_000)
    ]
    if len(files) != 2:
        parser.error("name two profiles, or none")
    options = ["--type", arguments.type] if arguments.type else []
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CONFIG_HOME"] = scratch
        large, small = (time_window(build, path, options, arguments.runs, Path(scratch)) for path in files)
    print_heading(f"The window on `{files[0].name}` and `{files[1].name}`, in milliseconds.", COLUMNS)
    for name in [name for name in large if name in small]:
        print_row([name, f"{large[name]:.2f}", f"{small[name]:.2f}", f"{large[name] / small[name]:.2f}"], COLUMNS)
    return 0


if __name__ == "__main__":
    sys.exit(main())
