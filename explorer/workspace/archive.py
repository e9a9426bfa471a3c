"""The container of a .lexi file: a zip of a JSON manifest and .npy arrays. docs/workspace.md defines it."""

import hashlib
import json
import math
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tokenize import TokenError
from typing import Any

import numpy as np
from numpy.lib import format as npy

from explorer.base.arrays import Array, Spool, blocks
from explorer.base.errors import LexiscopeError, unreadable
from explorer.base.files import MANIFEST, is_workspace
from explorer.base.limits import check_zip
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.formats.vector_kinds import why_no_vectors
from explorer.sources.files import File

FORMAT, VERSION = "lexiscope-workspace", 4
_PIECE = 1 << 22
_ALIGNMENT = 64
_MOST_IN_MEMORY = 50_000_000  # bytes
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    RuntimeError,
    ArithmeticError,
    SyntaxError,
    TokenError,
)


def write_archive(path: Path, manifest: Mapping[str, Any], arrays: Mapping[str, Array], reporter: Reporter) -> None:
    """Write straight into `path`, which should be a temporary file."""
    total = sum(array.nbytes for array in arrays.values())
    written = 0
    with zipfile.ZipFile(path, "w") as archive:
        document = {"format": FORMAT, "version": VERSION, **manifest}
        archive.writestr(MANIFEST, json.dumps(document, allow_nan=False), zipfile.ZIP_DEFLATED)
        for name, array in arrays.items():
            data = np.ascontiguousarray(array, array.dtype.newbyteorder("<"))
            with archive.open(f"{name}.npy", "w", force_zip64=True) as file:
                npy.write_array_header_1_0(file, npy.header_data_from_array_1_0(data))
                raw = data.reshape(-1).view(np.uint8)
                for block in blocks(len(raw), _PIECE):
                    reporter.check()
                    reporter.post(Progress(Message("Saving"), written / total))
                    written += file.write(raw[block].data)


def _stamp(archive: zipfile.ZipFile) -> str:
    listing = [(entry.filename, entry.file_size, entry.CRC) for entry in archive.infolist()]
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()


def stamp_of(path: Path) -> str | None:
    """Hash the listing of an archive, which changes whenever its contents do. Return None if there is no archive."""
    with suppress(*_DAMAGE, OSError), zipfile.ZipFile(path) as archive:
        return _stamp(archive)
    return None


class Archive:
    def __init__(self, archive: zipfile.ZipFile, reporter: Reporter) -> None:
        self._archive, self._reporter = archive, reporter
        self.stamp = _stamp(archive)
        self._copies: dict[str, dict[str, Array]] = {}  # by the top folder
        self._total = sum(entry.file_size for entry in archive.infolist())
        self._read = 0
        self.manifest: dict[str, Any] = json.loads(archive.read(MANIFEST)) if MANIFEST in archive.namelist() else {}

    def arrays(self, folder: str) -> dict[str, Array]:
        top = folder[: folder.find("/") + 1]
        if top not in self._copies:
            self._copies[top] = self._copy_all(top)
        return {name[len(folder) :]: array for name, array in self._copies[top].items() if name.startswith(folder)}

    def _copy_all(self, folder: str) -> dict[str, Array]:
        """Arrays are checked and copied now, since the file may be replaced or unplugged while they are in use.

        A large workspace's copy is a file in the cache, from which each array is read when it is first needed.
        """
        names = [name for name in self._archive.namelist() if name.startswith(folder) and name.endswith(".npy")]
        with Spool(np.uint8, on_disk=self._total > _MOST_IN_MEMORY) as spool:
            layouts = [self._copy(name, spool) for name in names]
            data = spool.finish()
        return {
            name.removesuffix(".npy"): data[span].view(dtype).reshape(shape)
            for name, (span, dtype, shape) in zip(names, layouts, strict=True)
        }

    def _copy(self, name: str, spool: Spool) -> tuple[slice, np.dtype[Any], tuple[int, ...]]:
        """Copy an array into the spool, and return its place there, its type and its shape. No size is trusted."""
        with self._archive.open(name) as file:
            npy.read_magic(file)
            shape, by_column, dtype = npy.read_array_header_1_0(file)
            expected = self._archive.getinfo(name).file_size - file.tell()
            if by_column or dtype.kind not in "iuf" or math.prod(shape) * dtype.itemsize != expected:
                raise ValueError(f"the array {name} doesn't match its header")
            spool.append(np.zeros(-spool.length % _ALIGNMENT, np.uint8))
            start = spool.length
            while piece := file.read(_PIECE):
                self._reporter.check()
                self._read += len(piece)
                self._reporter.post(Progress(Message("Opening"), self._read / self._total))
                spool.append(np.frombuffer(piece, np.uint8))
            return slice(start, spool.length), dtype, shape


@contextmanager
def open_archive(path: Path, reporter: Reporter) -> Iterator[Archive]:
    """Whatever goes wrong in making sense of the contents is reported as a damaged file."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise unreadable(path, error) from error
    with file:
        if not is_workspace(path) and not zipfile.is_zipfile(file):
            raise _not_a_workspace(path)
        try:
            with zipfile.ZipFile(file) as zipped:
                check_zip(str(path), zipped, path.stat().st_size)
                archive = Archive(zipped, reporter)
                if archive.manifest.get("format") != FORMAT:
                    raise _not_a_workspace(path)
                if archive.manifest["version"] > VERSION:
                    raise _newer(path)
                yield archive
        except (*_DAMAGE, OSError) as error:
            raise LexiscopeError(
                "“{path}” is damaged or incomplete, and can't be opened. Copy it again, or use a backup.",
                path=str(path),
            ) from error


def _newer(path: Path) -> LexiscopeError:
    return LexiscopeError(
        "“{path}” was saved by a newer version of Lexiscope. Update Lexiscope to open it.", path=str(path)
    )


def _not_a_workspace(path: Path) -> LexiscopeError:
    return LexiscopeError(
        "“{path}” isn't a Lexiscope workspace. It isn't a vector file either: {reason}. Choose a .lexi file, which "
        "training a model makes, or a vector or ARPA file.",
        path=str(path),
        reason=why_no_vectors(File.at(path)),
    )
