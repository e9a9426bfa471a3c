"""Simple Good-Turing (Gale and Sampson 1995)."""

from functools import cached_property

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message
from explorer.models.ngram.counts import Followers
from explorer.models.ngram.smoothing.base import Smoothing


class GoodTuring(Smoothing):
    """c becomes c* = (c + 1) n[c + 1] / n[c], an unseen follower gets n[1] / n[0], and each context is normalised."""

    backs_off = True
    longest_only = True
    equations = ("P(w | h) = c*(h w) / Σ_{v} c*(h v)", "c* = (c + 1) n_{c+1} / n_{c}")

    @cached_property
    def _revised(self) -> list[Array]:
        return [self._revised_counts(order) for order in range(1, self.counts.order + 1)]

    def _revised_counts(self, order: int) -> Array:
        """Return c* for every c from 0 up."""
        level = self.counts.levels[order - 1]
        n = self.counts.frequencies(order, int(level.counts.max(initial=1)) + 1)
        seen_contexts = np.count_nonzero(np.diff(level.first))
        n[0] = seen_contexts * self.counts.outcomes - n[1:].sum()
        revised = _simple_good_turing(n)
        if revised is None:
            self.notes.append(
                Message("Good-Turing doesn't fit the counts of order {order}, so it adds 1 instead.", order=order)
            )
            return np.arange(len(n)) + 1.0
        return revised

    def estimate(self, followers: Followers) -> tuple[Array, Array]:
        revised = self._revised[followers.order - 1]
        outcomes = self.counts.outcomes
        seen = revised[followers.counts]
        totals = followers.sum(seen) + (outcomes - followers.distinct) * revised[0]
        discounted = seen / totals[followers.context]
        backoff_weight = outcomes * revised[0] / totals
        return discounted, backoff_weight

    def arithmetic(self, order: int, count: int, total: int, discounted: float) -> str:
        revised = self._revised[order - 1][count]
        revised_total = float(f"{revised / discounted:.5g}")  # to five significant digits
        return f"{revised:.4g} / {revised_total:,.10g}"


def _simple_good_turing(n: Array) -> Array | None:
    seen = np.flatnonzero(n[1:]) + 1
    if n[1] == 0 or len(seen) < 2:
        return None
    # Large counts are sparse, so spread each n[c] over the gap around it, and fit a power law.
    around = np.concatenate([[0], seen, [2 * seen[-1] - seen[-2]]])
    density = 2 * n[seen] / (around[2:] - around[:-2])
    slope = np.polyfit(np.log(seen), np.log(density), 1)[0]
    if slope >= -1:
        return None
    c = np.arange(1, len(n))
    revised = np.concatenate([[n[1] / max(n[0], 1)], (c + 1) * (1 + 1 / c) ** slope])
    for count in range(1, len(n) - 1):  # Turing's own estimate, for as long as it differs significantly
        if n[count + 1] == 0:
            break
        ratio = n[count + 1] / n[count]
        deviation = (count + 1) * np.sqrt(ratio / n[count] * (1 + ratio))
        if abs((count + 1) * ratio - revised[count]) <= 1.96 * deviation:
            break
        revised[count] = (count + 1) * ratio
    return revised
