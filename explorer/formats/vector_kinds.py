"""Tells vector files from each other and from text, by their content."""

import re
from contextlib import suppress
from dataclasses import dataclass

from explorer.base.errors import LexiscopeError
from explorer.base.limits import MOST_DIMENSIONS, MOST_VECTORS
from explorer.base.messages import Message
from explorer.sources.decoding import refuse_pickle
from explorer.sources.encodings import guess_encoding
from explorer.sources.files import File

TEXT, BINARY, PROJECTOR = "word2vec", "word2vec-binary", "projector"

_FASTTEXT = (793712314).to_bytes(4, "little")
_HEAD = 1 << 16  # bytes
_HEADER = re.compile(rb"\s*(\d{1,30})[ \t]+(\d{1,30})[ \t]*\r?\n")
_VALUE = re.compile(r"[-+]?(\d+([.,]\d*)?|\.\d+)([eE][-+]?\d+)?|[-+]?(nan|inf|infinity)", re.IGNORECASE | re.ASCII)
_REAL = re.compile(r"[-+]?\d*\.\d+([eE][-+]?\d+)?|nan")
_NAMES_THEN_NUMBERS = re.compile(r"[^\t\d-].*?[\t,;] ?0[\t,;] ?1([\t,;] ?2\b|$)")  # a table's header: label, 0, 1, 2
_SPARSE_VALUE = re.compile(r"\d+:-?\d*\.\d+([eE][-+]?\d+)?")


@dataclass(frozen=True)
class VectorKind:
    format: str
    dimensions: int | None  # None: as many as the first row has
    promised: int | None = None  # rows, if there is a header
    has_column_numbers: bool = False  # pandas writes 0, 1, 2 and so on above the vectors
    has_row_numbers: bool = False  # and its index before each


def fields_of(line: str) -> list[str]:
    """Split at ASCII spaces and tabs only, since other kinds of space occur inside words."""
    return [field for field in line.replace("\t", " ").split(" ") if field]


def trailing_values(fields: list[str]) -> int:
    return next((n for n, field in enumerate(reversed(fields)) if not _VALUE.fullmatch(field)), len(fields))


def vector_kind(file: File, expected: bool = False) -> VectorKind | None:
    """Tell the kind of a vector file, or return None. If one is `expected`, whole numbers aren't taken for ids."""
    refuse_pickle(file)
    head = file.head(_HEAD)
    if head.startswith(_FASTTEXT):
        raise LexiscopeError(
            "“{path}” is a whole fastText model, which can't be read here. Open the .vec file that comes with it.",
            path=file.label,
        )
    encoding = "utf-8" if _HEADER.match(head) else guess_encoding(head)[0] or "utf-8"  # binary may follow a header
    lines = re.split("[\r\n]+", head.decode(encoding, "replace").lstrip("\ufeff \r\n"))
    if len(head) == _HEAD:  # the last is cut short, which matters if it is the only one
        lines = lines[:-1] if len(lines) > 2 else [*lines[:-1], lines[-1].rstrip("-+eE")]
    lines = [line for line in lines[:20] if line.strip()]
    rows = [fields_of(line) for line in lines]
    if not rows:
        return None
    if len(rows) > 1 and all(len(fields) > 1 and all(map(_SPARSE_VALUE.fullmatch, fields[1:])) for fields in rows[1:]):
        raise LexiscopeError(
            "“{path}” holds sparse vectors (index:value), which can't be read here. Choose a file of dense vectors, "
            "such as those of word2vec or GloVe.",
            path=file.label,
        )
    header = _HEADER.fullmatch(lines[0].encode(errors="replace") + b"\n")
    if header and lines[0].strip() != "0\t1":  # which are the numbers of two columns
        promised = int(header[1])
        dimensions = int(header[2])
        values = min(trailing_values(rows[1]), len(rows[1]) - 1) if len(rows) > 1 else 0
        if _is_binary(head, dimensions, values):
            return _checked(VectorKind(BINARY, dimensions, promised), file)
        fills_header = len(rows) - 1 == min(promised, 19) or (len(head) == _HEAD and len(rows) > 1)
        if fills_header and dimensions > 1 and all(_is_row(fields, dimensions) for fields in rows[1:]):
            return _checked(VectorKind(TEXT, dimensions, promised), file)
        if values and _has_fractions(rows[1:]) and not (values == 1 and dimensions != 1):  # as GloVe's `5 3` is a row
            agree = len(rows[1]) > dimensions <= values < dimensions + 3
            return _checked(VectorKind(TEXT, dimensions if agree else None, promised), file)
        if dimensions > 1 and values == dimensions and (expected or _has_signs(rows[1:])):
            return _checked(VectorKind(TEXT, dimensions, promised), file)
    if _NAMES_THEN_NUMBERS.match(lines[0]) and _has_fractions(rows[1:]):
        return None
    counts = [trailing_values(fields) for fields in rows]
    is_labelled = "\t" in lines[0] or any(count < len(fields) for count, fields in zip(counts, rows, strict=True))
    if not all(counts) or not (_has_fractions(rows) or _has_signs(rows) or (expected and is_labelled)):
        return None
    if "\t" in lines[0] and rows[0] == [str(column) for column in range(len(rows[0]))] and len(rows) > 1:
        has_index = lines[0].startswith("\t")
        if has_index and set(counts[1:]) == {len(rows[0]) + 1}:
            return VectorKind(PROJECTOR, None, has_column_numbers=True, has_row_numbers=True)
        if has_index and all(_is_row(fields, len(rows[0])) for fields in rows[1:]):  # the index holds the words
            return VectorKind(TEXT, len(rows[0]), has_column_numbers=True)
        if all(len(fields) == len(rows[0]) for fields in rows) and any("." in line for line in lines):
            return VectorKind(PROJECTOR, None, has_column_numbers=True)
    if all(count == len(fields) for count, fields in zip(counts, rows, strict=True)):
        if "\t" in lines[0]:
            return VectorKind(PROJECTOR, None) if expected or len(set(counts[:-1])) <= 1 else None
        if min(counts) > 1 and all(_REAL.fullmatch(fields[0]) for fields in rows):  # as np.savetxt writes them
            return VectorKind(PROJECTOR, None)
    widths = sorted(len(fields) - 1 for fields in rows)
    usual = widths[len(widths) // 2]
    return VectorKind(TEXT, None) if 2 * sum(count >= usual > 0 for count in counts) > len(rows) else None


def why_no_vectors(file: File) -> Message:
    """Say why `vector_kind` found no vectors in a file."""
    head = file.head(_HEAD)
    encoding = guess_encoding(head)[0]
    if not head.strip():
        return Message("it is empty")
    if encoding is None:
        return Message("it is binary, and doesn't begin with the numbers of rows and dimensions")
    for number, line in enumerate(head.decode(encoding, "replace").splitlines()[:20], 1):
        if line.strip() and not trailing_values(fields_of(line)):
            return Message("line {line} doesn't end in numbers", line=number)
    return Message("its lines aren't a word and then equally many numbers")


def _has_fractions(rows: list[list[str]]) -> bool:
    """Tell whether any value has a fraction. Rows of whole numbers are likelier to be ids."""
    return any(re.search(r"\d[.,]\d|\de-\d", field) for fields in rows for field in fields[1:])


def _has_signs(rows: list[list[str]]) -> bool:
    """Tell whether rows of whole numbers are often negative, as quantised vectors are and ids are not."""
    values = [field for fields in rows for field in fields[1:]]
    negative = sum(field.startswith("-") for field in values)
    is_keyed = len({fields[0] for fields in rows}) > len(rows) / 2
    return is_keyed and len(values) >= 3 * len(rows) and negative > len(values) / 5


def _is_row(fields: list[str], dimensions: int) -> bool:
    return len(fields) == dimensions + 1 and trailing_values(fields) >= dimensions


def _is_binary(head: bytes, dimensions: int, values: int) -> bool:
    if not (header := _HEADER.match(head)) or (values >= dimensions > 0):
        return False
    _, space, rest = head[header.end() :].partition(b" ")
    with suppress(UnicodeDecodeError):
        return bool(space and re.search("[\x00-\x08\x0e-\x1f]", rest[:2000].decode()))
    return bool(re.search(rb"[\x00-\x08\x0e-\x1f]", rest[:2000])) or (len(rest) < 2000 and not values)


def _checked(kind: VectorKind, file: File) -> VectorKind:
    if (
        not 0 < (kind.dimensions if kind.dimensions is not None else 1) <= MOST_DIMENSIONS
        or (kind.promised or 0) > MOST_VECTORS
    ):
        raise LexiscopeError(
            "The header of “{path}” promises more than {rows} vectors, or not 1 to {dimensions} dimensions, which are "
            "the limits. It is probably damaged: copy or export it again.",
            path=file.label,
            rows=MOST_VECTORS,
            dimensions=MOST_DIMENSIONS,
        )
    return kind
