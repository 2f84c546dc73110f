"""The manual's example commands work, and it names every option."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from program import FIXTURES, GO_AFTER, GO_BEFORE, JFR, NAN_DUMP, PROGRAM, ROOT, SAMPLE, ProgramTest, output

SUBCOMMANDS = ("info", "top", "export", "diff")
PAGES = sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/*.md")])
# An example is a line of a code block. One with a placeholder such as FILE is a synopsis.
EXAMPLE = re.compile(
    rf"^ *(?:\$ )?(?:\./)?(?:build/)?(emberglass (?:{'|'.join(SUBCOMMANDS)}) (?!FILE|BEFORE)(?:.*\\\n)*.*)",
    re.MULTILINE,
)
# The fixture that stands in for a file in an example: the first whose expression fits the name.
STAND_INS = {
    r"tlab\.jfr": JFR,
    r"depot\.jfr\.zst": FIXTURES / "depot.jfr.zst",
    r".*\.jfr(\.zst)?": SAMPLE,
    r"before\.pb\.gz": GO_BEFORE,
    r".*\.(pb\.gz|pprof)": GO_AFTER,
}


class DocsTest(ProgramTest):
    def run_example(self, command):
        for name in re.findall(r"(?<!-o)\s([\w./-]+)", command):
            path = self.folder / name
            stand_in = next((file for pattern, file in STAND_INS.items() if re.fullmatch(pattern, name)), None)
            if stand_in and path.is_relative_to(self.folder):
                path.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(stand_in, path)
            elif name.endswith(".otlp"):
                self.write(name, (FIXTURES / "small.otlp.json").read_text().replace("service.name", "k8s.pod.name"))
            elif name.rstrip("/") == "dump":
                shutil.copytree(NAN_DUMP, path, dirs_exist_ok=True)
        environment = os.environ | {"PATH": f"{Path(PROGRAM).parent}:{os.environ['PATH']}", "LC_ALL": "C.UTF-8"}
        return subprocess.run(
            ["bash", "-c", command], cwd=self.folder, env=environment, capture_output=True, text=True, check=False
        )

    def test_the_examples_run(self):
        examples = [
            (page.name, command) for page in PAGES for command in EXAMPLE.findall(page.read_text(encoding="utf-8"))
        ]
        self.assertGreater(len(examples), 10)
        for page, command in examples:
            with self.subTest(page=page, command=command):
                result = self.run_example(command)
                self.assertEqual(result.returncode, 0, result.stderr)
                if "tlab.jfr" not in command:  # The fixture has no request threads.
                    self.assertNotIn("No event is left", result.stderr)
                if "first_nan_or_inf" in command and "-n 1" in command:
                    self.assertTrue(result.stdout.endswith("loss_of (train.py):17\n"), result.stdout)

    def test_every_option_is_in_the_manual(self):
        options = {
            option
            for command in ([], *([name] for name in SUBCOMMANDS))
            for option in re.findall(r"^  (?:-., )?-(-[a-z-]+)", output(*command, "--help"), re.MULTILINE)
        }
        self.assertGreater(len(options), 30)
        for page in ("docs/command-line.md", "packaging/emberglass.1"):
            named = set(re.findall(r"-[a-z][a-z-]*", (ROOT / page).read_text(encoding="utf-8")))
            self.assertEqual(options - named, set(), page)
