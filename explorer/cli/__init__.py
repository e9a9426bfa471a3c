"""The `lexiscope` command. With no command it opens the window."""

import difflib
import gc
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from explorer.base.commands import flags as as_flags
from explorer.base.commands import typed
from explorer.base.errors import LexiscopeError, StoppedError, disk_full, is_disk_full
from explorer.cli.streams import is_closed_pipe, require_graphics, say, silence

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows has an encoding without Chinese
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        return _dispatch(arguments) if arguments else _open_window()
    except LexiscopeError as error:
        say(f"lexiscope: {error}")
        return 1
    except MemoryError:
        say("lexiscope: there isn't enough memory. Close other programs, or use a smaller file.")
        return 1
    except OSError as error:
        if not is_disk_full(error):
            raise
        say(f"lexiscope: {disk_full()}")
        return 1
    except (StoppedError, KeyboardInterrupt):
        say("lexiscope: stopped, with nothing written.")
        return INTERRUPTED


def _dispatch(arguments: list[str]) -> int:
    from explorer.cli.console import Console
    from explorer.cli.parser import build_parser
    from explorer.text.unknown_words import UnknownWordError

    parser, commands = build_parser()
    first = arguments[0]
    if first not in commands and not first.startswith("-"):
        if all(name.startswith("sample:") or Path(name).exists() for name in arguments):
            return _open_window(*arguments)
        raise LexiscopeError(
            "“{name}” is neither a command nor a file to open. Try one of: {commands}.",
            name=" ".join(arguments) if Path(first).exists() else first,
            commands=", ".join(difflib.get_close_matches(first, commands) or commands),
        )
    options = parser.parse_args(arguments)
    with Console(options.json) as console:
        try:
            options.command(options, console)
            sys.stdout.flush()
        except OSError as error:
            if not is_closed_pipe(error):
                raise
            silence(sys.stdout)  # a command prints its result last, when all is saved
        except UnknownWordError as error:
            if error.remedy is None:
                raise
            changes = {name: value for name, value in error.remedy.changes.items() if name != "max_words"}  # no cap
            raise LexiscopeError(
                "{cause} To do so, train with: {flags}", cause=str(error), flags=typed(as_flags(changes))
            ) from error
        return INTERRUPTED if console.reporter.stopped else 0


def _open_window(*names: str) -> int:
    require_graphics(on_screen=True)
    gc.disable()  # collecting would slow the imports, and the window has its own times for it
    from explorer.ui.application import run_window

    return run_window(*names)
