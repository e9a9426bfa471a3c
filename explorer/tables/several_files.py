"""Joins the tables of several files, of which each may write its dates and numbers in a way of its own."""

from collections.abc import Sequence
from dataclasses import replace

from explorer.tables import dates, numbers
from explorer.tables.cells import as_series, plainly_written
from explorer.tables.column import DATES, NUMBERS, Column, Rules
from explorer.tables.table import Table, stacked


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
    if whole.kind == NUMBERS and rules.decimal_mark != numbers.OWN:
        marks = numbers.proven_marks(plainly_written(as_series(whole.written))) | {rules.decimal_mark}
        has_points = numbers.POINT in marks or any(part.rules.decimal_mark == numbers.OWN for part in parts)
        return has_points and numbers.COMMA in marks
    return False


def _beyond_doubt(part: Column, kind: str) -> Column:
    cells = plainly_written(as_series(part.written))
    if part.rules.decimal_mark == numbers.OWN:
        return replace(part, written=numbers.beyond_doubt(cells, numbers.POINT))
    if kind == NUMBERS:
        marks = numbers.proven_marks(cells)
        return replace(part, written=numbers.beyond_doubt(cells, marks.pop())) if len(marks) == 1 else part
    readings = replace(part, rules=Rules(DATES)).readings
    if len(readings) == 1 and dates.proven_orders(cells):
        return replace(part, written=dates.beyond_doubt(cells, readings[0].way))
    return part
