"""Divides a map into regions, to colour it by."""

import numpy as np

from explorer.base.arrays import Array

REGIONS = 16
_SAMPLE = 5000  # words that the centres are fitted to


def find_regions(positions: Array, earlier: Array | None) -> Array:
    """k-means. Starting from the `earlier` regions keeps a word's colour while the map moves."""
    count = int(np.clip(len(positions) // 12, 1, REGIONS))
    points = positions[:_SAMPLE]
    if earlier is None:
        regions = np.argsort(np.argsort(np.arctan2(points[:, 1], points[:, 0]))) * count // len(points)
    else:
        regions = earlier[:_SAMPLE]
    for _ in range(10):
        sizes = np.bincount(regions, minlength=count)
        centres = (
            np.column_stack([np.bincount(regions, axis, count) for axis in points.T]) / np.maximum(sizes, 1)[:, None]
        )
        centres[sizes == 0] = points[: np.count_nonzero(sizes == 0)]
        regions = _closest(points, centres)
    return _closest(positions, centres).astype(np.uint8)


def _closest(points: Array, centres: Array) -> Array:
    return np.asarray(((centres**2).sum(1) - 2 * points @ centres.T).argmin(1))
