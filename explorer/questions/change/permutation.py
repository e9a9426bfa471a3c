"""A permutation test of many words at once: which differ between the real groups more than between random ones?"""

import math
from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array, offsets
from explorer.questions.change.finding import FALSE_DISCOVERIES, PERMUTATIONS
from explorer.questions.change.plan import ChangePlan
from explorer.questions.groups import NO_GROUP
from explorer.questions.hits import summed_by

_STRETCH = 1000  # words
_FEWEST_STRETCHES = 40
_TINY = 1e-5  # of a share of the variance. Less is rounding


class Permutations(NamedTuple):
    unit_of_sentence: Array  # a unit is a document, or a stretch of one
    groups: Array  # (permutations, units). The first permutation is the real one
    by_stretches: bool


class Verdicts(NamedTuple):
    sizes: Array  # the share of each word's variance that the groups explain, beyond chance
    limits: Array  # the size above which it is flagged
    p_values: Array  # corrected
    uncorrected: Array  # from each word's own permutations


def permute(plan: ChangePlan, seed: int) -> Permutations:
    """Permute the documents among the groups, which keep their sizes. Too few documents are cut into stretches."""
    corpus = plan.corpus
    documents = [group.documents for group in plan.grouping.groups]
    log_permutations = math.lgamma(sum(documents) + 1) - sum(math.lgamma(count + 1) for count in documents)
    by_stretches = log_permutations < math.log(PERMUTATIONS) or max(documents) == 1
    begins = corpus.whole.reset_state.copy()  # where a document begins
    if by_stretches:
        length = min(_STRETCH, 1 + sum(group.words for group in plan.grouping.groups) // _FEWEST_STRETCHES)
        begins |= np.diff(offsets(corpus.whole.lengths)[:-1] // length, prepend=0) > 0
    real = plan.of_sentence[begins]
    groups = np.tile(real.astype(np.int8), (PERMUTATIONS, 1))
    permuted = real != NO_GROUP
    groups[1:, permuted] = np.random.default_rng(seed).permuted(groups[1:, permuted], axis=1)
    return Permutations(np.cumsum(begins) - 1, groups, by_stretches)


def explained_shares(occurrences: Array, units: Array, permutations: Permutations, groups: int) -> Array:
    """Compute for each permutation the share of one word's variance that lies between the groups."""
    from explorer.questions.change.spreads import between_groups

    centred = occurrences - occurrences.mean(0)
    spreads = np.empty(len(permutations.groups))
    present, labels = np.unique(units, return_inverse=True)
    room = np.zeros((groups, centred.shape[1]), np.float32), np.zeros(groups, np.int64)
    between_groups(
        summed_by(labels, len(present), centred), np.bincount(labels), present, permutations.groups, *room, spreads
    )
    return spreads / max(float(np.einsum("ij,ij->", centred, centred)), _TINY)


def judge(shares: Array) -> Verdicts:
    """Test every word. `shares` is (words, permutations), with the real grouping first.

    One word's own permutations could give no p-value below 1 in 1,000, which no correction for thousands of words
    would leave standing. So each word's shares are standardised, and those of all words make one null distribution.
    """
    means = shares.mean(1)
    deviations = np.maximum(shares.std(1), _TINY)
    scores = (shares - means[:, None]) / deviations[:, None]
    chance = np.sort(scores, axis=None)
    real = scores[:, 0]
    p_values = _corrected(1 - np.searchsorted(chance, real) / len(chance))

    # The score that would have been flagged, had one more word reached it.
    flagged = p_values <= FALSE_DISCOVERIES
    needed = FALSE_DISCOVERIES * min(len(real), flagged.sum() + 1) / len(real)
    bar = chance[min(len(chance) - 1, int(len(chance) * (1 - needed)))]
    bar = np.clip(bar, real[~flagged].max(initial=-np.inf) + 1e-6, real[flagged].min(initial=np.inf) - 1e-6)
    uncorrected = (shares >= shares[:, :1] - _TINY).mean(1)
    return Verdicts(np.maximum(real, 0) * deviations, max(bar, 0) * deviations, p_values, uncorrected)


def _corrected(p_values: Array) -> Array:
    """Benjamini and Hochberg: p times the number of words, over its rank, and never above that of a larger p."""
    order = np.argsort(-p_values, kind="stable")
    corrected = np.empty(len(order))
    corrected[order] = np.minimum.accumulate(p_values[order] * len(order) / np.arange(len(order), 0, -1))
    return corrected
