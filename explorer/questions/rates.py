"""How sure a word's rate is, and how it differs between two sets of documents.

A word's uses come in bursts, so the document is the unit of chance, not the token.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from explorer.base.arrays import Array

MILLION = 1_000_000
_TAIL = 0.025  # on each side of an interval
_ABSENT = 0.5  # the count that a word is given where it doesn't occur, so that it has a ratio


def count_variances(counts: Any, lengths: Array) -> Array:
    """Estimate how each word's total count would vary in other documents. `counts` is (documents, words).

    With c and n for a document's count and length, and r for the overall rate, it is the sum of (c - r n)^2 over the
    m documents, times m / (m - 1). It is never taken to be less than that of independent tokens, the count itself.
    """
    lengths = lengths.astype(float)
    totals = np.asarray(counts.sum(0), float)
    rates = totals / max(1.0, lengths.sum())
    squares = (counts * counts).sum(0) - 2 * rates * (lengths @ counts) + rates**2 * (lengths @ lengths)
    return np.asarray(np.maximum(totals, squares * len(lengths) / max(1, len(lengths) - 1)))


def count_intervals(counts: Array, lengths: Array) -> tuple[Array, Array]:
    """Compute the 95% interval of each word's total count, after Korn and Graubard (1998).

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


def keyness(sides: Sequence[tuple[Any, Array]]) -> dict[str, Array]:
    """Compare two sides, each given as its counts (documents, words) and its documents' lengths.

    Return each figure by its name, with a value for every word.
    """
    counts = np.array([side.sum(0) for side, _ in sides])  # (2, words)
    documents = np.array([(side > 0).sum(0) for side, _ in sides])
    sizes = np.array([[max(1, lengths.sum())] for _, lengths in sides], float)
    floored = np.maximum(counts, _ABSENT)
    variances = np.maximum([count_variances(side, lengths) for side, lengths in sides], floored)

    log_ratios = np.log2(floored[0] / sizes[0]) - np.log2(floored[1] / sizes[1])
    margins = 1.96 * np.sqrt((variances / floored**2).sum(0)) / np.log(2)
    log_likelihoods = evidence = _log_likelihoods(counts, sizes)
    side, lengths = sides[0]
    if len(lengths) > 1:
        fewer_counts = counts - np.outer((1, 0), side.max(0).toarray())
        fewer_words = sizes - np.outer((1, 0), lengths[side.argmax(0)])
        evidence = np.minimum(log_likelihoods, _log_likelihoods(fewer_counts, np.maximum(fewer_words, 1)))
    rates = MILLION * counts / sizes
    return {
        "log_ratio": log_ratios,
        "low": log_ratios - margins,
        "high": log_ratios + margins,
        "log_likelihood": log_likelihoods,
        "evidence": evidence,
        "p_value": _p_values(log_likelihoods, variances, floored, sizes, len(lengths)),
        "uses": counts[0],
        "other_uses": counts[1],
        "per_million": rates[0],
        "other_per_million": rates[1],
        "documents": documents[0],
        "other_documents": documents[1],
    }


def _log_likelihoods(counts: Array, sizes: Array) -> Array:
    """Compute G^2 = 2 sum(observed ln(observed / expected)), or 0 for a word that is no commoner on the first side."""
    expected = np.maximum(counts.sum(0) * sizes / sizes.sum(0), 1e-9)
    ratios = np.where(counts > 0, counts / expected, 1)
    return np.where(counts[0] > expected[0], 2 * (counts * np.log(ratios)).sum(0), 0)


def _p_values(log_likelihoods: Array, variances: Array, counts: Array, sizes: Array, documents: int) -> Array:
    """After Rao and Scott (1981): G^2 is divided by the design effect, and referred to F for the few documents."""
    from scipy.special import fdtrc

    design_effects = (variances / sizes**2).sum(0) / (counts / sizes**2).sum(0)
    uncorrected = fdtrc(1, documents - 1 or sizes[0, 0], log_likelihoods / design_effects)
    return np.asarray(np.minimum(1, uncorrected * len(uncorrected)))
