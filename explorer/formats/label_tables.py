"""Reads the table that says what each vector is. Every row is kept, and the count of vectors settles the header."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from explorer.base.errors import LexiscopeError
from explorer.base.lazy import pl
from explorer.base.messages import Message, translatable
from explorer.base.reporter import Reporter
from explorer.formats.array_files import array_columns, fits_table, is_array_file, stored_arrays
from explorer.sources.decoding import model_lines, note_guess
from explorer.sources.file_kinds import Identity, Kind, identify
from explorer.sources.files import File
from explorer.sources.settings import SourceSettings
from explorer.sources.table_files import headers
from explorer.sources.table_files.columns import is_known_name, is_value
from explorer.sources.table_files.opening import read_rows, trimmed_cells
from explorer.sources.table_files.records import columnar_frames, plain_columns
from explorer.sources.table_files.rows import Row, first_lines
from explorer.tables.table import Table

LABEL = "label"  # the name of a lone column that has no header

_SAMPLE = 300  # rows that guesses are based on
_LABEL_NAME = re.compile(r"(label|word|token|name|target|class|categorie|标签|词)s?|category", re.IGNORECASE)
_NOT_DELIMITED = Kind.WORKBOOK, Kind.JSON, Kind.HTML_TABLE


class CountError(LexiscopeError):
    """A table hasn't one row for each vector."""


def read_labels(file: File, count: int | None, encoding: str | None, reporter: Reporter) -> Table:
    """Read a table with a row for each of `count` vectors. For None, their number isn't known."""
    table = _any_table(file, count, encoding, reporter)
    if count is not None and len(table) != count:
        raise count_error(file, len(table), count)
    return table


def count_error(file: File, rows: int, vectors: int) -> CountError:
    return CountError(
        translatable(
            "“{path}” has {rows} rows, not counting a header, for {vectors} vectors. Choose the table that has one "
            "row for each vector, in the same order."
        ),
        path=file.label,
        rows=rows,
        vectors=vectors,
    )


def _any_table(file: File, count: int | None, encoding: str | None, reporter: Reporter) -> Table:
    if is_array_file(file):
        array = stored_arrays([file])[0]
        if not array.shape or not fits_table(array, array.shape[0]):
            raise LexiscopeError(
                "“{path}” has the shape {shape}, and isn't a column of labels. Choose a table about the vectors.",
                path=file.label,
                shape=str(array.shape),
            )
        return Table(tuple(array_columns(array, reporter, LABEL)), array.shape[0])
    identity = identify(file, encoding)
    if identity.kind == Kind.COLUMNAR:
        return Table.of(plain_columns(pl.concat(columnar_frames(file, reporter)), file, reporter))
    if identity.encoding and identity.kind not in _NOT_DELIMITED:
        first_line = next(iter(first_lines(file, identity.encoding)), "")
        is_list = "\t" not in first_line and file.suffix != ".csv"
        if is_list or first_line.startswith("word\t"):  # The Projector's files have no quoting.
            lines = pl.Series(list(model_lines(file, encoding, reporter)), dtype=pl.String)
            rows = _without_last_line_end(lines.str.strip_chars(" ").str.split("\t" if not is_list else "\n"))
            if not is_list:
                return _under_header(rows, count, True, file, reporter)
            if identity.kind != Kind.DELIMITED or file.suffix == ".tsv" or len(rows) == count:
                return _one_column(rows.list.first(), count, False, file, reporter)
        identity = Identity(Kind.DELIMITED, identity.encoding)
    return _delimited(file, identity, count, reporter)


def _delimited(file: File, identity: Identity, count: int | None, reporter: Reporter) -> Table:
    guesses: dict[str, str] = {}
    if identity.encoding:
        note_guess(identity.encoding, [file.name], reporter.post)
    blocks, known_header = read_rows(file, identity, SourceSettings(), guesses, False, reporter)
    rows = pl.concat([pl.Series([], dtype=pl.List(pl.String)), *blocks])
    if identity.kind == Kind.DELIMITED:
        rows = _without_last_line_end(rows)
        if _is_one_column(rows, count):
            if (rows.list.len() > 1).any():  # Only beside a tab are spaces kept.
                blocks = read_rows(file, identity, SourceSettings(delimiter="tab"), {}, False, reporter)[0]
                rows = _without_last_line_end(pl.concat(blocks))
            lines = rows.list.join("\t").str.strip_chars()
            return _one_column(lines, count, True, file, reporter)
    rows = trimmed_cells(rows)
    if identity.kind == Kind.JSON and len(rows) == 1:  # one list of labels
        return Table.of({LABEL: rows[0]})
    if known_header is None and (rows.list.len() <= 1).all():
        return _one_column(rows.list.first().fill_null(""), count, True, file, reporter)
    return _under_header(rows, count, bool(known_header) or guesses.get("delimiter") == "tab", file, reporter)


def _is_one_column(rows: pl.Series, count: int | None) -> bool:
    """Tell a column some of whose labels have a delimiter in them from a table under a title."""
    widths = rows.list.len().to_numpy()
    if not len(widths) or widths[0] > 1:
        return False
    fits_count = count is not None and len(widths) in (count, count + 1)
    is_uneven = len(np.unique(widths[1:])) > 1
    return (fits_count and is_uneven) or bool(np.mean(widths > 1) < 0.25)


def _without_last_line_end(rows: pl.Series) -> pl.Series:
    return rows.head(-1) if len(rows) and rows[-1].to_list() in ([], [""]) else rows


def _one_column(cells: pl.Series, count: int | None, usually_named: bool, file: File, reporter: Reporter) -> Table:
    """Read a list of labels, in which a blank line is a missing label unless it lies beyond the last vector."""
    filled = (cells != "").arg_true()
    if filled.is_empty():
        return Table.of({LABEL: cells})
    used = int(filled[-1]) + 1
    first = cells[0]
    if usually_named:
        is_name = _names_column(first, cells.slice(1))
        is_data = not first or (first != "0" and _is_data(first, cells.slice(1)))
        # A last blank line is only room, unless other labels are missing too.
        fits_whole = len(cells) == count or (used == count and len(filled) == used)
        has_header = is_name or not (is_data or fits_whole)
    else:
        is_name = bool(_LABEL_NAME.fullmatch(first)) and len(cells) - 1 == count
        has_header = is_name
    if usually_named and not is_name and not has_header and not _is_data(first, cells.slice(1)):
        reporter.post(_no_header_note(file))
    if has_header and not (usually_named and is_name):
        reporter.warn("The first line of “{name}”, “{cell}”, was taken for a header.", name=file.name, cell=first[:60])
    below = cells.slice(int(has_header))
    if count is not None and used - int(has_header) <= count:
        below = below.head(count)
    return Table.of({first if has_header else LABEL: below})


def _no_header_note(file: File) -> Message:
    return Message("“{name}” has as many rows as there are vectors, so its first is no header.", name=file.name)


def _is_data(cell: str, below: pl.Series) -> bool:
    return not cell or is_value(cell) or bool((below == cell).any())


def _names_column(cell: str, below: pl.Series) -> bool:
    """Tell whether a first cell is surely a name: a usual one, or a word above numbers or above a few categories."""
    if _is_data(cell, below):
        return False
    if is_known_name(cell) or _LABEL_NAME.fullmatch(cell):
        return True
    filled = below.filter(below != "")
    if len(filled) < 3:
        return False
    are_values = np.mean([is_value(each) for each in filled.head(_SAMPLE)]) > 0.9
    return bool(are_values or (filled.unique_counts() >= 10).all())


def _under_header(rows: pl.Series, count: int | None, expects_header: bool, file: File, reporter: Reporter) -> Table:
    """Read several columns. A row of empty cells is a row, unless the count shows that it only makes room."""
    has_cells = rows.list.eval(pl.element() != "").list.any()
    if not has_cells.any():
        return Table((), 0)
    places = has_cells.arg_true()
    start: list[Row] = rows.gather(places.head(_SAMPLE)).to_list()
    number = _header_row(start, rows.gather(places), count, expects_header)
    if not number and not _is_numbered(start):
        reporter.post(_no_header_note(file))
    names, sample = headers.parted(start, number)
    skipped = len(start) - len(sample)
    first = int(places[skipped - 1]) + 1 if skipped else 0
    below = rows.slice(first)
    has_cells = has_cells.slice(first)
    if len(below) != count or len(names) > 1:
        is_row = has_cells | (below.list.len() > 1)
        below = below.filter(is_row)
        has_cells = has_cells.filter(is_row)
    if count is not None and len(below) > count:
        below = below.head(count) if not has_cells.slice(count).any() else below.filter(has_cells)
    return Table.of(laid_out(below, headers.completed(names, sample), file, reporter), len(below))


def _header_row(start: Sequence[Row], rows: pl.Series, count: int | None, expects_header: bool) -> int:
    """Give the header's number from 1 among the rows that aren't empty, or 0 if there is none."""
    if _is_numbered(start):
        return 0
    guessed = headers.header_row(start)
    cells = [(cell, rows.slice(1).list.get(n, null_on_oob=True).fill_null("")) for n, cell in enumerate(start[0])]
    is_data = all(_is_data(cell, below) for cell, below in cells)
    is_named = any(_names_column(cell, below) for cell, below in cells)
    if guessed > 1 and (count is None or len(rows) - 1 > count or len(rows) - guessed == count):
        return guessed
    are_numbered_names = [cell for cell in start[0] if cell] == [str(n) for n in range(sum(map(bool, start[0])))]
    if guessed == 1 or is_named or are_numbered_names:
        return 1
    if len(rows) == count:
        return int(expects_header and not is_data)
    return int(expects_header or not is_data)


def _is_numbered(rows: Sequence[Row]) -> bool:
    """Tell whether pandas has written its index, and no header."""
    return len(rows) > 1 and all(row[0] == str(number) for number, row in enumerate(rows))


def laid_out(rows: pl.Series, header: Row, file: File, reporter: Reporter) -> dict[str, pl.Series]:
    """Put the cells under their names. Those beyond the header make one more column."""
    cells = {name: rows.list.get(n, null_on_oob=True).fill_null("") for n, name in enumerate(header)}
    beyond = rows.list.slice(len(header)).list.join(" ").str.strip_chars()
    if (overlong := (beyond != "").arg_true()).len():
        name = headers.completed([*header, ""], [])[-1]
        reporter.warn(
            "Rows of “{name}” have cells beyond the header, which are kept under “{column}”: {count}, the first in "
            "row {row}. A cell with a delimiter in it needs quotation marks.",
            name=file.name,
            column=name,
            count=len(overlong),
            row=str(overlong[0]),
        )
        cells[name] = beyond
    return cells
