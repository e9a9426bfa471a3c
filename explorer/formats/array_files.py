"""Reads NumPy's .npy and .npz, and safetensors, block by block. No size is taken on trust, and nothing is unpickled."""

import json
import math
import re
import tokenize
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from explorer.base.arrays import Array, Spool
from explorer.base.errors import LexiscopeError
from explorer.base.lazy import pl
from explorer.base.limits import MOST_DIMENSIONS
from explorer.base.messages import listed
from explorer.base.reporter import Reporter
from explorer.formats.vector_choice import Candidate, choose
from explorer.sources.files import File, Stream, damaged
from explorer.tables.column import Column
from explorer.tables.table import Table

_NUMPY = b"\x93NUMPY"
_SAFETENSORS = re.compile(rb'.{4}\0{4}\{\s*"', re.DOTALL)  # the length of a header of JSON, and its start
_LONGEST_HEADER = 100 << 20  # bytes, as safetensors has it
_PIECE = 1 << 23  # bytes
_MOST_IN_A_COLUMN = 16  # values in each row of an array, for it to be kept as columns
_TENSOR_TYPES = {"F64": "<f8", "F32": "<f4", "F16": "<f2", "BF16": "<u2", "BOOL": "?"} | {
    f"{kind}{bits}": f"<{kind.lower()}{bits // 8}" for kind in "IU" for bits in (8, 16, 32, 64)
}


@dataclass(frozen=True, eq=False)
class StoredArray:
    name: str
    file: File
    offset: int  # bytes before its first value
    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    is_fortran: bool = False
    is_bfloat16: bool = False  # which NumPy lacks. Its bits are read as whole numbers

    @property
    def axes(self) -> tuple[int, ...]:
        """The shape without the axes of length 1 that a batch or a pooling leaves behind."""
        longer = tuple(length for length in self.shape if length != 1)
        return longer if len(longer) == 2 or len(self.shape) != 2 else self.shape

    @property
    def is_matrix(self) -> bool:
        return len(self.axes) == 2 and self.axes[1] > 1 and self.dtype.kind in "biuf"


def is_array_file(file: File) -> bool:
    head = file.head(64)
    return head.startswith(_NUMPY) or bool(_SAFETENSORS.match(head))


def stored_arrays(files: Sequence[File]) -> list[StoredArray]:
    """List the arrays of a .npy or safetensors file, or of the members of an .npz, from their headers."""
    arrays: list[StoredArray] = []
    for file in files:
        try:
            arrays += [_numpy_array(file)] if file.head(len(_NUMPY)) == _NUMPY else _tensors(file)
        except (ValueError, TypeError, KeyError, AttributeError, SyntaxError, RecursionError, tokenize.TokenError):
            raise damaged(file.label) from None
    if not arrays or any(length < 0 for array in arrays for length in array.shape):
        raise damaged(files[0].label)
    return arrays


def _numpy_array(file: File) -> StoredArray:
    with file.open() as stream, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of a header that Python 2 wrote
        source: Any = stream
        is_short = np.lib.format.read_magic(source) == (1, 0)
        read_header = np.lib.format.read_array_header_1_0 if is_short else np.lib.format.read_array_header_2_0
        shape, is_fortran, dtype = read_header(source)
    if dtype.hasobject:
        raise LexiscopeError(
            "“{path}” is an array of Python objects. It isn't opened, since that needs a pickle, which can run code. "
            "Save vectors with {vectors}, and labels with {labels}.",
            path=file.label,
            vectors='np.save(path, np.stack(vectors).astype("float32"))',
            labels="np.array(labels, dtype=str)",
        )
    lead = 10 if is_short else 12
    offset = lead + int.from_bytes(file.head(lead)[8:], "little")
    return StoredArray(file.unpacked_name.stem, file, offset, shape, dtype, is_fortran)


def _tensors(file: File) -> list[StoredArray]:
    length = int.from_bytes(file.head(8), "little")
    header = json.loads(file.head(8 + min(length, _LONGEST_HEADER))[8:])
    header.pop("__metadata__", None)
    arrays = []
    for name, tensor in header.items():
        if tensor["dtype"] not in _TENSOR_TYPES:
            raise LexiscopeError(
                "“{path}” holds values of the type {type}, which can't be read here. Save them as float32.",
                path=file.label,
                type=str(tensor["dtype"]),
            )
        dtype = np.dtype(_TENSOR_TYPES[tensor["dtype"]])
        shape = tuple(map(int, tensor["shape"]))
        start, end = map(int, tensor["data_offsets"])
        if start < 0 or end - start != math.prod(shape) * dtype.itemsize:
            raise ValueError("a tensor's shape disagrees with its bytes")
        arrays.append(StoredArray(name, file, 8 + length + start, shape, dtype, is_bfloat16=tensor["dtype"] == "BF16"))
    return arrays


def array_candidates(arrays: Sequence[StoredArray]) -> list[Candidate]:
    return [
        Candidate(array.name, array.axes[1], array.dtype.kind == "f" or array.is_bfloat16, array.axes[0])
        for array in arrays
        if array.is_matrix
    ]


def read_arrays(
    file: File, arrays: Sequence[StoredArray], wanted: str | None, rows: int, reporter: Reporter
) -> tuple[Array, Table, int]:
    """Read the first `rows` of the vectors, and the other arrays as columns. Also count the file's vectors."""
    if {"indices", "indptr", "data"} <= {array.name for array in arrays}:
        raise LexiscopeError(
            "“{path}” is a sparse matrix of SciPy's. Make it dense, as TruncatedSVD does, and save that with np.save.",
            path=file.label,
        )
    candidates = array_candidates(arrays)
    if not candidates:
        raise _no_matrix(max(arrays, key=lambda array: math.prod(array.shape)))
    name = choose(candidates, wanted, file, reporter).name
    vectors = next(array for array in arrays if array.name == name)
    total = vectors.axes[0]
    matrix = _matrix(vectors, min(rows or total, total), reporter)
    others = [array for array in arrays if array is not vectors]
    kept = [array for array in others if fits_table(array, total)]
    if left_out := [f"{array.name} {array.shape}" for array in others if array not in kept]:
        reporter.warn(
            "Arrays of “{name}” that aren't a column for its {count} vectors were left out: {names}.",
            name=file.name,
            count=total,
            names=listed(left_out),
        )
    columns = [column for array in kept for column in array_columns(array, reporter)]
    return matrix, Table(tuple(columns), total).take(np.arange(len(matrix))), total


def _no_matrix(array: StoredArray) -> LexiscopeError:
    if array.dtype.kind not in "biuf":
        return LexiscopeError(
            "“{path}” holds {type}, not real numbers. If these are labels, open them together with their vectors.",
            path=array.file.label,
            type=array.dtype.name,
        )
    if len(array.axes) > 2:
        return LexiscopeError(
            "“{path}” has the shape {shape}, and vectors need a row for each point. Average over the tokens, as with "
            "{mean}, or flatten each point with {flat}.",
            path=array.file.label,
            shape=str(array.shape),
            mean="v.mean(axis=1)",
            flat="v.reshape(len(v), -1)",
        )
    return LexiscopeError(
        "“{path}” has the shape {shape}, which is one row of numbers. Save the vectors with a row for each point, "
        "as with {command}. If these are labels, open them together with their vectors.",
        path=array.file.label,
        shape=str(array.shape),
        command="v.reshape(-1, dimensions)",
    )


def _matrix(array: StoredArray, rows: int, reporter: Reporter) -> Array:
    """Copy the first rows as float32. A map of the user's own file would crash us when that is next overwritten."""
    total, dimensions = array.axes
    if not total or dimensions > MOST_DIMENSIONS:
        raise LexiscopeError(
            "“{path}” has {rows} vectors of {found} dimensions, and there must be some, of at most {most}. "
            "If each column is a point, save the transpose (v.T).",
            path=array.file.label,
            rows=total,
            found=dimensions,
            most=MOST_DIMENSIONS,
        )
    with Spool(np.float32) as spool, np.errstate(over="ignore", invalid="ignore"):
        for values in _values(array, (total if array.is_fortran else rows) * dimensions, reporter):
            spool.append(values)
        if not array.is_fortran:
            return spool.finish().reshape(rows, dimensions)
        by_columns = spool.finish().reshape(dimensions, total)
    return by_columns.T[:rows]


def _values(array: StoredArray, count: int, reporter: Reporter) -> Iterator[Array]:
    size = array.dtype.itemsize
    if not size:
        raise damaged(array.file.label)
    with array.file.open() as stream:
        for block in reporter.blocks(array.file.stage, array.offset, _PIECE):
            _exactly(stream, block.stop - block.start, array.file)
        for block in reporter.blocks(array.file.stage, count, max(1, _PIECE // size)):
            values = np.frombuffer(_exactly(stream, (block.stop - block.start) * size, array.file), array.dtype)
            # A bfloat16 is the upper half of a float32.
            yield (values.astype(np.uint32) << 16).view(np.float32) if array.is_bfloat16 else values


def _exactly(stream: Stream, size: int, file: File) -> bytes:
    data = stream.read(size) or b""
    if len(data) != size:
        raise damaged(file.label)
    return data


def fits_table(array: StoredArray, rows: int) -> bool:
    """Tell whether an array has a value, or a few, for each of so many rows."""
    is_narrow = len(array.shape) == 1 or (len(array.shape) == 2 and 0 < array.shape[1] <= _MOST_IN_A_COLUMN)
    return is_narrow and array.shape[0] == rows > 0 and array.dtype.kind in "biufUSM"


def array_columns(array: StoredArray, reporter: Reporter, name: str = "") -> list[Column]:
    """Make a column of an array, or a numbered one for each of its own columns."""
    array = replace(array, name=name or array.name)
    values = np.concatenate(list(_values(array, math.prod(array.shape), reporter)))
    grid = values.reshape(array.shape[0], -1, order="F" if array.is_fortran else "C")
    if grid.shape[1] == 1:
        return [Column.of(array.name, _series(grid[:, 0]))]
    return [Column.of(f"{array.name} {number}", _series(cells)) for number, cells in enumerate(grid.T)]


def _series(values: Array) -> "pl.Series":
    if values.dtype.kind == "S":
        values = np.char.decode(values, "utf-8", "replace")
    elif values.dtype.kind == "M":
        values = np.where(np.isnat(values), "", np.datetime_as_string(values, unit="auto"))
    elif values.dtype.kind == "f" and values.dtype.itemsize not in (4, 8):
        values = values.astype(np.float32)
    return pl.Series(np.ascontiguousarray(values, values.dtype.newbyteorder("=")))
