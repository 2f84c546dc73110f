"""The SVG as it is seen with no script, and the PNG."""

import random
import struct
import subprocess
from xml.etree import ElementTree

from program import GO_AFTER, GO_BEFORE, SAMPLE, ProgramTest

SVG = "{http://www.w3.org/2000/svg}"
STACKS = ("main;parse;read 10", "main;parse;parse;read 10", "main;draw 60", "idle 20")


def labels_of(path):
    return [text.text for text in ElementTree.parse(path).find(".//*[@id='boxes']").iter(f"{SVG}text")]


def boxes_of(path):
    """The attributes of each labelled box, by its name."""
    rects = ElementTree.parse(path).find(".//*[@id='boxes']").iter(f"{SVG}rect")
    return {rect.findtext(f"{SVG}title").split("\n")[0]: rect.attrib for rect in rects}


def words_of(path):
    return " ".join(text.text.strip() for text in ElementTree.parse(path).iter(f"{SVG}text"))


def size_of_png(data):
    assert data.startswith(b"\x89PNG")
    return struct.unpack(">II", data[16:24])


class PlainPictureTest(ProgramTest):
    def picture(self, *options):
        return self.export("out.svg", self.write("in.folded", *STACKS), "--width", 1020, *options)

    def test_boxes_are_as_wide_as_their_shares(self):
        boxes = boxes_of(self.picture())
        self.assertEqual(
            [(boxes[name]["x"], boxes[name]["width"]) for name in ("idle", "draw")], [("0", "199"), ("200", "599")]
        )

    def test_it_shows_the_view(self):
        top = lambda name, *options: float(boxes_of(self.picture(*options))[name]["y"])
        self.assertLess(top("main"), top("all"))
        self.assertGreater(top("main", "--icicle"), top("all", "--icicle"))
        self.assertEqual(labels_of(self.picture("--zoom", "main;draw")), ["all", "main", "draw"])
        self.assertEqual(labels_of(self.picture("--invert", "--focus", "draw")), ["all", "draw", "main"])
        words = words_of(
            self.picture("--title", "A <title>", "--search", "parse", "--where", "value > 0", "--hide", "idle")
        )
        self.assertIn("A <title> Total weight: 100. Only events count where value > 0.", words)
        self.assertIn("“parse” matches 20.0 % of the total.", words)

    def test_colours_follow_the_options(self):
        choices = (
            [],
            ["--dark"],
            ["--colors", "kind"],
            ["--colors", "hot"],
            ["--search", "draw"],
            ["--search", "idle"],
        )
        fills = {boxes_of(self.picture(*options))["draw"]["fill"] for options in choices}
        self.assertEqual(len(fills), len(choices))

    def test_a_comparison_has_a_legend(self):
        words = words_of(self.export("out.svg", GO_AFTER, "--baseline", GO_BEFORE))
        self.assertRegex(words, r"\+\d+ ms same, or noise -\d+ ms")

    def test_a_deep_hairline_is_cut_so_that_the_graph_is_seen_at_once(self):
        path = self.export("out.svg", self.write("in.folded", "main;work 1000", "main;" + "again;" * 400 + "end 5"))
        self.assertLess(float(ElementTree.parse(path).getroot().get("height")), 900)
        self.assertIn("rows", words_of(path))

    def test_an_empty_picture_says_why(self):
        self.assertIn("No event is left after: value > 99", words_of(self.picture("--where", "value > 99")))

    def test_any_name_gives_valid_xml(self):
        path = self.export(
            "out.svg", self.write("in.folded", "a\x01\x1b\ufffe\u202eb 1"), "--title", "\x02", "--search", "\x03"
        )
        self.assertEqual(labels_of(path), ["all", "a␁␛\ufffd\ufffdb"])

    def test_its_size_follows_the_picture_and_not_the_profile(self):
        dice = random.Random(1)
        stacks = [";".join(f"f{int(dice.expovariate(1))}" for _ in range(20)) + " 1" for _ in range(100_000)]
        sizes = [
            self.export("out.svg", self.write("in.folded", *stacks[:count])).stat().st_size for count in (10_000, None)
        ]
        self.assertLess(sizes[1], sizes[0] * 1.5)
        coarse = self.export("out.svg", self.folder / "in.folded", "--least-width", 2)
        self.assertLess(coarse.stat().st_size, sizes[1])

    def test_librsvg_draws_it_at_the_size_of_the_png(self):
        drawn = subprocess.run(
            ["rsvg-convert", "--zoom=2", self.export("out.svg", SAMPLE)], capture_output=True, check=True
        )
        self.assertEqual(drawn.stderr, b"")
        self.assertEqual(size_of_png(drawn.stdout), size_of_png(self.export("out.png", SAMPLE).read_bytes()))

    def test_a_png_too_high_to_draw_is_refused(self):
        self.assertFails(
            1, "limit", "export", self.write("in.folded", "f;" * 30_000 + "g 1"), "-o", self.folder / "out.png"
        )
