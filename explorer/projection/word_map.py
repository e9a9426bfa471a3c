"""A map of the most frequent words, and the two ways to make one."""

from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.projection.regions import find_regions
from explorer.projection.umap_process import UmapProcess
from explorer.vectors.word_vectors import WordVectors, unit_rows

DEFAULT_WORDS = 3000
LIVE, UMAP = "live", "umap"
_FEWEST_FOR_UMAP = 20  # it has nothing to add below this


@dataclass(frozen=True, eq=False)
class WordMap:
    """Row i is word i of the vocabulary. The positions are centred, at a mean square distance of 1."""

    positions: Array  # (words, 2) float32
    regions: Array  # uint8
    stage: str  # LIVE or UMAP

    def __len__(self) -> int:
        return len(self.positions)

    @property
    def finished(self) -> bool:
        return self.stage == UMAP or len(self) < _FEWEST_FOR_UMAP


def mapped_words(wanted: int, vectors: WordVectors) -> int:
    if wanted < 0:
        raise LexiscopeError("A map can't have {words} words. Give 1 or more, or 0 for all.", words=wanted)
    return min(wanted or len(vectors), len(vectors))


def _map(positions: Array, stage: str, earlier: WordMap | None) -> WordMap:
    centred = positions - positions.mean(0)
    scaled = (centred / (np.sqrt((centred**2).sum(1).mean()) or 1)).astype(np.float32)
    if earlier is None or len(earlier) != len(scaled):
        return WordMap(level := _levelled(scaled, 1), find_regions(level, None), stage)
    # The turn or reflection that brings it closest to the earlier one (Procrustes).
    left, _, right = np.linalg.svd(scaled.T @ earlier.positions)
    aligned = _levelled(scaled @ left @ right, 0.3)
    return WordMap(aligned, find_regions(aligned, earlier.regions), stage)


def _levelled(positions: Array, share: float) -> Array:
    """Turned a share of the way to having its long axis across, as screens are."""
    (xx, xy), (_, yy) = positions.T @ positions
    angle = share * np.arctan2(2 * xy, xx - yy) / 2
    return positions @ np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]], np.float32)


class LiveMap:
    """Follows vectors as they change, each time going on from the last positions."""

    def __init__(self, words: int = DEFAULT_WORDS) -> None:
        self._words = words
        self._positions: Array | None = None
        self._latest: WordMap | None = None

    def follow(self, vectors: WordVectors, reporter: Reporter, settle: bool = True) -> WordMap:
        """With `settle`, the vectors are final, and the layout takes the time to come to rest."""
        from explorer.projection import layout
        from explorer.projection.graph import nearest

        unit = unit_rows(vectors.matrix[: mapped_words(self._words, vectors)])
        if self._positions is None or len(self._positions) != len(unit):
            self._positions = layout.starting_positions(unit)
        positions = self._positions.copy()
        layout.improve(positions, nearest(unit, reporter), settle, reporter)
        self._positions, self._latest = positions, _map(positions, LIVE, self._latest)
        return self._latest


def finish_map(live: WordMap, vectors: WordVectors, process: UmapProcess, reporter: Reporter) -> WordMap:
    """umap-learn's map of the same words, turned to lie like the live one."""
    from explorer.projection.graph import nearest

    if live.finished:
        return live
    graph = nearest(unit_rows(vectors.matrix[: len(live)]), reporter)
    positions = process.project(graph.neighbours, graph.distances, live.positions, reporter)
    lost = ~np.isfinite(positions).all(1)  # umap-learn gives NaN for a word that it finds no place for
    positions[lost] = np.nan_to_num(positions[graph.neighbours[lost, 1:]]).mean(1)
    return _map(positions, UMAP, live)


def place(word: int, word_map: WordMap, vectors: WordVectors) -> Array:
    """Where a word is, or where it belongs if it isn't mapped: beside its nearest mapped neighbour."""
    if word < len(word_map):
        return np.asarray(word_map.positions[word])
    similarities = vectors.unit[: len(word_map)] @ vectors.unit[word]
    close = word_map.positions[np.argsort(-similarities)[:5]]
    # Neighbours can lie far apart, and their mean in between. Take the mean of those that lie together.
    apart = np.linalg.norm(close[:, None] - close, axis=2)
    return np.asarray(close[apart[apart.sum(1).argmin()] < 0.25].mean(0) + np.float32(0.004))
