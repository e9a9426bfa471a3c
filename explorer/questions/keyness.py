"""How much more frequent each word is in some documents than in others, and how sure that is."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.questions.rates import MILLION, count_variances

_ABSENT = 0.5  # the count that a word is given where it doesn't occur, so that it has a ratio


def compared(sides: Sequence[tuple[Any, Array]]) -> Array:
    """The figures of a Keyword for each word, from each side's counts in its documents, and their lengths."""
    counts = np.array([own.sum(0) for own, _ in sides])  # (2, words)
    documents = np.array([(own > 0).sum(0) for own, _ in sides])
    sizes = np.array([[max(1, lengths.sum())] for _, lengths in sides], float)
    floored = np.maximum(counts, _ABSENT)
    variances = np.maximum([count_variances(own, lengths) for own, lengths in sides], floored)

    log_ratios = np.log2(floored[0] / sizes[0]) - np.log2(floored[1] / sizes[1])
    margins = 1.96 * np.sqrt((variances / floored**2).sum(0)) / np.log(2)
    log_likelihoods = evidence = _log_likelihoods(counts, sizes)
    own, lengths = sides[0]
    if len(lengths) > 1:
        fewer_counts = counts - np.outer((1, 0), own.max(0).toarray())
        fewer_words = sizes - np.outer((1, 0), lengths[own.argmax(0)])
        evidence = np.minimum(log_likelihoods, _log_likelihoods(fewer_counts, np.maximum(fewer_words, 1)))
    p_values = _p_values(log_likelihoods, variances, floored, sizes, len(lengths))
    interval = log_ratios - margins, log_ratios + margins
    return np.column_stack(
        [log_ratios, *interval, log_likelihoods, evidence, p_values, *counts, *(MILLION * counts / sizes), *documents]
    )


def _log_likelihoods(counts: Array, sizes: Array) -> Array:
    """G^2 = 2 sum(observed ln(observed / expected)), or 0 for a word that isn't more frequent on the first side."""
    expected = np.maximum(counts.sum(0) * sizes / sizes.sum(0), 1e-9)
    ratios = np.where(counts > 0, counts / expected, 1)
    return np.where(counts[0] > expected[0], 2 * (counts * np.log(ratios)).sum(0), 0)


def _p_values(log_likelihoods: Array, variances: Array, counts: Array, sizes: Array, documents: int) -> Array:
    """After Rao and Scott (1981): G^2 is divided by the design effect, and referred to F for the few documents."""
    from scipy.special import fdtrc

    design_effects = (variances / sizes**2).sum(0) / (counts / sizes**2).sum(0)
    own = fdtrc(1, documents - 1 or sizes[0, 0], log_likelihoods / design_effects)
    return np.asarray(np.minimum(1, own * len(own)))
