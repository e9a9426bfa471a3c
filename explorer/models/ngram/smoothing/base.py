"""The recursion that every smoothing shares.

A smoothing estimates two things for a context h: the `discounted` probability of each word seen after
it, and the `backoff_weight` that it passes down to the shorter context h'. Then, from the uniform
distribution upwards,

    P(w | h) = discounted(h, w) + backoff_weight(h) P(w | h')

A smoothing that backs off, rather than interpolates, uses the second term only where the first is 0.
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
    discounted: Array
    backoff_weight: Array  # 0 where a back-off model doesn't back off
    lower: Array  # P(w | h')
    result: Array  # P(w | h) = discounted + backoff_weight * lower


class Smoothing(ABC):
    equations: tuple[str, ...]  # for display: _{…} is a subscript
    backs_off = False
    longest_only = False  # shorter contexts play no part: the weight goes to the uniform distribution
    unseen_weight = 1.0  # the back-off weight of a context that was never seen

    def __init__(self, counts: Counts, settings: NgramSettings) -> None:
        self.counts = counts
        self.settings = settings
        self.notes: list[Message] = []
        self.learned = np.empty((0, 0))  # what `fit` found, which is saved with the run

    @abstractmethod
    def estimate(self, followers: Followers) -> tuple[Array, Array]:
        """Return `discounted` for each entry, and `backoff_weight` for each context."""

    def arithmetic(self, order: int, count: int, total: int, discounted: float) -> str:
        """Spell out how a count came to `discounted`, as in `equations`. With `longest_only` that is all of P."""
        taken = round(count - discounted * total, 9)
        return f"({count:,} − {taken:.4g}) / {total:,}" if taken else f"{count:,} / {total:,}"

    def fit(self, histories: Array, words: Array) -> None:  # noqa: B027
        """Learn from validation text, if this smoothing has anything to learn."""

    def counted(self, followers: Followers) -> Array:
        """Return the counts that `estimate` works from."""
        return followers.counts

    def kept(self, followers: Followers) -> Array:
        """Mark the entries that survive the count cut-off."""
        cutoff = self.settings.cutoff if followers.order >= 3 and not self.longest_only else 0
        return followers.counts > cutoff

    def estimate_with_cutoff(self, followers: Followers) -> tuple[Array, Array]:
        """Return `estimate`, with the probability of the dropped n-grams moved into their context's back-off weight."""
        discounted, backoff_weight = self.estimate(followers)
        dropped = np.where(self.kept(followers), 0, discounted)
        return discounted - dropped, backoff_weight + followers.sum(dropped)

    def probabilities(self, histories: Array, words: Array) -> Array:
        """Return P(word | history), for histories of any one length below the order. One history may serve all."""
        *_, last = self.steps(histories, words)
        return last.result

    def steps(self, histories: Array, words: Array) -> Iterator[OrderEstimate]:
        """Yield the recursion from order 1 up. Each order's result is the next one's `lower`."""
        lower = np.full(len(words), 1 / self.counts.outcomes)
        longest = 1 + (histories != NOWHERE).sum(1)
        for order in range(1, histories.shape[1] + 2):
            used = longest == order if self.longest_only else longest >= order
            context_words = histories[:, histories.shape[1] + 1 - order :]  # the last order - 1
            contexts = np.where(used, self.counts.find(context_words), NOWHERE)
            step = self._step(order, np.broadcast_to(used, len(words)), contexts, words, lower)
            yield step
            lower = step.result

    def _step(self, order: int, used: Array, contexts: Array, words: Array, lower: Array) -> OrderEstimate:
        level = self.counts.levels[order - 1]
        seen = (contexts != NOWHERE) & (level.first[contexts + 1] > level.first[contexts])
        distinct = np.unique(contexts[seen])
        followers = self.counts.followers(order, distinct)
        discounted, backoff_weight = self.estimate_with_cutoff(followers)
        counted = self.counted(followers)

        # Find each query's context (`row`) and n-gram (`entry`) among the followers, or -1 if it was never seen.
        row = np.broadcast_to(np.where(seen, np.searchsorted(distinct, contexts), -1), len(words))
        keys = np.append(followers.context * (self.counts.outcomes + 1) + followers.words, -1)
        wanted = row * (self.counts.outcomes + 1) + words
        entry = np.searchsorted(keys[:-1], wanted)
        entry[keys[entry] != wanted] = -1

        # Each table gets one more value at its end, which is what the index -1 picks.
        discounted = np.append(discounted, 0)[entry]
        backoff_weight = np.append(backoff_weight, self.unseen_weight)[row]
        counts = np.append(counted, 0)[entry]
        totals = np.append(followers.sum(counted), 0)[row]

        backoff_weight = np.where(used, backoff_weight, 1)  # an unused order hands `lower` on unchanged
        if self.backs_off:
            backoff_weight[discounted > 0] = 0
        result = discounted + backoff_weight * lower
        return OrderEstimate(order, used, counts, totals, discounted, backoff_weight, lower, result)
