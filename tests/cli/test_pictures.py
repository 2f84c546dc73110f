"""The SVG in a browser and without one, and the PNG."""

import random
import struct
import subprocess
import tempfile
from xml.etree import ElementTree

from browser import Browser
from program import GO_AFTER, GO_BEFORE, SAMPLE, ProgramTest

SVG = "{http://www.w3.org/2000/svg}"
STACKS = ("main;parse;read 10", "main;parse;parse;read 10", "main;draw 60", "idle 20")
NAMES = (
    "]]><script>window.ran=1</script>",
    '</text><image href="x" onerror="window.ran=1"/>',
    "a&amp<!-- 'b' \"c\" ${d} %1 $&",
    "名前 🔥",
)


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
        self.assertIn("A <title> sample by value: 100 · value > 0 · hide /idle/ · “parse” matches 20.0 %", words)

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
        self.assertIn(
            "new doubled same halved gone", words_of(self.export("out.svg", GO_AFTER, "--baseline", GO_BEFORE))
        )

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


class BrowserTest(ProgramTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser(cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        cls.addClassCleanup(cls.browser.close)

    def show(self, stacks, *options):
        self.browser.resize(1020, 600)
        self.browser.open(self.export("out.svg", self.write("in.folded", *stacks), *options))
        self.browser.wait_for("document.getElementById('search')")

    def tearDown(self):
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        requests = [event["request"]["url"] for event in self.browser.seen("Network.requestWillBeSent")]
        self.assertEqual(requests, [(self.folder / "out.svg").as_uri()])

    def text(self, identifier):
        return self.browser.evaluate(f"document.getElementById('{identifier}').textContent")

    def boxes(self):
        """Where the first box with each label lies in the window."""
        return self.browser.evaluate("""Object.fromEntries([...document.querySelectorAll("#boxes text")].reverse().map(
            (text) => [text.textContent, {...text.previousSibling.getBoundingClientRect().toJSON(),
                                          fill: text.previousSibling.getAttribute("fill")}]))""")

    def middle(self, label):
        box = self.boxes()[label]
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def test_a_click_zooms_and_escape_resets(self):
        self.show(STACKS)
        self.browser.click(*self.middle("parse"))
        self.assertEqual(
            {label: box["width"] for label, box in self.boxes().items()},
            {"all": 999, "main": 999, "parse": 999, "read": 499},
        )
        self.browser.click(*self.middle("main"))
        self.assertEqual(self.boxes()["draw"]["width"], 749)
        self.browser.press("Escape")
        self.assertEqual(self.boxes()["draw"]["width"], 599)

    def test_hovering_tells_the_weights(self):
        self.show(STACKS)
        self.browser.move(*self.middle("draw"))
        self.assertEqual(self.text("status"), "draw · total 60 (60.0 %) · self 60")
        self.assertEqual(
            self.browser.evaluate("document.querySelector('rect:hover').textContent"),
            "draw\ntotal 60 (60.0 %) · self 60",
        )

    def test_search_counts_no_stack_twice(self):
        self.show(STACKS)
        self.browser.press("f", with_control=True)
        self.browser.type("PARSE|idle")
        self.assertEqual(self.text("share"), "40.0 % matched")
        fills = {label: box["fill"] for label, box in self.boxes().items()}
        self.assertCountEqual([label for label in fills if fills[label] == fills["idle"]], ["parse", "idle"])
        self.browser.type("(")
        self.assertEqual(self.text("share"), "0.0 % matched")

    def test_an_exported_search_is_kept(self):
        self.show(STACKS, "--search", "read")
        self.assertEqual(self.text("share"), "20.0 % matched")
        self.assertEqual(self.boxes()["read"]["fill"], boxes_of(self.folder / "out.svg")["read"]["fill"])

    def test_a_share_that_misses_thin_frames_says_so(self):
        self.show(["a;x 1000000", "b;x 1"])
        self.browser.press("f", with_control=True)
        self.browser.type("x")
        self.assertEqual(self.text("share"), "at least 100.0 % matched")

    def test_it_fits_the_window(self):
        self.show(STACKS, "--width", 3000)
        self.browser.resize(520, 600)
        self.browser.wait_for("document.querySelector('#boxes rect').getBoundingClientRect().width == 499")

    def test_a_tall_graph_opens_at_its_root_with_the_controls_in_sight(self):
        self.show([";".join(f"f{depth}" for depth in range(200)) + " 1"])
        self.assertTrue(400 < self.boxes()["all"]["y"] < 600)
        self.assertTrue(0 <= self.browser.evaluate("document.getElementById('search').getBoundingClientRect().y") < 30)

    def test_names_stay_text(self):
        self.show([f"{name} 1" for name in NAMES], "--title", NAMES[0], "--search", "]]><script>")
        self.browser.resize(3000, 600)
        self.browser.wait_for("document.querySelector('#boxes rect').getBoundingClientRect().width > 2000")
        self.assertCountEqual(self.boxes(), ["all", *NAMES])
        for name in NAMES:
            self.browser.move(*self.middle(name))
            self.assertTrue(self.text("status").startswith(name))
        self.assertEqual(
            self.browser.evaluate("[window.ran ?? 0, document.querySelectorAll('script, image').length]"), [0, 1]
        )
