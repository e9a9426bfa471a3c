"""UMAP's layout (McInnes et al. 2018), arranged for up to millions of points and for every core.

Two points at distance d have closeness q = 1 / (1 + a d^2b). In a step, each point is pulled towards one neighbour,
which raises log q, and pushed from a few random points, which raises log(1 - q). It differs from umap-learn in two
ways, so that a step is the same arithmetic on consecutive numbers and is vectorised:

- A point's neighbours are drawn by weight beforehand, into a table with the same number of slots for every point.
- In an epoch, a point moves against the others' positions from the epoch before. So the threads write nothing in
  common, and the map doesn't depend on how many there are.
"""

from functools import partial

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.base.cores import in_parallel
from explorer.base.kernels import inlined, kernel, random_below, random_bits, random_state
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.projection.layout import edge_weights
from explorer.projection.point_map import Graph
from explorer.projection.settings import MapSettings

_STAGE = Message("Laying out the map")
_SLOTS = 24  # for each point's neighbours
_STEPS = 12  # in an epoch
_RADIUS = 10.0  # of the starting positions
_RATE = 0.6  # at first
_GATHERING = 0.15  # the share of the epochs in which the repulsion rises
_SPLIT = 2  # each negative is this many weaker pushes, which cost little here and keep more neighbours
_BATCH = 256  # points that take their steps together
_TASK = 64 * _BATCH
_POOL = 1 << 16  # random points that do the pushing in an epoch
_LONGEST_MOVE = 4.0


def lay_out(start: Array, graph: Graph, settings: MapSettings, reporter: Reporter) -> Array:
    """Improve on the `start` positions, whose radius is about 1."""
    a, b = closeness_curve(settings.min_distance or 0.0)
    b *= 1 - settings.separation
    partners = _partners(graph, settings.neighbours, reporter)
    random = np.random.default_rng(settings.seed)
    positions = np.ascontiguousarray(start * np.float32(_RADIUS))
    positions += 0.05 * random.standard_normal(positions.shape, np.float32)  # which parts equal rows
    moved = np.empty_like(positions)
    pushes = _SPLIT * settings.negatives

    def move(epoch: int, slots: Array, pool: Array, numbers: Array, block: slice) -> None:
        state = random_state(settings.seed, epoch, block.start)
        batch = np.empty((4, _BATCH), np.float32)
        _epoch(positions, moved, block.start, block.stop, partners, slots, pool, numbers, pushes, state, batch)

    for epoch in range(settings.rounds):
        done = epoch / settings.rounds
        reporter.progress(_STAGE, done)
        slots = random.permutation(_SLOTS)[:_STEPS]
        pool = np.ascontiguousarray(positions.take(random.integers(len(positions), size=_POOL), 0).T)
        repulsion = settings.repulsion * min(1.0, 0.05 + done / _GATHERING)  # clusters gather before they spread
        numbers = np.array([a, b, _RATE * (1 - done), repulsion / _SPLIT], np.float32)
        in_parallel(partial(move, epoch, slots, pool, numbers), blocks(len(positions), _TASK))
        positions, moved = moved, positions
    return positions


def closeness_curve(min_distance: float) -> tuple[float, float]:
    """Fit a and b, so that closeness is about 1 up to the minimum distance and then falls exponentially."""
    from scipy.optimize import curve_fit

    distances = np.linspace(0, 3, 300)
    wanted = np.minimum(1, np.exp(min_distance - distances))
    a, b = curve_fit(lambda d, a, b: 1 / (1 + a * d ** (2 * b)), distances, wanted)[0]
    return float(a), float(b)


def _partners(graph: Graph, count: int, reporter: Reporter) -> Array:
    """Fill each point's slots, by weight, with its neighbours and the points whose neighbour it is."""
    points = len(graph.neighbours)
    weights = np.empty((points, count - 1), np.uint8)
    for block in reporter.blocks(_STAGE, points, _TASK):
        weights[block] = np.ceil(255 * edge_weights(graph.distances[block, :count])).clip(1, 255)
    partners = np.tile(np.arange(points, dtype=np.int32), (_SLOTS, 1))
    _fill_slots(graph.neighbours, weights, np.zeros(points), np.zeros(points), random_state(0), partners)
    return partners


@kernel
def _fill_slots(neighbours: Array, weights: Array, totals: Array, filled: Array, state: Array, partners: Array) -> None:
    """Lay a point's edges end to end, scaled to the number of slots. Each edge gets the slots that it covers."""
    slots = len(partners)
    for point in range(len(weights)):
        filled[point] = random_bits(state) / 2**32
        for edge in range(weights.shape[1]):
            totals[point] += weights[point, edge]
            totals[neighbours[point, edge + 1]] += weights[point, edge]
    for point in range(len(weights)):
        for edge in range(weights.shape[1]):
            neighbour = np.int64(neighbours[point, edge + 1])
            for end, other in ((point, neighbour), (neighbour, point)):
                before = int(filled[end])
                filled[end] += slots * weights[point, edge] / totals[end]
                for slot in range(before, min(slots, int(filled[end]))):
                    partners[slot, end] = other


@inlined
def _power(base: np.float32, exponent: np.float32) -> np.float32:
    """Raise a number to a power, within 6%. A float's bits, read as an integer, are nearly linear in its logarithm."""
    one = np.float32(127 << 23)  # the bits of 1.0
    bits = np.float32(np.float32(base).view(np.int32))
    return np.int32(one + exponent * (bits - one)).view(np.float32)


@inlined
def _clipped(move: np.float32) -> np.float32:
    return min(max(move, np.float32(-_LONGEST_MOVE)), np.float32(_LONGEST_MOVE))


@inlined
def _pull(x: Array, y: Array, to_x: Array, to_y: Array, a: np.float32, b: np.float32, rate: np.float32) -> None:
    for point in range(len(x)):
        dx = to_x[point] - x[point]
        dy = to_y[point] - y[point]
        squared = dx * dx + dy * dy + np.float32(1e-9)
        far = a * _power(squared, b)
        # It goes no further than to its neighbour, which doesn't give way within the epoch.
        share = min(rate * (b + b) * far / (squared * (np.float32(1) + far)), np.float32(1))
        x[point] += share * dx
        y[point] += share * dy


@inlined
def _push(x: Array, y: Array, from_x: Array, from_y: Array, numbers: Array) -> None:
    a = numbers[0]
    b = numbers[1]
    rate = numbers[2]
    repulsion = numbers[3]
    for point in range(len(x)):
        dx = x[point] - from_x[point]
        dy = y[point] - from_y[point]
        squared = dx * dx + dy * dy + np.float32(1e-3)
        force = repulsion * (b + b) / (squared * (np.float32(1) + a * _power(squared, b)))
        x[point] += rate * _clipped(force * dx)
        y[point] += rate * _clipped(force * dy)


@kernel
def _epoch(
    positions: Array,
    moved: Array,
    start: int,
    stop: int,
    partners: Array,
    slots: Array,
    pool: Array,
    numbers: Array,
    pushes: int,
    state: Array,
    batch: Array,
) -> None:
    """Move the points from `start` to `stop`. The `numbers` are a, b, the learning rate and the repulsion."""
    for first in range(start, stop, _BATCH):
        size = min(_BATCH, stop - first)
        x = batch[0, :size]
        y = batch[1, :size]
        for point in range(size):
            x[point] = positions[first + point, 0]
            y[point] = positions[first + point, 1]
        for turn in range(len(slots)):
            others = partners[slots[turn], first : first + size]
            for point in range(size):
                batch[2, point] = positions[np.uint32(others[point]), 0]
                batch[3, point] = positions[np.uint32(others[point]), 1]
            _pull(x, y, batch[2], batch[3], numbers[0], numbers[1], numbers[2])
            for _ in range(pushes):
                offset = random_below(state, pool.shape[1] - _BATCH)
                _push(x, y, pool[0, offset:], pool[1, offset:], numbers)
        for point in range(size):
            moved[first + point, 0] = x[point]
            moved[first + point, 1] = y[point]
