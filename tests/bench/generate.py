"""Fills a folder with an input of each format, and its `shapes` with awkward ones: generate.py FOLDER TENTHS.

TENTHS is their size, where 10 is the usual. Inputs that are there already are kept. The JFR file is a real recording,
joined to itself. The others are synthetic, and the same on every run.
"""

import functools
import gzip
import json
import random
import shutil
import struct
import subprocess
import sys
import tempfile
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path

from wire import double, nested, number, packed, text, tfrecord

FIXTURES = Path(__file__).parents[1] / "fixtures"
TENTHS = int(sys.argv[2])
FUNCTIONS = 2_000 * TENTHS
STACKS = 10_000 * TENTHS
THREADS = 16
START_SECONDS = 1_700_000_000
NAMES = [f"example.module{index % 97}.Component{index % 1009}.operation{index}" for index in range(FUNCTIONS)]


@functools.cache
def stacks() -> list[list[int]]:
    """Root first. Each branches off an earlier one near its leaf, so that they share prefixes as real ones do."""
    dice = random.Random(1)
    made = [list(range(12))]
    while len(made) < STACKS:
        stem = dice.choice(made)
        stack = stem[: max(3, len(stem) - int(dice.expovariate(1 / 4)))]
        for _ in range(dice.randint(1, 13)):
            stack.append((stack[-1] * 31 + dice.randrange(8) * 977) % FUNCTIONS)
        made.append(stack)
    return made


def leaf_first_ids(stack: list[int]) -> list[int]:
    return [function + 1 for function in reversed(stack)]


def write_folded(path: Path) -> None:
    with path.open("w") as file:
        for index, stack in enumerate(stacks()):
            print(";".join(NAMES[function] for function in stack), index % 50 + 1, file=file)


def write_perf_script(path: Path) -> None:
    lines = [f"\t{0x1000 + index * 64:16x} {name}+0x1c (/opt/example/server)\n" for index, name in enumerate(NAMES)]
    with path.open("w") as file:
        for index, stack in enumerate(stacks()):
            file.write(
                f"server {100 + index % THREADS} [00{index % 2}] {1000 + index / 1000:.6f}: 1000000 cpu-clock:\n"
            )
            file.write("".join(lines[function] for function in reversed(stack)) + "\n")


def write_pprof(path: Path) -> None:
    strings = ["", "cpu", "nanoseconds", "thread", *NAMES]
    parts = [nested(1, number(1, 1), number(2, 2))]
    for index, stack in enumerate(stacks()):
        sample = packed(1, leaf_first_ids(stack)) + packed(2, [10_000_000])
        parts += [
            nested(2, sample, nested(3, number(1, 3), number(3, 1 + (index + copy) % THREADS))) for copy in range(3)
        ]
    for entry in range(1, FUNCTIONS + 1):
        parts.append(nested(4, number(1, entry), number(3, entry * 64), nested(4, number(1, entry), number(2, 10))))
        parts.append(nested(5, number(1, entry), number(2, entry + 3)))
    path.write_bytes(gzip.compress(b"".join(parts + [text(6, string) for string in strings]), 6))


OTLP_STRINGS = ["", "cpu", "nanoseconds", "thread.name", *NAMES]


def otlp_samples(events_each: int) -> Iterator[tuple[int, int, list[int], list[int]]]:
    """The stack, the attribute, and each event's value and time."""
    for index in range(STACKS):
        times = [START_SECONDS * 10**9 + (turn * STACKS + index) * 10_000 for turn in range(events_each)]
        yield index + 1, 1 + index % THREADS, [1000 + time // 10_000 % 999 for time in times], times


def write_otlp(path: Path) -> None:
    samples = [
        nested(2, number(1, stack), packed(2, [thread]), packed(4, values), nested(5, struct.pack("<20Q", *times)))
        for stack, thread, values, times in otlp_samples(20)
    ]
    tables = [nested(field) for field in (1, 2, 3, 4, 6, 7)]
    for entry in range(1, FUNCTIONS + 1):
        tables += [nested(2, nested(3, number(1, entry), number(2, 10))), nested(3, number(1, entry + 3))]
    tables += [text(5, string) for string in OTLP_STRINGS]
    tables += [nested(6, number(1, 3), nested(2, text(1, f"worker-{thread}"))) for thread in range(THREADS)]
    tables += [nested(7, packed(1, leaf_first_ids(stack))) for stack in stacks()]
    profile = nested(2, nested(1, number(1, 1), number(2, 2)), *samples)
    path.write_bytes(nested(1, nested(2, profile)) + nested(2, *tables))


def write_otlp_json(path: Path) -> None:
    samples = [
        {
            "stackIndex": stack,
            "attributeIndices": [thread],
            "values": list(map(str, values)),
            "timestampsUnixNano": list(map(str, times)),
        }
        for stack, thread, values, times in otlp_samples(10)
    ]
    entries = range(1, FUNCTIONS + 1)
    threads = [{"keyStrindex": 3, "value": {"stringValue": f"worker-{thread}"}} for thread in range(THREADS)]
    dictionary = {
        "mappingTable": [{}],
        "locationTable": [{}, *({"lines": [{"functionIndex": entry, "line": "10"}]} for entry in entries)],
        "functionTable": [{}, *({"nameStrindex": entry + 3} for entry in entries)],
        "linkTable": [{}],
        "stringTable": OTLP_STRINGS,
        "attributeTable": [{}, *threads],
        "stackTable": [{}, *({"locationIndices": leaf_first_ids(stack)} for stack in stacks())],
    }
    profile = {"sampleType": {"typeStrindex": 1, "unitStrindex": 2}, "samples": samples}
    message = {"resourceProfiles": [{"scopeProfiles": [{"profiles": [profile]}]}], "dictionary": dictionary}
    path.write_text(json.dumps(message, separators=(",", ":")))


def write_tensorflow_dump(path: Path) -> None:
    """One training step, repeated with its times, since checksums are slow in Python."""
    operations, frames, steps, full_health = 1000, 200, 50 * TENTHS, 4
    frame_ids = [str(uuid.UUID(int=frame)) for frame in range(frames)]

    def event(field: int, *parts: bytes, order: int = 0) -> bytes:
        return tfrecord(double(1, START_SECONDS + order / 1000) + nested(field, *parts))

    def location(operation: int) -> bytes:
        return nested(8, text(1, "host"), *(text(2, frame_ids[frame % frames]) for frame in stacks()[operation][:12]))

    def health(field: int, operation: int) -> bytes:
        counts = struct.pack("<11d", operation, -1, 1, 2, 64, 0, 0, operation % 100 == 99, 30, 0, 34)
        return nested(field, number(1, 2), nested(2, nested(2, number(1, 11))), nested(4, counts))

    def creation(index: int) -> bytes:
        names = text(1, "MatMul") + text(2, f"dense_{index}/MatMul") + text(3, "step") + text(4, "graph")
        return event(7, names, number(7, 1), location(index), packed(9, [index]))

    def trace(index: int) -> bytes:
        names = text(1, "graph") + text(2, f"dense_{index}/MatMul") + text(6, "/job:localhost/task:0/device:CPU:0")
        return event(10, names, number(4, full_health), health(5, index), order=index)

    def execution(index: int) -> bytes:
        outputs = number(2, 1) + packed(5, [index]) + number(6, full_health) + health(7, index)
        return event(9, text(1, "AddV2"), outputs, location(index), order=index)

    def frame(index: int) -> bytes:
        return event(6, text(1, frame_ids[index]), nested(2, number(2, index + 1), text(4, f"layer_{index}")))

    files = {
        "metadata": event(3, text(1, "2.19.0"), text(2, "debug.Event:1"), text(3, "run")),
        "source_files": event(4, text(1, "/example/train.py"), text(2, "host"), text(3, "x = layer(x)") * frames),
        "stack_frames": b"".join(map(frame, range(frames))),
        "graphs": event(8, text(1, "graph"), text(2, "step")) + b"".join(map(creation, range(operations))),
        "execution": b"".join(map(execution, range(60))) * steps,
        "graph_execution_traces": b"".join(map(trace, range(operations))) * steps,
    }
    path.mkdir()
    for suffix, records in files.items():
        (path / f"tfdbg_events.{START_SECONDS}.host.{suffix}").write_bytes(records)


def write_tuningfork(path: Path) -> None:
    timers = 500

    def ints(*values: int) -> bytes:
        return struct.pack(f">{len(values)}I", *values)

    def string(value: str) -> bytes:
        return ints(len(value)) + value.encode()

    def chunk(kind: int, body: bytes) -> bytes:
        return ints(0xDEADBEEF, 0xCAFEBABE, len(body), kind) + body

    names = [f"Interval {edge}: phase {timer}" for timer in range(timers) for edge in ("Start", "Stop")]
    types = b"".join(ints(index) + string(name) + string("") + ints(0, 0, 0, 0) for index, name in enumerate(names))
    with path.open("wb") as file:
        file.write(ints(0xCAFEFEED, 0x2BAD4DFB, 1, 4, 0))
        file.write(chunk(1, ints(1) + string("Tick Frequency") + string("1000000000")))
        file.write(chunk(2, ints(THREADS) + b"".join(ints(1, feedlet) for feedlet in range(THREADS))))
        file.write(chunk(4, ints(len(names)) + types))
        for batch in range(STACKS // 200):
            edges: list[int] = []
            for stack in stacks()[batch * 200 : (batch + 1) * 200]:
                starts = list(dict.fromkeys(function % timers * 2 for function in stack[:16]))
                edges += starts + [start + 1 for start in reversed(starts)]
            events = b"".join(struct.pack(">qi", batch * 10**7 + turn * 1000, edge) for turn, edge in enumerate(edges))
            file.write(chunk(5, ints(batch % THREADS, batch // THREADS) + events))


def record_jfr(path: Path) -> None:
    """The sample's program, with allocation buffers so small that it records millions of them."""
    source = FIXTURES / "producers/Bookshop.java"
    events = ["jdk.ObjectAllocationInNewTLAB", "jdk.ObjectAllocationOutsideTLAB"]
    settings = "".join(f",+{name}#enabled=true,+{name}#stackTrace=true" for name in events)
    options = ["-XX:TLABSize=2k", "-XX:-ResizeTLAB", f"-XX:StartFlightRecording:settings=none,maxsize=2g{settings}"]
    with tempfile.TemporaryDirectory() as classes:
        subprocess.run(["javac", "-d", classes, source], check=True)
        subprocess.run(
            ["java", "-cp", classes, *options, "bookshop.Bookshop", path], check=True, stdout=subprocess.DEVNULL
        )


def write_jfr(path: Path) -> None:
    recording = Path(sys.argv[1]).with_name("recording.jfr")
    if not recording.exists():
        record_jfr(path)
        path.rename(recording)
    path.write_bytes(recording.read_bytes() * TENTHS)


def write_deep_stack(path: Path) -> None:
    path.write_text(";".join(NAMES[depth % FUNCTIONS] for depth in range(3_000 * TENTHS)) + " 1\n")


def write_many_children(path: Path) -> None:
    path.write_text("".join(f"main;handler{index} 1\n" for index in range(100_000 * TENTHS)))


def write_many_threads(path: Path) -> None:
    events = (f"task-{index} {index} 1.000001: cycles:\n\t10 run (/app)\n\n" for index in range(100_000 * TENTHS))
    path.write_text("".join(events))


def write_many_messages(path: Path) -> None:
    message = (FIXTURES / "small.otlp").read_bytes()
    path.write_bytes((struct.pack(">I", len(message)) + message) * 1_000 * TENTHS)


def write_many_files(path: Path) -> None:
    path.mkdir()
    for index in range(100 * TENTHS):
        shutil.copyfile(FIXTURES / "small.jfr", path / f"{index}.jfr")


def main() -> None:
    writers: dict[str, Callable[[Path], None]] = {
        "made.folded": write_folded,
        "made.perf.txt": write_perf_script,
        "made.pb.gz": write_pprof,
        "made.otlp": write_otlp,
        "made.otlp.json": write_otlp_json,
        "made.tfdbg": write_tensorflow_dump,
        "made.trace": write_tuningfork,
        "shapes/deep-stack.folded": write_deep_stack,
        "shapes/many-children.folded": write_many_children,
        "shapes/many-threads.perf.txt": write_many_threads,
        "shapes/many-messages.otlp": write_many_messages,
        "shapes/many-files": write_many_files,
    }
    if shutil.which("javac"):
        writers["bookshop.jfr"] = write_jfr
    else:
        print("There is no JDK, so no JFR input is made.", file=sys.stderr)
    folder = Path(sys.argv[1])
    (folder / "shapes").mkdir(parents=True, exist_ok=True)
    # Each is moved in when whole, so that an interrupted run leaves no half of one.
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        for name, write in writers.items():
            if not (folder / name).exists():
                print(f"Making {name}", file=sys.stderr)
                made = Path(scratch, Path(name).name)
                write(made)
                made.rename(folder / name)


if __name__ == "__main__":
    main()
