"""The problems that tests/fixtures/producers/Depot.java plants, found by commands."""

import random
from collections import Counter

from program import FIXTURES, ProgramTest, folded, info, output, total
from test_pictures import labels_of, words_of

DEPOT = FIXTURES / "depot.jfr.zst"


def totals_by(key, *arguments):
    totals = Counter()
    for line in folded(*arguments, "--group-by", key):
        totals[line.split(";")[0].removeprefix(f"{key}=")] += int(line.rpartition(" ")[2])
    return totals


class IncidentTest(ProgramTest):
    def test_the_findings_name_each_problem(self):
        causes = {each["subject"].partition(" at ")[0]: each["cause"] for each in info(DEPOT)["findings"]}
        for subject, cause in {
            "Blocked on a lock": "depot.Depot.weigh",
            "In input or output": "depot.Depot.askCarrier",
            "Stall of 4 threads": "depot.Depot.findRoute",
            "Allocated memory": "depot.Depot.printLabels",
            "Retained memory": "depot.Depot.RECEIPTS",
        }.items():
            self.assertIn(cause, causes[subject])
        self.assertRegex(output("info", DEPOT), r"Blocked on a lock +[\d.]+ s +[\d.]+ % in depot.Depot.weigh")

    def test_no_threads_wall_time_exceeds_the_range(self):
        dice = random.Random(1)
        for _ in range(12):
            start, length = dice.randrange(4000), dice.choice([1, 7, 50, 900])
            times = totals_by("thread", DEPOT, "--type", "wall", "--from", f"{start}ms", "--to", f"{start + length}ms")
            self.assertLessEqual(max(times.values()), length * 1_000_000)

    def test_wall_holds_the_waits_and_the_running(self):
        states = totals_by("state", DEPOT, "--type", "wall")
        self.assertEqual(states["lock"], total(DEPOT, "--type", "jdk.JavaMonitorEnter"))
        self.assertEqual(states["io"], total(DEPOT, "--type", "jdk.SocketRead"))
        self.assertAlmostEqual(states["running"] / int(total(DEPOT, "--type", "cpu")), 0.9, delta=0.1)

    def test_a_pool_that_waits_for_work_is_idle(self):
        wall = [DEPOT, "--type", "wall", "--where", 'state = "park" and thread ~ "^loader"']
        self.assertEqual(set(totals_by("idle", *wall, "--focus", "getTask")), {"true"})
        self.assertEqual(set(totals_by("idle", *wall, "--focus", "findRoute")), {"false"})

    def test_every_export_cuts_spans_to_the_range(self):
        stall = [DEPOT, "--type", "jdk.ThreadPark", "--focus", "findRoute", "--from", "2.3s", "--to", "2.4s"]
        self.assertEqual(total(*stall), 400_000_000)
        for name in ("out.pb.gz", "out.otlp"):
            self.assertEqual(total(self.export(name, *stall)), 400_000_000)

    def test_other_types_have_the_fields_of_the_job(self):
        labels = [DEPOT, "--type", "allocations", "--focus", "printLabels"]
        self.assertEqual(set(totals_by("depot.Job.kind", *labels)), {"labels"})
        slow = ["--type", "jdk.ThreadPark", "--measure", "events", "--where", "depot.Job.duration > 300ms"]
        self.assertEqual(total(DEPOT, *slow, "--focus", "findRoute"), 4)
        self.assertNotIn(b"depot.Job", self.export("out.otlp", *labels).read_bytes())

    def test_an_old_object_has_its_path(self):
        self.assertIn(
            "byte[] ← java.lang.Object[] ← java.util.ArrayList.elementData ← depot.Depot.RECEIPTS",
            totals_by("object.path", DEPOT, "--type", "retained"),
        )

    def test_wall_samples_have_the_standard_states(self):
        states = totals_by("state", FIXTURES / "cpu-and-wall.jfr", "--type", "wall")
        self.assertEqual((set(states), states.total()), ({"running", "off-cpu"}, 420))

    def test_a_flame_chart_is_exported(self):
        path = self.export("out.svg", DEPOT, "--type", "wall", "--where", 'thread = "loader-1"', "--chart")
        self.assertIn("The stacks of the thread “loader-1” in time order", words_of(path))
        self.assertEqual(sum("findRoute" in label for label in labels_of(path)), 1)
        untimed = self.write("in.folded", "a 1")
        self.assertFails(2, "needs single events with times", "export", untimed, "--chart", "-o", self.folder / "no.svg")
