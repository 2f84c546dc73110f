"""Each subcommand and each view option."""

import csv
import re
from decimal import Decimal

from program import (
    FIXTURES,
    GO_AFTER,
    GO_BEFORE,
    JFR,
    NAN_DUMP,
    OTLP,
    SAMPLE,
    ProgramTest,
    folded,
    info,
    output,
    report,
    run,
    total,
)

STACKS = ("main;parse;parse;read 10", "main;draw;read 5", "main 1", "idle 4")


class ViewOptionTest(ProgramTest):
    def test_transforms_apply_in_the_order_given(self):
        source = self.write("in.folded", *STACKS)
        for options, expected in {
            "--focus read": ["main;draw;read 5", "main;parse;parse;read 10"],
            "--drop read": ["idle 4", "main 1"],
            "--root parse": ["parse;parse;read 10"],
            "--hide parse|draw|idle": ["[hidden] 4", "main 1", "main;read 15"],
            "--focus parse --collapse-recursion": ["main;parse;read 10"],
            "--focus draw --hide draw": ["main;read 5"],
            "--hide draw --focus draw": [],
            "--focus draw --invert": ["read;draw;main 5"],
        }.items():
            with self.subTest(options):
                self.assertEqual(folded(source, *options.split()), expected)

    def test_type_and_measure(self):
        self.assertEqual(total(OTLP), 200_000_000)
        self.assertEqual(total(OTLP, "--measure", "events"), 20)
        self.assertEqual(total(OTLP, "--type", "alloc", "--measure", "events"), 3)

    def test_filters_join_with_and(self):
        where = ["--where", 'thread.name = "worker" or has(span_id)']
        self.assertEqual(total(OTLP, *where), 130_000_000)
        self.assertEqual(total(OTLP, *where, "--where", "", "--where", 'thread.name = "main"'), 80_000_000)

    def test_time_ranges_add_up_and_exclude_their_end(self):
        parts = [total(OTLP, *limits.split()) for limits in ("--to 500ms", "--from 0.5s --to 1s", "--from 1s")]
        self.assertTrue(all(parts))
        self.assertEqual(sum(parts), total(OTLP))
        self.assertEqual((total(OTLP, "--to", "0"), total(OTLP, "--to", "1ns")), (0, 10_000_000))
        self.assertIn(b"no time", run("top", self.write("in.folded", "a 1"), "--from", "1s").stderr)
        self.assertIn(b"sums of whole profiles", run("top", GO_BEFORE, "--from", "1s").stderr)

    def test_groups_and_granularity(self):
        worker = [OTLP, "--focus", "flush"]
        self.assertEqual(
            folded(*worker, "--group-by", "thread.name", "--group-by", "span_id", "--by", "mapping", "--invert"),
            ["thread.name=worker;span_id=[none];vmlinux;libc.so.6;server 50000000"],
        )
        self.assertRegex(folded(*worker, "--by", "line")[0], r"^main:\d+;flush:\d+;")
        self.assertIn("primes.go", folded(GO_BEFORE, "--root", "fibonacci", "--by", "file")[0])

    def test_modules(self):
        self.assertEqual(
            folded(OTLP, "--focus-module", "vmlinux", "--hide-module", "libc"), ["main;flush;ksys_write 50000000"]
        )

    def test_tables_hide_the_recorders_frames_and_data_keeps_them(self):
        for arguments, isShown in (
            (["top", "-n", 0], False),
            (["top", "-n", 0, "--hidden", "show"], True),
            (["export", "--format", "folded", "-o", "-"], True),
            (["export", "--format", "folded", "-o", "-", "--hidden", "hide"], False),
        ):
            self.assertEqual("dumping_callback.py" in output(*arguments, NAN_DUMP), isShown, arguments)

    def test_files_merge(self):
        files = [self.write("a.folded", "f 1"), self.write("b.folded", "f 2")]
        self.assertEqual(folded(*files), ["f 3"])
        self.assertEqual(folded(*files, "--group-by", "file"), ["file=a.folded;f 1", "file=b.folded;f 2"])

    def test_standard_input(self):
        self.assertEqual(folded("-", input=GO_BEFORE.read_bytes()), folded(GO_BEFORE))

    def test_folded_columns(self):
        self.assertEqual(folded(self.write("in.folded", "thread 1 5"), "--folded-columns", 1)[1:], ["thread 1 5"])
        self.assertEqual(folded(self.folder / "in.folded", "--folded-columns", 2, "--measure", "value"), ["thread 5"])


class ReportTest(ProgramTest):
    def test_info(self):
        self.assertRegex(output("info", OTLP), r"(?s)OTLP.*cpu · events: 20.*thread\.name +text.*libc\.so\.6")
        described = info(OTLP)
        kinds = [(kind["name"], kind["events"]) for kind in described["types"]]
        self.assertEqual(kinds, [("cpu", 20), ("allocations", 3), ("alloc", 3)])
        self.assertEqual(described["mappings"][1]["build_id"], "bb22bb22")

    def test_top_as_text(self):
        lines = output("top", self.write("in.folded", *STACKS), "-n", 2).splitlines()
        self.assertEqual(lines[0], "Total weight: 20.")
        self.assertEqual(
            [line.split() for line in lines[3:]], ["15 75.0 % 15 75.0 % read".split(), "4 20.0 % 4 20.0 % idle".split()]
        )

    def test_json_is_exact(self):
        functions = report("top", self.write("in.folded", "a;b 0.1", "a;b 0.2", f"c {2**53 + 1}"))["functions"]
        self.assertEqual(
            [(each["function"], each["total"]) for each in functions],
            [("c", 2**53 + 1), ("b", Decimal("0.3")), ("a", Decimal("0.3"))],
        )

    def test_csv_keeps_formulas_as_text(self):
        source = self.write("in.folded", "=cmd|x 4", '@a,"b" 3', "-[A b] -2", "+c 1")
        text = output("top", source, "--format", "csv")
        rows = [row[:2] for row in csv.reader(text.splitlines())]
        self.assertEqual(
            rows, [["function", "self"], ["'=cmd|x", "4"], ['\'@a,"b"', "3"], ["'-[A b]", "-2"], ["'+c", "1"]]
        )
        self.assertEqual(self.export("out.csv", source).read_text(), text)

    def test_notices_go_to_standard_error(self):
        result = run("top", self.write("in.folded", *STACKS, "no weight"), "--format", "csv")
        self.assertEqual(result.returncode, 0)
        self.assertIn(b"line 5", result.stderr)
        self.assertTrue(result.stdout.startswith(b"function,"))


class ComparisonTest(ProgramTest):
    def changes(self, *arguments):
        return {
            each["function"]: each["self_change"] for each in report(*arguments)["functions"] if each["self_change"]
        }

    def test_differences_equal_those_of_go_tool_pprof(self):
        row = re.compile(r"^ *(-?\d+)(?:ms)? +\S+% +\S+% +(-?\d+)(?:ms)? +\S+% +(.+?)(?: \(inline\))?$", re.MULTILINE)
        theirs = row.findall((FIXTURES / "go-cpu.diff.txt").read_text())
        functions = report("diff", GO_BEFORE, GO_AFTER)["functions"]
        self.assertEqual(
            {
                each["function"]: (each["self_change"], each["total_change"])
                for each in functions
                if each["self_change"] or each["total_change"]
            },
            {name: (int(flat) * 10**6, int(cumulative) * 10**6) for flat, cumulative, name in theirs},
        )

    def test_the_largest_change_comes_first_in_every_format(self):
        self.assertRegex(
            output("diff", GO_BEFORE, GO_AFTER, "-n", 1), r"750 ms +420 ms +-330 ms +0.56× +-330 ms +main.divides\n$"
        )
        self.assertTrue(
            output("diff", GO_BEFORE, GO_AFTER, "--format", "csv")
            .splitlines()[1]
            .startswith("main.divides,750000000,420000000,-330000000")
        )

    def test_shares_and_widths(self):
        files = [self.write("before.folded", "gone 1", "kept 1"), self.write("after.folded", "kept 7")]
        self.assertEqual(self.changes("diff", *files, "--shares"), {"gone": -0.5, "kept": 0.5})
        self.assertIn("compares shares", output("diff", *files, "--shares"))
        for widths, isShown in (("after", False), ("before", True), ("both", True)):
            self.assertEqual(
                "<title>gone" in output("diff", *files, "--widths", widths, "--format", "svg", "-o", "-"), isShown
            )

    def test_two_selections_of_one_profile(self):
        def totals(*options):
            answer = report("top", OTLP, *options)
            return answer["total_before"], answer["total"]

        self.assertEqual(
            totals("--where", "has(span_id)", "--baseline-where", 'thread.name = "worker"'), (50_000_000, 80_000_000)
        )
        self.assertEqual(
            totals("--from", "1s", "--baseline-from", "0", "--baseline-to", "1s"),
            (total(OTLP, "--to", "1s"), total(OTLP, "--from", "1s")),
        )
        self.assertEqual(
            totals("--measure", "events", "--baseline-type", "alloc", "--baseline-measure", "events"), (3, 20)
        )

    def test_a_file_of_two_columns_is_a_comparison(self):
        source = self.write("in.folded", "a 1 5", "b 3 0")
        self.assertEqual(self.changes("top", source), {"a": 4, "b": -3})
        self.assertIn("Orange grew", self.export("out.svg", source).read_text())
        self.assertEqual(folded(source), ["a 1 5", "b 3 0"])
        self.assertEqual(folded(source, "--measure", "value"), ["a 5"])
        self.assertEqual(self.changes("top", self.export("out.pb.gz", source)), {"a": 4, "b": -3})
        self.assertEqual(
            folded(self.write("after.folded", "a 5"), "--baseline", self.write("before.folded", "a 1", "b 3")),
            ["a 1 5", "b 3 0"],
        )

    def test_frames_match_across_runs(self):
        files = [
            self.write(f"{number}.folded", f"0x7f{number}0;A$$Lambda${number}/0x000{number}.run {number}")
            for number in (1, 5)
        ]
        self.assertEqual(self.changes("diff", *files), {"A$$Lambda.run": 4})

    def test_frames_and_weights_match_across_formats(self):
        slashed = [
            re.sub(r"\bjava\.(\w+)\.(?=[A-Z]\w*\.\w+;)", r"java/\1/", line).replace(";", "_[j];")
            for line in folded(SAMPLE)
        ]
        self.assertIn("java/", "".join(slashed))
        for other in (
            self.write("in.folded", *slashed),
            self.export("out.pb.gz", SAMPLE),
            self.export("out.otlp", SAMPLE),
        ):
            for pair in ((other, SAMPLE), (SAMPLE, other)):
                self.assertEqual({each["total_change"] for each in report("diff", *pair)["functions"]}, {0}, pair)

    def test_units_that_disagree_are_refused(self):
        self.assertFails(2, "units differ", "diff", JFR, GO_AFTER, "--baseline-type", "allocations")


class UsageTest(ProgramTest):
    def test_bad_usage_exits_with_2_and_says_why(self):
        for arguments, message in {
            "top": "Name a profile",
            "top F --nonsense": "nonsense",
            "top F --type cpux": "Did you mean “cpu”?",
            "top F --measure thread.id": "has no measure",
            "top F --group-by thread": "Did you mean “thread.",
            "top F --where thread.name=1": "             ^",
            "top F --focus (": "not valid",
            "top F --search (": "not valid",
            "top F --from 5": "with its unit",
            "top F --from 2s --to 1s": "must be before",
            "top F --by class": "function, line, file, mapping",
            "top F --format svg": "text, csv, json",
            "top F -n -1": "takes a number",
            "top F --zoom main;nothing": "no “nothing” under “main”",
            "top F --symbols nowhere": "does not exist",
            "top F --baseline-where nothing=1": "In the baseline",
            "export F": "-o",
            "export F -o out.bmp": "--format",
            "export F -o out.svg --width 1": "takes a number",
            "top F --dark": "dark",
            "diff F": "two profiles",
            "diff F F --fail-above much": "takes a number",
        }.items():
            with self.subTest(arguments):
                words = [OTLP if word == "F" else word for word in arguments.split()]
                self.assertEqual(self.assertFails(2, message, *words, cwd=self.folder).stdout, b"")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_bad_input_exits_with_1_and_names_the_file(self):
        (self.folder / "cut.pb.gz").write_bytes(GO_BEFORE.read_bytes()[:500])
        for name in ("cut.pb.gz", "missing.jfr"):
            for arguments in (["info"], ["top"], ["diff", GO_BEFORE]):
                self.assertFails(1, name, *arguments, self.folder / name)

    def test_each_subcommand_has_help(self):
        for subcommand, option in (
            ("info", "--json"),
            ("top", "--where"),
            ("export", "--output"),
            ("diff", "--fail-above"),
        ):
            self.assertRegex(output(subcommand, "--help"), f"(?s)^emberglass {subcommand} .*{option}")
