"""Takes each profile of a corpus through pprof and OTLP and back: convert_corpus.py FOLDER."""

import json
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from program import folded, report, run

SUFFIX = ".expected.json"


def reads_back(copy, stacks, measure):
    """A difference reads back with both its sides, unless its measure is named."""
    if folded(copy) == stacks:
        return True
    return "total_before" in report("top", copy) and folded(copy, "--measure", measure) == stacks


def outcomes(expectation):
    profile = expectation.with_name(expectation.name.removesuffix(SUFFIX))
    for check in json.loads(expectation.read_text(encoding="utf-8")).get("checks", []):
        options = [word for key in ("type", "measure", "where") if check.get(key) for word in (f"--{key}", check[key])]
        stacks = folded(profile, *options)
        for extension in ("pb.gz", "otlp"):
            with tempfile.TemporaryDirectory() as folder:
                copy = Path(folder, f"copy.{extension}")
                export = run("export", profile, *options, "-o", copy)
                if export.returncode != 0 and b"whole numbers" in export.stderr:
                    yield "refused for their fractions"
                elif export.returncode == 0 and reads_back(copy, stacks, check.get("measure")):
                    yield "kept"
                else:
                    print(f"{profile.name} {options} as {extension} differs. {export.stderr.decode()}")
                    yield "changed"


def main():
    with ThreadPoolExecutor(2) as pool:
        counts = sum(pool.map(lambda path: Counter(outcomes(path)), Path(sys.argv[1]).rglob(f"*{SUFFIX}")), Counter())
    print("Round trips:", ", ".join(f"{count} {outcome}" for outcome, count in counts.most_common()))
    return 0 if counts["kept"] and not counts["changed"] else 1


if __name__ == "__main__":
    sys.exit(main())
