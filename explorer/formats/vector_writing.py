"""Writes the vectors of a space for other tools, with every bit of their values."""

import gzip
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, cast

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError, unwritable
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.base.writing import replacing
from explorer.formats.rows import write_rows
from explorer.formats.vector_kinds import BINARY, PROJECTOR, TEXT
from explorer.spaces.space import Space
from explorer.spaces.word_vectors import WordVectors

NUMPY = "numpy"
FORMATS = {TEXT: "word2vec text", BINARY: "word2vec binary", PROJECTOR: "Projector TSV", NUMPY: "NumPy"}
_ROWS_AT_A_TIME = 10_000


def written_files(path: Path, format: str, space: Space) -> list[Path]:
    """Name the vectors' file, and for some formats a second that says what their rows are."""
    if format not in FORMATS:
        raise LexiscopeError(
            "There is no format “{name}”. Choose one of: {names}.", name=format, names=", ".join(FORMATS)
        )
    if format == PROJECTOR and (path.is_dir() or not path.suffix):
        return [path / "vectors.tsv", path / "metadata.tsv"]
    stem = Path(path.name.removesuffix(".gz")).stem
    beside_numpy = f"{stem}-words.txt" if isinstance(space, WordVectors) else f"{stem}-rows.csv"
    second = {PROJECTOR: f"{stem}-metadata.tsv", NUMPY: beside_numpy}.get(format)
    return [path, path.with_name(second)] if second else [path]


def write_vectors(space: Space, path: Path, format: str, reporter: Reporter) -> list[Path]:
    paths = written_files(path, format, space)
    matrix = np.asarray(space.matrix, "<f4")
    if paths[0] != path:
        try:
            path.mkdir(exist_ok=True)
        except OSError as error:
            raise unwritable(path, error) from error
    if format == NUMPY and not isinstance(space, WordVectors):
        with _writing(path) as file:
            np.save(file, matrix, allow_pickle=False)
            write_rows(space, None, paths[1], reporter=reporter)
        return paths
    with ExitStack() as stack:  # neither file is replaced unless both have been written
        file, *others = (stack.enter_context(_writing(each)) for each in paths)
        if format == NUMPY:
            np.save(file, matrix, allow_pickle=False)
            others[0].write("".join(word + "\n" for word in space.ids).encode())
        elif format == PROJECTOR:
            _write_rows(file, [""] * len(matrix), matrix, "\t", reporter)
            _write_metadata(others[0], space, reporter)
        else:
            file.write(f"{len(matrix)} {matrix.shape[1]}\n".encode())
            starts = [word + " " for word in _without_spaces(space.ids, reporter)]
            _write_rows(file, starts, matrix, " " if format == TEXT else None, reporter)
    return paths


@contextmanager
def _writing(path: Path) -> Iterator[IO[bytes]]:
    with replacing(path) as temporary, temporary.open("wb") as file:
        if path.suffix.lower() == ".gz":
            with gzip.GzipFile("", "wb", 4, file) as packed:
                yield cast(IO[bytes], packed)
        else:
            yield file


def _write_rows(
    file: IO[bytes], starts: Sequence[str], matrix: Array, separator: str | None, reporter: Reporter
) -> None:
    """Write text with `separator` between the values, or binary without one. Nine digits tell float32s apart."""
    numbers = (separator or "").join(["%.9g"] * matrix.shape[1]) + "\n"
    for block in reporter.blocks(Message("Writing the vectors"), len(matrix), 1 + 30_000 // matrix.shape[1]):
        if separator:
            rows = [(numbers % tuple(row)).encode() for row in matrix[block].tolist()]
        else:
            rows = [row.tobytes() + b"\n" for row in matrix[block]]
        file.write(b"".join(start.encode() + row for start, row in zip(starts[block], rows, strict=True)))


def _without_spaces(words: Sequence[str], reporter: Reporter) -> list[str]:
    """Turn a space, which ends a word in word2vec's formats, into _. A name that is taken gets a number."""
    names = list(words)
    taken = set(words)
    renamed = []
    for row, word in enumerate(words):
        if (name := re.sub("[ \t\r\n\f\v]", "_", word)) != word:
            number = 1
            while (free := name if number == 1 else f"{name}_{number}") in taken:
                number += 1
            names[row] = free
            taken.add(free)
            renamed.append(row)
    if renamed:
        reporter.warn(
            "Words with spaces were renamed: {count}, such as “{word}” to {name}. Projector and NumPy keep them.",
            count=len(renamed),
            word=words[renamed[0]],
            name=names[renamed[0]],
        )
    return names


def _write_metadata(file: IO[bytes], space: Space, reporter: Reporter) -> None:
    """Write the Projector's metadata, which has no quoting, and a header only above several columns."""
    for block in reporter.blocks(Message("Writing the rows"), len(space), _ROWS_AT_A_TIME):
        columns = space.identities(range(len(space))[block])
        if space.counted and space.counts is not None:
            columns["count"] = [str(count) for count in space.counts[block].tolist()]
        header = [tuple(columns)] if len(columns) > 1 and block.start == 0 else []
        rows = [*header, *zip(*columns.values(), strict=True)]
        lines = ["\t".join(re.sub("[\t\r\n]", " ", cell) for cell in row) + "\n" for row in rows]
        file.write("".join(lines).encode())
