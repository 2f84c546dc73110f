"""What `diff` says changed, and its verdict."""

import json

from program import GO_AFTER, GO_BEFORE, ProgramTest, output, report, run


class ComparingTest(ProgramTest):
    def sides(self, before=("a 50", "b 50"), after=("a 60", "b 60")):
        return [self.write("before.folded", *before), self.write("after.folded", *after)]

    def verdict(self, *arguments):
        result = run("diff", *arguments, "--format", "json")
        return result.returncode, json.loads(result.stdout)["gate"]["verdict"]

    def test_the_cause_comes_first(self):
        lines = output("diff", GO_BEFORE, GO_AFTER).splitlines()
        self.assertTrue(lines[0].startswith("CPU time fell by 10.1 %, from 1.68 s to 1.51 s."))
        self.assertTrue(lines[1].startswith("Before: go-cpu.pb.gz, recorded 2027-01-0"))
        self.assertEqual(lines[4:6], ["What changed", "  main.shuffleAndSort +350 ms, in sort.Ints"])
        place = report("diff", GO_BEFORE, GO_AFTER)["places"][0]
        self.assertEqual((place["before"], place["after"], place["clear"]), (180_000_000, 530_000_000, True))

    def test_the_gate_names_what_grew(self):
        files = self.sides()
        self.assertEqual(self.verdict(*files, "--fail-above", 20), (0, "passed"))
        self.assertFails(3, "The total grew by 20,", "diff", *files, "--fail-above", 10)
        self.assertFails(3, "a grew by 10,", "diff", *files, "--fail-above", 9.9)
        self.assertEqual(self.verdict(*files, "--fail-above", 0, "--shares"), (0, "passed"))
        self.assertEqual(self.verdict(*reversed(files), "--fail-above", 0), (0, "passed"))

    def test_a_gain_in_share_is_not_called_growth(self):
        files = self.sides(["a 100", "b 100"], ["a 100", "b 10"])
        self.assertFails(3, "a gained a share of 40.9 %", "diff", *files, "--shares", "--fail-above", 10)

    def test_the_gate_says_when_it_cannot_tell(self):
        arguments = [GO_BEFORE, GO_AFTER, "--focus", "countPrimes", "--fail-above", 5]
        self.assertEqual(self.verdict(*arguments), (0, "too_few_samples"))
        self.assertFails(0, "too few samples", "diff", *arguments)

    def test_an_empty_side_gets_no_verdict(self):
        self.assertFails(2, "nothing is left", "diff", *self.sides(), "--where", "value > 55", "--fail-above", 50)

    def test_the_verdict_is_the_same_whatever_is_written(self):
        for name in ("out.svg", "out.folded", "out.pb.gz", "out.md"):
            self.assertFails(3, "grew", "diff", *self.sides(), "--fail-above", 1, "-o", self.folder / name)
            self.assertTrue((self.folder / name).stat().st_size)

    def test_markdown_has_units(self):
        self.assertIn(
            "| `main.shuffleAndSort` | 180 ms | 530 ms | +350 ms | `sort.Ints` |",
            output("diff", GO_BEFORE, GO_AFTER, "--format", "markdown"),
        )

    def test_names_stay_text_in_markdown(self):
        files = self.sides(["a 1"], ["x|y 9", "`<img src=x>` 5", "@all 3"])
        text = output("diff", *files, "--format", "markdown")
        for cell in (r"| `x\|y` |", "| `` `<img src=x>` `` |", "| `@all` |"):
            self.assertIn(cell, text)
