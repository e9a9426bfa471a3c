"""The files that an export never replaces: workspaces, and the inputs that a run was made from.

An input is remembered by marks, which are hashes, so that a shared workspace reveals no folder.
"""

import hashlib
import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from explorer.base.errors import LexiscopeError

MANIFEST = "manifest.json"  # the first file in a workspace's zip


def is_workspace(path: Path) -> bool:
    """By content, or failing that by name, so that a damaged workspace isn't taken for text."""
    head = b""
    with suppress(OSError):
        if path.is_file():  # a pipe would be used up
            with path.open("rb") as file:
                head = file.read(30 + len(MANIFEST))
    return (head.startswith(b"PK") and head.endswith(MANIFEST.encode())) or path.suffix.lower() == ".lexi"


def _mark(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def marks_of(paths: Iterable[Path]) -> frozenset[str]:
    """A file is known by its place, even if it is edited, and by its name and size, even if it is moved."""
    marks = set()
    for path in paths:
        with suppress(OSError):
            if path.is_file():
                marks.add(_mark(os.path.normcase(path.resolve())))
                marks.add(_mark(f"{path.name.casefold()}/{path.stat().st_size}"))
    return frozenset(marks)


def marks_of_names(names: Iterable[str]) -> frozenset[str]:
    """For files of which only the names are known."""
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
