"""Turns and scales a layout, whose own direction and size mean nothing."""

import numpy as np

from explorer.base.arrays import Array


def radius(positions: Array) -> float:
    """The root mean square distance from the middle."""
    return float(np.sqrt(positions.var(0, dtype=np.float64).sum())) or 1.0


def aligned(positions: Array, earlier: Array | None, levelling: float = 0.3) -> Array:
    """Centred, of radius 1, and lying like the `earlier` positions of the first words, if there are any."""
    scaled = ((positions - positions.mean(0, dtype=np.float64)) / radius(positions)).astype(np.float32)
    if earlier is None:
        return _levelled(scaled, 1)
    # The turn or reflection that brings it closest (Procrustes).
    left, _, right = np.linalg.svd(scaled[: len(earlier)].T @ earlier[: len(scaled)])
    return _levelled(scaled @ left @ right, levelling)


def _levelled(positions: Array, share: float) -> Array:
    """Turned a share of the way to having its long axis across, as screens are."""
    (xx, xy), (_, yy) = positions.T @ positions
    angle = share * np.arctan2(2 * xy, xx - yy) / 2
    return positions @ np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]], np.float32)
