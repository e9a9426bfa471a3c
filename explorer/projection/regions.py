"""Divides a map into regions, and names each after its most telling labels."""

from dataclasses import dataclass
from os.path import commonprefix

import numpy as np

from explorer.base.arrays import Array, blocks, largest
from explorer.base.settings import AUTO
from explorer.projection.point_map import PointMap
from explorer.spaces.space import Space, unit_rows

REGIONS = 16
HUES = 8  # regions whose numbers differ by this share a colour
_CELLS = 15  # for each region, before they are merged
_SAMPLE = 20_000  # points that cells are fitted to, and names are chosen from
_COMPACTNESS = 0.08  # how much distance on the map counts against merging, beside distance in meaning


@dataclass(frozen=True)
class Region:
    number: int
    labels: tuple[str, ...]
    middle: tuple[float, float]
    size: int

    @property
    def name(self) -> str:
        return " · ".join(self.labels)


def _region_count(points: int) -> int:
    return int(np.clip(round(points**0.5 / 3), 1, REGIONS))


def follow_regions(positions: Array, earlier: Array | None) -> Array:
    """Divide a moving map by k-means. Starting from the `earlier` regions lets each point keep its colour."""
    count = _region_count(len(positions))
    if earlier is None:
        earlier = np.argsort(np.argsort(np.arctan2(positions[:, 1], positions[:, 0]))) * count // len(positions)
    return _closest(positions, _centres(positions, earlier, count)).astype(np.uint8)


def find_regions(positions: Array, unit: Array) -> Array:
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


def name_regions(point_map: PointMap, space: Space) -> list[Region]:
    """Name the regions, largest first, after salient points that lie the way in which each differs from the rest."""
    rows = point_map.rows
    regions = []
    mean = space.unit_of(rows[:: 1 + len(rows) // _SAMPLE]).mean(0)
    for number in np.unique(point_map.regions).tolist():
        members = np.flatnonzero(point_map.regions == number)
        centre = space.unit_of(rows[members[:: 1 + len(members) // 4000]]).mean(0) - mean
        candidates = rows[members[:4000]]
        if space.salience is None:  # then the order of the rows has to do
            weights = np.arange(20, 20 + len(candidates)) ** -0.2
        else:
            frequent = candidates[candidates < space.frequent(AUTO)]
            candidates = frequent if len(frequent) else candidates
            weights = space.salience[candidates] ** 0.6
        typical = np.maximum(unit_rows(space.unit_of(candidates) - mean) @ unit_rows(centre), 0)
        labels: list[str] = []
        for label in map(space.label, candidates[largest(typical * weights, 20)].tolist()):
            if len(labels) < 3 and not any(_alike(label, other) for other in labels):
                labels.append(label)
        # The member nearest to the median, so that the name of a bent region lies on it.
        points = point_map.positions[members]
        x, y = points[np.abs(points - np.median(points, 0)).sum(1).argmin()].tolist()
        regions.append(Region(number, tuple(labels), (x, y), len(members)))
    return sorted(regions, key=lambda region: -region.size)


def _alike(a: str, b: str) -> bool:
    """Tell whether two labels look like forms of one word, such as tax and taxes."""
    return len(commonprefix([a, b])) >= min(5, len(a), len(b))  # noqa: RUF071
