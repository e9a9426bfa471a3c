"""The live layout: stochastic gradient descent on UMAP's objective, with a = b = 1.

Two points at distance d have closeness q = 1 / (1 + d^2). An edge of the neighbour graph, drawn by
its weight, raises log q. Random pairs raise log(1 - q). Unlike umap-learn, this compiles in a
second, can be stopped, and goes on from earlier positions.
"""

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.base.kernels import kernel, random_below, random_bits, random_state
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.projection.point_map import Graph
from explorer.projection.unit_vectors import Vectors

_NEGATIVES = 4
_REPULSION = 3.0
_GRAVITY = 2e-4  # keeps a clump with no outside neighbours from drifting away
_MOST_FITTED = 50_000  # vectors that the principal components are found from
_MOST_GROWTH = 4  # past this, too few points have a neighbour on the earlier map to go on from it


def principal_components(unit: Vectors) -> Array:
    """Project the vectors onto the two directions in which they, or a sample of a large number, vary most."""
    sample = unit[:: 1 + (len(unit) - 1) // _MOST_FITTED]
    mean = sample.mean(0)
    centred = sample - mean
    directions = np.linalg.eigh(centred.T @ centred)[1][:, :-3:-1]
    positions = np.zeros((len(unit), 2), np.float32)
    for block in blocks(len(unit), _MOST_FITTED):
        positions[block, : directions.shape[1]] = (unit[block] - mean) @ directions
    return positions


def starting_positions(unit: Array, graph: Graph, earlier: Array | None = None) -> Array:
    """Start from the principal components, or the `earlier` positions of the first points. Noise parts equal rows."""
    noise = np.random.default_rng(0).normal(0, 0.05, (len(unit), 2)).astype(np.float32)
    if earlier is None or len(unit) > _MOST_GROWTH * len(earlier):
        flat = principal_components(unit)
        return np.asarray(noise + 3 * flat / (flat.std() or 1))
    # Each further point starts beside its nearest neighbour that has a place.
    known = graph.neighbours < len(earlier)
    beside = np.where(known.any(1), graph.neighbours[np.arange(len(unit)), known.argmax(1)], 0)
    noise[: len(earlier)] = 0
    return np.asarray(earlier[beside] + noise)


def edge_weights(distances: Array) -> Array:
    """Weigh edges as UMAP does: exp(-(d - the nearest d) / s), where s makes a point's weights sum to log2 k."""
    beyond = distances[:, 1:] - distances[:, 1:2]
    low = np.full((len(beyond), 1), -12, np.float32)
    high = np.full((len(beyond), 1), 2, np.float32)
    for _ in range(12):  # bisection on log s
        middle = (low + high) / 2
        weights: Array = np.exp(-beyond * np.exp(-middle))
        heavy = weights.sum(1, keepdims=True) > np.log2(distances.shape[1])
        low = np.where(heavy, low, middle)
        high = np.where(heavy, middle, high)
    return weights


def improve(positions: Array, graph: Graph, epochs: int, reporter: Reporter) -> None:
    thresholds = (edge_weights(graph.distances) * 2.0**32).astype(np.int64)
    state = random_state(0)
    for epoch in range(epochs):
        reporter.check()
        if epoch % 10 == 0:
            reporter.progress(Message("Laying out the map"), epoch / epochs)
        left = 1 - epoch / epochs
        _epoch(positions, graph.neighbours, thresholds, state, 0.6 * left, _REPULSION * min(1, 0.3 + 2 * (1 - left)))


@kernel
def _epoch(positions: Array, neighbours: Array, thresholds: Array, state: Array, rate: float, repulsion: float) -> None:
    for point in range(len(positions)):
        x = positions[point, 0] * (1 - rate * _GRAVITY)
        y = positions[point, 1] * (1 - rate * _GRAVITY)
        for edge in range(thresholds.shape[1]):
            if random_bits(state) >= thresholds[point, edge]:
                continue
            other = neighbours[point, edge + 1]
            dx = positions[other, 0] - x
            dy = positions[other, 1] - y
            pull = rate * 2 / (1 + dx * dx + dy * dy) * 0.7
            x = x + pull * dx
            y = y + pull * dy
            positions[other, 0] -= pull * dx
            positions[other, 1] -= pull * dy
            for _ in range(_NEGATIVES):
                other = random_below(state, len(positions))
                dx = x - positions[other, 0]
                dy = y - positions[other, 1]
                squared = dx * dx + dy * dy
                push = rate * 2 * repulsion / ((0.1 + squared) * (1 + squared)) * (other != point)
                x = x + push * dx
                y = y + push * dy
        positions[point, 0] = x
        positions[point, 1] = y
