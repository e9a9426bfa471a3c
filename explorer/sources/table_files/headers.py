"""Finds a table's header, and the names of its columns, in its first rows."""

import re
from collections.abc import Sequence
from statistics import fmean, median

from explorer.sources.table_files.columns import (
    INDEX,
    NAMES,
    cells_of,
    filled,
    is_bibliography,
    is_known_name,
    is_value,
    named,
)
from explorer.sources.table_files.rows import Row

_ORANGE_TYPES = frozenset(["d", "c", "s", "t", "discrete", "continuous", "string", "time", "text", "basket"])
_NUMBERED = re.compile(r"(\D+?)[ _]?(\d{1,3})")

_INDEX_NAMES = "", "Unnamed: 0", "__index_level_0__"  # as pandas leaves its index
_ORANGE_PREFIX = re.compile(r"^(?:[cmiw][CDST]?|[CDST][cmiw]?)#(?=.)")
_ORANGE_FLAG = re.compile(r"class|meta|ignore|weight|[cmiw]|\w+=.*")


def header_row(rows: Sequence[Row]) -> int:
    """Find the header below any title. Return its number from 1, or 0 if there is none."""
    if _has_written_header(rows):
        return 1
    usual = median(map(filled, rows[-max(1, len(rows) // 2) :]))
    first = next((n for n, row in enumerate(rows[:20]) if filled(row) >= min(usual, max(2, 0.75 * usual))), 0)
    for place in range(first, min(first + 4, len(rows))):  # a title of two cells may look like a row
        if any(cell.casefold() in NAMES["text"].split() for cell in rows[place]) and _names_columns(rows, place):
            return place + 1
    return first + 1 if _names_columns(rows, first) else 0


def _has_written_header(rows: Sequence[Row]) -> bool:
    """Tell whether the first row is a header as some program writes it."""
    if len(rows) < 2:
        return False
    is_survey = any(row[0].startswith('{"ImportId"') for row in rows[1:3])
    is_orange = are_orange_types(rows[1]) and not are_orange_types(rows[0]) and filled(rows[1]) <= filled(rows[0])
    return is_survey or is_orange or is_bibliography(rows[0]) or _is_header_of_frame(rows)


def _is_header_of_frame(rows: Sequence[Row]) -> bool:
    """Tell pandas' header, which has no name above the index and numbers the columns without names."""
    first, *below = rows
    has_index = len(first) > 1 and not first[0] and all(first[1:]) and counts_rows(below)
    if has_index or has_row_names(first, below):
        return True
    cells = [cell for row in below for cell in row if cell]
    is_numbered = first == list(map(str, range(len(first))))
    return len(first) > 1 and is_numbered and bool(cells) and fmean(map(str.isdecimal, cells)) < 0.8


def counts_rows(rows: Sequence[Row]) -> bool:
    """Tell whether the first column has a different whole number in each row."""
    cells = [row[0] for row in rows]
    return all(map(str.isdecimal, cells)) and len(set(cells)) > len(cells) / 2


def has_row_names(header: Row, rows: Sequence[Row]) -> bool:
    """Tell whether R's `write.table` has numbered the rows, for which it has no cell in the header."""
    is_wider = all(len(row) == len(header) + 1 and row[-1] for row in rows)
    is_numbered = [row[0] for row in rows] == list(map(str, range(1, len(rows) + 1)))
    are_names = all(re.fullmatch(r"[\w.]+", name) for name in header)
    names_numbers = bool(re.search(r"(?i)(id|no|number|row|index)$", header[0]))
    return len(rows) > 1 and is_wider and is_numbered and are_names and not names_numbers


def are_orange_types(row: Row) -> bool:
    """Tell Orange's row of types, where a column's values may stand for its type. A lone letter may be an item."""
    types = [cell for cell in row if cell in _ORANGE_TYPES]
    is_spelled_out = any(cell in ("discrete", "continuous", "string") for cell in types)
    lists = [cell for cell in row if " " in cell and not cell.endswith(".")]
    are_letters = len(types) == len(row) > 1 and "s" in types
    return are_letters or (is_spelled_out and len(types) + len(lists) == filled(row))


def header_of_baskets(rows: Sequence[Row]) -> int:
    if _is_header_of_frame(rows):
        return 1
    return next((n + 1 for n, row in enumerate(rows[:5]) if basket_columns(row)), 0)


def _names_columns(rows: Sequence[Row], place: int) -> bool:
    row, *below = rows[place:]
    if any(len(cell) > 80 or is_value(cell) or cell in cells_of(below, n) for n, cell in enumerate(row) if cell):
        return False
    if any(map(is_known_name, row)):
        return True
    columns = [(cell, cells_of(below, n)) for n, cell in enumerate(row) if cell]
    known = sum(named(row, role) is not None for role in NAMES) if max(map(len, row)) < 25 else 0
    return known > 1 or any(
        fmean(map(is_value, cells)) > 0.8 or median(map(len, cells)) > 4 * len(cell) + 10
        for cell, cells in columns
        if cells
    )


def basket_columns(row: Row) -> list[int]:
    """List the numbered columns of a header such as `id, Item 1, Item 2, Item 3`."""
    found = {n: match for n, match in enumerate(map(_NUMBERED.fullmatch, row)) if match}
    stems = {match[1].lower() for match in found.values()}
    numbers = [int(match[2]) for match in found.values()]
    is_header = len(stems) == 1 and len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return list(found) if is_header and named(list(stems), "item") is not None else []


def parted(rows: Sequence[Row], header_row: int) -> tuple[Row, Sequence[Row]]:
    """Return the names in the header row, if there is one, and the rows of data below it."""
    if not 0 < header_row <= len(rows):
        return [], rows[header_row:]
    names = [_ORANGE_PREFIX.sub("", name) for name in rows[header_row - 1]]
    while len(names) > 1 and not names[-1]:
        names.pop()
    below = rows[header_row:]
    below = below[_rows_about_columns(below) :]
    if has_row_names(names, below):
        names.insert(0, "")
    if names[0] in _INDEX_NAMES and (names[0] or counts_rows(below)):
        names[0] = INDEX
    return names, below


def _rows_about_columns(rows: Sequence[Row]) -> int:
    """Count the rows above the data: Orange's types and flags, or Qualtrics' questions and their ids."""
    if rows and are_orange_types(rows[0]):
        has_flags = len(rows) > 1 and all(map(_ORANGE_FLAG.fullmatch, " ".join(rows[1]).split()))
        return 2 if has_flags else 1
    return next((n + 1 for n, row in enumerate(rows[:2]) if row[0].startswith('{"ImportId"')), 0)


def completed(names: Row, sample: Sequence[Row]) -> Row:
    """Name each column in use, and make up a name for one that has none or another's."""
    widths = sorted(max(n for n, cell in enumerate(row) if cell) + 1 for row in sample) or [0]
    width = widths[len(widths) // 2] if names else widths[-1]
    found: dict[str, None] = {}
    for place, name in enumerate([*names, *[""] * (width - len(names))]):
        spelled = name if name and name not in found else f"column {place + 1}"
        while spelled in found:
            spelled += "_"
        found[spelled] = None
    return list(found)
