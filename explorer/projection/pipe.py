"""Arrays over a pipe, between the app and a worker process."""

import io
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import IO

import numpy as np

from explorer.base.arrays import Array


def send(pipe: IO[bytes], *arrays: Array) -> None:
    buffer = io.BytesIO()
    np.savez(buffer, *arrays, allow_pickle=False)
    pipe.write(buffer.tell().to_bytes(8) + buffer.getvalue())
    pipe.flush()


def receive(pipe: IO[bytes]) -> list[Array]:
    """Read the next arrays, or raise EOFError if the other side has gone."""
    size = int.from_bytes(pipe.read(8))
    if not size or len(data := pipe.read(size)) < size:
        raise EOFError
    with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
        return list(arrays.values())


def serve(get_ready: Callable[[], Callable[..., Sequence[Array]]]) -> None:
    """Answer requests until the pipe closes. `get_ready` returns the function that answers each request."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the app, which ends this process itself
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    answer = get_ready()
    with suppress(EOFError, BrokenPipeError):
        while True:
            send(answers, *answer(*receive(sys.stdin.buffer)))
