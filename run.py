#!/usr/bin/env python3
"""Sets Lexiscope up in a virtual environment, if that hasn't been done, and starts it.

    python3 run.py                 the window
    python3 run.py COMMAND ...     the command line; see python3 run.py --help
    python3 run.py test ...        the tests; further arguments go to pytest
    python3 run.py lint            ruff, mypy and import-linter
    python3 run.py translations    brings the Chinese catalogue into step with the source, and compiles it
    python3 run.py wheel [FOLDER]  builds the wheel and checks it; with a folder, keeps it there
    python3 run.py pins            checks that each pinned library is built for each supported system
    python3 run.py installer       builds the Windows installer, in dist/
    python3 run.py wine ...        the tests under Wine; further arguments go to pytest
    python3 run.py benchmark ...   a benchmark; see docs/benchmarks.md

Put --cpu-torch first to insist on PyTorch's build without CUDA, and --double-click to show the set-up in the browser.
The environment is .venv beside this file, or the folder that LEXISCOPE_VENV names.
"""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 9):  # noqa: UP036
    sys.exit("Lexiscope needs Python 3.11 or newer. Install one from python.org, and run this file with it.")

from explorer.base import desktop
from launcher import ROOT, SetupError
from launcher.environment import Environment
from launcher.progress_page import ProgressPage
from launcher.steps import Steps
from launcher.system_packages import prepare_system

EXTRAS = "test", "lint", "benchmark"
SCRIPTS = {"wheel": ".ci/wheel.py", "pins": ".ci/pins.py", "translations": "assets/translations.py"}
MODULES = {"benchmark": "benchmarks", "installer": "windows.installer", "wine": "windows.wine"}
# For the whole suite. Reordered, the files of a few long tests would come last, and leave one process idle.
IN_PARALLEL = "--numprocesses=logical", "--maxprocesses=2", "--dist=loadfile", "--no-loadscope-reorder"
PICTURES = ".png", ".svg", ".pdf", ".gif"


def writes_picture(arguments: list[str]) -> bool:
    """Only the name after --out counts: a PDF elsewhere is a text to read, which needs no Qt."""
    return any(
        word.lower().endswith(PICTURES) and (word.startswith("--out=") or arguments[place - 1] == "--out")
        for place, word in enumerate(arguments)
    )


def set_up(arguments: list[str], environment: Environment, cpu_torch: bool, steps: Steps) -> None:
    first = arguments[0] if arguments else ""
    environment.install(first if first in EXTRAS else "", cpu_torch, steps)
    is_ours = first in (*EXTRAS, *SCRIPTS, *MODULES)
    if not is_ours and all(name.startswith("sample:") or Path(name).exists() for name in arguments):
        if desktop.has_display():
            prepare_system(steps, environment.folder, on_screen=True, clicked=isinstance(steps, ProgressPage))
    elif first == "benchmark":
        prepare_system(steps, environment.folder, on_screen=desktop.has_display())
    elif first in ("test", "wheel", "installer", "lesson") or writes_picture(arguments[1:]):
        prepare_system(steps, environment.folder, on_screen=False, testing=first == "test")
    if not is_ours and not first.startswith("-"):
        environment.precompile(steps)


def run(*command: str, in_root: bool = False) -> int:
    """Ctrl-C reaches the app, which saves what it has learned, and this waits for it."""
    if os.name == "posix":
        if in_root:
            os.chdir(ROOT)
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command, cwd=ROOT if in_root else None, check=False).returncode


def start(arguments: list[str], environment: Environment) -> int:
    python, first, rest = environment.python, arguments[0] if arguments else "", arguments[1:]
    if first in SCRIPTS:
        return run(python, "-P", str(ROOT / SCRIPTS[first]), *rest)
    if first in MODULES:
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
        return run(python, "-m", MODULES[first], *rest)
    if first == "test":
        return run(python, "-m", "pytest", *(rest or IN_PARALLEL), in_root=True)
    if first == "lint":
        os.chdir(ROOT)
        checks = ("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",)
        return int(False in [Steps().succeeds(str(environment.scripts / tool), *options) for tool, *options in checks])
    return run(python, "-P", "-m", "explorer", *arguments)


def main(arguments: list[str]) -> int:
    flags = []
    while arguments[:1] in (["--cpu-torch"], ["--double-click"]):
        flags.append(arguments.pop(0))
    environment, page = Environment(), ProgressPage()
    try:
        set_up(arguments, environment, "--cpu-torch" in flags, page if "--double-click" in flags else Steps())
    except SetupError as error:
        if "--double-click" in flags:
            page.finish(str(error))
        sys.exit(str(error))
    page.finish()
    return start(arguments, environment)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
