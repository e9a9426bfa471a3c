"""Runs the steps of the set-up, and tells of them on standard error, which keeps a command's --json clean."""

from __future__ import annotations

import os
import subprocess
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from launcher import ROOT, SetupError

_CAUSES = (
    (("No space left", "not enough space", "Errno 28"), "The disk is full. Free 3 GB, then run this again."),
    (
        ("ConnectionError", "NewConnectionError", "timed out", "CERTIFICATE_VERIFY", "error sending request"),
        "The packages' server can't be reached. Check the network, or use a mirror: see docs/install.md.",
    ),
    (
        ("No matching distribution", "ResolutionImpossible"),
        "The package index lacks a version that Lexiscope needs. If it is a mirror, try another.",
    ),
    (
        ("Permission denied", "Access is denied", "Read-only"),
        "The folder can't be written. Set LEXISCOPE_VENV to another.",
    ),
    (("ensurepip",), "Python's venv is missing. On Debian or Ubuntu, run: sudo apt-get install python3-venv"),
)


class Steps:
    def __init__(self) -> None:
        self.output: deque[str] = deque(maxlen=200)  # the last lines of the latest command

    def begin(self, title: str, done: float) -> None:
        """`done` is the share of the whole set-up that lies before this step."""
        self.say(title)

    def say(self, line: str) -> None:
        print(line, file=sys.stderr, flush=True)

    def succeeds(self, *command: str) -> bool:
        self.output.clear()
        environment = os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}
        try:
            with subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=environment
            ) as process:
                for line in process.stdout or ():
                    self.output.append(line.decode(errors="replace").rstrip())
                    self.say(self.output[-1])
        except OSError as error:
            self.output.append(str(error))
            return False
        return process.returncode == 0

    def run(self, *command: str) -> None:
        if not self.succeeds(*command):
            said = "\n".join(self.output)
            causes = (advice for signs, advice in _CAUSES if any(sign in said for sign in signs))
            raise SetupError("The install failed. " + next(causes, "The lines above give the reason."))

    @contextmanager
    def meanwhile(self, *commands: Sequence[str]) -> Iterator[None]:
        """Run commands silently during a `with` block, whose end waits for them. An error in the block ends them."""
        # They import libraries that have no bytecode yet, and what they make of it needn't be made again.
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
        silent = subprocess.DEVNULL
        processes = []
        try:
            for command in commands:
                with suppress(OSError):
                    processes.append(subprocess.Popen(command, stdout=silent, stderr=silent, cwd=ROOT, env=environment))
            yield
            for process in processes:
                process.wait()
        finally:
            for process in processes:
                process.kill()
                process.wait()
