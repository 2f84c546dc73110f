"""Profiles keep what they hold on their way through pprof and OTLP."""

import gzip
import json
import re
import subprocess

from program import FIXTURES, GO_AFTER, GO_BEFORE, JFR, NAN_DUMP, OTLP, ROOT, ProgramTest, folded, info, report, total

NAMES = ("out.pb.gz", "out.otlp")


class ConversionTest(ProgramTest):
    def assertKeeps(self, source, *views, names=NAMES):
        for name in names:
            copy = self.export(name, *source)
            for view in views:
                with self.subTest(source=source, name=name, view=view):
                    self.assertEqual(folded(copy, *view), folded(*source, *view))

    def test_every_type_and_measure_keeps_its_stacks(self):
        for file in (JFR, OTLP, GO_BEFORE, NAN_DUMP):
            for kind in [kind for kind in info(file)["types"] if kind["has_stacks"]][:4]:
                for measure in kind["measures"]:
                    self.assertKeeps([file, "--type", kind["name"], "--measure", measure], [])

    def test_lines_files_and_mappings(self):
        for file in (OTLP, GO_BEFORE):
            self.assertKeeps([file], ["--by", "line"], ["--by", "file"], ["--by", "mapping"])
        self.assertKeeps([JFR], ["--by", "line"])
        places = lambda file: [{**mapping, "attributes": None} for mapping in info(file)["mappings"]]
        for name in NAMES:
            self.assertCountEqual(places(self.export(name, OTLP)), places(OTLP))

    def test_attributes(self):
        keys = ("thread.name", "thread.id", "trace_id", "span_id", "service.name")
        self.assertKeeps([OTLP], *(["--group-by", key] for key in keys))
        keys = ("thread", "objectClass", "objectClass.hidden", "objectClass.modifiers")
        self.assertKeeps([JFR, "--type", "allocations"], *(["--group-by", key] for key in keys))

    def test_otlp_keeps_single_events_and_their_times(self):
        views = (["--from", "100ms", "--to", "250ms"], ["--where", "allocationSize > 1KiB"], ["--measure", "events"])
        self.assertKeeps([JFR, "--type", "allocations"], *views, names=["out.otlp"])
        self.assertEqual(info(self.folder / "out.otlp")["start_unix_ns"], info(JFR)["start_unix_ns"])

    def test_other_measures_and_units(self):
        allocations = [JFR, "--type", "allocations"]
        self.assertKeeps(allocations, ["--measure", "tlabSize"], names=["out.pb.gz"])
        self.assertEqual(report("top", self.folder / "out.pb.gz")["unit"], "bytes")
        self.assertEqual(
            total(self.folder / "out.pb.gz", "--measure", "samples"), total(*allocations, "--measure", "events")
        )
        copy = self.export("out.otlp", GO_BEFORE)
        self.assertEqual(report("top", copy)["unit"], "nanoseconds")
        self.assertEqual(folded(copy, "--type", "samples"), folded(GO_BEFORE, "--measure", "samples"))

    def test_no_two_pprof_values_have_one_name(self):
        source = self.write("in.json", (FIXTURES / "small.otlp.json").read_text().replace('"cpu"', '"samples"'))
        copy = self.export("out.pb.gz", source, "--type", "samples")
        self.assertEqual(info(copy)["types"][0]["measures"], ["events", "events_", "samples"])

    def test_filters_and_transforms_apply(self):
        self.assertKeeps([GO_BEFORE, "--hide", "countPrimes", "--collapse-recursion", "--root", "main.main"], [])
        self.assertKeeps([GO_BEFORE, "--hide", "."], [])
        self.assertKeeps([OTLP, "--from", "0.5s", "--hide-module", "libc"], [])

    def test_markers_and_signs(self):
        self.assertKeeps(
            [self.write("in.folded", "a;b -3", "[truncated];[unknown] 2", "[no stack] 4", f"c {2**62}")], []
        )

    def test_a_frame_at_address_zero(self):
        profile = {"sampleType": {}, "samples": [{"stackIndex": 1, "values": [1]}]}
        tables = {"locationTable": [{}, {"lines": [{}]}], "stackTable": [{}, {"locationIndices": [0, 1]}]}
        message = {"resourceProfiles": [{"scopeProfiles": [{"profiles": [profile]}]}], "dictionary": tables}
        source = self.write("in.json", json.dumps(message))
        self.assertEqual(folded(source), ["0x0;[unknown] 1"])
        self.assertKeeps([source], [])

    def test_nothing_of_what_was_filtered_out_is_written(self):
        source = [self.write("in.folded", "main;secret 3", "main;public 2"), "--drop", "secret"]
        for data in (
            gzip.decompress(self.export(NAMES[0], *source).read_bytes()),
            self.export(NAMES[1], *source).read_bytes(),
        ):
            self.assertIn(b"public", data)
            self.assertNotIn(b"secret", data)

    def test_no_source_text_and_no_other_event_type_is_written(self):
        self.assertNotIn(b"import tensorflow", self.export("dump.otlp", NAN_DUMP).read_bytes())
        self.assertEqual([kind["name"] for kind in info(self.export("out.otlp", JFR))["types"]], ["cpu"])

    def with_resource(self, attributes):
        pairs = [{"key": key, "value": {"stringValue": value}} for key, value in attributes.items()]
        profile = {"sampleType": {}, "samples": [{"values": ["1"]}]}
        resource = {"resource": {"attributes": pairs}, "scopeProfiles": [{"profiles": [profile]}]}
        return self.write("in.json", json.dumps({"resourceProfiles": [resource], "dictionary": {"stringTable": [""]}}))

    def test_empty_text_is_kept(self):
        for name in NAMES:
            self.assertEqual(total(self.export(name, self.with_resource({"note": ""})), "--where", 'note = ""'), 1)

    def test_environment_variables_are_left_out(self):
        source = self.with_resource({"process.environment_variable.TOKEN": "secret", "host.name": "public"})
        data = self.export("out.otlp", source).read_bytes()
        self.assertIn(b"public", data)
        self.assertNotIn(b"secret", data)

    def test_an_empty_view_is_an_empty_profile(self):
        self.assertKeeps([JFR, "--where", "false"], [])

    def test_fractions_are_refused_rather_than_rounded(self):
        source = self.write("in.folded", "a 1.5", "b 2")
        for name in NAMES:
            self.assertFails(2, "whole numbers", "export", source, "-o", self.folder / name)
            self.assertFalse((self.folder / name).exists())
        self.assertKeeps([source, "--where", "value > 1.5"], [])

    def test_a_comparison_becomes_a_pprof_difference(self):
        copy = self.export("out.pb.gz", GO_AFTER, "--baseline", GO_BEFORE)
        self.assertEqual(report("top", copy), report("diff", GO_BEFORE, GO_AFTER))
        self.assertEqual(total(copy, "--measure", "cpu"), total(GO_AFTER) - total(GO_BEFORE))
        self.assertEqual(report("top", self.export("again.pb.gz", copy)), report("top", copy))
        self.assertFails(2, "cannot hold a comparison", "diff", GO_BEFORE, GO_AFTER, "-o", self.folder / "out.otlp")

    def test_libprotobuf_reads_the_exports_by_our_schemas(self):
        total_time = total(GO_BEFORE)
        for name, schema, message, unpack in (
            ("out.pb.gz", "pprof.proto", "pprof.Profile", gzip.decompress),
            ("out.otlp", "otlp/v1_10.proto", "otlp.v1_10.ProfilesData", bytes),
        ):
            text = subprocess.run(
                ["protoc", "-I", ROOT / "proto", f"--decode=emberglass.proto.{message}", schema],
                input=unpack(self.export(name, GO_BEFORE).read_bytes()),
                capture_output=True,
                check=True,
            ).stdout.decode()
            self.assertNotRegex(text, r"(?m)^ *\d+[: ]", "a field that the schema lacks, or of another wire type")
            self.assertIn('strings: "main.main"', text)
            values = [int(value) for value in re.findall(r"values: (\d+)", text)]
            self.assertEqual(sum(values), total_time + total(GO_BEFORE, "--measure", "samples"))

    def test_the_same_view_gives_the_same_bytes(self):
        for name in NAMES:
            self.assertEqual(self.export(name, JFR).read_bytes(), self.export(name, JFR).read_bytes())
