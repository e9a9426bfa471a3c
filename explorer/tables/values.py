"""A column's cells as the values that a program expects."""

import re

from explorer.tables.cells import as_list
from explorer.tables.column import NUMBERS, Column

Value = str | int | float | None


def python_values(column: Column) -> list[Value]:
    """Give numbers as numbers, missing cells as None, and the rest as written. Take the rows that you need first."""
    values: list[Value] = list(as_list(column.written))
    if column.kind == NUMBERS and len(column.readings) == 1:
        numbers = column.readings[0].values.tolist()
        values = [_exact(cell, number) for cell, number in zip(as_list(column.written), numbers, strict=True)]
    has_value = column.has_value.tolist()
    return [values[code] if has_value[code] else None for code in column.codes.tolist()]


def _exact(cell: str, number: float) -> int | float:
    """Read a whole number from its digits, since a long id doesn't fit in a float."""
    return int(cell) if re.fullmatch(r"-?[0-9]{1,40}", cell) else number
