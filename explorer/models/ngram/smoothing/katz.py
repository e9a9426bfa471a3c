"""Katz's back-off (1987)."""

from functools import cached_property

import numpy as np

from explorer.base.arrays import Array
from explorer.models.ngram.counts import Followers
from explorer.models.ngram.smoothing.base import Smoothing


class Katz(Smoothing):
    """A seen word gets d_c c / C. The others share what is left, in proportion to P(w | h').

    Their weight is alpha(h) = (1 - the seen words' sum of P(w | h)) / (1 - their sum of P(w | h')).
    For c up to k, d_c = (c* / c - A) / (1 - A), where c* is Good-Turing's and A = (k + 1) n[k + 1] / n[1].
    """

    backs_off = True
    equations = ("c > 0:   P(w | h) = d_{c} c(h w) / C(h)", "c = 0:   P(w | h) = α(h) P(w | h′)")

    @cached_property
    def _discounts(self) -> dict[int, Array]:
        return {order: self._discounts_of(order) for order in range(2, self.counts.order + 1)}

    def _discounts_of(self, order: int) -> Array:
        """Return d_c for c from 0 to k + 1."""
        k = self.settings.katz_limit
        n = self.counts.frequencies(order, k + 1)
        c = np.arange(1, k + 1)
        with np.errstate(divide="ignore", invalid="ignore"):
            common = (k + 1) * n[k + 1] / n[1]  # A
            discounts = ((c + 1) * n[c + 1] / (c * n[c]) - common) / (1 - common)
        in_range = (discounts > 0) & (discounts <= 1)
        return np.concatenate([[1], np.where(in_range, discounts, 1), [1]])

    def estimate(self, followers: Followers) -> tuple[Array, Array]:
        context = followers.context
        outcomes = self.counts.outcomes
        if followers.order == 1:  # not discounted; an unseen <unk> counts 1
            totals = followers.totals + outcomes - followers.distinct
            return followers.counts / totals[context], outcomes / totals

        kept = self.kept(followers)
        complete = followers.sum(kept) == outcomes  # no word is left to give anything to
        discounts = self._discounts[followers.order][np.minimum(followers.counts, self.settings.katz_limit + 1)]
        discounts = np.where(complete[context], 1, discounts)
        discounted_counts = np.where(kept, followers.counts * discounts, 0)

        # Where no count was discounted, unseen words would get nothing. Adding 1 to C leaves some for them.
        frees_nothing = followers.sum(discounted_counts) > followers.totals - 1e-9
        totals = np.where(frees_nothing & ~complete, followers.totals + 1, followers.totals)
        discounted = discounted_counts / totals[context]

        lower = self.probabilities(followers.histories[context[kept], 1:], followers.words[kept])
        left_here = 1 - followers.sum(discounted)
        left_below = 1 - np.bincount(context[kept], lower, len(complete))
        alpha = np.divide(left_here, left_below, out=np.zeros(len(complete)), where=~complete)
        return discounted, alpha

    def arithmetic(self, order: int, count: int, total: int, discounted: float) -> str:
        if not count:
            return f"0 / {total:,}"
        discount = discounted * total / count
        return f"{discount:.4g} × {count:,} / {total:,}"
