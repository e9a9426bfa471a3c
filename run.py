#!/usr/bin/env python3
"""Sets Lexiscope up in a virtual environment, if that hasn't been done, and starts it.

    python3 run.py                 the window
    python3 run.py COMMAND ...     the command line; see python3 run.py --help
    python3 run.py test ...        the tests; further arguments go to pytest
    python3 run.py lint            ruff, mypy and import-linter
    python3 run.py translations    brings the Chinese catalogue into step with the source, and compiles it
    python3 run.py wheel [FOLDER]  builds the wheel and checks it; with a folder, keeps it there
    python3 run.py benchmark ...   a benchmark; see docs/benchmarks.md

Put --cpu-torch first to take torch from PyTorch's own index, without several GB of CUDA.
The environment is .venv beside this file, or the folder that LEXISCOPE_VENV names.
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = Path(os.environ.get("LEXISCOPE_VENV") or ROOT / ".venv").absolute()
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / ("python.exe" if os.name == "nt" else "python"))
PINS = ROOT / "constraints.txt"
CPU_INDEX = "https://download.pytorch.org/whl/cpu"
EXTRAS = ("test", "lint", "benchmark")
IN_PARALLEL = ("--numprocesses=logical", "--maxprocesses=2", "--dist=loadfile")  # for the whole suite
PICTURES = (".png", ".svg", ".pdf", ".gif")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(*command: str) -> bool:
    """Run a step of the set-up. Its output goes to standard error, which keeps --json clean."""
    try:
        return subprocess.run(command, stdout=sys.stderr, check=False).returncode == 0
    except OSError:
        return False


def install(extra: str, cpu_torch: bool) -> None:
    """Install the app and one extra, unless a stamp says that it was done with these very pins."""
    wanted = hashlib.sha256(PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp, base = ENVIRONMENT / f"installed-{extra or 'app'}", ENVIRONMENT / "installed-app"
    if Path(PYTHON).exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    say(f"Installing into {ENVIRONMENT}. This takes a few minutes, once.")
    if not (Path(PYTHON).exists() and base.exists()) and not succeeds(sys.executable, "-m", "venv", str(ENVIRONMENT)):
        sys.exit(
            f"A virtual environment can't be made in {ENVIRONMENT}. On Debian or Ubuntu, run "
            "`sudo apt-get install python3-venv`. If the folder is read-only, set LEXISCOPE_VENV to another."
        )
    pip = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check")
    torch = next(line for line in PINS.read_text().splitlines() if line.startswith("torch=="))
    # torch goes first and alone, so that the index which has its small build serves nothing else.
    first = (*pip, "--no-deps", torch, *(("--index-url", CPU_INDEX) if cpu_torch else ()))
    project = f"{ROOT}[{extra}]" if extra else str(ROOT)
    if not (succeeds(*first) and succeeds(*pip, "--constraint", str(PINS), "--editable", project)):
        sys.exit("The install failed, for the reason above. Check the network and free space, then run this again.")
    for finished in (base, stamp):
        finished.write_text(wanted)


def prepare_system(on_screen: bool, testing: bool = False) -> None:
    """Install what Qt and the tests need, if we may. Both still run without a Chinese font or a browser."""
    from explorer.base import desktop

    libraries = desktop.missing_libraries(on_screen)
    needs = libraries + [desktop.CHINESE_FONT] * desktop.lacks_chinese_font()
    if testing and desktop.LINUX and not desktop.find_browser():
        needs.append(desktop.BROWSER)
    if not needs:
        return
    say("This system lacks: " + ", ".join(need.name for need in needs))
    commands, declined = desktop.install_commands(needs), ENVIRONMENT / "declined-font"
    prefix: list[str] | None = None
    if os.geteuid() == 0:
        prefix = []
    elif commands and sys.stdin.isatty() and (libraries or not declined.exists()):
        say(f"Run this now? {desktop.advice(needs)} [y/N]")
        if sys.stdin.readline().strip().lower() in ("y", "yes"):
            prefix = ["sudo"]
        elif ENVIRONMENT.is_dir():
            declined.touch()
    if prefix is not None and commands and [succeeds(*prefix, *command) for command in commands][-1]:
        return
    say(f"To install what is missing: {desktop.advice(needs)}")
    if libraries:
        sys.exit(1)


def writes_picture(arguments: list[str]) -> bool:
    """Only the name after --out counts: a PDF elsewhere is a text to read, which needs no Qt."""
    return any(
        word.lower().endswith(PICTURES) and (word.startswith("--out=") or arguments[place - 1] == "--out")
        for place, word in enumerate(arguments)
    )


def run(*command: str, in_root: bool = False) -> int:
    """Ctrl-C reaches the app, which saves what it has learned, and this waits for it."""
    if os.name == "posix":
        if in_root:
            os.chdir(ROOT)
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command, cwd=ROOT if in_root else None, check=False).returncode


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Lexiscope needs Python 3.11 or newer. Install one, and run this file with it.")
    from explorer.base import desktop

    cpu_torch = arguments[:1] == ["--cpu-torch"]
    arguments = arguments[cpu_torch:]
    first, rest = arguments[0] if arguments else "", arguments[1:]
    install(first if first in EXTRAS else "", cpu_torch)
    is_ours = first in (*EXTRAS, "wheel", "translations")
    opens_window = not is_ours and all(name.startswith("sample:") or Path(name).exists() for name in arguments)
    if first == "benchmark" or (opens_window and desktop.has_display()):
        prepare_system(on_screen=desktop.has_display())
    elif first in ("test", "wheel") or writes_picture(rest):
        prepare_system(on_screen=False, testing=first == "test")
    if first == "wheel":
        return run(PYTHON, "-P", str(ROOT / ".ci" / "wheel.py"), *rest)
    if first == "translations":
        return run(PYTHON, "-P", str(ROOT / "assets" / "translations.py"))
    if first == "test":
        return run(PYTHON, "-m", "pytest", *(rest or IN_PARALLEL), in_root=True)
    if first == "benchmark":
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
        return run(PYTHON, "-m", "benchmarks", *rest)
    if first == "lint":
        os.chdir(ROOT)
        checks = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))
        return int(False in [succeeds(str(SCRIPTS / tool), *options) for tool, *options in checks])
    return run(PYTHON, "-P", "-m", "explorer", *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
