"""Vectors for recommending. Word2vec learns what an item goes with, but leaves out how often it is chosen."""

import numpy as np

from explorer.base.arrays import Array
from explorer.spaces.word_vectors import unit_rows


def with_popularity(matrix: Array, counts: Array, popularity: float) -> Array:
    """Unit vectors whose last coordinate is p = popularity (log count / log highest count)^2.

    The cosine of two items is then p p' plus sqrt(1 - p^2) sqrt(1 - p'^2) times their cosine before, so of two items
    that are equally alike, the more popular is nearer. First the vectors are centred, their main directions are evened
    out a little, and the direction in which they vary least is given up to make room.
    """
    shares = counts / counts.sum()
    unit = unit_rows(matrix)
    centred = unit - shares @ unit
    variances, directions = np.linalg.eigh(centred.T * shares @ centred)  # the least first
    evened = directions[:, 1:] / np.maximum(variances[1:], 1e-4 * variances[-1] + 1e-12) ** 0.25
    last = popularity * (np.log(counts) / np.log(max(2, counts.max())))[:, None] ** 2
    return np.hstack([unit_rows(centred @ evened) * np.sqrt(1 - last**2), last]).astype(np.float32)
