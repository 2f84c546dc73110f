"""What `cmake --install` installs works away from the build, and passes its validators."""

import subprocess
from pathlib import Path

from program import PROGRAM, SAMPLE, ProgramTest


class InstallTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.succeed("cmake", "--install", Path(PROGRAM).parent, "--prefix", self.folder)

    def succeed(self, *command):
        result = subprocess.run(
            command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
        )
        self.assertEqual(result.returncode, 0, result.stdout)
        return result.stdout

    def test_the_program_exports(self):
        self.assertIn(
            "addEventListener", self.succeed("bin/emberglass", "export", SAMPLE, "--format", "svg", "-o", "-")
        )

    def test_the_desktop_files_are_valid(self):
        self.assertEqual(self.succeed("desktop-file-validate", "share/applications/emberglass.desktop"), "")
        self.succeed("appstreamcli", "validate", "--no-net", *self.folder.glob("share/metainfo/*"))
        self.succeed("rsvg-convert", "share/icons/hicolor/scalable/apps/emberglass.svg", "-o", "icon.png")
        self.succeed("update-mime-database", "share/mime")
        entry = (self.folder / "share/applications/emberglass.desktop").read_text(encoding="utf-8")
        opened = entry.split("MimeType=")[1].split(";\n")[0].split(";")
        self.assertCountEqual(opened, (self.folder / "share/mime/types").read_text().split())

    def test_the_manual_page_is_valid(self):
        self.assertEqual(self.succeed("mandoc", "-T", "lint", "-W", "warning", "share/man/man1/emberglass.1"), "")

    def test_completion(self):
        script = """source share/bash-completion/completions/emberglass
            COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
            _emberglass "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
            echo "${COMPREPLY[@]}"
        """
        for words, expected in {
            "ex": "export",
            "a.jfr --fol": "--follow --folded-columns",
            "diff --fail": "--fail-above",
            "top a.jfr --by f": "function file",
            "export --format p": "png pprof",
            "top --format p": "",
            "diff --widths b": "both before",
            "export --zoom m": "",
        }.items():
            self.assertEqual(
                self.succeed("bash", "-c", script, "bash", "bin/emberglass", *words.split()).strip(), expected
            )
