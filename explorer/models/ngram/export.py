"""A smoothed model in back-off form: the probability of every seen n-gram, and each context's back-off weight."""

from itertools import pairwise

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.formats.arpa import NEVER, Arpa, ArpaSection
from explorer.models.ngram.smoothing import Smoothing
from explorer.text.vocabulary import Vocabulary

_ENTRIES = 1 << 19  # worked out at a time


def to_arpa(smoothing: Smoothing, vocabulary: Vocabulary, reporter: Reporter) -> Arpa:
    if not smoothing.unseen_weight:
        raise LexiscopeError(
            "Maximum likelihood gives unseen n-grams a probability of 0, which an ARPA file can't express. "
            "Train with any other smoothing."
        )
    counts = smoothing.counts
    probabilities = [np.array([1 / counts.outcomes])]  # by order. Order 0 is the uniform distribution
    kept = []
    backoff_weights = []
    for order in range(1, counts.order + 1):
        found, listed, backoff_weight = _level(smoothing, order, probabilities[-1], reporter)
        probabilities.append(found)
        kept.append(listed)
        backoff_weights.append(backoff_weight)
    sections = []
    for order, listed in enumerate(kept, 1):
        entries = np.flatnonzero(listed)
        backoffs = backoff_weights[order][entries] if order < counts.order else np.ones(len(entries))
        with np.errstate(divide="ignore"):
            logs = [np.maximum(np.log10(values), NEVER) for values in (probabilities[order][entries], backoffs)]
        sections.append(ArpaSection(counts.grams(order, entries), *logs))
    return Arpa([vocabulary.label(word) for word in range(vocabulary.start_id + 1)], sections)


def _level(smoothing: Smoothing, order: int, below: Array, reporter: Reporter) -> tuple[Array, Array, Array]:
    """Return each n-gram's probability and whether it is listed, and each context's back-off weight."""
    counts = smoothing.counts
    level = counts.levels[order - 1]
    found = np.zeros(len(level.words))
    listed = np.full(len(level.words), order == 1)
    backoff_weights = np.ones(len(level.first) - 1)
    seen = np.flatnonzero(np.diff(level.first))
    cuts = np.searchsorted(level.first[seen], np.arange(0, level.first[-1], _ENTRIES))
    for first, end in pairwise(np.unique(np.append(cuts, len(seen))).tolist()):
        reporter.progress(Message("Working out order {order}", order=order), first / len(seen))
        followers = counts.followers(order, seen[first:end])
        discounted, backoff_weight = smoothing.estimate_with_cutoff(followers)
        if smoothing.longest_only and order < counts.order:
            # A shorter context counts only at a sentence's start. Elsewhere it hands on the uniform distribution.
            at_start = (followers.histories[:, :1] == counts.outcomes).any(1)
            discounted = np.where(at_start[followers.context], discounted, 0)
            backoff_weight = np.where(at_start, backoff_weight, 1)
        grams = np.column_stack([followers.histories[followers.context], followers.words])
        passed = backoff_weight[followers.context] * below[counts.find(grams[:, 1:])]
        if order == 1:
            found[: counts.outcomes] = backoff_weight * below  # for an <unk> that never occurs
        if smoothing.backs_off:
            found[followers.entries] = np.where(discounted > 0, discounted, passed)
        else:
            found[followers.entries] = discounted + passed
        listed[followers.entries] = smoothing.kept(followers)
        backoff_weights[seen[first:end]] = backoff_weight
    return found, listed, backoff_weights
