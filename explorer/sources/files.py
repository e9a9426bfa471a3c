"""A text's files and their bytes, whether they lie on disk, in a zip or in memory, compressed or not."""

from __future__ import annotations

import bz2
import gzip
import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import IO, Any

import numpy as np

from explorer.base.arrays import Array, offsets
from explorer.base.errors import LexiscopeError, unreadable
from explorer.base.files import MANIFEST
from explorer.base.limits import LARGEST_WHOLE, MOST_RATIO, check_unpacked, check_zip
from explorer.base.messages import Message
from explorer.sources.encodings import guess_encoding
from explorer.tables.cells import Cells
from explorer.tables.column import Column
from explorer.tables.table import Table

_PACKINGS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    rb"\x1f\x8b\x08": lambda raw: gzip.GzipFile(fileobj=raw),
    rb"BZh[1-9](1AY&SY|\x17rE8P)": bz2.BZ2File,
    rb"\xfd7zXZ\x00": lzma.LZMAFile,
}
_PACKED_SUFFIXES = ".gz", ".bz2", ".xz"
DAMAGE = EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, NotImplementedError
_UTF_8_NAME = 0x800  # a flag of a zip's member
_OF_ONE_DOCUMENT = {"mimetype", "[Content_Types].xml", "META-INF/container.xml", "word/document.xml"}

SAMPLE_PREFIX = "sample:"

RowParts = Iterator[tuple[str, "Rows | None"]]  # stretches of text, each with the documents that begin in it


@dataclass(frozen=True)
class Document:
    name: str
    metadata: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Rows:
    """The documents that begin in a stretch of text. One stretch may bring the names and columns of them all."""

    starts: Array  # the byte of the stretch at which each begins
    names: Cells | Column | None = None
    table: Table | None = None

    def changed(self, text: str, change: Callable[[str], str]) -> tuple[str, Rows]:
        """Change the text of each row, and return the stretch with the places at which its rows now begin."""
        data = text.encode(errors="replace")
        bounds = pairwise([0, *self.starts.tolist(), len(data)])
        texts = [change(data[start:end].decode()) for start, end in bounds]
        sizes = np.array([len(each.encode()) for each in texts])
        return "".join(texts), replace(self, starts=offsets(sizes)[1:-1])


def damaged(label: str) -> LexiscopeError:
    return LexiscopeError("“{path}” is damaged or incomplete. Copy or download it again.", path=label)


class Stream(io.RawIOBase):
    """Unpacked bytes. It knows how far through the file it is, and turns what goes wrong into our errors."""

    def __init__(self, file: File, raw: IO[bytes], unpacked: IO[bytes]) -> None:
        self._file = file
        self._raw = raw
        self._unpacked = unpacked
        self._count = 0

    @property
    def fraction(self) -> float:
        return min(1.0, self._raw.tell() / max(1, self._file.size))

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            data = self._unpacked.read(len(buffer))
        except (*DAMAGE, OSError) as error:
            if isinstance(error, OSError) and error.errno:
                raise unreadable(Path(self._file.label), error) from error
            raise damaged(self._file.label) from error
        self._count += len(data)
        check_unpacked(self._file.label, self._count, self._raw.tell())
        buffer[: len(data)] = data
        return len(data)

    def check_packing(self) -> None:
        """Read on only while the ratio is out of bounds. A bomb is then refused before any of it is used."""
        while self._unpacked is not self._raw and self.read(1 << 20) and self._count > MOST_RATIO * self._raw.tell():
            pass


@dataclass(frozen=True, eq=False)
class File:
    name: str  # within its folder or zip
    label: str  # for messages
    size: int  # bytes, as `raw` gives them
    raw: Callable[[], IO[bytes]]
    document: Document | None = None  # for a sample, which knows more about it than its name
    folder: str = ""  # the subfolder that it lies in, which becomes a column
    documents: Callable[[], RowParts] | None = None  # in place of bytes, for text that was read before
    path: Path | None = None  # on disk: the file itself, or the zip that holds it

    @classmethod
    def at(cls, path: Path, name: str = "", document: Document | None = None) -> File:
        size = 0
        with suppress(OSError):  # opening it will say why
            if path.is_fifo():  # it can be read only once
                return cls.holding(path.name, path.read_bytes())
            size = path.stat().st_size
        return cls(name or path.name, str(path), size, lambda: path.open("rb"), document, path=path)

    @classmethod
    def holding(cls, name: str, data: bytes, document: Document | None = None) -> File:
        return cls(name, name, len(data), partial(io.BytesIO, data), document)

    @property
    def unpacked_name(self) -> PurePosixPath:
        name = PurePosixPath(self.name)
        return name.with_suffix("") if name.suffix.lower() in _PACKED_SUFFIXES else name

    @property
    def stage(self) -> Message:
        """Say that this file is being read, for a progress bar."""
        return Message("Reading {name}", name=self.name)

    @property
    def suffix(self) -> str:
        return self.unpacked_name.suffix.lower()

    @contextmanager
    def open(self) -> Iterator[Stream]:
        with ExitStack() as stack:
            try:
                raw = stack.enter_context(self.raw())
                start = raw.read(10)
                raw.seek(0)
            except OSError as error:
                raise unreadable(Path(self.label), error) from error
            except (*DAMAGE, ValueError) as error:
                raise damaged(self.label) from error
            opener = next((opener for mark, opener in _PACKINGS.items() if re.match(mark, start)), None)
            yield Stream(self, raw, stack.enter_context(opener(raw)) if opener else raw)

    def head(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size) or b""

    def check_packing(self) -> None:
        with self.open() as stream:
            stream.check_packing()

    def whole(self, most: int = LARGEST_WHOLE) -> io.BytesIO:
        data = io.BytesIO()
        with self.open() as stream:
            while max(self.size, data.tell()) <= most and (piece := stream.read(1 << 22)):
                data.write(piece)
        if max(self.size, data.tell()) > most:
            raise LexiscopeError(
                "“{path}” is over {most} MB, the limit for its kind. Split it, or save it as plain text or CSV.",
                path=self.label,
                most=most >> 20,
            )
        data.seek(0)
        return data


def open_zip(file: File, source: Path | IO[bytes]) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(source)  # it closes itself when the last of its members is let go
    except (*DAMAGE, OSError, ValueError) as error:
        raise damaged(file.label) from error
    check_zip(file.label, archive, file.size)
    return archive


def holds_workspace(file: File) -> bool:
    """Tell a workspace by its name or by its manifest. Other programs' zips may have a manifest.json too."""
    if file.suffix == ".lexi":
        return True
    with suppress(*DAMAGE, OSError, ValueError, KeyError, RuntimeError), file.raw() as raw:
        if raw.read(2) == b"PK":
            with zipfile.ZipFile(raw) as archive, archive.open(MANIFEST) as manifest:
                return b'"lexiscope-workspace"' in manifest.read(100)
    return False


def zip_members(path: Path, name: str = "") -> list[File] | None:
    """List a zip's files, or return None. A workspace, an office document or an e-book is one file."""
    file = File.at(path)
    if not path.is_file() or not file.head(4).startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return None
    with file.raw() as raw:
        if raw.read(2) != b"PK":  # a zip that has been packed again
            return None
    if holds_workspace(file):
        return None
    archive = open_zip(file, path)
    if _OF_ONE_DOCUMENT & set(archive.namelist()):
        return None
    entries = [member for member in archive.infolist() if not member.is_dir()]
    members = zip(_member_names(entries), entries, strict=True)
    return [
        File(f"{name}/{inner}".lstrip("/"), f"{path}/{inner}", entry.file_size, partial(archive.open, entry), path=path)
        for inner, entry in sorted(members, key=lambda pair: pair[0])
        if not is_hidden(inner)
    ]


def _member_names(members: Sequence[zipfile.ZipInfo]) -> list[str]:
    """Decode the names. Unless a zip says that they are UTF-8, they are in its maker's encoding."""
    unmarked = {each: each.filename.encode("cp437") for each in members if not each.flag_bits & _UTF_8_NAME}
    encoding = guess_encoding(b"\n".join(unmarked.values()))[0] or "cp437"
    return [unmarked[each].decode(encoding, "replace") if each in unmarked else each.filename for each in members]


def is_hidden(name: str) -> bool:
    """Tell whether a file is hidden, or is one that macOS, Windows or Word leaves behind."""
    litter = "__MACOSX", "Thumbs.db", "desktop.ini"
    return any(part.startswith((".", "~$")) or part in litter for part in PurePosixPath(name).parts)


@dataclass(frozen=True)
class Source:
    name: str
    files: Sequence[File]
    notes: Sequence[Message] = ()
    settings: Mapping[str, Any] = field(default_factory=dict)  # what a sample needs, unless the user says otherwise
    titles: File | None = None
    held_out: Sequence[Path] = ()  # a sample's own validation and test text
