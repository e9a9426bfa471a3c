"""Each point's nearest neighbours by cosine, and how many of them a map keeps."""

import numpy as np

from explorer.base.arrays import Array, blocks, largest
from explorer.base.cores import in_parallel
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.projection.point_map import JUDGED, Graph
from explorer.projection.search import STAGE, Best, closest, search_cells
from explorer.projection.unit_vectors import Vectors

MOST_EXACT = 20_000  # points. Past this, comparing all pairs is slower than the approximate search
_COUNTED_AT_A_TIME = 4096  # points


def nearest(unit: Vectors, reporter: Reporter, count: int = JUDGED + 1, most_exact: int | None = None) -> Graph:
    """Find the `count` nearest of each row, which include the row itself."""
    count = min(count, len(unit))
    if len(unit) <= (most_exact or MOST_EXACT):
        unit = unit[:]
        best = closest(unit, unit, Best.themselves(len(unit), count), reporter)
    else:
        best = search_cells(unit, count, reporter)
    distances = np.subtract(1, best.similarities, out=best.similarities)
    return Graph(best.candidates, np.clip(distances, 0, 2, out=distances))


def nearest_among(
    unit: Array, allowed: Array, reporter: Reporter, count: int, most_exact: int | None = None
) -> tuple[Array, Array]:
    """Find each row's `count` nearest among the other rows that the mask allows, and their cosines.

    A mask that allows fewer than two rows would leave a row with no neighbour, so it allows all.
    """
    candidates = np.flatnonzero(allowed) if allowed.sum() > 1 else np.arange(len(unit))
    candidate_unit = unit[candidates]
    graph = nearest(candidate_unit, reporter, count + 1, most_exact)
    rows = np.zeros((len(unit), graph.neighbours.shape[1] - 1), np.int32)
    cosines = np.zeros(rows.shape, np.float32)
    rows[candidates] = candidates[graph.neighbours[:, 1:]]
    cosines[candidates] = 1 - graph.distances[:, 1:]
    others = np.setdiff1d(np.arange(len(unit)), candidates)
    for block in reporter.blocks(STAGE, len(others), 256):
        for row, products in zip(others[block], unit[others[block]] @ candidate_unit.T, strict=True):
            best = largest(products, rows.shape[1])
            rows[row] = candidates[best]
            cosines[row] = products[best]
    return rows, cosines


def neighbours_kept(positions: Array, graph: Graph, reporter: Reporter) -> Array:
    """Give for each point the share of its true nearest that are also its nearest on the map."""
    from scipy.spatial import KDTree

    count = min(JUDGED, len(positions) - 1)
    kept = np.ones(len(positions), np.float32)
    # A tree can't split points that coincide, and searching many of them would take quadratic time.
    parted = positions + np.random.default_rng(0).normal(0, 1e-9, positions.shape)
    tree = KDTree(parted, balanced_tree=False)

    def count_kept(places: Array) -> None:
        reporter.check()
        close = tree.query(parted[places], count + 1)[1][:, None, 1:]
        kept[places] = (graph.neighbours[places, 1 : count + 1, None] == close).sum((1, 2)) / count

    # In the tree's own order, one search finds in the cache what the last one needed.
    tasks = [tree.indices[block] for block in blocks(len(positions) if count else 0, _COUNTED_AT_A_TIME)]
    for some in reporter.blocks(Message("Counting the neighbours kept"), len(tasks), 8):
        in_parallel(count_kept, tasks[some])
    return kept
