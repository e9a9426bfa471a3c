"""From a file's bytes to its characters."""

import codecs
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO, cast

from explorer.base.errors import LexiscopeError, unreadable
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter

PIECE = 1 << 18  # characters read at a time: few enough that the window never waits for a piece

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CANDIDATES = ["gb18030", "cp950", "cp1252", "utf_16_le", "utf_16_be"]
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b]")
_BAD = "\ufffd"  # what a byte that doesn't decode becomes


def choose_encoding(path: Path, asked: str | None) -> str:
    """The encoding to read `path` with. Refuses a file that isn't text."""
    try:
        with path.open("rb") as file:
            head = file.read(PIECE)
    except OSError as error:
        raise unreadable(path, error) from error
    encoding = asked or _guess(head)
    try:
        text = head.decode(encoding or "ascii", "replace")
    except (LookupError, ValueError):
        raise LexiscopeError(
            "“{name}” is not a text encoding. Try utf-8, gb18030, cp950 or cp1252.", name=str(asked)
        ) from None
    if head.startswith((b"%PDF-", b"PK\x03\x04")) or len(_CONTROL.findall(text)) > max(2, len(text) / 100):
        raise LexiscopeError(
            "“{path}” is a binary file, not plain text. Save or export it as a .txt file first.", path=str(path)
        )
    if encoding is None:
        raise LexiscopeError(
            "The encoding of “{path}” wasn't recognised. Set the encoding, or save the file as UTF-8.", path=str(path)
        )
    return codecs.lookup(encoding).name


def _guess(head: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(head)
    bad = text.count(_BAD) - head.count(_BAD.encode())
    good = len(text) - len(text.encode("ascii", "ignore")) - bad
    if b"\0" not in head and 4 * bad <= good:  # a few bad bytes don't make it another encoding
        return "utf-8"
    from charset_normalizer import from_bytes

    whole_lines = head if b"\0" in head or len(head) < PIECE else head[: head.rfind(b"\n") + 1] or head
    best = from_bytes(whole_lines, cp_isolation=_CANDIDATES).best()
    return best.encoding if best else None


def read_pieces(path: Path, encoding: str, warn: Callable[[Message], None]) -> Iterator[tuple[str, int]]:
    """Yield the text in pieces that never split a word, each with the count of bytes read so far."""
    bad = first_bad_line = lines = 0
    try:
        with path.open(encoding=encoding, errors="replace") as file:
            waiting = file.read(PIECE).removeprefix("\ufeff")
            while waiting:
                more = file.read(PIECE)
                cut = _last_break(waiting) if more else len(waiting)
                piece, waiting = waiting[:cut], waiting[cut:] + more
                if _BAD in piece:
                    first_bad_line = first_bad_line or lines + piece.count("\n", 0, piece.index(_BAD)) + 1
                    bad += piece.count(_BAD)
                lines += piece.count("\n")
                yield piece, cast(BinaryIO, file.buffer).tell()
    except OSError as error:
        raise unreadable(path, error) from error
    except UnicodeError as error:  # UTF-16 without its byte order mark
        raise LexiscopeError(
            "“{path}” isn't in {encoding}. Choose another encoding.", path=str(path), encoding=encoding
        ) from error
    if bad:
        warn(
            Message(
                "“{name}” has characters that aren't valid {encoding}: {count}, the first on line {line}. "
                "If words look wrong, set the encoding.",
                name=path.name,
                encoding=encoding,
                count=bad,
                line=first_bad_line,
            )
        )


def read_lines(path: Path, reporter: Reporter) -> Iterator[str]:
    """A file's lines, in whatever encoding it has, with progress."""
    encoding, unfinished = choose_encoding(path, None), ""
    size = max(1, path.stat().st_size)
    for piece, position in read_pieces(path, encoding, reporter.post):
        reporter.check()
        reporter.post(Progress(Message("Reading {name}", name=path.name), min(1, position / size)))
        *lines, unfinished = (unfinished + piece).split("\n")
        yield from lines
    yield unfinished


def _last_break(text: str) -> int:
    for separator in ("\n\n", "\n", " ", "。", "\t"):
        if (found := text.rfind(separator)) >= 0:
            return found + len(separator)
    return len(text)
