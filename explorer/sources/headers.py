"""The names of a table's columns, apart from the rows that other programs put between them and the data."""

import re
from collections.abc import Sequence

from explorer.sources import columns
from explorer.sources.rows import Row

_INDEX_NAMES = "", "Unnamed: 0", "__index_level_0__"  # as pandas leaves its index
_ORANGE_PREFIX = re.compile(r"^(?:[cmiw][CDST]?|[CDST][cmiw]?)#(?=.)")
_ORANGE_FLAG = re.compile(r"class|meta|ignore|weight|[cmiw]|\w+=.*")


def parted(rows: Sequence[Row], header_row: int) -> tuple[Row, Sequence[Row]]:
    """The names in the header row, if there is one, and the rows of data below it."""
    if not 0 < header_row <= len(rows):
        return [], rows[header_row:]
    names = [_ORANGE_PREFIX.sub("", name) for name in rows[header_row - 1]]
    while len(names) > 1 and not names[-1]:
        names.pop()
    below = rows[header_row:]
    below = below[_rows_about_columns(below) :]
    if columns.has_row_names(names, below):
        names.insert(0, "")
    if names[0] in _INDEX_NAMES and (names[0] or columns.counts_rows(below)):
        names[0] = columns.INDEX
    return names, below


def _rows_about_columns(rows: Sequence[Row]) -> int:
    """Orange writes a row of types and one of flags. Qualtrics writes the questions and their ids."""
    if rows and columns.are_orange_types(rows[0]):
        has_flags = len(rows) > 1 and all(map(_ORANGE_FLAG.fullmatch, " ".join(rows[1]).split()))
        return 2 if has_flags else 1
    return next((n + 1 for n, row in enumerate(rows[:2]) if row[0].startswith('{"ImportId"')), 0)


def completed(names: Row, sample: Sequence[Row]) -> Row:
    """A name for each column in use, with made-up ones for those that have none or another's."""
    widths = sorted(max(n for n, cell in enumerate(row) if cell) + 1 for row in sample) or [0]
    width = widths[len(widths) // 2] if names else widths[-1]
    found: dict[str, None] = {}
    for place, name in enumerate([*names, *[""] * (width - len(names))]):
        spelled = name if name and name not in found else f"column {place + 1}"
        while spelled in found:
            spelled += "_"
        found[spelled] = None
    return list(found)
