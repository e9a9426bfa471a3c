"""The container of a .lexi file: a zip of a JSON manifest and .npy arrays. docs/workspace.md defines it."""

import hashlib
import json
import math
import struct
import sys
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tokenize import TokenError
from typing import IO, Any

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
_POINTS = "/model/points.npy"  # ends the name of the one array that may be mapped where it lies
_CAN_REPLACE_MAPPED_FILES = sys.platform != "win32"
_LOCAL_HEADER = struct.Struct("<26xHH")  # of a zip's entry. It ends with the lengths of the name and the extra fields
_ZIP64_FIELD = 20  # bytes
_PADDING_FIELD = struct.Struct("<HH")  # an extra field's id and length
_PADDING_ID = 0x4C58
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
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
    with path.open("wb") as stream, zipfile.ZipFile(stream, "w") as archive:
        document = {"format": FORMAT, "version": VERSION, **manifest}
        archive.writestr(MANIFEST, json.dumps(document, allow_nan=False), zipfile.ZIP_DEFLATED)
        for name, array in arrays.items():
            data = np.ascontiguousarray(array, array.dtype.newbyteorder("<"))
            with archive.open(_aligned_entry(f"{name}.npy", stream.tell()), "w", force_zip64=True) as file:
                npy.write_array_header_1_0(file, npy.header_data_from_array_1_0(data))
                raw = data.reshape(-1).view(np.uint8)
                for block in blocks(len(raw), _PIECE):
                    reporter.check()
                    reporter.post(Progress(Message("Saving"), written / total))
                    written += file.write(raw[block].data)


def _aligned_entry(name: str, position: int) -> zipfile.ZipInfo:
    """Pad an entry's header so that its data starts at a round offset, as a memory map needs."""
    entry = zipfile.ZipInfo(name)
    header = _LOCAL_HEADER.size + len(name.encode()) + _ZIP64_FIELD + _PADDING_FIELD.size
    padding = -(position + header) % _ALIGNMENT
    entry.extra = _PADDING_FIELD.pack(_PADDING_ID, padding) + bytes(padding)
    return entry


def _stamp(archive: zipfile.ZipFile) -> str:
    listing = [(entry.filename, entry.file_size, entry.CRC) for entry in archive.infolist()]
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()


def stamp_of(path: Path) -> str | None:
    """Hash the listing of an archive, which changes whenever its contents do. Return None if there is no archive."""
    with suppress(*_DAMAGE, OSError), zipfile.ZipFile(path) as archive:
        return _stamp(archive)
    return None


class Archive:
    def __init__(self, archive: zipfile.ZipFile, stream: IO[bytes], reporter: Reporter) -> None:
        self._archive = archive
        self._stream = stream  # the file that the zip is read from
        self._reporter = reporter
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
        The exception is a large matrix of imported points, which is checked and then mapped where it lies.
        """
        names = [name for name in self._archive.namelist() if name.startswith(folder) and name.endswith(".npy")]
        mapped = {name.removesuffix(".npy"): self._map(name) for name in names if self._can_map(name)}
        names = [name for name in names if name.removesuffix(".npy") not in mapped]
        with Spool(np.uint8, on_disk=self._total > _MOST_IN_MEMORY) as spool:
            layouts = [self._copy(name, spool) for name in names]
            data = spool.finish()
        return mapped | {
            name.removesuffix(".npy"): data[span].view(dtype).reshape(shape)
            for name, (span, dtype, shape) in zip(names, layouts, strict=True)
        }

    def _copy(self, name: str, spool: Spool) -> tuple[slice, np.dtype[Any], tuple[int, ...]]:
        """Copy an array into the spool, and return its place there, its type and its shape."""
        with self._archive.open(name) as file:
            dtype, shape = self._read_header(name, file)
            spool.append(np.zeros(-spool.length % _ALIGNMENT, np.uint8))
            start = spool.length
            for piece in self._pieces(file):
                spool.append(np.frombuffer(piece, np.uint8))
            return slice(start, spool.length), dtype, shape

    def _can_map(self, name: str) -> bool:
        """Windows can't save over a file that is mapped, so there the matrix is copied to the cache like the rest."""
        entry = self._archive.getinfo(name)
        is_large_matrix = name.endswith(_POINTS) and entry.file_size > _MOST_IN_MEMORY
        if not (_CAN_REPLACE_MAPPED_FILES and is_large_matrix and entry.compress_type == zipfile.ZIP_STORED):
            return False
        return self._start_of(entry) % _ALIGNMENT == 0

    def _start_of(self, entry: zipfile.ZipInfo) -> int:
        self._stream.seek(entry.header_offset)
        lengths: tuple[int, int] = _LOCAL_HEADER.unpack(self._stream.read(_LOCAL_HEADER.size))
        return entry.header_offset + _LOCAL_HEADER.size + sum(lengths)

    def _map(self, name: str) -> Array:
        with self._archive.open(name) as file:
            dtype, shape = self._read_header(name, file)
            header = file.tell()
            for _ in self._pieces(file):  # reading to the end compares the checksum
                pass
        offset = self._start_of(self._archive.getinfo(name)) + header
        return np.asarray(np.memmap(self._stream, dtype, "r", offset, shape))

    def _read_header(self, name: str, file: IO[bytes]) -> tuple[np.dtype[Any], tuple[int, ...]]:
        """Read an array's type and shape. No size is trusted."""
        npy.read_magic(file)
        shape, by_column, dtype = npy.read_array_header_1_0(file)
        expected = self._archive.getinfo(name).file_size - file.tell()
        if by_column or dtype.kind not in "iuf" or math.prod(shape) * dtype.itemsize != expected:
            raise ValueError(f"the array {name} doesn't match its header")
        return dtype, shape

    def _pieces(self, file: IO[bytes]) -> Iterator[bytes]:
        while piece := file.read(_PIECE):
            self._reporter.check()
            self._read += len(piece)
            self._reporter.post(Progress(Message("Opening"), self._read / self._total))
            yield piece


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
                archive = Archive(zipped, file, reporter)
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
