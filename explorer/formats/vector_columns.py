"""Finds which columns of a table could be its vectors, and turns their cells into numbers."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from statistics import median_low

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.lazy import pl
from explorer.formats.vector_choice import Candidate
from explorer.sources.files import File
from explorer.tables.cells import plainly_written, says_no_value
from explorer.tables.numbers import COMMA, POINT, read_numbers

_NUMBERED = re.compile(r"(.*?)([0-9]{1,5})(\D?)")
_WRAPPING = r"(?:np\.\w+|array|tensor)\(|\b(?:dtype|device|shape|grad_fn)=(?:\([^)]*\)|[^,)]*)"  # as Python prints them
_ENTRY = r"""[^\s,;\[\](){}"']+"""
_NO_VALUE = r"(?i)^(none|null|na|nan|<na>)$"
_CUT_SHORT = "...", "…"


def entries_of(cells: pl.Series) -> pl.Series:
    """Split each cell into the entries of its list, be that JSON's, NumPy's, PyTorch's or pgvector's."""
    cells = cells.fill_null("")
    if cells.str.contains("(", literal=True).any():
        cells = cells.str.replace_all(_WRAPPING, "")
    return cells.str.extract_all(_ENTRY)


def are_lists(cells: pl.Series) -> Array:
    """Mark the cells that are mostly a list of numbers. Without brackets, 1,5 is likelier to be one number."""
    entries = entries_of(cells)
    numbers = entries.list.eval(pl.element().cast(pl.Float64, strict=False).is_not_null()).list.sum().to_numpy()
    least = np.where(cells.fill_null("").str.contains(r"[\[({\n]").to_numpy(), 2, 3)
    return np.asarray((numbers >= least) & (numbers >= 0.65 * entries.list.len().to_numpy()))


def numbered_columns(names: Sequence[str]) -> list[list[str]]:
    """Group the names that count up from 0 or 1, such as dim_0, dim_1. A year beside 0, 1, 2 isn't one of them."""
    groups: dict[tuple[str, str], dict[int, str]] = defaultdict(dict)
    for name in names:
        if found := _NUMBERED.fullmatch(name):
            groups[found[1], found[3]][int(found[2])] = name
    runs = []
    for (stem, _), numbered in groups.items():
        numbers = sorted(numbered)
        if not stem:
            numbers = [number for place, number in enumerate(numbers) if number == numbers[0] + place]
        if len(numbers) > 1 and numbers[0] <= 1 and numbers[1] == numbers[0] + 1:
            runs.append([numbered[number] for number in numbers])
    return runs


def column_candidates(sample: pl.DataFrame) -> list[Candidate]:
    """List the columns of lists, and the groups of numbered columns, in a table's first rows."""
    groups = [group for group in numbered_columns(sample.columns) if are_numbers(sample, group)]
    grouped = {name for group in groups for name in group}
    lists = (_list_candidate(column) for column in sample if column.name not in grouped)
    return [*(spread_candidate(sample, group) for group in groups), *filter(None, lists)]


def are_numbers(sample: pl.DataFrame, names: Sequence[str]) -> bool:
    if any(sample[name].dtype.is_nested() or sample[name].dtype == pl.Binary for name in names):
        return False
    cells = _stacked(sample.head(20), names).cast(pl.String).fill_null("")
    cells = cells.filter(~says_no_value(cells))
    return len(cells) > 0 and np.isfinite(_numbers(cells)[0]).mean() > 0.8


def spread_candidate(sample: pl.DataFrame, names: Sequence[str]) -> Candidate:
    values = _numbers(_stacked(sample.head(20), names).cast(pl.String).fill_null(""))[0]
    return Candidate(f"{names[0]}:{names[-1]}", len(names), _are_real(values), columns=tuple(names))


def _list_candidate(column: pl.Series) -> Candidate | None:
    column = column.drop_nulls()
    if column.dtype == pl.String:
        column = column.filter(~says_no_value(column) & (column != "[]").to_numpy()).head(20)
        if column.is_empty() or (listed := are_lists(column)).mean() < 0.75:
            return None
        column = column.filter(listed)
    elif not is_list_of_numbers(column):
        return None
    entries = _entries(column.head(20))
    lengths = [length for length in entries.list.len().to_list() if length]
    if not lengths:
        return None
    values = _flat(entries).cast(pl.Float64, strict=False).to_numpy()
    return Candidate(column.name, median_low(lengths), _are_real(values), columns=(column.name,))


def is_list_of_numbers(column: pl.Series) -> bool:
    dtype = column.dtype
    return isinstance(dtype, pl.List | pl.Array) and dtype.inner.is_numeric()


def _are_real(values: Array) -> bool:
    finite = values[np.isfinite(values)]
    return bool((finite % 1 != 0).any() or (finite < 0).sum() > len(finite) / 5)


def _entries(column: pl.Series) -> pl.Series:
    if column.dtype == pl.Array:
        return column.arr.to_list()
    return column if column.dtype == pl.List else entries_of(column)


def _flat(entries: pl.Series) -> pl.Series:
    return entries.filter(entries.list.len() > 0).explode()


def _stacked(frame: pl.DataFrame, names: Sequence[str]) -> pl.Series:
    """Put the columns one below another, as numbers if they all are."""
    are_typed = all(frame[name].dtype.is_numeric() for name in names)
    return pl.concat([frame[name].cast(pl.Float64 if are_typed else pl.String).alias("") for name in names])


def _numbers(cells: pl.Series) -> tuple[Array, Array]:
    """Give each cell's value, and mark the cells that are neither a number nor missing."""
    plain = cells.cast(pl.Float64, strict=False)
    values = plain.to_numpy(writable=True)
    is_bad = np.zeros(len(cells), bool)
    if cells.dtype == pl.String and plain.null_count():
        others = plain.is_null().to_numpy()
        written = plainly_written(cells.filter(others).fill_null(""))
        mark = COMMA if written.str.contains(",[0-9]").any() else POINT
        values[others] = next(iter(read_numbers(written, mark).values()))
        is_bad[others] = np.isnan(values[others]) & ~says_no_value(written)
    return values, is_bad


def spread_vectors(frame: pl.DataFrame, names: Sequence[str], first_row: int, file: File) -> Array:
    """Read vectors that have a column for each dimension. An empty cell is NaN."""
    cells = _stacked(frame, names)
    values, is_bad = _numbers(cells)
    if is_bad.any():
        place = int(is_bad.argmax())
        column, row = divmod(place, frame.height)
        raise _not_a_number(cells[place], names[column], first_row + row, file)
    return values.reshape(len(names), -1).T


def listed_vectors(column: pl.Series, dimensions: int, first_row: int, file: File) -> tuple[Array, Array]:
    """Read vectors that are each in one cell, and count each one's values. One of another length is NaN."""
    if column.dtype == pl.String:
        column = column.zip_with(~pl.Series(says_no_value(column.fill_null(""))), pl.Series([""]))
    entries = _entries(column)
    lengths = entries.list.len().fill_null(0).to_numpy().astype(np.int64)
    cells = _flat(entries) if lengths.any() else pl.Series([], dtype=pl.Float32)
    values = cells.cast(pl.Float32, strict=False)
    if cells.dtype == pl.String and values.null_count():
        is_bad = values.is_null() & ~cells.str.contains(_NO_VALUE)
        if is_bad.any():
            place = int(is_bad.arg_true()[0])
            row = first_row + int(np.searchsorted(np.cumsum(lengths), place, "right"))
            raise _not_a_number(cells[place], column.name, row, file)
    fits = lengths == dimensions
    matrix = np.full((len(column), dimensions), np.nan, np.float32)
    matrix[fits] = values.to_numpy()[np.repeat(fits, lengths)].reshape(-1, dimensions)
    return matrix, lengths


def _not_a_number(cell: str, column: str, row: int, file: File) -> LexiscopeError:
    if cell.endswith(_CUT_SHORT):
        return LexiscopeError(
            "The vectors under “{column}” in “{path}” were cut short by “...” when they were printed, first in row "
            "{row}, so most of their values are lost. Save the table as Parquet, or turn each into a list with "
            "{command} first.",
            column=column,
            path=file.label,
            row=str(row),
            command=".tolist()",
        )
    return LexiscopeError(
        "“{cell}” under “{column}”, in row {row} of “{path}”, counted from 0, isn't a number. Mend it.",
        cell=cell[:40],
        column=column,
        row=str(row),
        path=file.label,
    )
