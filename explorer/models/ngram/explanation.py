"""Unrolls the smoothing's recursion for one token, into amounts that add up to its probability.

    P(w | h) = discounted(h, w) + backoff_weight(h) discounted(h', w) + ... + (all the back-off weights) / V

`unroll` is the one walk through it. `terms_of` and `trace` present what it finds.
"""

from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message
from explorer.models.ngram.smoothing.base import Smoothing
from explorer.models.terms import Term
from explorer.text.vocabulary import Vocabulary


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
    """The contributions from the longest context down, and the weight that is left for the uniform distribution."""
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
    """The last order - 1 words."""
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
