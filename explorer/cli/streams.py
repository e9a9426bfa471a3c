"""The standard streams, whose reader may leave early, as `head` does. The work goes on without it."""

import errno
import os
import sys
from typing import TextIO


def say(text: str) -> None:
    try:
        print(text, file=sys.stderr, flush=True)
    except OSError:
        silence(sys.stderr)


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument."""
    is_invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (is_invalid and sys.platform == "win32")


def silence(stream: TextIO) -> None:
    """So that what it still holds raises no error at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
