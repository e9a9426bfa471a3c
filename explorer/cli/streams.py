"""What a command asks of its surroundings: standard streams, whose reader may leave early, and a display."""

import errno
import os
import sys
from typing import TextIO

from explorer.base import desktop
from explorer.base.errors import LexiscopeError


def say(text: str) -> None:
    try:
        print(text, file=sys.stderr, flush=True)
    except OSError:
        silence(sys.stderr)


def is_closed_pipe(error: OSError) -> bool:
    """Tell whether a write failed because its reader has left. Windows calls that an invalid argument."""
    is_invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (is_invalid and sys.platform == "win32")


def silence(stream: TextIO) -> None:
    """Point a stream at nothing, so that what it still holds raises no error at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def require_graphics(on_screen: bool) -> None:
    if on_screen and not desktop.has_display():
        raise LexiscopeError(
            "There is no display to open the window on. Start it from a desktop, or see --help for the "
            "commands, which need none."
        )
    if missing := desktop.missing_libraries(on_screen):
        raise LexiscopeError(
            "Qt needs libraries that this system lacks: {names}. To install them: {advice}",
            names=", ".join(need.name for need in missing),
            advice=desktop.advice(missing),
        )
