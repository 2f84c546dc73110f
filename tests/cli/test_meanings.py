"""The default view is the right one, whatever a file's numbers mean."""

import gzip
import json
import subprocess

from program import FIXTURES, GO_BEFORE, NAN_DUMP, PROGRAM, ProgramTest, folded, info, output, report, run, total

SECOND = 10**9
START = 1_800_000_000 * SECOND


def otlp(*profiles):
    """Each profile is a dict with `type`, `values` by function, and any of `period`, `time` and `resource`."""
    strings, functions = [""], [None]

    def index(table, entry):
        if entry not in table:
            table.append(entry)
        return table.index(entry)

    def value_type(text):
        return dict(zip(("typeStrindex", "unitStrindex"), (index(strings, part) for part in text.split("/"))))

    resources = []
    for each in profiles:
        samples = [{"stackIndex": index(functions, name), "values": [value]} for name, value in each["values"].items()]
        profile = {"sampleType": value_type(each["type"]), "samples": samples, "timeUnixNano": each.get("time", 0)}
        if "period" in each:
            profile |= {"periodType": value_type("cpu/nanoseconds"), "period": each["period"]}
        pairs = [{"key": key, "value": {"stringValue": text}} for key, text in each.get("resource", {}).items()]
        resources.append({"resource": {"attributes": pairs}, "scopeProfiles": [{"profiles": [profile]}]})
    numbers = range(1, len(functions))
    tables = {
        "functionTable": [{}] + [{"nameStrindex": index(strings, name)} for name in functions[1:]],
        "locationTable": [{}] + [{"lines": [{"functionIndex": number}]} for number in numbers],
        "stackTable": [{}] + [{"locationIndices": [number]} for number in numbers],
        "stringTable": strings,
    }
    return json.dumps({"resourceProfiles": resources, "dictionary": tables})


def pod(name, period):
    return {"type": "samples/count", "period": period, "values": {name: SECOND // period}, "resource": {"pod": name}}


def heap(second, size, process="a"):
    values = {process: size} if size else {}
    return {"type": "inuse_space/bytes", "time": START + second * SECOND, "values": values, "resource": {"p": process}}


def messages_of(*arguments):
    return run(*arguments).stderr.decode()


class SamplesTest(ProgramTest):
    def test_samples_of_different_periods_weigh_their_time(self):
        source = self.write("in.json", otlp(pod("a", 50_000_000), pod("b", 10_000_000)))
        for file in (source, self.export("out.otlp", source), self.export("out.pb.gz", source)):
            self.assertEqual(folded(file), [f"a {SECOND}", f"b {SECOND}"])
            self.assertIn("estimated from 120 samples", output("top", file))
        self.assertEqual(total(source, "--type", "samples"), 2 * SECOND)
        self.assertIn("different periods", messages_of("top", source, "--measure", "samples"))

    def test_a_time_is_compared_with_a_count_by_its_samples(self):
        timed = self.write("in.json", otlp(pod("a", 50_000_000)))
        counted = self.write("in.folded", "a 30")
        self.assertEqual(folded(timed, "--baseline", counted), ["a 30 20"])
        self.assertEqual(folded(counted, "--baseline", timed), ["a 20 30"])

    def test_units_convert_but_subjects_do_not(self):
        ns, us, delay = (
            self.write(f"{number}.json", otlp({"type": kind, "values": {"a": 2}}))
            for number, kind in enumerate(("cpu/nanoseconds", "cpu/microseconds", "delay/nanoseconds"))
        )
        self.assertEqual(folded(ns, "--baseline", us, "--measure", "value"), ["a 2000 2"])
        self.assertFails(2, "different things", "diff", delay, ns)
        self.assertEqual(folded(ns, "--baseline", delay, "--baseline-type", "delay"), ["a 2 2"])
        self.assertIn("2.json", messages_of("top", ns, delay))

    def test_cpu_comes_before_off_cpu(self):
        source = self.write("in.json", otlp({"type": "off_cpu/nanoseconds", "values": {"wait": 9}}, pod("a", SECOND)))
        self.assertEqual(folded(source), [f"a {SECOND}"])

    def test_wall_samples_are_the_type_wall_in_any_format(self):
        source = self.write("in.json", otlp({"type": "wall_time/milliseconds", "values": {"wait": 9}}))
        self.assertEqual(folded(source, "--type", "wall"), ["wait 9000000"])
        self.assertEqual(folded(self.export("out.pb.gz", source), "--type", "wall"), ["wait 9000000"])

    def test_sums_take_the_time_of_their_profile(self):
        profiles = [{"type": "samples/count", "time": START + at * SECOND, "values": {f"f{at}": 1}} for at in (0, 10)]
        source = self.write("in.jsonl", *map(otlp, profiles))
        for file in (source, self.export("out.otlp", source)):
            self.assertEqual(folded(file, "--from", "10s"), ["f10 1"])


class SnapshotsTest(ProgramTest):
    def test_each_process_counts_with_its_latest(self):
        source = self.write("in.jsonl", *map(otlp, (heap(0, 100), heap(1, 7, "b"), heap(2, 130), heap(3, 0, "b"))))
        self.assertEqual(folded(source), ["a 130"])
        self.assertEqual(folded(source, "--to", "3s"), ["a 130", "b 7"])
        self.assertEqual(folded(self.export("out.otlp", source, "--to", "3s")), ["a 130", "b 7"])
        self.assertEqual(folded(source, "--to", "1s"), ["a 100"])

    def test_a_filter_on_the_file_chooses_a_snapshot(self):
        files = [self.write(f"{second}.json", otlp(heap(second, 100 + second))) for second in (0, 1)]
        self.assertIn("0.json are not shown", messages_of("top", *files))
        self.assertEqual(folded(*files, "--where", 'file = "0.json" and p = "a"'), ["a 100"])
        self.assertEqual(folded(*files, "--group-by", "file"), ["file=0.json;a 100", "file=1.json;a 101"])


class FlightRecordingTest(ProgramTest):
    def test_what_was_allocated_before_the_recording_is_left_out(self):
        file = FIXTURES / "late-start.jfr.gz"
        self.assertTrue(180e6 < total(file) < 260e6)
        self.assertGreater(total(file, "--type", "jdk.ObjectAllocationSample"), 4e9)

    def test_cpu_holds_no_wall_samples(self):
        self.assertEqual(folded(FIXTURES / "cpu-and-wall.jfr"), ["App.compute 100"])

    def test_a_traced_method_is_the_leaf_and_counts_once(self):
        expected = ["Traced.main;Traced.handle 100419713", "Traced.main;Traced.handle;Traced.query 200142280"]
        self.assertEqual(folded(FIXTURES / "method-trace.jfr.gz"), expected)

    def test_a_throttle_is_told_with_its_numbers(self):
        self.assertRegex(messages_of("top", FIXTURES / "throttled.jfr.gz"), r"100/s\. It kept 148")

    def test_a_level_is_its_latest_reading(self):
        view = [FIXTURES / "late-start.jfr.gz", "--type", "jdk.ThreadAllocationStatistics", "--measure", "allocated"]
        self.assertEqual(report("top", *view, "--where", 'thread = "main"')["total"], 11118888)


class TensorFlowTest(ProgramTest):
    def test_it_tells_a_nan_from_an_infinity_and_finds_the_first(self):
        found = [line for line in output("info", NAN_DUMP).splitlines() if line.startswith("Found")]
        self.assertTrue(found)
        for line in found:
            key = line.split("where ")[1].removesuffix(" = 1.")
            self.assertEqual(total(NAN_DUMP, "--where", f"{key} = 1 and {key[6:]}_count > 0"), 1)


class NothingIsLostTest(ProgramTest):
    def test_folded_stacks_read_back_whatever_their_names(self):
        for name in ("Thread 1", "# x", "trailing ", "app 7 1.000001: cycles:", "heap profile: 1", "\ufeffa", "FLR"):
            source = self.write("in.json", otlp({"type": "t/count", "values": {name: 5}}))
            copy = self.export("out.folded", source)
            self.assertEqual(report("top", copy)["functions"], report("top", source)["functions"], name)

    def test_pprof_keeps_its_time_and_sample_types(self):
        copy = info(self.export("out.pb.gz", GO_BEFORE))
        for key in ("start_unix_ns", "duration_ns", "types"):
            self.assertEqual(copy[key], info(GO_BEFORE)[key])

    def test_thousands_of_sparse_keys(self):
        pods = [{"type": "t/count", "values": {"a": 1}, "resource": {f"key{n}": "x"}} for n in range(9000)]
        source = self.write("in.json", otlp(*pods))
        for file in (source, self.export("out.pb.gz", source), self.export("out.otlp", source)):
            self.assertEqual(total(file, "--where", 'key8999 = "x" or has(key7)'), 2)

    def test_a_change_beyond_64_bits(self):
        before, after = self.write("before", f"a {-(2**63) + 1}"), self.write("after", f"a {2**63 - 1}")
        self.assertIn(f",{2**64 - 2},", output("diff", before, after, "--format", "csv"))

    def test_standard_output_by_name_is_not_replaced(self):
        log = self.write("log", "HEADER")
        for name in ("/dev/stdout", "/dev/fd/1"):
            with log.open("a") as stream:
                command = [PROGRAM, "export", self.write("in", "a 1"), "--format", "folded", "-o", name]
                subprocess.run(command, stdout=stream, check=True)
        self.assertEqual(log.read_text(), "HEADER\na 1\na 1\n")

    def test_a_small_frame_beside_a_huge_one_can_be_zoomed(self):
        source = self.write("in", f"a {10**17}", "b;child 3", "b;other 1")
        self.assertIn(">child<", self.export("out.svg", source, "--zoom", "b").read_text())


class NothingLeaksTest(ProgramTest):
    def content_of(self, name, *arguments):
        data = self.export(name, *arguments).read_bytes()
        return gzip.decompress(data) if name.endswith(".gz") else data

    def test_private_attributes_are_left_out_and_named(self):
        keys = ("process.command_line", "process.command_args", "process.owner", "user.name", "cmdline")
        profile = {"type": "t/count", "values": {"a": 1}, "resource": dict.fromkeys(keys, "CANARY")}
        source = self.write("in.json", otlp(profile))
        for name in ("out.pb.gz", "out.otlp"):
            self.assertNotIn(b"CANARY", self.content_of(name, source))
            self.assertIn(b"CANARY", self.content_of(name, source, "--with-private"))
            self.assertIn(", ".join(keys), messages_of("export", source, "-o", self.folder / name))

    def test_the_folders_of_the_inputs_are_left_out(self):
        (self.folder / "CANARY").mkdir()
        files = [self.write("CANARY/a", "x 1"), self.write("a", "x 2")]
        for name in ("out.pb.gz", "out.otlp", "out.svg"):
            self.assertNotIn(b"CANARY", self.content_of(name, *files))
        self.assertEqual(folded(self.folder / "out.otlp", "--group-by", "file"), ["file=a;x 1", "file=a (2);x 2"])
