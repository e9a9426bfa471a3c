"""The counts behind one token's probability, context by context."""

from collections.abc import Iterator

import numpy as np

from explorer.base.arrays import Array, largest
from explorer.models.ngram.counts import NOWHERE
from explorer.models.ngram.smoothing.base import OrderEstimate, Smoothing
from explorer.models.trace import Counting, Share, ranked

_FOLLOWERS = 6


def counting(smoothing: Smoothing, history: Array, word: int, position: int) -> Counting:
    distribution = smoothing.probabilities(history[None], np.arange(smoothing.counts.outcomes))
    given = range(position - int((history != NOWHERE).sum()), position)
    shares = list(_shares(smoothing, history, word))
    return Counting(smoothing.equations, given, position, ranked(distribution, word), shares)


def _shares(smoothing: Smoothing, history: Array, word: int) -> Iterator[Share]:
    """From the longest context down, for as long as any weight is passed on."""
    reaching, outcomes = 1.0, smoothing.counts.outcomes
    for step in reversed([step for step in smoothing.steps(history[None], np.array([word])) if step.used[0]]):
        yield _share(smoothing, step, history[len(history) + 1 - step.order :], word, reaching)
        reaching *= float(step.weight[0])
        if smoothing.longest_only or not reaching:
            return
    yield Share(None, (), outcomes, outcomes, False, f"1 / {outcomes:,}", 1 / outcomes, reaching)


def _share(smoothing: Smoothing, step: OrderEstimate, context: Array, word: int, weight: float) -> Share:
    found = smoothing.counts.find(context[None])
    followers = smoothing.counts.followers(step.order, found[found != NOWHERE])
    counted = smoothing.counted(followers)
    frequent = [(int(followers.words[at]), int(counted[at])) for at in largest(counted, _FOLLOWERS)]
    count, total = int(step.counts[0]), int(step.totals[0])
    own = float(step.result[0] if smoothing.longest_only else step.own[0])
    return Share(
        context.tolist(),
        [(word, count), *(follower for follower in frequent if follower[0] != word)],
        total,
        len(counted),
        not np.array_equal(counted, followers.counts),
        smoothing.arithmetic(step.order, count, total, own) if own or (total and not count) else "0",
        own,
        weight,
    )
