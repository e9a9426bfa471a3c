"""Divides a map into regions of points that are alike."""

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.projection.unit_vectors import Vectors

REGIONS = 16
HUES = 8  # regions whose numbers differ by this share a colour
_CELLS = 15  # for each region, before they are merged
_SAMPLE = 20_000  # points that cells are fitted to
_COMPACTNESS = 0.08  # how much distance on the map counts against merging, beside distance in meaning


def _region_count(points: int) -> int:
    return int(np.clip(round(points**0.5 / 3), 1, REGIONS))


def follow_regions(positions: Array, earlier: Array | None) -> Array:
    """Divide a moving map by k-means. Starting from the `earlier` regions lets each point keep its colour."""
    count = _region_count(len(positions))
    if earlier is None:
        earlier = np.argsort(np.argsort(np.arctan2(positions[:, 1], positions[:, 0]))) * count // len(positions)
    return _closest(positions, _centres(positions, earlier, count)).astype(np.uint8)


def find_regions(positions: Array, unit: Vectors) -> Array:
    """Cut the map into small cells, and merge those that adjoin and are alike in the full vectors (Ward)."""
    count = _region_count(len(positions))
    step = 1 + (len(positions) - 1) // _SAMPLE
    points = positions[::step]
    seeds = np.random.default_rng(0).permutation(len(points))[: min(count * _CELLS, 1 + len(points) // 4)]
    centres = _centres(points, _closest(points, points[seeds]), len(seeds))
    centres = centres[np.unique(_closest(points, centres))]
    distances = _distances(points, centres)
    cells = distances.argmin(1)
    distances[np.arange(len(points)), cells] = np.inf
    adjoining = np.zeros((len(centres), len(centres)), bool)
    adjoining[cells, distances.argmin(1)] = True
    sizes = np.maximum(np.bincount(cells, minlength=len(centres)), 1).astype(np.float64)
    meanings = np.eye(len(centres), dtype=np.float32)[cells].T @ unit[::step] / sizes[:, None]
    spread = np.sqrt(meanings.var(0).sum()) or 1
    groups = _merged(np.hstack([meanings / spread, _COMPACTNESS**0.5 * centres]), sizes, adjoining | adjoining.T, count)
    return np.asarray(_numbered(groups, centres)[_closest(positions, centres)], np.uint8)


def _merged(means: Array, sizes: Array, adjoining: Array, count: int) -> Array:
    groups = np.arange(len(means))
    alive = np.ones(len(means), bool)

    def costs_of(cell: int) -> Array:
        ward = ((means - means[cell]) ** 2).sum(1) * sizes * sizes[cell] / (sizes + sizes[cell])
        return np.where(alive & (groups != cell), ward + np.where(adjoining[cell], 0, 1e9), np.inf)

    costs = np.array([costs_of(cell) for cell in range(len(means))])
    for _ in range(len(means) - count):
        kept, gone = divmod(int(costs.argmin()), len(means))
        means[kept] = np.average(means[[kept, gone]], 0, sizes[[kept, gone]])
        sizes[kept] += sizes[gone]
        adjoining[kept] = adjoining[:, kept] = adjoining[kept] | adjoining[gone]
        groups[groups == gone] = kept
        alive[gone] = False
        costs[gone] = costs[:, gone] = np.inf
        costs[kept] = costs[:, kept] = costs_of(kept)
    return np.unique(groups, return_inverse=True)[1]


def _numbered(groups: Array, centres: Array) -> Array:
    """Number the regions so that two of one colour lie far apart."""
    count = int(groups.max()) + 1
    between = np.linalg.norm(centres[:, None] - centres, axis=2)
    gaps = np.array([[between[groups == a][:, groups == b].min() for b in range(count)] for a in range(count)])
    waiting = np.argsort(gaps.max(1)).tolist()
    numbers = np.zeros(count, int)  # the middle has the least choice
    for hue in range(min(count, HUES)):
        first = waiting.pop(0)
        numbers[first] = hue
        if hue + HUES < count:
            waiting.remove(second := max(waiting, key=gaps[first].__getitem__))
            numbers[second] = hue + HUES
    return np.asarray(numbers[groups])


def _centres(points: Array, cells: Array, count: int) -> Array:
    for _ in range(8):
        sizes = np.bincount(cells, minlength=count)
        sums = np.column_stack([np.bincount(cells, axis, count) for axis in points.T])
        centres = (sums / np.maximum(sizes, 1)[:, None]).astype(np.float32)
        centres[sizes == 0] = points[: np.count_nonzero(sizes == 0)]
        cells = _closest(points, centres)
    return centres


def _distances(points: Array, centres: Array) -> Array:
    """Give the squared distances to the centres, less a constant for each point."""
    return np.asarray(points @ (-2 * centres.T) + (centres**2).sum(1))


def _closest(points: Array, centres: Array) -> Array:
    return np.concatenate([_distances(points[block], centres).argmin(1) for block in blocks(len(points), 2048)])
