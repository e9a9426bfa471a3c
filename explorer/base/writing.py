"""Writes a file whole or not at all, with one writer at a time.

A writer holds a lock beside the file, and fills a hidden partial file that then takes the file's
place. The system frees the lock when a process ends, so a partial file whose lock is free was
left by a writer that was killed.
"""

import hashlib
import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from explorer.base.errors import unwritable
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter

_DIGITS = 12  # in the name of a partial file and its lock
_WAITS = 20  # of a tenth of a second, for a reader to close the file


@contextmanager
def replacing(path: Path, reporter: Reporter | None = None) -> Iterator[Path]:
    """Yield a temporary name that takes the place of `path` only once it is completely written.

    No other writer changes `path` meanwhile, so the block may read it and write it back with more in it.
    """
    target = path.resolve()  # write through a link rather than replace it
    digest = hashlib.sha256(os.fsencode(target.name.casefold())).hexdigest()[:_DIGITS]
    temporary = target.parent / f".{digest}.partial"
    try:
        target.parent.stat()  # the lock would make a folder that is missing
        clear_litter(target.parent)
        lock = _wait_for_lock(temporary, reporter or Reporter())
        try:
            temporary.unlink(missing_ok=True)
            temporary.touch(exist_ok=False)
            yield temporary
            with temporary.open("rb+") as file:
                os.fsync(file.fileno())
            if target.is_file():
                shutil.copymode(target, temporary)
            _replace(temporary, target)
        finally:
            _clear(temporary, lock)
    except OSError as error:
        raise unwritable(path, error) from error


def _replace(temporary: Path, target: Path) -> None:
    """Windows refuses while anything reads the target, as a virus scanner does for a moment after each save."""
    for _ in range(_WAITS):
        with suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(0.1)
    temporary.replace(target)


def _wait_for_lock(temporary: Path, reporter: Reporter) -> BaseFileLock:
    lock = FileLock(temporary.with_suffix(".lock"), thread_local=False)
    while not lock.is_locked:
        try:
            lock.acquire(timeout=0.1, poll_interval=0.02)
        except Timeout:
            reporter.post(Progress(Message("Waiting for another program to finish writing")))
            reporter.check()
    return lock


def _clear(temporary: Path, lock: BaseFileLock) -> None:
    with suppress(OSError):
        temporary.unlink()
    if sys.platform != "win32":  # there, releasing removes it
        with suppress(OSError):
            Path(lock.lock_file).unlink()  # while it is held, or the next writer's lock might be the one to go
    lock.release()


def clear_litter(folder: Path) -> None:
    """Remove what killed writers have left there."""
    stem = "." + "[0-9a-f]" * _DIGITS
    with suppress(OSError):
        for left in [*folder.glob(f"{stem}.partial"), *folder.glob(f"{stem}.lock")]:
            with suppress(OSError):  # its writer is alive, or the folder is read-only
                lock = FileLock(left.with_suffix(".lock"), thread_local=False)
                lock.acquire(timeout=0)
                _clear(left.with_suffix(".partial"), lock)


def check_writable(path: Path) -> None:
    """Fail now, rather than after the long job whose result goes to `path`."""
    try:
        if path.exists():
            path.open("rb+").close()
        # Not TemporaryFile, which on Windows with Python 3.11 tries a forbidden folder 2^31 times.
        trial = path.resolve().with_name(f".{secrets.token_hex(_DIGITS // 2)}.partial")
        trial.touch(exist_ok=False)
        trial.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from error
