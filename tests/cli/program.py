"""Runs the built program, which the environment variable EMBERGLASS names."""

import json
import os
import subprocess
import tempfile
import unittest
from decimal import Decimal
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests/fixtures"
PROGRAM = os.environ.get("EMBERGLASS", str(ROOT / "build/emberglass"))
SAMPLE = ROOT / "resources/sample.jfr.zst"
JFR = FIXTURES / "small.jfr"
OTLP = FIXTURES / "small.otlp"
GO_BEFORE = FIXTURES / "go-cpu.pb.gz"
GO_AFTER = FIXTURES / "go-cpu-after.pb.gz"
NAN_DUMP = FIXTURES / "nan-dump"


def run(*arguments, **options):
    """Runs it with no display."""
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    environment |= {"LC_ALL": "C.UTF-8"} | options.pop("env", {})
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run(
        [PROGRAM, *map(str, arguments)], stderr=subprocess.PIPE, env=environment, check=False, **options
    )


def output(*arguments, **options):
    result = run(*arguments, **options)
    if result.returncode != 0:
        raise AssertionError(f"{arguments} exited with {result.returncode}: {result.stderr.decode()}")
    return result.stdout.decode()


def folded(*arguments, **options):
    return output("export", *arguments, "--format", "folded", "-o", "-", **options).split("\n")[:-1]


def total(*arguments):
    return sum(Decimal(line.rpartition(" ")[2]) for line in folded(*arguments))


def report(*arguments):
    return json.loads(output(*arguments, "--format", "json"), parse_float=Decimal)


def info(*files):
    return json.loads(output("info", *files, "--json"))


class ProgramTest(unittest.TestCase):
    maxDiff = 2000

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, *lines):
        path = self.folder / name
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return path

    def export(self, name, *arguments):
        output("export", *arguments, "-o", self.folder / name)
        return self.folder / name

    def assertFails(self, status, message, *arguments, **options):
        result = run(*arguments, **options)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertIn(message, result.stderr.decode())
        return result
