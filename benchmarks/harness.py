"""What the benchmarks share: finding data, timing, and holding a figure to its target."""

import contextlib
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

import psutil

import explorer
from explorer.text.corpus import Corpus

Result = TypeVar("Result")


@dataclass
class Bench:
    data: Path
    threads: int
    seeds: int
    missed: bool = False

    def file(self, name: str) -> Path:
        found = next(self.data.rglob(name), None)
        if found is None:
            sys.exit(f"{name} isn't under {self.data.resolve()}. docs/benchmarks.md says where to get it.")
        return found

    def ptb(self) -> Corpus:
        train, valid, test = (self.file(f"ptb.{part}.txt") for part in ("train", "valid", "test"))
        return explorer.load_corpus(train, valid=valid, test=test, tokenizer="whitespace", min_count=1)

    def note(self, text: str) -> None:
        print(f"  {text}", flush=True)

    def check(self, what: str, value: float, *, least: float | None = None, most: float | None = None) -> None:
        met = (least is None or value >= least) and (most is None or value <= most)
        self.missed |= not met
        bounds = [
            f"{word} {bound:.6g}" for word, bound in (("at least", least), ("at most", most)) if bound is not None
        ]
        self.note(f"{'met   ' if met else 'MISSED'} {what}: {value:.6g} ({', '.join(bounds)})")


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    started = time.perf_counter()
    return work(), time.perf_counter() - started


class Usage(NamedTuple):
    seconds: float
    gigabytes: float  # the peak of the process's own memory, without files that it maps
    output: str


def measured(command: Sequence[str | Path]) -> Usage:
    """Run a command in a process of its own."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        started, peak = time.perf_counter(), 0
        process = psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=errors)
        while process.poll() is None:
            with contextlib.suppress(psutil.Error):
                memory = process.memory_info()
                peak = max(peak, memory.rss - getattr(memory, "shared", 0))
            time.sleep(0.01)
        seconds = time.perf_counter() - started
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            sys.exit(f"{command[0]} failed:\n{errors.read()[-2000:]}")
        return Usage(seconds, peak / 1e9, output.read())
