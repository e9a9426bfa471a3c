"""Every row's nearest neighbours in a space, which the map and several questions share."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from explorer.base.arrays import Array
from explorer.base.reporter import Reporter
from explorer.projection.point_map import JUDGED
from explorer.spaces.space import Space

NO_ROW = -1


class Neighbours(NamedTuple):
    """A row is never its own neighbour. One with no direction is nobody's, and has NO_ROW and NaN for its own."""

    rows: Array  # (rows of the space, count) int32, nearest first
    similarities: Array  # float32 cosines


_known: WeakKeyDictionary[Space, Neighbours] = WeakKeyDictionary()


def nearest_rows(space: Space, count: int, reporter: Reporter) -> Neighbours:
    """Find the `count` nearest of every row by cosine, or all the others if there are fewer.

    They are exact in a small space and approximate in a large one. The arrays are kept with the space, and read-only.
    """
    from explorer.projection.graph import nearest

    usable = np.sort(space.rows_to_map(0))
    count = max(0, min(count, len(usable) - 1))
    found = _known.get(space)
    if found is None or found.rows.shape[1] < count:
        graph = nearest(space.unit_of(usable), reporter, max(count, JUDGED) + 1)
        shape = len(space), graph.neighbours.shape[1] - 1
        found = Neighbours(np.full(shape, NO_ROW, np.int32), np.full(shape, np.nan, np.float32))
        found.rows[usable] = usable[graph.neighbours[:, 1:]]
        found.similarities[usable] = 1 - graph.distances[:, 1:]
        for array in found:
            array.flags.writeable = False
        _known[space] = found
    return Neighbours(found.rows[:, :count], found.similarities[:, :count])
