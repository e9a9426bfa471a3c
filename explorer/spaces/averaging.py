"""Takes the chance out of word vectors from a small text: by centring, averaging and joining them with counts.

Only the `frequent` words, which are the first rows, decide the centre, the axes and the rotation.
"""

from collections.abc import Sequence

import numpy as np

from explorer.base.arrays import Array
from explorer.spaces.space import unit_rows

AVERAGED = "averaged"
WITH_PMI = "averaged+pmi"
_WORDS_A_DIMENSION = 5  # at least, to fit anything to
_PMI_SHARES = {10: 0.7, 200: 0.35}  # of a word's vector, by its count. Training serves a frequent word better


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


def joined(trained: Array, pmi: Array, counts: Array, frequent: int) -> Array:
    """Set trained unit vectors beside those from counts, and keep as many of the main axes as the trained ones had.

    The two go wrong in different places, so together they are truer than either. A word whose row of `pmi` is zero
    has only its trained part.
    """
    is_counted = np.asarray(pmi.any(axis=1))
    if not is_counted.any():
        return trained
    pmi = pmi.astype(np.float32)
    pmi = unit_rows(pmi - _reference(pmi[is_counted], frequent).mean(0))
    by_count = np.interp(np.log(counts), np.log(list(_PMI_SHARES)), list(_PMI_SHARES.values()))
    shares = np.where(is_counted, by_count, 0).astype(np.float32)[:, None]
    both = np.hstack([trained * np.sqrt(1 - shares), pmi * np.sqrt(shares)])
    reference = _reference(both, frequent).astype(np.float64)
    axes = np.linalg.eigh(reference.T @ reference).eigenvectors[:, ::-1]  # the longest first
    return unit_rows(both @ axes[:, : trained.shape[1]].astype(np.float32))


def _less_mean(matrix: Array, frequent: int) -> Array:
    unit = unit_rows(matrix.astype(np.float32))
    return unit_rows(unit - _reference(unit, frequent).mean(0))


def _reference(matrix: Array, frequent: int) -> Array:
    return matrix[: max(frequent, _WORDS_A_DIMENSION * matrix.shape[1])]
