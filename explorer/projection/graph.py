"""Each point's nearest neighbours by cosine, and how many of them a map keeps."""

import numpy as np

from explorer.base.arrays import Array, blocks, largest
from explorer.base.cores import in_parallel
from explorer.base.errors import LexiscopeError
from explorer.base.kernels import kernel
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.projection.point_map import JUDGED, Graph
from explorer.projection.process import WorkerProcess

SEARCH_ARGUMENTS = ("-m", "explorer.projection.search_worker")
MOST_EXACT = 20_000  # points. Past this, comparing all pairs is slower than the approximate search
_STAGE = Message("Finding neighbours")
_REQUEST = 8192  # points
_BLOCKS_A_REPORT = 32


def nearest(unit: Array, reporter: Reporter, count: int = JUDGED + 1, most_exact: int | None = None) -> Graph:
    """Find the `count` nearest of each row, which include the row itself."""
    shape = len(unit), min(count, len(unit))
    neighbours = np.zeros(shape, np.int32)
    similarities = np.full(shape, -np.inf, np.float32)
    search = _compare_all if len(unit) <= (most_exact or MOST_EXACT) else _search
    search(unit, neighbours, similarities, reporter)
    return Graph(neighbours, np.clip(1 - similarities, 0, 2))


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
    for block in reporter.blocks(_STAGE, len(others), 256):
        for row, products in zip(others[block], unit[others[block]] @ candidate_unit.T, strict=True):
            best = largest(products, rows.shape[1])
            rows[row] = candidates[best]
            cosines[row] = products[best]
    return rows, cosines


def _compare_all(unit: Array, neighbours: Array, similarities: Array, reporter: Reporter) -> None:
    def compare(block: slice) -> None:
        reporter.check()
        products = unit[block] @ unit.T
        products[np.arange(len(products)), np.arange(block.start, block.stop)] = 2  # ahead of any duplicate
        _keep_largest(products, neighbours[block], similarities[block])

    every = list(blocks(len(unit), max(64, (1 << 19) // len(unit))))
    for some in reporter.blocks(_STAGE, len(every), _BLOCKS_A_REPORT):
        in_parallel(compare, every[some])


def _search(unit: Array, neighbours: Array, similarities: Array, reporter: Reporter) -> None:
    count = neighbours.shape[1]
    try:
        with WorkerProcess(SEARCH_ARGUMENTS) as process:
            for block in blocks(len(unit), _REQUEST):
                reporter.progress(_STAGE, 0.55 * block.start / len(unit))
                process.ask(reporter, unit[block])
            for block in blocks(len(unit), _REQUEST):
                reporter.progress(_STAGE, 0.55 + 0.45 * block.start / len(unit))
                values, found = process.ask(reporter, np.array([block.start, block.stop, count]))
                # It may have missed the point itself, or found too few (-1) among many equal vectors.
                rows = np.arange(block.start, block.stop)[:, None]
                others = np.argsort(found == rows, axis=1, kind="stable")[:, : count - 1]
                found = np.take_along_axis(found, others, 1)
                values = np.take_along_axis(values, others, 1)
                neighbours[block] = np.hstack(
                    [rows, np.where(found < 0, (rows + np.arange(1, count)) % len(unit), found)]
                )
                similarities[block, 0] = 1
                similarities[block, 1:] = np.maximum(values, -1)
    except EOFError:
        raise LexiscopeError(
            "The neighbour search ended unexpectedly. Check that memory is free, or map {most} {points} or fewer.",
            most=MOST_EXACT,
        ) from None


def neighbours_kept(positions: Array, graph: Graph, reporter: Reporter) -> Array:
    """Give for each point the share of its true nearest that are also its nearest on the map."""
    from scipy.spatial import KDTree

    count = min(JUDGED, len(positions) - 1)
    kept = np.ones(len(positions), np.float32)
    # A tree can't split points that coincide, and searching many of them would take quadratic time.
    parted = positions + np.random.default_rng(0).normal(0, 1e-9, positions.shape)
    tree = KDTree(parted, balanced_tree=False)
    for block in reporter.blocks(Message("Counting the neighbours kept"), len(positions) if count else 0, _REQUEST):
        close = tree.query(parted[block], count + 1)[1][:, None, 1:]
        kept[block] = (graph.neighbours[block, 1 : count + 1, None] == close).sum((1, 2)) / count
    return kept


@kernel
def _keep_largest(values: Array, columns: Array, kept: Array) -> None:
    last = kept.shape[1] - 1
    for row in range(len(values)):
        bar = kept[row, last]
        for column in range(values.shape[1]):
            if values[row, column] > bar:
                place = last
                while place and kept[row, place - 1] < values[row, column]:
                    kept[row, place] = kept[row, place - 1]
                    columns[row, place] = columns[row, place - 1]
                    place -= 1
                kept[row, place] = values[row, column]
                columns[row, place] = column
                bar = kept[row, last]
