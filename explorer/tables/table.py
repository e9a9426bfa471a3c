"""A table of typed columns, and how the tables of several files are joined."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from explorer.base.arrays import Array, offsets
from explorer.base.errors import LexiscopeError
from explorer.base.lazy import pl
from explorer.base.messages import Message
from explorer.tables import dates, numbers
from explorer.tables.cells import as_series, encode, plainly_written
from explorer.tables.column import DATES, NUMBERS, TYPES, Column, Rules
from explorer.tables.numbers import NATIVE


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]
    rows: int

    def __post_init__(self) -> None:
        if any(len(column) != self.rows for column in self.columns):
            raise ValueError("a table's columns differ in length")

    @classmethod
    def of(cls, cells: "Mapping[str, Iterable[str] | pl.Series] | pl.DataFrame", rows: int | None = None) -> "Table":
        """Make a table from columns of strings, or from a polars frame. Only one without columns needs `rows`."""
        named = cells if isinstance(cells, Mapping) else cells.to_dict()
        columns = tuple(Column.of(name, each) for name, each in named.items())
        return cls(columns, len(columns[0]) if rows is None else rows)

    @classmethod
    def of_records(cls, records: Sequence[Mapping[str, str]]) -> "Table":
        """Make a table from dictionaries. The columns keep the order of their keys, though one may lack some."""
        names: list[str] = []
        for keys in sorted(dict.fromkeys(map(tuple, records)), key=len, reverse=True):
            for place, key in enumerate(keys):
                if key not in names:
                    names.insert(names.index(keys[place - 1]) + 1 if place else 0, key)
        return cls.of({name: [record.get(name, "") for record in records] for name in names}, len(records))

    @classmethod
    def stacked(cls, tables: Sequence["Table"]) -> "Table":
        """Put tables one below another. A column is missing in the rows of a table that lacks it."""
        names = dict.fromkeys(name for table in tables for name in table.names)
        columns = (stacked([table.column_or_empty(name) for table in tables]) for name in names)
        return cls(tuple(columns), sum(map(len, tables)))

    def column_or_empty(self, name: str) -> Column:
        return self[name] if name in self.names else Column(name, [""], np.zeros(self.rows, np.int32))

    def __len__(self) -> int:
        return self.rows

    def __iter__(self) -> Iterator[Column]:
        return iter(self.columns)

    def __getitem__(self, name: str) -> Column:
        return self.columns[self.names.index(name)]

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def types(self) -> dict[str, str]:
        return {column.name: column.kind for column in self.columns}

    def find(self, wanted: str, source: str) -> Column:
        """Find a column by its name in any case. `source` names the table in the error."""
        return self[find_column(wanted, self.names, source)]

    def take(self, rows: Array) -> "Table":
        return Table(tuple(column.take(rows) for column in self.columns), len(np.arange(self.rows)[rows]))

    def under(self, column_types: str | None, date_order: str = "auto", decimal_mark: str = "auto") -> "Table":
        """Apply the user's settings. A type for a column that this table lacks is passed over."""
        kinds = {name.casefold(): kind for name, kind in parse_types(column_types).items()}
        columns = []
        for column in self.columns:
            before = column.rules
            rules = Rules(
                kinds.get(column.name.casefold(), before.kind),
                before.date_order if date_order == "auto" else date_order,
                before.decimal_mark if decimal_mark == "auto" or before.decimal_mark == NATIVE else decimal_mark,
            )
            columns.append(column if rules == before else replace(column, rules=rules))
        return Table(tuple(columns), self.rows)

    def notes(self) -> list[Message]:
        return [note for column in self.columns for note in column.notes()]


def stacked(columns: Sequence[Column]) -> Column:
    """Put the parts of a column one below another, to be typed as a whole."""
    if len(columns) == 1:
        return columns[0]
    if all(isinstance(column.written, Sequence) for column in columns):
        written, places = encode([cell for column in columns for cell in column.written])
    else:
        written, places = encode(pl.concat([as_series(column.written) for column in columns]))
    firsts = offsets(np.array([len(column.written) for column in columns]))
    codes = np.concatenate([places[first + column.codes] for first, column in zip(firsts, columns, strict=False)])
    rules = {column.rules for column in columns if any(column.written[:2])}
    return Column(columns[0].name, written, codes, rules.pop() if len(rules) == 1 else Rules())


def find_column(wanted: str, columns: Sequence[str], name: str) -> str:
    """Give a column's name as the table called `name` spells it."""
    for column in sorted(columns, key=lambda each: each != wanted):
        if column.casefold() == wanted.casefold():
            return column
    raise LexiscopeError(
        "“{name}” has no column “{column}”. It has: {columns}. Open a table or a folder for more.",
        name=name,
        column=wanted,
        columns=", ".join(columns) or "–",
    )


def parse_types(column_types: str | None) -> dict[str, str]:
    """Read a setting such as `zip=categories; sent=dates`."""
    between = "[;；]|" + "|".join(f"(?<=={kind})," for kind in TYPES)
    types = {}
    for entry in filter(str.strip, re.split(between, column_types or "")):
        name, _, written = entry.rpartition("=")
        kinds = [kind for kind in (*TYPES, "auto") if kind[:4] == written.strip().lower()[:4]]
        if not name.strip() or not kinds:
            raise LexiscopeError(
                "“{entry}” doesn't give a column a type. Write its name, = and numbers, dates, categories or text.",
                entry=entry.strip()[:100],
            )
        types[name.strip()] = kinds[0]
    return types


def with_type(column_types: str | None, name: str, kind: str) -> str:
    """Give one more column a type in such a setting."""
    types = {other: each for other, each in parse_types(column_types).items() if other.casefold() != name.casefold()}
    return "; ".join(f"{column}={each}" for column, each in (types | {name: kind}).items())


def joined(files: Sequence[Table], column_types: str | None, date_order: str, decimal_mark: str) -> Table:
    """Type each column as a whole, under the user's settings.

    Where the files contradict each other or a setting, each that proves its own order of dates or decimal mark has its
    doubtful cells respelled. The others are left to the setting.
    """
    whole = Table.stacked(files).under(column_types, date_order, decimal_mark)
    if len(files) < 2:
        return whole
    columns = []
    for column in whole:
        parts = [file.column_or_empty(column.name) for file in files]
        if _is_disputed(column, parts):
            respelled = stacked([_beyond_doubt(part, column.kind) for part in parts])
            column = replace(respelled, rules=column.rules)
        columns.append(column)
    return Table(tuple(columns), len(whole))


def _is_disputed(whole: Column, parts: Sequence[Column]) -> bool:
    rules = whole.rules
    if whole.kind == DATES:
        orders = dates.proven_orders(plainly_written(as_series(whole.written))) | {rules.date_order}
        return {dates.DAY_FIRST, dates.MONTH_FIRST} <= orders
    if whole.kind == NUMBERS and rules.decimal_mark != numbers.NATIVE:
        marks = numbers.proven_marks(plainly_written(as_series(whole.written))) | {rules.decimal_mark}
        has_points = numbers.POINT in marks or any(part.rules.decimal_mark == numbers.NATIVE for part in parts)
        return has_points and numbers.COMMA in marks
    return False


def _beyond_doubt(part: Column, kind: str) -> Column:
    cells = plainly_written(as_series(part.written))
    if part.rules.decimal_mark == numbers.NATIVE:
        return replace(part, written=numbers.beyond_doubt(cells, numbers.POINT))
    if kind == NUMBERS:
        marks = numbers.proven_marks(cells)
        return replace(part, written=numbers.beyond_doubt(cells, marks.pop())) if len(marks) == 1 else part
    readings = replace(part, rules=Rules(DATES)).readings
    if len(readings) == 1 and dates.proven_orders(cells):
        return replace(part, written=dates.beyond_doubt(cells, readings[0].way))
    return part
