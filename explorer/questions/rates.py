"""How sure a word's rate is. Its uses come in bursts, so the document is the unit of chance, not the token."""

from typing import Any

import numpy as np

from explorer.base.arrays import Array

MILLION = 1_000_000
_TAIL = 0.025  # on each side of an interval


def count_variances(counts: Any, lengths: Array) -> Array:
    """The variance of each word's total count, had other documents been drawn. `counts` is (documents, words).

    With c and n for a document's count and length, and r for the overall rate, it is the sum of (c - r n)^2 over the
    m documents, times m / (m - 1). It is never taken to be less than that of independent tokens, the count itself.
    """
    lengths = lengths.astype(float)
    totals = np.asarray(counts.sum(0), float)
    rates = totals / max(1.0, lengths.sum())
    squares = (counts * counts).sum(0) - 2 * rates * (lengths @ counts) + rates**2 * (lengths @ lengths)
    return np.asarray(np.maximum(totals, squares * len(lengths) / max(1, len(lengths) - 1)))


def count_intervals(counts: Array, lengths: Array) -> tuple[Array, Array]:
    """The 95% interval of each word's total count, after Korn and Graubard (1998).

    It is the exact Poisson interval of a smaller, effective count, which would vary as much as this one does.
    """
    from scipy.special import gammaincinv, ndtri, stdtrit

    totals = counts.sum(0)
    documents = len(lengths)
    few_documents = (stdtrit(documents - 1, _TAIL) / ndtri(_TAIL)) ** 2 if documents > 1 else 1.0
    design_effects = np.where(totals > 0, few_documents * count_variances(counts, lengths) / np.maximum(totals, 1), 1)
    effective = totals / design_effects
    low = np.where(totals > 0, gammaincinv(np.maximum(effective, 1e-9), _TAIL), 0)
    return low * design_effects, gammaincinv(effective + 1, 1 - _TAIL) * design_effects
