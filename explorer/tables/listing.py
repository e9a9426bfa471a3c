"""Searching and sorting a table's rows. Each distinct cell is looked at once, however many rows have it."""

import numpy as np

from explorer.base.arrays import Array
from explorer.tables.cells import as_series
from explorer.tables.column import DATES, Column
from explorer.tables.table import Table


def rows_containing(table: Table, typed: str) -> Array:
    """Mark the rows that have each of the typed words in some cell, in any case."""
    found = np.ones(len(table), bool)
    words = typed.lower().split()
    if not words:
        return found
    lowered = [as_series(column.written).str.to_lowercase() for column in table]
    for word in words:
        has_word = np.zeros(len(table), bool)
        for column, cells in zip(table, lowered, strict=True):
            has_word |= cells.str.contains(word, literal=True).to_numpy()[column.codes]
        found &= has_word
    return found


def sorted_rows(column: Column, rows: Array, descending: bool = False) -> Array:
    """Order rows by their numbers or dates, or else alphabetically. Missing values come last either way."""
    if column.readings:
        keys = column.instants() if column.kind == DATES else column.values()
    else:
        ranks = as_series(column.written).str.to_lowercase().rank("dense").to_numpy()
        keys = np.where(column.has_value, ranks, np.nan)[column.codes]
    return rows[np.argsort(-keys[rows] if descending else keys[rows], kind="stable")]
