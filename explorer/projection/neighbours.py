"""Every row's nearest neighbours in a space, which the map and several questions share."""

import threading
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from explorer.base.arrays import Array
from explorer.base.reporter import Reporter
from explorer.projection.point_map import JUDGED, Graph
from explorer.projection.unit_vectors import unit_vectors
from explorer.spaces.space import Space

NO_ROW = -1


class Neighbours(NamedTuple):
    """A row is never its own neighbour. One with no direction is nobody's, and has NO_ROW and NaN for its own."""

    rows: Array  # (rows of the space, count) int32, nearest first
    similarities: Array  # float32 cosines


@dataclass
class _Known:
    searching: threading.Lock = field(default_factory=threading.Lock)
    graph: Graph | None = None  # of the usable rows
    neighbours: Neighbours | None = None  # the same, by rows of the space


_known: WeakKeyDictionary[Space, _Known] = WeakKeyDictionary()


def nearest_rows(space: Space, count: int, reporter: Reporter) -> Neighbours:
    """Find the `count` nearest of every row by cosine, or all the others if there are fewer.

    They are exact in a small space and approximate in a large one. The arrays are kept with the space, and read-only.
    """
    usable = np.flatnonzero(space.usable)
    count = max(0, min(count, len(usable) - 1))
    known = _known.setdefault(space, _Known())
    found = known.neighbours
    if found is None or found.rows.shape[1] < count:
        graph = graph_of(space, usable, max(count, JUDGED) + 1, reporter)
        found = Neighbours(graph.neighbours[:, 1:], 1 - graph.distances[:, 1:])
        if len(usable) < len(space):
            found = _by_rows(found, usable, len(space))
        for array in found:
            array.flags.writeable = False
        known.neighbours = found
    return Neighbours(found.rows[:, :count], found.similarities[:, :count])


def _by_rows(by_places: Neighbours, usable: Array, rows: int) -> Neighbours:
    shape = rows, by_places.rows.shape[1]
    found = Neighbours(np.full(shape, NO_ROW, np.int32), np.full(shape, np.nan, np.float32))
    found.rows[usable] = usable.astype(np.int32)[by_places.rows]
    found.similarities[usable] = by_places.similarities
    return found


def graph_of(space: Space, rows: Array, count: int, reporter: Reporter) -> Graph:
    """Find at least the `count` nearest of these rows among themselves. All of a space's are searched only once."""
    from explorer.projection.graph import nearest
    from explorer.projection.search import STAGE

    if not np.array_equal(rows, np.flatnonzero(space.usable)):
        return nearest(unit_vectors(space, rows), reporter, count)
    known = _known.setdefault(space, _Known())
    while not known.searching.acquire(timeout=0.1):  # another job is at it
        reporter.progress(STAGE)
    try:
        if known.graph is None or known.graph.neighbours.shape[1] < min(count, len(rows)):
            known.graph = nearest(unit_vectors(space, rows), reporter, count)
        return known.graph
    finally:
        known.searching.release()
