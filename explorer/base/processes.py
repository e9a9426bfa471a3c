"""Starts another Python for a part of the work, with pipes to it and no console."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path


def start_python(arguments: Sequence[str], background: bool = False) -> "subprocess.Popen[bytes]":
    """In the `background` it has a low priority, so that it doesn't slow training."""
    low_priority = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) if background else 0
    process = subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=Path(__file__).parents[2],  # so that -m finds this package, and nothing of the user's
        env={"OMP_WAIT_POLICY": "PASSIVE", **os.environ},  # threads that spin stall on a busy machine
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0) | low_priority,
    )
    if background and hasattr(os, "setpriority"):
        os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + 15)
    return process
