"""Shares work among the processor's cores in a way that a busy machine can't stall.

A BLAS library's own threads spin while they wait for each other, so all of them are held up when another
program takes one core. Here BLAS gets one thread, and each of Python's threads takes the next block of the work.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

Block = TypeVar("Block")
Result = TypeVar("Result")

_MOST_CORES = 8


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_CORES)


@cache
def _libraries() -> Any:
    import numpy as np  # noqa: F401  (it loads the library that is to be found)
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


def one_blas_thread() -> AbstractContextManager[object]:
    """Give BLAS a single thread from now on, or until the end of a `with` block."""
    limit: AbstractContextManager[object] = _libraries().limit(limits=1, user_api="blas")
    return limit


def in_parallel(work: Callable[[Block], Result], blocks: Iterable[Block]) -> list[Result]:
    """Run `work` on each block, in threads. It must spend its time in numpy or a kernel. An error ends the rest."""
    with one_blas_thread(), ThreadPoolExecutor(usable_cores()) as pool:
        return list(pool.map(work, blocks))


def start_python(arguments: Sequence[str], background: bool = False) -> "subprocess.Popen[bytes]":
    """Start another Python, with pipes to it and no console. In the `background` it has a low priority."""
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
