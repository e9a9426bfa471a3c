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


def _first_use(bench: Bench) -> None:
    """After the launcher's set-up, with the click as soon as the window shows."""
    with tempfile.TemporaryDirectory() as empty:
        caches = {"LEXISCOPE_CACHE": empty, "NUMBA_CACHE_DIR": empty}
        command = sys.executable, "-m", "explorer.ui.precompile"
        _, seconds = timed(lambda: subprocess.run(command, env=os.environ | caches, capture_output=True, check=True))
        bench.note(f"the set-up compiles for {seconds:.0f} s")
        found = run_probe("first-use", **caches)
    bench.check("seconds from the click on Train to a labelled map", found["labelled"], most=3)
    bench.check("seconds from the end of training to the finished map", found["finished"] - found["trained"], most=10)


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
    "first-use-after-pip": _first_use_after_pip,
    "steadiness": _steadiness,
    "walk": _walk,
    "ledger": _ledger,
}
