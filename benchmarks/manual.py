"""Runs the manual's commands and its Python example as they are written, in an empty folder."""

import subprocess
import sys
import tempfile
from functools import partial

from benchmarks.harness import Bench, timed
from tests.manual import blocks, commands


def _run(bench: Bench, jobs: dict[str, list[str]]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, arguments in jobs.items():
            done, seconds = timed(
                partial(subprocess.run, [sys.executable, *arguments], cwd=folder, capture_output=True)
            )
            bench.check(f"exit status of {name}, after {seconds:.0f} s", done.returncode, least=0, most=0)
            if done.returncode:
                bench.note(done.stderr.decode(errors="replace")[-500:])


def _commands(bench: Bench) -> None:
    _run(bench, {" ".join(arguments): ["-m", "explorer", *arguments] for arguments in commands()})


def _python(bench: Bench) -> None:
    _run(bench, {f"example {number}": ["-c", code] for number, code in enumerate(blocks("python"), 1)})


ROWS = {"commands": _commands, "python": _python}
