"""From a file's bytes to its characters."""

import codecs
import io
import re
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

from explorer.base.errors import LexiscopeError
from explorer.base.limits import LONGEST_LINE
from explorer.base.messages import Message, listed
from explorer.base.reporter import Reporter
from explorer.sources.encodings import FOR_TEXTS, HEAD, codec_of, guess_encoding, repaired
from explorer.sources.files import File

PIECE = 1 << 18  # characters read at a time: few enough that the window never waits for a piece

Warn = Callable[[Message], None]
Pieces = Iterator[tuple[str, float]]  # text, and the share of the file that is done

_LEAST_CONFIDENCE = 0.012  # damaged Chinese gets about 0.004, and two sound words 0.025
_LEAST_FOR_MODELS = 0.15  # a model's file is mostly digits, and its few words mislead a guess
_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;?]{0,40}[A-Za-z]")
_BAD = "\ufffd"  # what a byte that doesn't decode becomes

# Protocols 2 to 5 begin with their number. Protocols 0 and 1 are text, and begin by naming a class or a dictionary.
_PICKLE = re.compile(rb"\x80[\x02-\x05]|ccopy_?reg\r?\n_reconstructor\r?\n|\(?cgensim\.[\w.]+\r?\n|\(dp[01]\r?\n")
_ARRAY = b"\x93NUMPY"


def _rules(setting: str | None) -> list[tuple[str, str]]:
    """Split a setting such as "utf-8; old/*=gb18030" into file patterns and encodings. "" stands for all files."""
    rules = (rule.rpartition("=") for rule in re.split("[;；]", setting or "") if rule.strip())
    return [(pattern.strip().replace("\\", "/"), encoding.strip()) for pattern, _, encoding in rules]


def _matches(file: File, pattern: str) -> bool:
    path = PurePosixPath(file.label.replace("\\", "/"))
    endings = ["/".join(path.parts[start:]) for start in range(1, len(path.parts))]
    return any(name == pattern or fnmatchcase(name, pattern) for name in (file.name, str(path), *endings))


def asked_encoding(file: File, setting: str | None) -> str | None:
    """Return the encoding that the user's setting gives this file, or None if it leaves the file to a guess."""
    rules = _rules(setting)
    named = [encoding for pattern, encoding in rules if pattern and _matches(file, pattern)]
    general = [encoding for pattern, encoding in rules if not pattern]
    return next(iter(named + general), None)


def check_named_files(files: Sequence[File], setting: str | None) -> None:
    """Refuse a setting that names a file which isn't there, since the file that was meant would be guessed."""
    for pattern, _ in _rules(setting):
        if pattern and not any(_matches(file, pattern) for file in files):
            raise LexiscopeError(
                "The encoding is set for “{name}”, and there is no such file. The files are {names}.",
                name=pattern,
                names=listed([file.name for file in files]),
            )


def choose_encoding(file: File, setting: str | None) -> str:
    """Choose the encoding to read `file` with, or refuse a file that isn't text."""
    refuse_pickle(file)
    if asked := asked_encoding(file, setting):
        try:
            b" ".decode(asked, "replace")
        except (LookupError, ValueError):
            raise LexiscopeError(
                "“{name}” is not a text encoding. Try utf-8, gb18030, cp950 or cp1252.", name=asked
            ) from None
        return codecs.lookup(asked).name
    # A log's colour codes are no part of its text.
    head = re.sub(_TERMINAL_CODE.pattern.encode(), b"", file.head(HEAD))
    encoding, confidence = guess_encoding(head, FOR_TEXTS)
    if encoding is None:
        raise LexiscopeError(
            "“{path}” is a binary file, not plain text. Save or export it as a .txt file first.", path=file.label
        )
    if confidence < _LEAST_CONFIDENCE and not _is_repairable(head, codec_of(encoding)):
        raise LexiscopeError(
            "The encoding of “{path}” can't be told: some of its bytes are damaged, or too few show it. "
            "Set the encoding, for example to utf-8, gb18030 or cp1252, or save the file again as UTF-8.",
            path=file.label,
        )
    return codecs.lookup(encoding).name


def _is_repairable(data: bytes, codec: str) -> bool:
    """Tell whether the repair accounts for most characters beyond ASCII. Each that it restores replaces two or more."""
    text = data.decode(codec, "replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return len(text) - len(repaired(text)) > beyond_ascii / 3


class UnknownEncodingError(LexiscopeError):
    """A model's file can't be read until the user names its encoding."""


def model_lines(file: File, setting: str | None, reporter: Reporter) -> Iterator[str]:
    """Read a vector or ARPA file. Its words are keys, so none is repaired, and no weak guess is trusted."""
    if asked_encoding(file, setting):
        return read_lines(file, reporter, choose_encoding(file, setting), repair=False)
    encoding, confidence = guess_encoding(file.head(HEAD))
    if encoding is None or confidence < _LEAST_FOR_MODELS:
        raise UnknownEncodingError(
            "“{path}” isn't valid UTF-8, and its words don't show what it is. Name its encoding, such as cp1252 or "
            "gb18030, or utf-8 if only a few bytes are damaged. On the command line, that is --encoding.",
            path=file.label,
        )
    note_guess(encoding, [file.name], reporter.post)
    return read_lines(file, reporter, encoding, repair=False)


def note_guess(encoding: str, names: Sequence[str], warn: Warn) -> None:
    """Tell the user of any encoding but Unicode, since only that is known for certain."""
    if not encoding.startswith("utf"):
        template = (
            "The encoding was guessed to be {encoding}, for {names}. "
            "If words look wrong, set the encoding (--encoding)."
        )
        warn(Message(template, encoding=encoding, names=listed(names)))


def read_pieces(file: File, encoding: str, reporter: Reporter, repair: bool = True) -> Pieces:
    """Yield the text in pieces that never split a word, each with the share of the file read so far.

    Garbled characters are repaired unless `repair` is False, as it must be for ids.
    """
    bad = first_bad_line = lines = 0
    was_garbled = False
    codec = codec_of(encoding)
    try:
        with file.open() as stream, io.TextIOWrapper(io.BufferedReader(stream, PIECE), codec, "replace") as text:
            waiting = text.read(PIECE).removeprefix("\ufeff")
            while waiting:
                more = text.read(PIECE)
                cut = _last_break(waiting) if more else len(waiting)
                piece = waiting[:cut]
                waiting = waiting[cut:] + more
                if _BAD in piece:
                    first_bad_line = first_bad_line or lines + piece.count("\n", 0, piece.index(_BAD)) + 1
                    bad += piece.count(_BAD)
                lines += piece.count("\n")
                if repair and (sound := repaired(piece)) != piece:
                    piece = sound.removeprefix("\ufeff")
                    was_garbled = True
                yield _TERMINAL_CODE.sub("", piece) if "\x1b" in piece else piece, stream.fraction
    except UnicodeError as error:  # UTF-16 without its byte order mark
        raise LexiscopeError(
            "“{path}” isn't in {encoding}. Choose another encoding.", path=file.label, encoding=encoding
        ) from error
    if was_garbled:
        reporter.warn(
            "“{name}” had garbled characters, such as Ã© for é, which were repaired. "
            "If a damaged line is still garbled, set the encoding to utf-8.",
            name=file.name,
        )
    if bad:
        reporter.warn(
            "“{name}” has characters that aren't valid {encoding}: {count}, the first on line {line}. "
            "If words look wrong, set the encoding (--encoding).",
            name=file.name,
            encoding=encoding,
            count=bad,
            line=first_bad_line,
        )


def read_lines(file: File, reporter: Reporter, encoding: str | None = None, repair: bool = True) -> Iterator[str]:
    for text in read_whole_lines(file, reporter, encoding, repair):
        yield from text.split("\n")


def read_whole_lines(file: File, reporter: Reporter, encoding: str | None, repair: bool) -> Iterator[str]:
    """Yield many lines at a time, without the line end after the last of them."""
    file.check_packing()
    unfinished: list[str] = []
    if encoding is None:
        encoding = choose_encoding(file, None)
        note_guess(encoding, [file.name], reporter.post)
    for piece, fraction in read_pieces(file, encoding, reporter, repair):
        reporter.progress(file.stage, fraction)
        lines, line_end, rest = piece.rpartition("\n")
        if line_end:
            yield "".join([*unfinished, lines])
            unfinished = []
        unfinished.append(rest)
        if sum(map(len, unfinished)) > LONGEST_LINE:
            raise LexiscopeError(
                "“{path}” has a line of more than {most} characters, which is the limit for its kind. "
                "Check that it is the right file.",
                path=file.label,
                most=LONGEST_LINE,
            )
    yield "".join(unfinished)


def in_pieces(text: str, fraction: float) -> Pieces:
    """Cut a text that is in memory, as `read_pieces` cuts a file."""
    start = 0
    while start < len(text):
        piece = text[start : start + PIECE]
        if start + PIECE < len(text):
            piece = piece[: _last_break(piece)]
        yield piece, fraction
        start += len(piece)


def _last_break(text: str) -> int:
    for separator in ("\n\n", "\n", " ", "。", "\t", "，", ","):
        if (found := text.rfind(separator)) >= 0:
            return found + len(separator)
    return len(text)


def refuse_pickle(file: File) -> None:
    head = file.head(200)
    if _PICKLE.match(head):
        raise LexiscopeError(
            "“{path}” is a Python pickle, as gensim's save() writes. It isn't opened, since a pickle can run code. "
            "Load it in gensim, export it with {command}, and open that file.",
            path=file.label,
            command='model.wv.save_word2vec_format("vectors.txt")',
        )
    if head.startswith(_ARRAY):
        raise LexiscopeError(
            "“{path}” is a NumPy array, not a text. Open it alone or with its table, or use lexiscope import.",
            path=file.label,
        )
