"""The window: how soon it is usable, how soon a first map appears, how steady its event loop is, and
whether it survives 2,000 random actions, and loses nothing in 20,000.

Each measurement starts the real app in a new process. Without a display it runs off screen.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.harness import Bench, timed
from explorer.base import desktop

# The command turns the collector off before it imports the window, and the probe imports the window first.
_PROBE = "import gc, sys; gc.disable(); from benchmarks.window_probe import probe; probe(*sys.argv[1:])"


def run_probe(script: str, *arguments: str | Path, **environment: str) -> dict[str, Any]:
    if not desktop.has_display():
        environment["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as settings:
        environment["LEXISCOPE_DATA"] = settings
        command = [sys.executable, "-c", _PROBE, script, settings, str(time.time()), *arguments]
        return json.loads(
            subprocess.run(command, env=os.environ | environment, stdout=subprocess.PIPE, check=True).stdout
        )


def _start(bench: Bench) -> None:
    bare, starts = [], []
    for _ in range(7):
        bare.append(
            timed(lambda: subprocess.run([sys.executable, "-c", "import PySide6.QtWidgets, pyqtgraph"], check=True))[1]
        )
        starts.append(run_probe("start"))
    ours, theirs = statistics.median(start["seconds"] for start in starts), statistics.median(bare)
    bench.check(f"times the bare import ({ours:.2f} s against {theirs:.2f} s)", ours / theirs, most=2)
    bench.check("of torch and umap, loaded by then", max(start["loaded"] for start in starts), most=0)


@contextmanager
def _after_set_up(bench: Bench) -> Iterator[dict[str, str]]:
    """Fill an empty cache as the launcher does, and give the variables that name it."""
    with tempfile.TemporaryDirectory() as empty:
        caches = {"LEXISCOPE_CACHE": empty, "NUMBA_CACHE_DIR": empty}
        seconds = _seconds_to_run(caches, "explorer.ui.precompile")
        bench.check("seconds that the set-up compiles, with no install beside it", round(seconds), most=60)
        yield caches


def _seconds_to_run(variables: dict[str, str], module: str, *arguments: str) -> float:
    command = sys.executable, "-m", module, *arguments
    return timed(lambda: subprocess.run(command, env=os.environ | variables, capture_output=True, check=True))[1]


def _first_use(bench: Bench) -> None:
    """Click on Train as soon as the window shows, after the launcher's set-up."""
    with _after_set_up(bench) as caches:
        found = run_probe("first-use", **caches)
    bench.check("seconds from the click on Train to a labelled map", found["labelled"], most=3)
    bench.check("seconds from the end of training to the finished map", found["finished"] - found["trained"], most=10)


def _first_commands(bench: Bench) -> None:
    """Train and map twice on the command line, after the launcher's set-up."""
    seconds = []
    with _after_set_up(bench) as caches, tempfile.TemporaryDirectory() as folder:
        compiled = set(Path(caches["NUMBA_CACHE_DIR"]).rglob("*.nbc"))
        for turn in ("first", "second"):
            runs = str(Path(folder, f"{turn}.lexi"))
            training = _seconds_to_run(caches, "explorer", "train", "sample:sotu", "--model", "skipgram", "--out", runs)
            mapping = _seconds_to_run(caches, "explorer", "map", runs, "--out", str(Path(folder, f"{turn}.png")))
            seconds.append(training + mapping)
        late = set(Path(caches["NUMBA_CACHE_DIR"]).rglob("*.nbc")) - compiled
    first, second = seconds
    bench.check(f"times as long as the second ({first:.1f} s against {second:.1f} s)", first / second, most=1.5)
    bench.check("kernels that they had to compile", len(late), most=0)


def _first_use_after_pip(bench: Bench) -> None:
    with tempfile.TemporaryDirectory() as empty:
        found = run_probe("first-use", LEXISCOPE_CACHE=empty, NUMBA_CACHE_DIR=empty)
    bench.check("seconds from the click on Train to a labelled map", found["labelled"], most=20)
    bench.note(f"trained after {found['trained']:.1f} s, and umap-learn's map after {found['finished']:.1f} s")


def _steadiness(bench: Bench) -> None:
    found = run_probe("steadiness", bench.file("wiki8.txt"), bench.file("peoples-daily.segmented.txt"))
    for phase, (usual, worst) in found.items():
        if phase.startswith("first"):
            bench.note(f"{phase}: {usual:.0f} ms at the 99th percentile, {worst:.0f} ms at worst")
        else:
            bench.check(f"{phase}, ms at the 99th percentile", round(usual), most=50)
            bench.check(f"{phase}, ms at worst", round(worst), most=250)


def _walk(bench: Bench) -> None:
    for seed in range(1, bench.seeds + 1):
        found = run_probe("walk", str(seed))
        bench.note(f"seed {seed}: " + ", ".join(f"{count} {move}" for move, count in found["moves"].items()))
        bench.note("MB after each tenth: " + ", ".join(map(str, memory := found["megabytes"])))
        bench.check("errors", found["errors"], most=0)
        bench.check("jobs that Stop doesn't end", found["jobs"], most=0)
        bench.check("threads left after closing", found["threads"], most=0)
        bench.check(f"seconds for the slowest action, {found['longest'][1]}", round(found["longest"][0], 1), most=5)
        bench.check(
            "memory in the last third, over that in the middle one", max(memory[7:]) / max(memory[4:7]), most=1.1
        )


def _ledger(bench: Bench) -> None:
    for seed in range(1, bench.seeds + 1):
        found = run_probe("ledger", str(seed))
        bench.note(f"seed {seed}: " + ", ".join(f"{count} {move}" for move, count in found["moves"].items()))
        bench.check(f"faults in 20,000 actions {found['fault']}".strip(), bool(found["fault"]), most=0)


ROWS = {
    "start": _start,
    "first-use": _first_use,
    "first-commands": _first_commands,
    "first-use-after-pip": _first_use_after_pip,
    "steadiness": _steadiness,
    "walk": _walk,
    "ledger": _ledger,
}
