"""The SVG as a page, in Chromium and in Firefox."""

import random
import re
import tempfile
import time

from chromium import Chromium
from firefox import Firefox
from program import GO_AFTER, GO_BEFORE, ProgramTest
from test_pictures import STACKS, boxes_of, words_of

NAMES = (
    "]]><script>window.ran=1</script>",
    '</text><image href="x" onerror="window.ran=1"/>',
    "a&amp<!-- 'b' \"c\" ${d} %1 $&",
    "名前 🔥",
)
DEEP = ";".join(f"f{depth}" for depth in range(200)) + " 1"


class PageChecks:
    @classmethod
    def setUpClass(cls):
        cls.browser = cls.Browser(cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        cls.addClassCleanup(cls.browser.close)

    def until(self, read, expected):
        """Searches and redraws end a moment after the event that starts them."""
        deadline = time.monotonic() + 60
        while read() != expected and time.monotonic() < deadline:
            time.sleep(0.02)
        self.assertEqual(read(), expected)

    def wait_for(self, condition):
        self.until(lambda: self.browser.evaluate(f"Boolean({condition})"), True)

    def open(self, path):
        self.browser.resize(1020, 600)
        self.browser.open(path)
        self.wait_for("document.querySelector('#graph[data-is-ready]')")

    def show(self, stacks, *options):
        self.open(self.export("out.svg", self.write("in.folded", *stacks), *options))

    def text(self, identifier):
        return self.browser.evaluate(f"document.getElementById('{identifier}').textContent")

    def place(self, selector):
        return self.browser.evaluate(f"document.querySelector('{selector}').getBoundingClientRect().toJSON()")

    def boxes(self):
        """Where the first box with each label lies in the window."""
        return self.browser.evaluate("""Object.fromEntries([...document.querySelectorAll("#boxes text")].reverse().map(
            (text) => [text.textContent, {...text.previousSibling.getBoundingClientRect().toJSON(),
                                          fill: text.previousSibling.getAttribute("fill")}]))""")

    def percents(self):
        boxes = self.boxes()
        return {label: round(100 * box["width"] / boxes["all"]["width"]) for label, box in boxes.items()}

    def middle(self, label):
        box = self.boxes()[label]
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def is_in_sight(self, box):
        return self.place("#graph")["top"] <= box["top"] + 1 < box["bottom"] - 1 <= self.place("#graph")["bottom"]

    def search(self, text):
        self.browser.press("f", with_control=True)
        self.browser.type(text)

    def assertFinds(self, text, answer):
        self.search(text)
        self.until(lambda: self.text("share"), answer)

    def use_expressions(self):
        button = self.place("#regex")
        self.browser.click(button["x"] + 5, button["y"] + 5)

    def test_a_click_zooms_and_escape_resets(self):
        self.show(STACKS)
        self.browser.click(*self.middle("parse"))
        self.assertEqual(self.percents(), {"all": 100, "main": 100, "parse": 100, "read": 50})
        self.browser.click(*self.middle("main"))
        self.assertEqual(self.percents()["draw"], 75)
        self.browser.press("Escape")
        self.assertEqual(self.percents()["draw"], 60)

    def test_back_undoes_a_zoom(self):
        self.show(STACKS)
        self.browser.click(*self.middle("main"))
        self.browser.click(*self.middle("draw"))
        for share in (75, 60):
            self.browser.evaluate("history.back()")
            self.until(lambda: self.percents()["draw"], share)

    def test_hovering_tells_the_weights(self):
        self.show(STACKS)
        self.browser.move(*self.middle("draw"))
        self.assertEqual(self.text("status"), "draw · total 60 (60.0 %) · self 60")
        self.assertEqual(
            self.browser.evaluate("document.querySelector('#boxes title').textContent"),
            "draw\ntotal 60 (60.0 %) · self 60",
        )

    def test_a_comparison_tells_its_samples(self):
        self.open(self.export("out.svg", GO_AFTER, "--baseline", GO_BEFORE))
        self.browser.move(*self.middle("all"))
        self.assertRegex(self.text("status"), r"\d+ → \d+ samples")

    def test_the_keyboard_selects_zooms_and_reads(self):
        self.show(STACKS)
        for key in ("ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight"):
            self.browser.press(key)
        self.assertEqual(self.text("status"), "parse · total 20 (20.0 %) · self 0")
        self.browser.press("Enter")
        self.assertEqual(self.percents()["parse"], 100)

    def test_a_name_is_found_as_it_is_shown(self):
        self.show(["lambda$record$1 10", "operator[] 20", "[unknown] 30", "known 40"])
        self.assertFinds("lambda$record$1", "10.0 % of the total")
        self.assertFinds("OPERATOR[]", "20.0 % of the total")
        self.assertFinds("[unknown]", "30.0 % of the total")

    def test_an_expression_counts_no_stack_twice(self):
        self.show(STACKS)
        self.use_expressions()
        self.assertFinds("PARSE|idle", "40.0 % of the total")
        fills = {label: box["fill"] for label, box in self.boxes().items()}
        self.assertCountEqual([label for label in fills if fills[label] == fills["idle"]], ["parse", "idle"])

    def test_a_bad_expression_is_told_from_no_match(self):
        self.show(STACKS)
        self.use_expressions()
        self.search("parse(")
        self.wait_for("document.querySelector('#search[aria-invalid=true]')")
        complaint = self.text("share")
        self.browser.type("x)")
        self.wait_for("document.querySelector('#search[aria-invalid=false]')")
        self.assertNotIn(self.text("share"), ("", complaint))

    def test_no_expression_freezes_the_page(self):
        self.show(["com.example.a_very_long_name_of_a_package.and_another_as_long_as_that.Bar 3", "x.Foo 1"])
        self.use_expressions()
        self.assertFinds(r"(\w+\.?)+Foo", "25.0 % of the total")

    def test_expressions_match_what_the_command_matches(self):
        names = ["get", "getAll", "a.b", "axb", "f12", "f 1", "Größe", "x::y<z>", "[k]", "aaa", "a-b"]
        stacks = [f"{name} {2**index}" for index, name in enumerate(names)]
        patterns = [r"^get$", r"a\.b|f\d{2}", r"[^a-z]\d", r"\bb", "(?:a){3}", "GRÖ", r"[[:punct:]]", r"\Qa.b\E", r"\s"]
        self.show(stacks)
        self.use_expressions()
        for pattern in patterns:
            words = words_of(self.export("other.svg", self.folder / "in.folded", "--search", pattern))
            self.assertFinds(pattern, re.search(r"matches (\S+ %)", words)[1] + " of the total")

    def test_an_exported_search_is_kept_and_is_of_the_whole(self):
        self.show(STACKS, "--search", "READ", "--zoom", "main")
        self.assertIn("matches 20.0 %", words_of(self.folder / "out.svg"))
        self.assertEqual(self.text("share"), "20.0 % of the total")
        self.assertEqual(self.boxes()["read"]["fill"], boxes_of(self.folder / "out.svg")["read"]["fill"])
        self.assertFinds("draw", "60.0 % of the total")

    def test_the_share_counts_thin_frames(self):
        self.show(["wide 90000", *(f"thin{index};x 5" for index in range(2000))])
        self.assertFinds("x", "10.0 % of the total")

    def test_the_share_of_very_many_thin_frames_is_closely_bounded(self):
        dice = random.Random(1)
        leaves = [dice.choices(["needle", "hay"], [1, 8])[0] for _ in range(100_000)]
        self.show(f"main;g{index % 1000};h{index // 1000};{leaf} 1" for index, leaf in enumerate(leaves))
        self.search("needle")
        self.wait_for("document.getElementById('share').textContent.includes('±')")
        share, margin = map(float, re.findall(r"[\d.]+", self.text("share")))
        self.assertAlmostEqual(share, leaves.count("needle") / 1000, delta=margin)
        self.assertLess(margin, 2)

    def test_a_filler_explains_itself(self):
        self.show(["wide 90000", *(f"thin{index} 5" for index in range(2000))])
        self.browser.move(self.place("#boxes")["x"] + 40, self.middle("wide")[1])
        self.assertIn("too thin", self.text("status"))

    def test_enter_goes_to_a_match_that_is_out_of_sight(self):
        self.show([DEEP])
        self.assertFinds("f190", "100.0 % of the total")
        self.assertFalse(self.is_in_sight(self.boxes()["f190"]))
        self.browser.press("Enter")
        self.until(lambda: self.is_in_sight(self.boxes()["f190"]), True)

    def test_escape_in_the_search_box_keeps_the_zoom(self):
        self.show(STACKS)
        self.browser.click(*self.middle("main"))
        self.assertFinds("read", "20.0 % of the total")
        self.browser.press("Escape")
        self.until(lambda: self.text("share"), "")
        self.assertEqual(self.percents()["draw"], 75)

    def test_a_tall_graph_opens_at_its_root_with_the_controls_in_sight(self):
        self.show([DEEP])
        self.assertTrue(self.is_in_sight(self.boxes()["all"]))
        self.assertTrue(0 <= self.place("#search")["y"] < 30)

    def test_resizing_keeps_the_place(self):
        self.show([DEEP], "--width", 3000)
        self.assertFinds("f100", "100.0 % of the total")
        self.browser.press("Enter")
        self.until(lambda: self.is_in_sight(self.boxes()["f100"]), True)
        self.browser.resize(620, 700)
        self.until(lambda: 550 < self.boxes()["all"]["width"] < 620, True)
        self.assertTrue(self.is_in_sight(self.boxes()["f100"]))

    def test_names_stay_text(self):
        self.show([";".join(NAMES) + " 1"], "--title", NAMES[0], "--search", "]]><script>")
        self.assertCountEqual(self.boxes(), ["all", *NAMES])
        for name in NAMES:
            self.browser.move(*self.middle(name))
            self.assertTrue(self.text("status").startswith(name))
        self.assertEqual(
            self.browser.evaluate("[window.ran ?? 0, document.querySelectorAll('script, image').length]"), [0, 1]
        )


class ChromiumTest(PageChecks, ProgramTest):
    Browser = Chromium

    def tearDown(self):
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        requests = [event["request"]["url"] for event in self.browser.seen("Network.requestWillBeSent")]
        self.assertEqual(requests, [(self.folder / "out.svg").as_uri()])

    def test_a_phone_gets_full_size_text_and_a_title_that_nothing_covers(self):
        self.show(STACKS, "--title", "A title that is as long as many are")
        self.browser.resize(390, 800, is_phone=True)
        self.until(lambda: self.boxes()["all"]["width"] < 390, True)
        self.assertEqual(self.browser.evaluate("[innerWidth, visualViewport.scale]"), [390, 1])
        self.assertGreaterEqual(self.place("#search")["top"], self.place("h1")["bottom"])
        self.assertLessEqual(self.place("#reset")["right"], 390)


class FirefoxTest(PageChecks, ProgramTest):
    Browser = Firefox
