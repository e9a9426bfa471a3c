"""Array types, and arrays that move to disk when they grow large."""

import tempfile
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any, Self

import numpy as np
from numpy.typing import DTypeLike, NDArray

from explorer.base.errors import unwritable_cache
from explorer.base.files import cache_folder

Array = NDArray[Any]

MEMORY_LIMIT = 128 << 20  # bytes; a larger spool is memory-mapped


class Spool:
    """Collects an array of unknown length piece by piece. Use it as a context manager."""

    def __init__(self, dtype: DTypeLike, on_disk: bool = False) -> None:
        """Start in memory and move to disk once the array is large, or start `on_disk`."""
        self._dtype = np.dtype(dtype)
        self._limit = 0 if on_disk else MEMORY_LIMIT
        self._pieces: list[Array] = []
        self._file: IO[bytes] | None = None
        self.length = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._file is not None:
            with suppress(OSError):  # closing tries again to write what a full disk has refused
                self._file.close()  # a mapping outlives its file

    def append(self, piece: Array) -> None:
        self._pieces.append(np.ascontiguousarray(piece, self._dtype))
        self.length += len(piece)
        if self.length * self._dtype.itemsize <= self._limit:
            return
        try:
            if self._file is None:
                # Not the system's temporary folder, which is often held in memory.
                self._file = tempfile.TemporaryFile(dir=cache_folder())  # noqa: SIM115
            for waiting in self._pieces:
                self._file.write(waiting.data)
            self._file.flush()
        except OSError as error:
            raise unwritable_cache(cache_folder(), error) from error
        self._pieces.clear()

    def finish(self) -> Array:
        if self._file is None:
            return np.concatenate([np.empty(0, self._dtype), *self._pieces])
        return np.asarray(np.memmap(self._file, self._dtype, "r+", shape=(self.length,)))


def blocks(length: int, size: int) -> Iterator[slice]:
    """Yield slices that cover `length` items, `size` at a time."""
    return (slice(start, min(start + size, length)) for start in range(0, length, size))


def token_counts(ids: Array, types: int) -> Array:
    """Count each id. This goes in blocks, since bincount copies what it is given."""
    counts = np.zeros(types, np.int64)
    for block in blocks(len(ids), 1 << 20):
        counts += np.bincount(ids[block], minlength=types)
    return counts


def offsets(lengths: Array) -> Array:
    """Return where each of several consecutive stretches starts, and where the last one ends."""
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def spread(starts: Array, lengths: Array) -> Array:
    """Join the indices start, start + 1, ..., start + length - 1 of each stretch."""
    firsts = offsets(lengths)
    return np.asarray(np.repeat(starts - firsts[:-1], lengths) + np.arange(firsts[-1]))


def largest(values: Array, count: int) -> Array:
    """Return the indices of the `count` largest values, largest first. Of equal ones, the earlier comes first."""
    if not 0 < count < len(values):
        return np.argsort(-values, kind="stable")[:count]
    # A sample's bar can only be too low, and few values reach it.
    sample = values[:: max(1, min(16, len(values) // (16 * count)))]
    chosen = np.flatnonzero(values >= np.partition(sample, -count)[-count])
    return chosen[np.argsort(-values[chosen], kind="stable")[:count]]
