"""Where the app keeps its own files."""

import atexit
import os
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

PathLike = str | os.PathLike[str]


def cache_folder() -> Path:
    """Compiled kernels and large temporary arrays live here. It is safe to delete."""
    folder = Path(os.environ.get("LEXISCOPE_CACHE") or platformdirs.user_cache_dir("lexiscope"))
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        with suppress(OSError):  # then whatever needs the cache will say that it can't be written
            return _private_folder()
    return folder


@cache
def _private_folder() -> Path:
    """Not the shared temporary folder itself, where another user could leave code for numba to load."""
    folder = tempfile.mkdtemp(prefix="lexiscope-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def data_folder() -> Path:
    """Downloads and autosaves live here. It is made by whatever first writes to it."""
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
