"""How far words move between sets of vectors, and how far they would by chance."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from explorer.base.arrays import Array
from explorer.spaces.space import unit_rows

_FALSE_ALARMS = 0.005  # the share of words that a random split is allowed to flag
_BAND = 200  # words of like frequency, whose noise is pooled


def centred(matrix: Array) -> Array:
    """Without the direction that all words share, which says nothing of any one."""
    unit = unit_rows(matrix)
    return unit_rows(unit - unit.mean(0))


def turned(unit: Array, like: Array) -> Array:
    """Orthogonal Procrustes: the rotation that brings each row closest to its own in `like`."""
    left, _, right = np.linalg.svd(unit.T @ like)
    return np.asarray(unit @ (left @ right))


def distances(spaces: Sequence[Array]) -> Array:
    """For each word, 1 - cosine between the two spaces in which it lies farthest apart."""
    each = [1 - np.einsum("ij,ij->i", turned(second, first), first) for first, second in combinations(spaces, 2)]
    return np.asarray(np.clip(np.max(each, 0), 1e-4, 2))


def noise_limits(chance: Array, chance_counts: Array, counts: Array) -> Array:
    """The distance that each word would hardly ever pass if its groups were drawn at random.

    `chance` has the distances (splits, words) in random splits, where the words had `chance_counts`
    (splits, groups, words). In the real groups they have `counts`. A log distance is taken to be
    a function of frequency, plus the word's own unsteadiness, plus a scatter that all words share.
    """
    logs = np.log(chance)
    rarity = _rarity(chance_counts)
    order = np.argsort(rarity, axis=None)
    bands = np.array_split(order, max(1, len(order) // _BAND))
    curve = [np.median(rarity.flat[band]) for band in bands], [np.median(logs.flat[band]) for band in bands]
    residuals = logs - np.interp(rarity, *curve)
    # Each split is predicted from the others, as the real groups will be from all.
    others = (residuals.sum(0) - residuals) / (len(chance) - 1)
    trust = float(np.clip((others * residuals).sum() / max((others**2).sum(), 1e-12), 0, 1))
    margin = np.quantile(residuals - trust * others, 1 - _FALSE_ALARMS)
    return np.asarray(np.exp(np.interp(_rarity(counts), *curve) + trust * residuals.mean(0) + margin))


def _rarity(counts: Array) -> Array:
    """The errors of the groups' vectors add up, and each falls with its count."""
    return np.asarray(np.log((1 / np.maximum(counts, 1)).sum(-2)))
