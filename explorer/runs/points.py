"""A run of imported points: anyone's vectors with a table about them. Files and Python go through the same checks."""

import re
from dataclasses import replace

import numpy as np

from explorer.base.arrays import Array, Spool
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, listed
from explorer.base.reporter import Reporter
from explorer.base.settings import Settings
from explorer.models.imported_points import ImportedPoints
from explorer.models.registry import IMPORTED_POINTS
from explorer.runs.run import Run
from explorer.spaces.space import Space
from explorer.tables.column import CATEGORIES, TEXT, Column
from explorer.tables.table import Table
from explorer.text.corpus import Corpus
from explorer.text.tokenizer import UNKNOWN, Tokenizer
from explorer.text.vocabulary import Vocabulary

_LABEL_NAMES = (  # the best first
    "title|headline|标题",
    "name|word|token|term|名称|名字|词",
    "label|标签",
    "text|sentence|content|caption|description|question|prompt|文本|内容",
)
_VALUES_AT_A_TIME = 1 << 21
_MOST_LISTED = 10  # rows, in a message


def run_of_points(
    matrix: Array,
    table: Table | None = None,
    label_column: str | None = None,
    name: str = "Points",
    *,
    inputs: frozenset[str] = frozenset(),
    copy: bool = False,
    reporter: Reporter | None = None,
) -> Run:
    """Make a run whose space has every row of the matrix and every column of the table.

    A float32 matrix is used as it is, so a memory map stays one, unless a `copy` is asked for.
    Without a `label_column`, one is chosen.
    `inputs` are the marks of the files that were read, which nothing may then overwrite.
    """
    reporter = reporter or Reporter()
    _check_shape(matrix, name)
    table = Table((), len(matrix)) if table is None else table
    if len(table) != len(matrix):
        raise LexiscopeError(
            "There are {vectors} vectors, but the table has {rows} rows. Give one row for each vector, in the same "
            "order.",
            vectors=len(matrix),
            rows=len(table),
        )
    if copy or matrix.dtype != np.float32 or not matrix.flags.c_contiguous:
        matrix = float32_copy(matrix, reporter)
    no_words = Vocabulary([UNKNOWN], np.zeros(1, np.int64), 0, Tokenizer("items"))
    corpus = replace(Corpus.without_text(name, no_words), inputs=inputs)
    run = Run(name, IMPORTED_POINTS, Settings(), corpus, ImportedPoints(np.asarray(matrix), table))
    run.label_by(default_label_column(table) if label_column is None else label_column)
    run.notes = (*notes_on_unusable_rows(run.space(), name), *table.notes())
    for note in run.notes:
        reporter.post(note)
    return run


def _check_shape(matrix: Array, name: str) -> None:
    if matrix.dtype.kind not in "biuf":
        raise LexiscopeError(
            "The vectors of “{name}” hold {type}, not real numbers. Give numbers, with a row for each point.",
            name=name,
            type=matrix.dtype.name,
        )
    if matrix.ndim != 2 or not matrix.size:
        raise LexiscopeError(
            "The vectors of “{name}” have the shape {shape}. Give a row for each point, a column for each dimension.",
            name=name,
            shape=str(matrix.shape),
        )


def float32_copy(matrix: Array, reporter: Reporter) -> Array:
    """Copy a matrix block by block. A large copy is a memory map of a file in the cache."""
    rows_at_a_time = 1 + _VALUES_AT_A_TIME // matrix.shape[1]
    with Spool(np.float32) as spool, np.errstate(over="ignore"):  # a row that overflows is reported as not finite
        for block in reporter.blocks(Message("Reading the vectors"), len(matrix), rows_at_a_time):
            spool.append(matrix[block].reshape(-1))
        return spool.finish().reshape(matrix.shape)


def notes_on_unusable_rows(space: Space, name: str) -> list[Message]:
    rows = np.flatnonzero(~space.usable)
    if len(rows) == len(space):
        raise LexiscopeError(
            "All {count} vectors of “{name}” are zero or not finite. Check the model that made them.",
            count=len(rows),
            name=name,
        )
    if not len(rows):
        return []
    template = (
        "Vectors that are zero or not finite (NaN or infinity): {count} of {total}, in rows {rows}, counted from 0. "
        "They keep their rows, but are on no map and are no one's neighbours."
    )
    first_rows = listed([str(row) for row in rows[: _MOST_LISTED + 1].tolist()], _MOST_LISTED)
    return [Message(template, count=len(rows), total=len(space), rows=first_rows)]


def default_label_column(table: Table) -> str:
    """Choose the column that best says what a row is, by its name or else by its type. Give "" if there is none."""
    filled = [column for column in table if column.has_value.any()]
    for pattern in ("{}", r".*[\W_]({})"):  # "title" before "product_title"
        for names in _LABEL_NAMES:
            for column in filled:
                if re.fullmatch(pattern.format(names), column.name.strip(), re.IGNORECASE):
                    return column.name
    return min(filled, key=_rank_as_label).name if filled else ""


def _rank_as_label(column: Column) -> int:
    if column.kind in (TEXT, CATEGORIES) and not column.is_id:
        return 0 if column.kind == TEXT else 1
    if re.search("class|target|categor|digit|^y$|类", column.name, re.IGNORECASE):
        return 1
    return 2 if column.is_id else 3
