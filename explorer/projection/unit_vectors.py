"""The unit vectors of some rows of a space, read as they are needed, since a large matrix must not be copied."""

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.spaces.space import Space

_MOST_COPIED = 160 << 20  # bytes


class UnitVectors:
    """Stands in for the array `space.unit_of(rows)`, and is indexed by a slice or an array of places."""

    def __init__(self, space: Space, rows: Array) -> None:
        self._space = space
        self._rows = rows
        self.shape = len(rows), space.matrix.shape[1]

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, places: Array | slice) -> Array:
        return self._space.unit_of(self._rows[places])


Vectors = Array | UnitVectors


def unit_vectors(space: Space, rows: Array) -> Vectors:
    """Give the rows' unit vectors as an array if that is small, and otherwise as something that reads like one."""
    lazy = UnitVectors(space, rows)
    if 4 * lazy.shape[0] * lazy.shape[1] > _MOST_COPIED:
        return lazy
    unit = np.empty(lazy.shape, np.float32)
    for block in blocks(len(rows), 4096):
        unit[block] = lazy[block]
    return unit
