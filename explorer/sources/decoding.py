"""From a file's bytes to its characters."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from explorer.base.errors import LexiscopeError
from explorer.base.limits import LONGEST_LINE
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.sources.files import File

PIECE = 1 << 18  # characters read at a time: few enough that the window never waits for a piece

Warn = Callable[[Message], None]

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CANDIDATES = ["gb18030", "cp950", "cp1252"]
_ALPHABETS = [f"cp{number}" for number in range(1250, 1258)]
_LOOKED_THROUGH = 1 << 23  # bytes, for some that aren't ASCII
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b]")
_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;?]{0,40}[A-Za-z]")
_DECLARED = re.compile(rb"""<(?:meta[^>]{0,200}charset|\?xml[^>]{0,50}encoding)=["']?([\w-]{3,20})""", re.IGNORECASE)
_SUPERSETS = {"gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950", "iso8859-1": "cp1252"}
_BAD = "\ufffd"  # what a byte that doesn't decode becomes


def choose_encoding(file: File, asked: str | None) -> str:
    """The encoding to read `file` with. Refuses a file that isn't text."""
    head = file.head(PIECE)
    encoding = asked or guess_encoding(_telling_part(file) if len(head) == PIECE and _is_plain(head) else head)
    try:
        text = _TERMINAL_CODE.sub("", head.decode(encoding or "ascii", "replace"))
    except (LookupError, ValueError):
        raise LexiscopeError(
            "“{name}” is not a text encoding. Try utf-8, gb18030, cp950 or cp1252.", name=str(asked)
        ) from None
    if len(_CONTROL.findall(text)) > max(2, len(text) / 100):
        raise LexiscopeError(
            "“{path}” is a binary file, not plain text. Save or export it as a .txt file first.", path=file.label
        )
    if encoding is None:
        raise LexiscopeError(
            "The encoding of “{path}” wasn't recognised. Set the encoding, or save the file as UTF-8.", path=file.label
        )
    return codecs.lookup(encoding).name


def _is_plain(data: bytes) -> bool:
    return data.isascii() and b"\0" not in data


def _telling_part(file: File) -> bytes:
    """ASCII is the same in every encoding, so go on to the first piece that isn't."""
    with file.open() as stream:
        for _ in range(_LOOKED_THROUGH // PIECE):
            piece = stream.read(PIECE) or b""
            if piece.isascii():  # which is far quicker than searching
                continue
            if found := re.search(b"[\x80-\xff]", piece):
                return (piece[max(0, found.start() - 200) :] + (stream.read(PIECE) or b""))[:PIECE]
    return b""


def guess_encoding(head: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(head, final=len(head) < 1000)
    bad = text.count(_BAD) - head.count(_BAD.encode())
    good = len(text) - len(text.encode("ascii", "ignore")) - bad
    if (
        head.count(0) <= min(len(head) / 20, 2 + len(head) / 1000) and 4 * bad <= good
    ):  # a few bad bytes don't make it another encoding
        return "gb18030" if len(head) < 1000 and _is_misread(text) and _decodes(head, "gb2312") else "utf-8"
    if declared := _DECLARED.search(head, 0, 4096):
        with suppress(LookupError):
            if not (name := codecs.lookup(declared[1].decode()).name).startswith("utf"):
                return _SUPERSETS.get(name, name)
    from charset_normalizer import from_bytes

    wide = b"\0" in head
    whole_lines = head if wide or len(head) < PIECE else head[: head.rfind(b"\n") + 1] or head
    best = from_bytes(whole_lines, cp_isolation=_CANDIDATES + ["utf_16_le", "utf_16_be"] * wide).best()
    if best and best.encoding == "cp950" and _decodes(whole_lines, "gb2312"):  # real Big5 soon leaves that range
        return "gb18030"
    return best.encoding if best else None


def _decodes(data: bytes, encoding: str) -> bool:
    return _BAD not in data.decode(encoding, "replace")


def _is_misread(text: str) -> bool:
    """A few words of GBK can be valid UTF-8. They then read as runs of letters from no one alphabet."""
    runs = re.findall("(?<![A-Za-z\x80-\u07ff])[\x80-\u07ff]{2,}(?![A-Za-z\x80-\u07ff])", text)
    odd = any(all(b"?" in run.encode(alphabet, "replace") for alphabet in _ALPHABETS) for run in runs)
    return odd and max(text) <= "\u07ff"


def read_pieces(file: File, encoding: str, warn: Warn) -> Iterator[tuple[str, float]]:
    """Yield the text in pieces that never split a word, each with the share of the file read so far."""
    bad = first_bad_line = lines = 0
    try:
        with file.open() as stream, io.TextIOWrapper(io.BufferedReader(stream, PIECE), encoding, "replace") as text:
            waiting = text.read(PIECE).removeprefix("\ufeff")
            while waiting:
                more = text.read(PIECE)
                cut = _last_break(waiting) if more else len(waiting)
                piece, waiting = waiting[:cut], waiting[cut:] + more
                if _BAD in piece:
                    first_bad_line = first_bad_line or lines + piece.count("\n", 0, piece.index(_BAD)) + 1
                    bad += piece.count(_BAD)
                lines += piece.count("\n")
                yield _TERMINAL_CODE.sub("", piece) if "\x1b" in piece else piece, stream.fraction
    except UnicodeError as error:  # UTF-16 without its byte order mark
        raise LexiscopeError(
            "“{path}” isn't in {encoding}. Choose another encoding.", path=file.label, encoding=encoding
        ) from error
    if bad:
        warn(
            Message(
                "“{name}” has characters that aren't valid {encoding}: {count}, the first on line {line}. "
                "If words look wrong, set the encoding.",
                name=file.name,
                encoding=encoding,
                count=bad,
                line=first_bad_line,
            )
        )


def read_lines(file: File, reporter: Reporter, encoding: str | None = None) -> Iterator[str]:
    """A file's lines, in whatever encoding it has, with progress."""
    file.check_packing()
    unfinished: list[str] = []
    for piece, fraction in read_pieces(file, choose_encoding(file, encoding), reporter.post):
        reporter.check()
        reporter.post(Progress(Message("Reading {name}", name=file.name), fraction))
        first, *others = piece.split("\n")
        unfinished.append(first)
        if others:
            yield "".join(unfinished)
            yield from others[:-1]
            unfinished = others[-1:]
        elif sum(map(len, unfinished)) > LONGEST_LINE:
            raise LexiscopeError(
                "“{path}” has a line of more than {most} characters, which is the limit for its kind. "
                "Check that it is the right file.",
                path=file.label,
                most=LONGEST_LINE,
            )
    yield "".join(unfinished)


def _last_break(text: str) -> int:
    for separator in ("\n\n", "\n", " ", "。", "\t", "，", ","):
        if (found := text.rfind(separator)) >= 0:
            return found + len(separator)
    return len(text)
