"""The counts behind one token's probability, context by context."""

import numpy as np

from explorer.base.arrays import Array, largest
from explorer.models.ngram.counts import NOWHERE
from explorer.models.ngram.explanation import Contribution, unroll
from explorer.models.ngram.smoothing.base import Smoothing
from explorer.models.trace import Counting, Share, ranked

_FOLLOWERS = 6


def counting(smoothing: Smoothing, history: Array, word: int, position: int) -> Counting:
    outcomes = smoothing.counts.outcomes
    distribution = smoothing.probabilities(history[None], np.arange(outcomes))
    context_length = int(np.count_nonzero(history != NOWHERE))
    given = range(position - context_length, position)
    contributions, uniform_weight = unroll(smoothing, history, word)
    shares = [_share(smoothing, part, word) for part in contributions]
    if uniform_weight and not smoothing.longest_only:
        shares.append(Share(None, (), outcomes, outcomes, False, f"1 / {outcomes:,}", 1 / outcomes, uniform_weight))
    return Counting(smoothing.equations, given, position, ranked(distribution, word), shares)


def _share(smoothing: Smoothing, part: Contribution, word: int) -> Share:
    """A contribution, with its arithmetic and the words that most often follow its context."""
    order = len(part.context) + 1
    found = smoothing.counts.find(part.context[None])
    followers = smoothing.counts.followers(order, found[found != NOWHERE])
    counted = smoothing.counted(followers)
    frequent = [(int(followers.words[at]), int(counted[at])) for at in largest(counted, _FOLLOWERS)]
    others = [(follower, count) for follower, count in frequent if follower != word]

    # The equation of a smoothing that uses only the longest context is one fraction, with the uniform part inside it.
    estimate = part.probability if smoothing.longest_only else part.discounted
    unseen_in_seen_context = part.total > 0 and part.count == 0
    if estimate or unseen_in_seen_context:
        arithmetic = smoothing.arithmetic(order, part.count, part.total, estimate)
    else:
        arithmetic = "0"
    return Share(
        context=part.context.tolist(),
        followers=[(word, part.count), *others],
        total=part.total,
        distinct=len(counted),
        continuations=not np.array_equal(counted, followers.counts),
        arithmetic=arithmetic,
        own=estimate,
        weight=part.weight,
    )
