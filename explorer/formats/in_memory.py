"""Other libraries' arrays and data frames as a matrix and a typed table. None of those libraries is imported."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from numbers import Real
from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.lazy import pl
from explorer.formats.vector_tables import refuse_ragged
from explorer.tables.column import CATEGORIES, Column, Rules
from explorer.tables.numbers import NATIVE
from explorer.tables.table import Table


def matrix_of(vectors: Any, name: str) -> Array:
    """Take an array, a tensor, a frame of numbers, or a list or column of vectors."""
    if hasattr(vectors, "toarray"):  # a sparse matrix
        vectors = vectors.toarray()
    if isinstance(vectors, list | tuple):
        return _stacked(vectors, name)
    matrix = _array_of(vectors)
    return _stacked(list(matrix), name) if matrix.dtype == object and matrix.ndim else matrix


def _array_of(values: Any) -> Array:
    if hasattr(values, "detach"):  # a tensor, which may be on a GPU, or of a type that numpy lacks
        values = values.detach().cpu()
        values = values.float() if values.is_floating_point() and values.element_size() < 4 else values
        return np.asarray(values.numpy())
    return np.asarray(values)


def _stacked(rows: Sequence[Any], name: str) -> Array:
    """Put vectors one below another. A missing one becomes a row that isn't finite, as in a file."""
    lengths = np.array([len(row) if isinstance(row, Sized) and getattr(row, "ndim", None) != 0 else 0 for row in rows])
    if not lengths.any():
        return np.asarray(rows)
    refuse_ragged(lengths, "vectors", name)
    missing = np.full(lengths.max(), np.nan)
    try:
        with np.errstate(over="ignore"):
            filled = [_array_of(row) if length else missing for row, length in zip(rows, lengths, strict=True)]
            return np.array(filled, np.float32)
    except (TypeError, ValueError) as error:
        raise LexiscopeError("The vectors hold something other than numbers. Give numbers alone.") from error


def table_of(frame: Any) -> Table | None:
    """Take a pandas or polars frame, a dictionary of columns, a list of dictionaries, or a list of labels."""
    if frame is None or isinstance(frame, Table):
        return frame
    columns: list[Column] = []
    for name, values in _named_columns(frame):
        free_name = str(name)
        while any(column.name == free_name for column in columns):
            free_name += "_"
        columns.append(_column_of(free_name, values))
    if len({len(column) for column in columns}) > 1:
        lengths = ", ".join(f"{column.name} ({len(column):,})" for column in columns)
        raise LexiscopeError(
            "The columns differ in length: {lengths}. Give each a cell for every row.", lengths=lengths
        )
    return Table(tuple(columns), len(columns[0])) if columns else None


def _named_columns(frame: Any) -> Iterable[tuple[object, Any]]:
    if hasattr(frame, "get_columns"):  # polars
        return [(series.name, series) for series in frame.get_columns()]
    if hasattr(frame, "reset_index") and hasattr(frame, "columns"):  # pandas, whose index may say what the rows are
        only_counts = frame.index.name is None and frame.index.equals(frame.reset_index(drop=True).index)
        return list((frame if only_counts else frame.reset_index(allow_duplicates=True)).items())
    if isinstance(frame, Mapping):
        return frame.items()
    if isinstance(frame, list) and frame and all(isinstance(record, Mapping) for record in frame):
        names = dict.fromkeys(name for record in frame for name in record)
        return [(name, [record.get(name) for record in frame]) for name in names]
    return [(getattr(frame, "name", None) or "label", frame)]


def _column_of(name: str, values: Any) -> Column:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable) or getattr(values, "ndim", 1) == 0:
        raise LexiscopeError(
            "“{column}” isn't a column. Give a data frame, a dictionary of lists, or a list of labels.", column=name
        )
    if isinstance(values, pl.Series) and (values.dtype.is_numeric() or values.dtype == pl.String):
        return Column.of(name, values)
    values = _array_of(values) if hasattr(values, "detach") else values
    dtype = getattr(values, "dtype", None)
    if isinstance(dtype, np.dtype) and dtype.kind in "iuf" and values.ndim == 1:
        return Column.of(name, _number_series(np.asarray(values)))
    cells = values.to_list() if isinstance(values, pl.Series) else list(values)
    rules = Rules()
    if str(dtype).lower().startswith("categor"):
        rules = Rules(CATEGORIES)
    elif all(isinstance(cell, Real) or _is_missing(cell) for cell in cells):
        rules = Rules(decimal_mark=NATIVE)
    return Column.of(name, [_written(cell) for cell in cells], rules)


def _number_series(numbers: Array) -> "pl.Series":
    """pandas turns whole numbers into floats as soon as one is missing, and the class 7.0 should still be 7."""
    series = pl.Series(numbers.astype(np.float32) if numbers.dtype == np.float16 else numbers)
    if numbers.dtype != np.float64 or not np.isnan(numbers).any():
        return series
    present = numbers[~np.isnan(numbers)]
    are_whole = ((np.abs(present) < 2**53) & (present == np.round(present))).all()
    return series.fill_nan(None).cast(pl.Int64) if are_whole else series


def _is_missing(cell: object) -> bool:
    if isinstance(cell, float | np.floating | np.datetime64):
        return bool(np.isnan(cell))
    return cell is None or type(cell).__name__ in ("NAType", "NaTType")


def _written(cell: object) -> str:
    if _is_missing(cell):
        return ""
    if isinstance(cell, bytes):
        return cell.decode(errors="replace")
    return str(cell.tolist() if isinstance(cell, np.ndarray) else cell)
