"""The recursion that every smoothing shares.

A smoothing says, for each context, what each seen follower gets by itself (`own`) and what
`weight` the context passes down. Then, from the uniform distribution upwards,

    P(w | h) = own(h, w) + weight(h) P(w | h')

or, in a smoothing that backs off, own(h, w) where that isn't 0 and the second term where it is.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message
from explorer.models.ngram.counts import NOWHERE, Counts, Followers
from explorer.models.ngram.settings import NgramSettings


@dataclass(frozen=True)
class OrderEstimate:
    """What one order does for each of several queries."""

    order: int
    used: Array  # False where the order plays no part
    counts: Array  # c, or Kneser-Ney's a
    totals: Array  # their sum after the context
    own: Array
    weight: Array  # 0 where a back-off model doesn't back off
    lower: Array
    result: Array  # own + weight * lower


class Smoothing(ABC):
    equations: tuple[str, ...]  # for display: _{…} is a subscript
    backs_off = False
    longest_only = False  # shorter contexts play no part: the weight goes to the uniform distribution
    unseen_weight = 1.0  # of a context that was never seen

    def __init__(self, counts: Counts, settings: NgramSettings) -> None:
        self.counts, self.settings = counts, settings
        self.notes: list[Message] = []
        self.learned = np.empty((0, 0))  # what `fit` found, which is saved with the run

    @abstractmethod
    def shares(self, followers: Followers) -> tuple[Array, Array]:
        """`own` for each entry, and `weight` for each context."""

    def arithmetic(self, order: int, count: int, total: int, share: float) -> str:
        """How a count came to its share, in the terms of `equations`. With `longest_only` the share is all of P."""
        taken = round(count - share * total, 9)
        return f"({count:,} − {taken:.4g}) / {total:,}" if taken else f"{count:,} / {total:,}"

    def fit(self, histories: Array, words: Array) -> None:  # noqa: B027
        """Learn from validation text, if this smoothing has anything to learn."""

    def counted(self, followers: Followers) -> Array:
        """The counts that `shares` works from."""
        return followers.counts

    def kept(self, followers: Followers) -> Array:
        """The entries that survive the count cut-off."""
        cutoff = self.settings.cutoff if followers.order >= 3 and not self.longest_only else 0
        return followers.counts > cutoff

    def cut_shares(self, followers: Followers) -> tuple[Array, Array]:
        own, weight = self.shares(followers)
        dropped = np.where(self.kept(followers), 0, own)
        return own - dropped, weight + followers.sum(dropped)

    def probabilities(self, histories: Array, words: Array) -> Array:
        """P(word | history), for histories of any one length below the order. One history may serve all."""
        *_, last = self.steps(histories, words)
        return last.result

    def steps(self, histories: Array, words: Array) -> Iterator[OrderEstimate]:
        lower = np.full(len(words), 1 / self.counts.outcomes)
        longest = 1 + (histories != NOWHERE).sum(1)
        for order in range(1, histories.shape[1] + 2):
            used = longest == order if self.longest_only else longest >= order
            contexts = np.where(used, self.counts.find(histories[:, histories.shape[1] + 1 - order :]), NOWHERE)
            step = self._step(order, np.broadcast_to(used, len(words)), contexts, words, lower)
            yield step
            lower = step.result

    def _step(self, order: int, used: Array, contexts: Array, words: Array, lower: Array) -> OrderEstimate:
        level = self.counts.levels[order - 1]
        seen = (contexts != NOWHERE) & (level.first[contexts + 1] > level.first[contexts])
        distinct = np.unique(contexts[seen])
        followers = self.counts.followers(order, distinct)
        own, weights = self.cut_shares(followers)
        counted = self.counted(followers)

        # Each table gets a last row, which stands for "not seen".
        row = np.broadcast_to(np.where(seen, np.searchsorted(distinct, contexts), -1), len(words))
        keys = np.append(followers.context * (self.counts.outcomes + 1) + followers.words, -1)
        wanted = row * (self.counts.outcomes + 1) + words
        entry = np.searchsorted(keys[:-1], wanted)
        entry[keys[entry] != wanted] = -1
        own = np.append(own, 0)[entry]
        weight = np.where(used, np.append(weights, self.unseen_weight)[row], 1)
        if self.backs_off:
            weight[own > 0] = 0
        counts, totals = np.append(counted, 0)[entry], np.append(followers.sum(counted), 0)[row]
        return OrderEstimate(order, used, counts, totals, own, weight, lower, own + weight * lower)
