"""Terminals, locales, full disks and closed pipes."""

import contextlib
import json
import os
import pty
import re
import resource
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor

from program import GO_AFTER, GO_BEFORE, NAN_DUMP, OTLP, PROGRAM, SAMPLE, ProgramTest, folded, output, run

FORMATS = ("svg", "png", "csv", "folded", "pprof", "otlp")
NAME = "a\x1b[31m\x07\x7f\x9b\u202eb"
CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")


def on_terminal(*arguments):
    """The result, and what the terminal got."""
    screen, terminal = pty.openpty()

    def read_all():
        shown = b""
        with contextlib.suppress(OSError):  # Linux tells of the end by an error.
            while more := os.read(screen, 65536):
                shown += more
        return shown.decode().replace("\r\n", "\n")

    with ThreadPoolExecutor(1) as pool:
        reading = pool.submit(read_all)
        result = run(*arguments, stdout=terminal)
        os.close(terminal)
        shown = reading.result()
    os.close(screen)
    return result, shown


def with_little_room():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))


class SurroundingsTest(ProgramTest):
    def test_nothing_from_a_profile_acts_on_the_terminal(self):
        source = self.write(f"{NAME}.folded", f"main;{NAME} 1", "no weight")
        for arguments in (
            *(["top", "--format", name] for name in ("text", "csv", "json")),
            *(["export", "--format", name, "-o", "-"] for name in ("svg", "folded")),
            ["info"],
            ["info", "--json"],
            ["diff", self.write("before.folded", "main 1"), "--fail-above", 0],
            ["top", "--where", f'`{NAME}` = "'],
        ):
            with self.subTest(arguments):
                result, shown = on_terminal(*arguments, source)
                self.assertIn("[31m", shown + result.stderr.decode())
                self.assertNotRegex(shown + result.stderr.decode(), CONTROLS)
        self.assertEqual(json.loads(output("top", source, "--format", "json"))["functions"][0]["function"], NAME)
        self.assertEqual(folded(source), [f"main;{NAME} 1"])

    def test_binary_formats_are_not_written_to_a_terminal(self):
        for name in ("png", "pprof", "otlp"):
            result, shown = on_terminal("export", OTLP, "--format", name, "-o", "-")
            self.assertEqual((result.returncode, shown), (2, ""))

    def test_an_export_says_nothing(self):
        for name in FORMATS:
            result = run("export", OTLP, "--format", name, "-o", self.folder / "out", env={"XDG_RUNTIME_DIR": ""})
            self.assertEqual((result.returncode, result.stdout, result.stderr), (0, b"", b""), name)

    def test_an_unreadable_file_is_named(self):
        self.folder.chmod(0o755)
        self.write("open.folded", "a 1")
        closed = self.write("closed.folded", "b 1")
        closed.chmod(0)
        # Root reads anything, so it runs a copy of the program as another user.
        other = {}
        if os.geteuid() == 0:
            other = {"user": 65534, "executable": shutil.copy(PROGRAM, self.folder / ".program")}
        self.assertFails(1, "closed.folded: It cannot be read: Permission denied", "top", closed, **other)
        result = run("top", self.folder, **other)
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stderr.decode(), "left out.*Permission denied")

    def test_a_full_disk_is_an_error(self):
        with open("/dev/full", "wb") as full:
            for name in FORMATS:
                self.assertFails(1, "No space left", "export", SAMPLE, "--format", name, "-o", "-", stdout=full)
            for subcommand in ("info", "top"):
                self.assertFails(1, "No space left", subcommand, OTLP, stdout=full)

    def test_a_failed_write_leaves_the_old_file(self):
        good = self.write("out", "good")
        for name in FORMATS:
            self.assertFails(
                1, "Cannot write", "export", SAMPLE, "--format", name, "-o", good, preexec_fn=with_little_room
            )
            self.assertEqual((good.read_text(), list(self.folder.iterdir())), ("good\n", [good]))
        self.assertFails(1, "Cannot write", "export", OTLP, "-o", self.folder / "missing/out.svg")

    def test_a_kill_while_writing_leaves_the_old_file(self):
        def die_in_the_write():
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

        good = self.write("out.folded", "good")
        self.assertEqual(run("export", SAMPLE, "-o", good, preexec_fn=die_in_the_write).returncode, -signal.SIGXFSZ)
        self.assertEqual(good.read_text(), "good\n")

    def test_a_closed_pipe_ends_it_quietly(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        result = run("top", OTLP, stdout=writer)
        self.assertEqual((result.returncode, result.stderr), (-signal.SIGPIPE, b""))
        self.assertFails(1, "Broken pipe", "top", SAMPLE, stdout=writer, restore_signals=False)

    def test_an_input_is_never_overwritten(self):
        source = self.write("in.folded", "a;b 1")
        (self.folder / "link.folded").symlink_to(source)
        dump = shutil.copytree(NAN_DUMP, self.folder / "dump")
        first, second = sorted(dump.glob("tfdbg_events*"))[:2]
        for arguments in (
            [source, "-o", source],
            [source, "-o", self.folder / "link.folded"],
            [GO_AFTER, "--measure", "samples", "--baseline", source, "-o", self.folder / "dump/../in.folded"],
            [OTLP, "--symbols", source, "-o", source],
            [dump, "-o", first],
            [first, "-o", second],
        ):
            self.assertFails(2, "one of the inputs", "export", "--format", "folded", "--invert", *arguments)
        with source.open() as stream:
            self.assertFails(2, "one of the inputs", "export", "-", "--invert", "-o", source, stdin=stream)
        self.assertEqual(source.read_text(), "a;b 1\n")

    def test_output_for_machines_ignores_the_locale(self):
        german = {"LC_ALL": "de_DE.UTF-8", "LANGUAGE": "en"}
        source = self.write("in.folded", "a;b 1234.5", "a 0.25")
        for arguments in (
            ["top", source, "--format", "csv", "--where", "value > 0.1"],
            ["diff", GO_BEFORE, GO_AFTER, "--format", "json", "--shares", "--fail-above", "99.5"],
            ["export", source, "--format", "folded", "-o", "-"],
            ["export", OTLP, "--from", "0.5s", "--format", "folded", "-o", "-"],
        ):
            self.assertEqual(output(*arguments, env=german), output(*arguments))
        self.assertIn("1.234,5", output("top", source, env=german))
        shapes = lambda **options: re.findall(
            r"<(?:rect|path) [^>]*>", output("export", SAMPLE, "--format", "svg", "-o", "-", **options)
        )
        self.assertEqual(shapes(env=german), shapes())

    def test_paths_and_filters_that_are_not_ascii(self):
        source = self.write("größe 火.folded", "größe 1", "other 2")
        for locale in ("C.UTF-8", "C"):
            result = run(
                "export", source, "--focus", "ö", "-o", self.folder / f"火 {locale}.folded", env={"LC_ALL": locale}
            )
            self.assertEqual((result.returncode, result.stderr), (0, b""))
            self.assertEqual((self.folder / f"火 {locale}.folded").read_text(encoding="utf-8"), "größe 1\n")
