"""Runs clang-tidy on a built tree, skipping what was clean before and has not changed: tidy.py BUILD [PATTERN]."""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CONFIG = ROOT / ".clang-tidy"
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "emberglass-tidy"
GENERATED = re.compile(r"_autogen/|/qrc_[^/]*$|\.pb\.cc$")
JOBS = 2
# The commands are g++'s, whose warnings the build has already held them to.
TIDY = ["clang-tidy-22", "--quiet", f"--config-file={CONFIG}", "--extra-arg=-w"]


@functools.cache
def digest_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes().replace(bytes(ROOT), b"")).hexdigest()


def stamp_for(build: Path, command: str) -> Path | None:
    """Names the command and all that it reads. None if the build has no current record of that."""
    words = shlex.split(command)
    query = ["ninja", "-C", str(build), "-t", "deps", words[words.index("-o") + 1]]
    heading, *included = subprocess.run(query, capture_output=True, text=True, check=False).stdout.split("\n")
    if "(VALID)" not in heading:
        return None
    files = [CONFIG, Path(__file__), *(build / name.strip() for name in included if name.strip())]
    key = command.replace(str(ROOT), "") + "".join(map(digest_of, files))
    return CACHE / hashlib.sha256(key.encode()).hexdigest()


def is_clean(build: Path, entry: dict[str, str]) -> bool:
    stamp = stamp_for(build, entry["command"])
    if stamp and stamp.exists():
        return True
    run = subprocess.run([*TIDY, "-p", str(build), entry["file"]], capture_output=True, text=True, check=False)
    if run.returncode != 0:
        print(run.stdout or run.stderr, flush=True)
    elif stamp:
        stamp.touch()
    return run.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    pattern = re.compile(sys.argv[2] if len(sys.argv) > 2 else "")
    database = json.loads((build / "compile_commands.json").read_text())
    entries = {entry["file"]: entry for entry in database if not GENERATED.search(entry["file"])}
    chosen = [entry for name, entry in entries.items() if pattern.search(name)]
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(JOBS) as pool:
        results = list(pool.map(functools.partial(is_clean, build), chosen))
    print(f"clang-tidy: {sum(results)} of {len(results)} units are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
