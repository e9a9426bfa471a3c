"""A table as the record and the arrays that a workspace holds."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.base.lazy import pl
from explorer.tables.cells import Cells, as_list
from explorer.tables.column import Column, Rules
from explorer.tables.table import Table

BETWEEN_CELLS = b"\xff"  # which UTF-8 never has
_MOST_IN_A_LIST = 50_000  # distinct cells. More are read into a polars series, which has no object for each


def column_arrays(column: Column, folder: str) -> dict[str, Array]:
    """Save a column as its distinct cells as written, and each row's place among them."""
    pieces = []
    for block in blocks(len(column.written), _MOST_IN_A_LIST):
        pieces.append(b"".join([cell.encode() + BETWEEN_CELLS for cell in as_list(column.written[block])]))
    return {f"{folder}/cells": np.frombuffer(b"".join(pieces), np.uint8), f"{folder}/codes": column.codes}


def read_column(name: str, rules: Rules, rows: int, arrays: Mapping[str, Array], folder: str) -> Column:
    cells = _read_cells(arrays[f"{folder}/cells"].tobytes())
    codes = arrays[f"{folder}/codes"]
    if codes.dtype != np.int32 or codes.shape != (rows,) or (codes < 0).any():
        raise ValueError("a column doesn't fit its table")
    if (codes >= len(cells)).any():
        raise ValueError("a row's cell doesn't exist")
    return Column(name, cells, codes, rules)


def _read_cells(data: bytes) -> Cells:
    count = data.count(BETWEEN_CELLS)
    if count <= _MOST_IN_A_LIST or b"\0" in data:
        return [cell.decode() for cell in data.split(BETWEEN_CELLS)[:count]]
    text = data.replace(BETWEEN_CELLS, b"\0").decode()
    cells: pl.Series = pl.Series([text]).str.split("\0")[0]
    return cells[:count]


def table_record(table: Table, folder: str) -> tuple[list[dict[str, Any]], dict[str, Array]]:
    """Give each column's name and type, and the arrays of all columns."""
    arrays: dict[str, Array] = {}
    for number, column in enumerate(table):
        arrays |= column_arrays(column, f"{folder}/{number}")
    return [{"name": column.name, **asdict(column.settled_rules)} for column in table], arrays


def read_table(record: Sequence[Mapping[str, Any]], rows: int, arrays: Mapping[str, Array], folder: str) -> Table:
    columns = []
    for number, each in enumerate(record):
        rules = Rules(each["kind"], each["date_order"], each["decimal_mark"])
        columns.append(read_column(str(each["name"]), rules, rows, arrays, f"{folder}/{number}"))
    return Table(tuple(columns), rows)
