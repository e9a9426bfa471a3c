"""Takes the chance out of word vectors from a small text: by centring them, and by averaging several trainings.

Only the `frequent` words, which are the first rows, decide the centre, the axes and the rotation.
"""

from collections.abc import Sequence

import numpy as np

from explorer.base.arrays import Array
from explorer.spaces.space import unit_rows

_WORDS_A_DIMENSION = 5  # at least, to fit anything to


def centred(matrix: Array, frequent: int) -> Array:
    """Take the mean from the unit vectors, and stretch their main axes.

    The mean is what all words share, and makes any two look alike. The axes along which words differ most are the
    ones that another seed finds again, so with X = U S V' the result is X V sqrt(S) V'.
    """
    points = _less_mean(matrix, frequent)
    _, lengths, axes = np.linalg.svd(_reference(points, frequent), full_matrices=False)
    return unit_rows(points @ (axes.T * np.sqrt(lengths) @ axes))


def averaged(trainings: Sequence[Array], frequent: int) -> Array:
    """Average several trainings' vectors, and centre the result.

    Each training has axes of its own, so each is first rotated onto the first (orthogonal Procrustes).
    """
    target = _less_mean(trainings[0], frequent)
    total = target.copy()
    for matrix in trainings[1:]:
        points = _less_mean(matrix, frequent)
        left, _, right = np.linalg.svd(_reference(points, frequent).T @ _reference(target, frequent))
        total += points @ (left @ right)
    return centred(total, frequent)


def _less_mean(matrix: Array, frequent: int) -> Array:
    unit = unit_rows(matrix.astype(np.float32))
    return unit_rows(unit - _reference(unit, frequent).mean(0))


def _reference(matrix: Array, frequent: int) -> Array:
    return matrix[: max(frequent, _WORDS_A_DIMENSION * matrix.shape[1])]
