"""A column read as classes, and the classes of each point's neighbours."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import listed
from explorer.base.reporter import Reporter
from explorer.base.settings import Argument, setting
from explorer.questions.copies import DistinctVectors, distinct_vectors, rows_to_judge
from explorer.spaces.bins import class_column
from explorer.spaces.space import Space
from explorer.tables.cells import as_series
from explorer.tables.column import CATEGORIES, DATES, NUMBERS, Column

NO_CLASS = -1
VOTERS = 30  # neighbours
_FEW = 50  # values. A column with no more may hold classes, whatever its type
_NO_VALUE = ["", "nan", "null", "<na>", "n/a", "\\n"]  # as programs write it. "None" or "unknown" may be a class


@dataclass(frozen=True, eq=False)
class Classes:
    column: str
    names: tuple[str, ...]  # in order
    numeric: bool  # the column holds numbers
    of_row: Array  # the number of each row's class, or NO_CLASS

    @classmethod
    def of(cls, column: Column) -> "Classes":
        """Read a column as classes. Numbers count by their values, so 7 and 7.0 are one class."""
        written = as_series(column.written).str.strip_chars()
        is_blank = written.str.to_lowercase().is_in(_NO_VALUE).to_numpy()
        cells = np.flatnonzero(~is_blank & (column.counts > 0))
        numeric = column.kind == NUMBERS
        values = class_values(written.gather(cells).to_list(), numeric)
        ordered = sorted(set(values), key=lambda value: (isinstance(value, str), value))
        numbers = {value: number for number, value in enumerate(ordered)}
        of_cell = np.full(len(written), NO_CLASS, np.int32)
        of_cell[cells] = [numbers[value] for value in values]
        return cls(column.name, tuple(map(str, ordered)), numeric, of_cell[column.codes])


def class_values(names: Sequence[str], numeric: bool) -> list[str | int | float]:
    """Turn the names of classes into numbers, if they are numeric. A word among them, such as "other", stays."""
    return [_as_number(name) if numeric else name for name in names]


def _as_number(name: str) -> str | int | float:
    if whole := re.fullmatch(r"(-?[0-9]{1,40})(\.0*)?", name):
        return int(whole[1])
    return float(name) if re.fullmatch(r"-?[0-9]*\.[0-9]+", name) else name


def column_setting(about: str) -> Any:
    return setting(None, "Classes", about, argument=Argument(flag="by", placeholder="COLUMN"))


def _distinct(column: Column) -> int:
    return int(np.count_nonzero(column.counts[column.has_value]))


def _can_be_classes(column: Column) -> bool:
    """Tell whether the column's values recur, and aren't measurements."""
    distinct = _distinct(column)
    filled = int(column.counts[column.has_value].sum())
    if column.kind == CATEGORIES or distinct <= _FEW:
        return 1 < distinct < filled
    if column.kind == NUMBERS and (column.readings[0].values[column.has_value] % 1).any():
        return False
    return column.kind != DATES and 2 * distinct <= filled


def class_columns(space: Space) -> list[str]:
    """Name the columns that can be read as classes."""
    measures = ("count", "salience") if space.counts is not None else ()  # of words and items
    return [column.name for column in space.table if column.name not in measures and _can_be_classes(column)]


def usual_classes(space: Space) -> str | None:
    """Choose the column of classes for a user who names none."""
    column = class_column(space)
    return column.name if column and column.name in class_columns(space) else None


def find_classes(space: Space, name: str | None) -> Classes:
    """Read the named column, or else the usual one, or say why it has no classes."""
    name = usual_classes(space) if name is None else name
    if name is None:
        raise LexiscopeError("No column looks like the classes of these {points}. Name one, or add one to their table.")
    column = space.table.find(name, space.kind.noun("Points"))
    if not _can_be_classes(column):
        raise LexiscopeError(
            "“{column}” has {values} different values in {rows} rows, so it doesn't hold classes. "
            "Choose a column in which several values recur. These do: {columns}.",
            column=column.name,
            values=_distinct(column),
            rows=len(column),
            columns=listed(class_columns(space)) or "–",
        )
    return Classes.of(column)


def labelled_vectors(space: Space, classes: Classes, reporter: Reporter) -> tuple[DistinctVectors, Array]:
    """Find neighbours among the rows that have a class, and give each distinct vector its copies' commonest class."""
    rows = rows_to_judge(space)
    vectors = distinct_vectors(space, rows[classes.of_row[rows] != NO_CLASS], VOTERS, reporter)
    class_count = len(classes.names)
    pairs, counts = np.unique(vectors.vector_of * class_count + classes.of_row[vectors.rows], return_counts=True)
    numbers, candidates = np.divmod(pairs[np.argsort(-counts, kind="stable")], class_count)
    _, commonest = np.unique(numbers, return_index=True)
    of_vector = candidates[commonest]
    if len(np.unique(of_vector)) < 2:
        raise LexiscopeError(
            "The distinct vectors all have one class under “{column}”. Choose another column.", column=classes.column
        )
    return vectors, of_vector
