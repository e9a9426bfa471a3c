"""Writes a file whole or not at all, with one writer at a time.

A writer holds a lock beside the file, and fills a hidden partial file that then takes the file's
place. The system frees the lock when a process ends, so a partial file whose lock is free was
left by a writer that was killed. On a drive that has no locks, a file that names its owner
serves as one.
"""

import errno
import hashlib
import math
import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, SoftFileLock, Timeout

from explorer.base.errors import unwritable
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter

_DIGITS = 12  # in the name of a partial file and its lock
_WAITS = 20  # of a tenth of a second, for a reader to close the file
_LONGEST_WRITE = 3600  # seconds. A lock file that is older was left by another computer's crash
# How network drives, memory sticks and synchronised folders say that they can't lock, flush or keep permissions.
_UNSUPPORTED = {errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EPERM, errno.EACCES, errno.EINVAL}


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
            with temporary.open("rb+") as file, _where_supported():
                os.fsync(file.fileno())
            if target.is_file():
                with _where_supported():
                    shutil.copymode(target, temporary)
            _replace(temporary, target)
        finally:
            _clear(temporary, lock)
    except OSError as error:
        raise unwritable(path, error) from error


@contextmanager
def _where_supported() -> Iterator[None]:
    """Skip a step that the drive doesn't offer. Any other failure, such as a full disk, is still raised."""
    try:
        yield
    except OSError as error:
        if error.errno not in _UNSUPPORTED:
            raise


def take_lock(path: Path, lifetime: float = math.inf) -> BaseFileLock:
    """Lock a file, or raise Timeout if another has. `lifetime` limits a lock that the system can't free."""
    try:
        lock = FileLock(path, thread_local=False, fallback_to_soft=False)
        lock.acquire(timeout=0)
        return lock
    except OSError as error:
        may_be_another_users = isinstance(error, PermissionError) and error.filename is not None
        if error.errno not in _UNSUPPORTED or may_be_another_users:
            raise
    with suppress(OSError):
        path.unlink()
    return _take_owner_file(path.with_suffix(".owner"), lifetime)


def _take_owner_file(path: Path, lifetime: float) -> BaseFileLock:
    """Lock by a file that names its owner. If that is on another computer, only the file's age shows its death."""
    with suppress(OSError):
        if time.time() - path.stat().st_mtime > lifetime:
            path.unlink()
    owner_file = SoftFileLock(path, thread_local=False)
    with suppress(Timeout):  # the first try may only clear away the file of an owner that has died
        owner_file.acquire(timeout=0)
        return owner_file
    owner_file.acquire(timeout=0)
    return owner_file


def drop_lock(lock: BaseFileLock) -> None:
    """Release a lock, and remove its file."""
    if sys.platform != "win32" and not isinstance(lock, SoftFileLock):  # otherwise releasing removes it
        with suppress(OSError):
            Path(lock.lock_file).unlink()  # while it is held, or the next writer's lock might be the one to go
    lock.release()


def _replace(temporary: Path, target: Path) -> None:
    """Rename, with patience: Windows refuses while anything reads the target, as a virus scanner does."""
    for _ in range(_WAITS):
        with suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(0.1)
    temporary.replace(target)


def _wait_for_lock(temporary: Path, reporter: Reporter) -> BaseFileLock:
    while True:
        with suppress(Timeout):
            return take_lock(temporary.with_suffix(".lock"), _LONGEST_WRITE)
        reporter.post(Progress(Message("Waiting for another program to finish writing")))
        reporter.check()
        time.sleep(0.05)


def _clear(temporary: Path, lock: BaseFileLock) -> None:
    with suppress(OSError):
        temporary.unlink()
    drop_lock(lock)


def clear_litter(folder: Path) -> None:
    """Remove what killed writers have left there."""
    stem = "." + "[0-9a-f]" * _DIGITS
    with suppress(OSError):
        for left in [path for kind in ("partial", "lock", "owner") for path in folder.glob(f"{stem}.{kind}")]:
            with suppress(OSError):  # its writer is alive, or the folder is read-only
                lock = take_lock(left.with_suffix(".lock"), _LONGEST_WRITE)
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
