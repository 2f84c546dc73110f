"""The translations are complete, follow the locale, and leave output for machines alone."""

import json
import os
import re
import shutil
import subprocess
import unicodedata
from xml.etree import ElementTree

from program import GO_AFTER, GO_BEFORE, JFR, NAN_DUMP, OTLP, ROOT, ProgramTest, output, run

LUPDATE = os.environ.get("LUPDATE", "/usr/lib/qt6/bin/lupdate")
CATALOGUES = sorted(ROOT.glob("translations/*.ts"))
LOCALES = [{"LC_ALL": "de_DE.UTF-8"}, {"LC_ALL": "zh_CN.UTF-8"}]
# What a translation must repeat exactly: placeholders, options and code.
VERBATIM = re.compile(r"%L?[1-9n]|%[fl]|--[a-z-]+|`[^`]+`")


def messages(catalogue):
    """Each message's <translation>, by its context, source and comment."""
    return {
        (context.findtext("name"), message.findtext("source"), message.findtext("comment")): message.find("translation")
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
    }


def without(keys, value):
    if isinstance(value, dict):
        return {key: without(keys, member) for key, member in value.items() if key not in keys}
    return [without(keys, member) for member in value] if isinstance(value, list) else value


class CatalogueTest(ProgramTest):
    def test_they_hold_exactly_the_strings_of_the_code(self):
        fresh = self.folder / "fresh_de.ts"
        subprocess.run([LUPDATE, "app", "model", "views", "-ts", fresh], cwd=ROOT, check=True, capture_output=True)
        wanted = messages(fresh).keys()
        self.assertEqual({context for context, _, _ in wanted}, {"emberglass"})
        self.assertGreaterEqual(len(CATALOGUES), 2)
        for catalogue in CATALOGUES:
            with self.subTest(catalogue.name):
                held = messages(catalogue).keys()
                self.assertEqual(wanted - held, set(), "are missing: run ./dev translate")
                self.assertEqual(held - wanted, set(), "are obsolete: run ./dev translate")

    def test_each_string_is_translated_and_keeps_its_placeholders(self):
        for catalogue in CATALOGUES:
            for (_, source, _), translation in messages(catalogue).items():
                with self.subTest(catalogue.name, source=source):
                    self.assertIsNone(translation.get("type"))
                    self.assertTrue(translation.text)
                    self.assertCountEqual(VERBATIM.findall(translation.text), VERBATIM.findall(source))
                    self.assertEqual(translation.text.count("&"), source.count("&"))


class LocaleTest(ProgramTest):
    def test_the_first_known_language_is_spoken(self):
        empty = self.write("empty")
        english, german, chinese = "It is empty.", "Die Datei ist leer.", "文件为空。"
        for locale, languages, expected in (
            ("de_DE", "", german),
            ("de_AT", "", german),
            ("zh_CN", "", chinese),
            ("zh_SG", "", chinese),
            ("zh_TW", "zh_TW:de", german),
            ("fr_FR", "", english),
            ("en_US", "zh_Hans", chinese),
            ("fr_FR", "fr:de:en", german),
            ("en_GB", "en_GB:de", english),
            ("de_DE", "en:de", english),
        ):
            with self.subTest(locale=locale, languages=languages):
                self.assertFails(1, expected, "top", empty, env={"LC_ALL": f"{locale}.UTF-8", "LANGUAGE": languages})

    def test_chinese_headings_line_up_on_a_terminal(self):
        heading, row = output("top", self.write("in.folded", "ab 1"), env=LOCALES[1]).splitlines()[-2:]
        self.assertTrue(heading.endswith("函数"), heading)
        cells = sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in heading[:-2])
        self.assertEqual(cells, row.index("ab"))

    def test_output_for_machines_is_the_same(self):
        shutil.copy(JFR, self.folder / "copy.jfr")
        for inputs in ([JFR, self.folder / "copy.jfr"], [OTLP], [NAN_DUMP], [GO_AFTER, "--baseline", GO_BEFORE]):
            commands = [["top", "--format", "csv"], ["top", "--format", "json"]]
            formats = ["csv", "folded", "pprof"] + ([] if "--baseline" in inputs else ["otlp"])
            commands += [["export", "--format", name, "-o", "-"] for name in formats]
            for command in commands:
                with self.subTest(command=command, inputs=inputs):
                    english = run(*command, *inputs)
                    self.assertEqual(english.returncode, 0, english.stderr)
                    for locale in LOCALES:
                        self.assertEqual(run(*command, *inputs, env=locale).stdout, english.stdout)

    def test_info_translates_only_what_is_for_people(self):
        for inputs in ([JFR], [OTLP], [NAN_DUMP], [GO_AFTER], [self.write("in.folded", "a;b 1234.5", "no weight")]):
            english = json.loads(output("info", "--json", *inputs))
            for locale in LOCALES:
                with self.subTest(inputs=inputs, locale=locale):
                    translated = json.loads(output("info", "--json", *inputs, env=locale))
                    for_people = {"description", "label", "notices", "subject", "amount", "cause"}
                    self.assertEqual(without(for_people, translated), without(for_people, english))
        self.assertIn("Eine Op wurde", output("info", "--json", NAN_DUMP, env=LOCALES[0]))
