"""Reads word2vec text and binary, GloVe, fastText .vec and Projector files. No size is taken on trust."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

import numpy as np

from explorer.base.arrays import Array, Spool, blocks
from explorer.base.errors import LexiscopeError
from explorer.base.limits import LONGEST_TOKEN, MOST_DIMENSIONS, format_bytes, free_memory
from explorer.base.messages import translatable
from explorer.base.reporter import Reporter
from explorer.formats.vector_kinds import BINARY, PROJECTOR, VectorKind, fields_of, trailing_values
from explorer.sources.decoding import asked_encoding, choose_encoding, model_lines
from explorer.sources.files import File

Blocks = Iterator[tuple[list[str], Array]]

_PIECE = 1 << 20  # bytes
_VALUES = 1 << 16  # parsed at a time


def read_vectors(
    file: File, kind: VectorKind, rows: int, encoding: str | None, reporter: Reporter
) -> tuple[list[str], Array]:
    """Read the first `rows` of words and vectors, or all for 0. A fault that leaves the rest usable becomes a note."""
    file.check_packing()
    words: list[str] = []
    room = free_memory() // 2  # its unit vectors take as much again
    with Spool(np.float32) as spool:
        for some, matrix in (_binary if kind.format == BINARY else _text)(file, kind, encoding, reporter):
            wanted = rows - len(words) if rows else len(some)
            words += some[:wanted]
            spool.append(matrix[:wanted].ravel())
            likely = min(rows or np.inf, kind.promised or 0, file.size / matrix[0].nbytes) * matrix[0].nbytes
            if max(4 * spool.length, likely) > room:
                raise LexiscopeError(
                    "“{path}” has more vectors than fit in the {free} of free memory. Import only its first rows: "
                    "{rows} would fit.",
                    path=file.label,
                    free=format_bytes(2 * room),
                    rows=room // matrix[0].nbytes // 2,
                )
            if len(words) == rows:
                break
        if not words:
            raise LexiscopeError("“{path}” has no whole vector. Copy or export it again.", path=file.label)
        matrix = spool.finish().reshape(len(words), -1)
    if kind.promised is not None and len(words) not in (kind.promised, rows):
        reporter.warn(
            "The header promises {promised} vectors, and the file has {found}. It may be incomplete.",
            promised=kind.promised,
            found=len(words),
        )
    if kind.promised is not None and kind.dimensions is None:
        reporter.warn("The header's dimensions are wrong: the rows have {found}.", found=matrix.shape[1])
    return words, matrix


def _binary(file: File, kind: VectorKind, setting: str | None, reporter: Reporter) -> Blocks:
    """Read rows of a word, a space and its floats, which can hold any byte. word2vec.c adds a newline."""
    size = 4 * (kind.dimensions or 0)
    cut = 0
    encoding = choose_encoding(file, setting) if asked_encoding(file, setting) else "utf-8"
    with file.open() as stream:
        data = stream.read(_PIECE) or b""
        at = data.index(b"\n", data.index(data.split(None, 1)[0])) + 1
        while True:
            reporter.progress(file.stage, stream.fraction)
            spellings = []
            vectors = []
            last = len(data) - size
            while 0 <= (space := data.find(b" ", at)) < last:
                spellings.append(data[at:space])
                at = space + 1 + size
                vectors.append(data[space + 1 : at])
            if max(map(len, spellings), default=0) > LONGEST_TOKEN or len(data) - at > LONGEST_TOKEN + size + 2:
                raise LexiscopeError(
                    "“{path}” has a word of more than {most} bytes, which is the limit. It is probably damaged: copy "
                    "or export it again.",
                    path=file.label,
                    most=LONGEST_TOKEN,
                )
            if spellings:
                words = [spelling.replace(b"\n", b"").decode(encoding, "replace") for spelling in spellings]
                cut += "".join(words).count("\ufffd")
                yield words, np.frombuffer(b"".join(vectors), "<f4").reshape(len(vectors), -1)
            if not (more := stream.read(_PIECE)):
                break
            data = data[at:] + more
            at = 0
    if data[at:].strip():
        reporter.warn("The file ends in the middle of a vector, which was left out.")
    if cut:
        reporter.warn(
            "Characters that aren't valid {encoding} were replaced by \ufffd: {count}. "
            "If words look wrong, set the encoding (--encoding).",
            encoding=encoding.upper(),
            count=cut,
        )


def _text(file: File, kind: VectorKind, encoding: str | None, reporter: Reporter) -> Blocks:
    numbered = enumerate(model_lines(file, encoding, reporter), 1)
    lines = ((number, line) for number, line in numbered if line.strip(" \t"))
    if kind.promised is not None or kind.has_column_numbers:
        next(lines, None)
    if kind.has_row_numbers:
        lines = ((number, line.partition("\t")[2]) for number, line in lines)
    start = list(islice(lines, 9))
    has_words = kind.format != PROJECTOR
    rows = [fields_of(line) for _, line in start]
    widths = sorted(min(trailing_values(fields), len(fields) - has_words) for fields in rows) or [1]
    dimensions = kind.dimensions or widths[len(widths) // 2]
    if not 0 < dimensions <= MOST_DIMENSIONS:
        raise LexiscopeError(
            "A vector can have 1 to {most} dimensions, and those of “{path}” have {found}. Export it again.",
            path=file.label,
            most=MOST_DIMENSIONS,
            found=dimensions,
        )
    rest = chain(start, lines)
    while some := list(islice(rest, 1 + _VALUES // dimensions)):
        try:
            yield _parsed((line for _, line in some), dimensions, has_words)
        except ValueError:
            good = next((n for n, (_, line) in enumerate(some) if not _parses(line, dimensions, has_words)), 0)
            if not has_words:  # to leave out a row would put the labels out of step
                raise LexiscopeError(
                    "Line {line} of “{path}” has {found} values, where the others have {dimensions} numbers. Mend it.",
                    line=some[good][0],
                    path=file.label,
                    found=len(fields_of(some[good][1])),
                    dimensions=dimensions,
                ) from None
            if good < len(some) - 1 or next(rest, None):
                raise LexiscopeError(
                    "Line {line} of “{path}” doesn't end in {dimensions} numbers, as the others do. Mend or remove it.",
                    line=some[good][0],
                    path=file.label,
                    dimensions=dimensions,
                ) from None
            reporter.warn("The last line isn't a whole vector, and was left out.")
            if good:
                yield _parsed((line for _, line in some[:good]), dimensions, has_words)


def _parsed(lines: Iterable[str], dimensions: int, has_words: bool) -> tuple[list[str], Array]:
    words = []
    values = []
    for line in lines:
        word, _, numbers = line.rstrip(" ").partition(" ") if has_words else ("", "", line.strip().replace("\t", " "))
        if has_words and (numbers.count(" ") != dimensions - 1 or not word or "\t" in line):  # its word has spaces
            fields = fields_of(line)
            word = " ".join(fields[:-dimensions])
            numbers = " ".join(fields[-dimensions:])
        lacks_word = has_words and not word and not line.startswith(" ")  # a blank word is left out later
        if lacks_word or not numbers.strip() or len(word) > LONGEST_TOKEN:
            raise ValueError
        words.append(word)
        values.append(numbers.replace(",", "."))
    matrix = np.loadtxt(values, np.float64, comments=None, ndmin=2)
    if matrix.shape != (len(words), dimensions):
        raise ValueError
    return words, np.where(np.abs(matrix) < 1e38, matrix, np.nan).astype(np.float32)


def _parses(line: str, dimensions: int, has_words: bool) -> bool:
    try:
        _parsed([line], dimensions, has_words)
    except ValueError:
        return False
    return True


def usable_words(words: list[str], matrix: Array, file: File, reporter: Reporter) -> tuple[list[str], Array]:
    """Drop the repeated and blank words, and the vectors that aren't finite."""
    with np.errstate(all="ignore"):
        squares = np.concatenate([np.einsum("ij,ij->i", matrix[b], matrix[b]) for b in blocks(len(matrix), 1 << 16)])
    repeated = np.zeros(len(words), bool)
    if len(distinct := set(words)) < len(words) or "" in distinct:
        first_rows = {word: row for row, word in reversed(list(enumerate(words))) if word}
        repeated = ~np.isin(np.arange(len(words)), list(first_rows.values()))
    for faulty, template in (
        (repeated, translatable("Repeated or blank words were left out: {count}, such as “{word}”.")),
        (
            ~np.isfinite(squares),
            translatable("Vectors that aren't finite were left out: {count}, such as that of “{word}”."),
        ),
        (squares == 0, translatable("Vectors of zeros have no neighbours: {count}, such as that of “{word}”.")),
    ):
        if faulty.any():
            reporter.warn(template, count=int(faulty.sum()), word=words[int(faulty.argmax())][:60])
    if len(kept := np.flatnonzero(np.isfinite(squares) & ~repeated).tolist()) == len(words):
        return words, matrix
    if not kept:
        raise LexiscopeError("“{path}” has no usable vector. Copy or export it again.", path=file.label)
    return [words[row] for row in kept], matrix[kept]
