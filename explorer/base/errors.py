"""Errors that a user can act on. Each gives the cause, then the next step."""

import errno
from pathlib import Path

from explorer.base.messages import Argument, Message, translatable


class LexiscopeError(Exception):
    """A problem with the input or the settings, rather than a fault in the program."""

    def __init__(self, template: str, /, **arguments: Argument) -> None:
        self.message = Message(template, **arguments)
        super().__init__(str(self.message))


class DivergedError(LexiscopeError):
    def __init__(self, learning_rate: float, usual: float) -> None:
        super().__init__(
            translatable(
                "Training diverged: the loss grew without bound at learning rate {rate}. "
                "Try a lower one, such as {lower}."
            ),
            rate=learning_rate,
            lower=min(usual, learning_rate / 3),
        )


class UnwritableError(LexiscopeError):
    """The fault is the disk's, so going on with other input won't help."""


class StoppedError(Exception):
    """A job was stopped before it had anything worth keeping."""


def unreadable(path: Path, error: OSError) -> LexiscopeError:
    if isinstance(error, FileNotFoundError):
        return LexiscopeError("There is no file named “{path}”. Check the name and folder.", path=str(path))
    return LexiscopeError(
        "“{path}” can't be read: {reason}. Check the file and its permissions, or choose another.",
        path=str(path),
        reason=error.strerror or str(error),
    )


def is_disk_full(error: BaseException) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)


def disk_full() -> LexiscopeError:
    """Describe a full disk, for a write that can't tell which file it was making."""
    return UnwritableError(
        "A disk is full. Free some space on the one that is being written to, and on the one with the temporary folder."
    )


def unwritable_cache(folder: Path, error: OSError) -> LexiscopeError:
    return UnwritableError(
        "The cache folder “{path}” can't be written: {reason}. Free some space on its disk, or name another folder in "
        "the environment variable LEXISCOPE_CACHE.",
        path=str(folder),
        reason=error.strerror or str(error),
    )


def unwritable(path: Path, error: OSError) -> LexiscopeError:
    if isinstance(error, PermissionError) and path.is_file():  # Windows locks a file that Excel has open
        return UnwritableError(
            "“{path}” can't be written: {reason}. Close it if another program has it open, or choose another name.",
            path=str(path),
            reason=error.strerror or str(error),
        )
    return UnwritableError(
        "“{path}” can't be written: {reason}. Choose another folder, or free some space.",
        path=str(path),
        reason=error.strerror or str(error),
    )
