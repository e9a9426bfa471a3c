"""Where the app keeps its files, and which files an export never replaces: workspaces, and a run's inputs.

An input is remembered by marks, which are hashes, so that a shared workspace reveals no folder.
"""

import atexit
import hashlib
import os
import shutil
import tempfile
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

from explorer.base.errors import LexiscopeError

PathLike = str | os.PathLike[str]

MANIFEST = "manifest.json"  # the first file in a workspace's zip


def cache_folder() -> Path:
    """Return the folder for compiled kernels and large temporary arrays, which is safe to delete."""
    folder = Path(os.environ.get("LEXISCOPE_CACHE") or platformdirs.user_cache_dir("lexiscope"))
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        with suppress(OSError):  # then whatever needs the cache will say that it can't be written
            return _private_folder()
    return folder


@cache
def _private_folder() -> Path:
    """Make a temporary folder. In the shared one, another user could leave code for numba to load."""
    folder = tempfile.mkdtemp(prefix="lexiscope-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def data_folder() -> Path:
    """Return the folder for downloads and autosaves. Whatever first writes there makes it."""
    return Path(os.environ.get("LEXISCOPE_DATA") or platformdirs.user_data_dir("lexiscope"))


def kernel_cache() -> str:
    """Point numba at the cache folder, before it is imported if possible: the install may be read-only."""
    return os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_folder() / "numba"))


def rescue_places() -> list[Path]:
    """List the folders for finished work whose own file can't be written, the most lasting first."""
    places = [data_folder()]
    with suppress(OSError):  # there is no temporary folder that can be written
        places.append(Path(tempfile.gettempdir()))
    return places


def is_workspace(path: Path) -> bool:
    """Tell a workspace by its content, or else by its name, so that a damaged one isn't taken for text."""
    head = b""
    with suppress(OSError):
        if path.is_file():  # a pipe would be used up
            with path.open("rb") as file:
                head = file.read(30 + len(MANIFEST))
    return (head.startswith(b"PK") and head.endswith(MANIFEST.encode())) or path.suffix.lower() == ".lexi"


def _mark(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def marks_of(paths: Iterable[Path]) -> frozenset[str]:
    """Hash each file's place, which survives an edit, and its name and size, which survive a move."""
    marks = set()
    for path in paths:
        with suppress(OSError):
            if path.is_file():
                marks.add(_mark(os.path.normcase(path.resolve())))
                marks.add(_mark(f"{path.name.casefold()}/{path.stat().st_size}"))
    return frozenset(marks)


def marks_of_names(names: Iterable[str]) -> frozenset[str]:
    """Hash the files of which only the names are known."""
    return frozenset(_mark(Path(name).name.casefold()) for name in names)


def refuse_input(path: Path, inputs: Collection[str]) -> None:
    if path.is_file() and any(mark in inputs for mark in marks_of([path]) | marks_of_names([path.name])):
        raise LexiscopeError("“{path}” is also the input. Choose another name to write to.", path=str(path))


def refuse_protected(path: Path, inputs: Collection[str] = ()) -> None:
    if path.exists() and is_workspace(path):
        raise LexiscopeError(
            "“{path}” is a workspace, so it won't be overwritten. Choose another name.", path=str(path)
        )
    refuse_input(path, inputs)
