"""Words with a place each on a plane."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array, largest
from explorer.projection.settings import LIVE, MapSettings
from explorer.spaces.word_vectors import WordVectors

JUDGED = 14  # of a word's nearest neighbours, a map is asked to keep
FEWEST_FOR_UMAP = 20  # words. It has nothing to add below this


class Graph(NamedTuple):
    neighbours: Array  # (words, k) places on the map, nearest first; each row starts with the word itself
    distances: Array  # 1 - cosine

    def first(self, count: int) -> "Graph":
        return Graph(*(np.ascontiguousarray(array[:, :count]) for array in self))


@dataclass(frozen=True, eq=False)
class PointMap:
    """The positions are centred, at a mean square distance of 1."""

    positions: Array  # (words, 2) float32
    regions: Array  # uint8
    stage: str  # the layout that made it
    settings: MapSettings = field(default_factory=MapSettings)  # as they were asked for
    chosen: Array | None = None  # the vocabulary's row for each place. None: the first words, in order
    kept: Array | None = None  # each word's share of neighbours kept. None while the vectors are in training
    graph: Graph | None = None  # it isn't saved, and only spares searching again

    def __len__(self) -> int:
        return len(self.positions)

    @property
    def rows(self) -> Array:
        return np.arange(len(self)) if self.chosen is None else self.chosen

    @property
    def finished(self) -> bool:
        return self.stage == self.settings.layout or (self.stage == LIVE and len(self) < FEWEST_FOR_UMAP)

    @property
    def neighbours_kept(self) -> float | None:
        return None if self.kept is None else float(self.kept.mean())

    def of_mapped(self, values: Array) -> Array:
        """The part of an array over the vocabulary that is about this map's words."""
        return values[: len(self)] if self.chosen is None else values[self.chosen]

    def place_of(self, row: int) -> int | None:
        if self.chosen is None:
            return row if row < len(self) else None
        found = np.flatnonzero(self.chosen == row)
        return int(found[0]) if len(found) else None

    def position_of(self, row: int, vectors: WordVectors) -> Array:
        """Where a word is, or where it belongs if it isn't mapped: among its nearest mapped neighbours."""
        if (place := self.place_of(row)) is not None:
            return np.asarray(self.positions[place])
        close = self.positions[largest(self.of_mapped(vectors.unit) @ vectors.unit[row], 5)]
        # Neighbours can lie far apart, and their mean in between. Take the mean of those that lie together.
        apart = np.linalg.norm(close[:, None] - close, axis=2)
        return np.asarray(close[apart[apart.sum(1).argmin()] < 0.25].mean(0) + np.float32(0.004))
