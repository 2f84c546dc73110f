"""Times the window on a large profile and on one of a hundredth its size, and prints Markdown tables.

With no files it does so for generated events and for a million distinct stacks of depth 60, and then times the start
on a small file and the growth of each pane. With no display it starts Xvfb.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from bench import export_command, made_inputs
from measure import Command, CommandFailed, measure
from tables import MOST_GROWTH, Table, at_most

ROOT = Path(__file__).resolve().parents[2]
COLUMNS = {"Step": 26, "Milliseconds": 12, "Against": 30, "Its": 8, "Ratio (goal)": 21}
GROWTH_COLUMNS = {"Step": 26, "A tenth": 8, "Whole": 8, "Grows (goal)": 21}
FRAMES = ("repaint", "hover", "scroll", "pan")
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


class WindowBench:
    def __init__(self, build: Path, runs: int, scratch: Path) -> None:
        self.build = build
        self.runs = runs
        self.scratch = scratch
        self.window = build / "tests/bench/bench_window"
        self.empty_window = Command([self.window.with_name("empty_window")])

    def milliseconds(self, *commands: Command) -> list[float]:
        times = []
        for cost in measure(list(commands), self.runs, self.scratch):
            if isinstance(cost, CommandFailed):
                raise cost
            times.append(cost.seconds * 1000)
        return times

    def steps(self, path: Path, options: list[str]) -> dict[str, float]:
        used = subprocess.run([self.window, "use", path, *options], capture_output=True, text=True, check=True).stdout
        return {name: float(time) for name, time in (line.split("\t") for line in used.splitlines())}

    def compare(self, large: Path, small: Path, options: list[str]) -> None:
        table = Table(f"The window on `{large.name}`, and on `{small.name}` as the small profile.", COLUMNS)

        def add(name: str, time: float, against: str, its: float, goal: float) -> None:
            table.add(name, f"{time:.1f}", against, f"{its:.1f}", at_most(time / its, goal))

        first = Command([self.window, "first", large, *options])
        picture, empty, export = self.milliseconds(first, self.empty_window, export_command(self.build, large, options))
        add("first picture", picture, "file to SVG and empty window", export + empty, 1.2)
        of_small = self.steps(small, options)
        for name, time in self.steps(large, options).items():
            if name in FRAMES:
                add(name, time, "the small profile", of_small[name], 1.3)
            else:
                table.add(name, f"{time:.1f}")

    def start(self, path: Path) -> None:
        picture, empty = self.milliseconds(Command([self.window, "first", path]), self.empty_window)
        table = Table(f"The window's start on `{path.name}`.", COLUMNS)
        table.add("first picture", f"{picture:.1f}", "an empty window", f"{empty:.1f}", at_most(picture / empty, 1.5))

    def growth(self, small: Path, large: Path) -> None:
        table = Table(f"Growth in the window on `{large.name}`, in milliseconds.", GROWTH_COLUMNS)
        before, after = self.steps(small, []), self.steps(large, [])
        for name in [name for name in after if name.endswith((" pane", " MiB"))]:
            table.add(name, f"{before[name]:.1f}", f"{after[name]:.1f}", at_most(after[name] / before[name], MOST_GROWTH))

    def on_generated_inputs(self) -> None:
        small, large = made_inputs(self.build)
        if (large / "bookshop.jfr").exists():
            self.compare(large / "bookshop.jfr", ROOT / "resources/sample.jfr.zst", ["--type", "allocations"])
        many, few = (made_stacks(large.with_name(f"{count}-stacks.folded"), count) for count in (1_000_000, 10_000))
        self.compare(many, few, [])
        self.start(ROOT / "tests/fixtures/small.jfr")
        self.growth(small / "made.otlp", large / "made.otlp")


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench-window", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="the large profile, and then the small one")
    parser.add_argument("--type", help="the event type")
    parser.add_argument("--runs", type=int, default=5, metavar="N", help="to take the median of")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if len(arguments.files) not in (0, 2):
        parser.error("name two profiles, or none")
    if not os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
        # A server that resets after each client would add that to the next one's start.
        return subprocess.call(["xvfb-run", "-a", "-s", "-noreset -screen 0 1440x900x24", sys.executable, "-B", *sys.argv])
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CONFIG_HOME"] = scratch
        bench = WindowBench(arguments.build.resolve(), arguments.runs, Path(scratch))
        if arguments.files:
            large, small = (path.resolve() for path in arguments.files)
            bench.compare(large, small, ["--type", arguments.type] if arguments.type else [])
        else:
            bench.on_generated_inputs()
    return 0


if __name__ == "__main__":
    sys.exit(main())
