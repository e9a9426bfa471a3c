"""Unrolls the smoothing's recursion for one token, into amounts that add up to its probability.

    P(w | h) = discounted(h, w) + backoff_weight(h) discounted(h', w) + ... + (all the back-off weights) / V

`unroll` is the one walk through it. `terms_of` and `counting` present what it finds.
"""

from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array, largest
from explorer.base.messages import Message
from explorer.models.ngram.counts import NOWHERE
from explorer.models.ngram.smoothing.base import Smoothing
from explorer.models.trace import Counting, Share, Term, ranked
from explorer.text.vocabulary import Vocabulary

_FOLLOWERS = 6


@dataclass(frozen=True, eq=False)
class Contribution:
    """What one context adds to a word's probability: `weight` times `discounted`."""

    context: Array
    count: int  # of the word after the context
    total: int  # of all words after it
    discounted: float
    weight: float  # the product of the longer contexts' back-off weights
    probability: float  # P(word | context), which includes what the shorter contexts add


def unroll(smoothing: Smoothing, history: Array, word: int) -> tuple[list[Contribution], float]:
    """Return the contributions from the longest context down, and the weight left for the uniform distribution."""
    steps = list(smoothing.steps(history[None], np.array([word])))
    contributions = []
    weight = 1.0
    for step in reversed(steps):
        if not step.used[0]:
            continue
        contribution = Contribution(
            context=context_of(history, step.order),
            count=int(step.counts[0]),
            total=int(step.totals[0]),
            discounted=float(step.discounted[0]),
            weight=weight,
            probability=float(step.result[0]),
        )
        contributions.append(contribution)
        weight *= float(step.backoff_weight[0])
        if weight == 0:
            break
    return contributions, weight


def context_of(history: Array, order: int) -> Array:
    """Return the last order - 1 words."""
    return history[len(history) + 1 - order :]


def context_label(context: Array, vocabulary: Vocabulary) -> Message:
    if not len(context):
        return Message("on its own")
    return Message("after “{context}”", context=" ".join(vocabulary.titled.label(word) for word in context))


def terms_of(smoothing: Smoothing, history: Array, word: int, vocabulary: Vocabulary) -> list[Term]:
    contributions, uniform_weight = unroll(smoothing, history, word)
    terms = []
    for part in contributions:
        source = context_label(part.context, vocabulary)
        discount = round(part.count - part.discounted * part.total, 9)
        terms.append(Term(source, part.weight, part.discounted, part.count, discount, part.total))
    if uniform_weight:
        outcomes = vocabulary.outcomes
        terms.append(Term(Message("any word alike"), uniform_weight, 1 / outcomes, 1, 0, outcomes))
    return terms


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
    """Return a contribution, with its arithmetic and the words that most often follow its context."""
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
        estimate=estimate,
        weight=part.weight,
    )
