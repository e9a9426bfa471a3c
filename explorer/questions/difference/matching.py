"""Finds which rows of two spaces are the same points, and names them without a Python object for each."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.lazy import pl
from explorer.base.messages import Message, tr
from explorer.base.reporter import Reporter
from explorer.spaces.space import Space
from explorer.tables.cells import as_series
from explorer.tables.column import TEXT, Column

FEWEST = 3  # points that can be compared
_ROWS_AT_A_TIME = 10_000


@dataclass(frozen=True, eq=False)
class Matching:
    """The pairs of rows, in the first space's order. A pair's number is its *place*."""

    rows: Array  # (2, places): the row in each space
    names: Array  # UTF-8 bytes: each pair's name, with a line break before and after it
    sizes: tuple[int, int]  # the rows that each space has
    id_column: str = ""  # or none, if the rows were matched by position
    doubt: Message | None = None  # about a matching by position

    def __post_init__(self) -> None:
        fits = self.rows.shape == (2, len(self._breaks) - 1) and self.rows.dtype.kind == "i"
        if not fits or self.names.dtype != np.uint8 or self.rows.min() < 0:
            raise ValueError("the names don't fit the rows")

    @cached_property
    def _breaks(self) -> Array:
        return np.flatnonzero(self.names == ord("\n"))

    def name(self, place: int) -> str:
        return self.names[self._breaks[place] + 1 : self._breaks[place + 1]].tobytes().decode(errors="replace")

    def places_named(self, typed: str) -> list[int]:
        """Find the pair that has this name, or else a few that have this label, or else the one of this first row."""
        names = self.names.tobytes()
        wanted = typed.strip().encode(errors="replace")
        places: list[int] = []
        for found in re.finditer(b"\n" + re.escape(wanted) + rb"( #[0-9]+)?(?=\n)", names, re.IGNORECASE):
            places.append(int(np.searchsorted(self._breaks, found.start())))
            if len(places) == FEWEST:
                break
        if not places and re.fullmatch(rb"#?[0-9]{1,12}", wanted):
            return np.flatnonzero(self.rows[0] == int(wanted.lstrip(b"#"))).tolist()
        return places

    def sentences(self) -> list[str]:
        """Say how the rows were matched, and how many were left out."""
        how = tr("Rows are matched by “{column}”.", column=self.id_column)
        said = [how if self.id_column else tr("Rows are matched by position.")]
        first, second = (size - self.rows.shape[1] for size in self.sizes)
        if first or second:
            template = (
                "Left out for lack of a partner or of a usable vector: {first} of the first, {second} of the second."
            )
            said.append(tr(template, first=first, second=second))
        return [*said, str(self.doubt)] if self.doubt else said


def describing(first: Space, second: Space) -> int:
    """Tell which of two spaces lends its columns to both: the first, unless it has none."""
    return 0 if first.own_table.names or not second.own_table.names else 1


def match_rows(first: Space, second: Space, names: tuple[str, str], reporter: Reporter) -> Matching:
    """Pair the rows by a column of unique ids that both have, or else by position if their counts are equal."""
    id_column, rows = _by_id(first, second)
    doubt = None
    if rows is None and len(first) != len(second):
        raise LexiscopeError(
            "“{first}” has {first_rows} rows and “{second}” has {second_rows}, so they can't be matched by position. "
            "Give both tables a column called id, with a different value in every row.",
            first=names[0],
            second=names[1],
            first_rows=len(first),
            second_rows=len(second),
        )
    if rows is None:
        rows = np.tile(np.arange(len(first)), (2, 1))
        doubt = _doubt_about_order(first, second)
    elif rows.shape[1] < FEWEST:
        raise LexiscopeError(
            "“{first}” and “{second}” have almost no values of “{column}” in common, so they aren't the same rows. "
            "To match them by position, import one without that column.",
            first=names[0],
            second=names[1],
            column=id_column,
        )
    rows = rows[:, first.usable[rows[0]] & second.usable[rows[1]]]
    if rows.shape[1] < FEWEST:
        raise LexiscopeError("Fewer than three rows have a usable vector in both runs. Choose runs with more rows.")
    side = describing(first, second)
    packed = _packed_names((first, second)[side], rows[side], reporter)
    return Matching(rows.astype(np.int32), packed, (len(first), len(second)), id_column, doubt)


def _common_columns(first: Space, second: Space) -> list[tuple[Column, Column]]:
    others = {column.name.casefold(): column for column in second.own_table}
    return [(column, others[column.name.casefold()]) for column in first.own_table if column.name.casefold() in others]


def _cells(column: Column) -> "pl.Series":
    return as_series(column.written).gather(column.codes)


def _by_id(first: Space, second: Space) -> tuple[str, Array | None]:
    """Join the tables on a unique column. One that isn't named as an id must be text that they mostly share."""
    for one, other in sorted(_common_columns(first, second), key=lambda pair: not pair[0].is_id):
        if one.counts.max() > 1 or other.counts.max() > 1 or not (one.is_id or one.kind == TEXT):
            continue
        left = pl.DataFrame({"id": _cells(one)}).with_row_index("first").filter(pl.col("id") != "")
        right = pl.DataFrame({"id": _cells(other)}).with_row_index("second")
        rows = left.join(right, on="id").sort("first").select("first", "second").to_numpy().T.astype(np.int64)
        if one.is_id or 2 * rows.shape[1] >= min(len(first), len(second)):
            return one.name, rows
    return "", None


def _doubt_about_order(first: Space, second: Space) -> Message | None:
    """Look for a column that has the same cells in another order, as a shuffled table would."""
    for one, other in _common_columns(first, second):
        differing = int((_cells(one) != _cells(other)).sum())
        if differing and _cells(one).sort().equals(_cells(other).sort()):
            template = (
                "But “{column}” differs in {count} rows. If their order has changed, give both tables an id column."
            )
            return Message(template, column=one.name, count=differing)
    return None


def _packed_names(space: Space, rows: Array, reporter: Reporter) -> Array:
    packed = bytearray(b"\n")
    for block in reporter.blocks(Message("Matching the rows"), len(rows), _ROWS_AT_A_TIME):
        packed += "".join(f"{space.name(row)}\n" for row in rows[block].tolist()).encode(errors="replace")
    return np.frombuffer(packed, np.uint8)
