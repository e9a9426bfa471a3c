"""Katz's back-off (1987)."""

import numpy as np

from explorer.base.arrays import Array
from explorer.models.ngram.counts import Counts, Followers
from explorer.models.ngram.settings import NgramSettings
from explorer.models.ngram.smoothing.base import Smoothing


class Katz(Smoothing):
    """A seen word gets d_c c / C. The others share what is left, in proportion to P(w | h').

    For c up to k, d_c = (c* / c - A) / (1 - A), where c* is Good-Turing's and A = (k + 1) n[k + 1] / n[1].
    """

    backs_off = True
    equations = ("c > 0:   P(w | h) = d_{c} c(h w) / C(h)", "c = 0:   P(w | h) = α(h) P(w | h′)")

    def __init__(self, counts: Counts, settings: NgramSettings) -> None:
        super().__init__(counts, settings)
        self._discounts = {order: self._discounts_of(order) for order in range(2, counts.order + 1)}

    def _discounts_of(self, order: int) -> Array:
        """d_c for c from 0 to k + 1."""
        k = self.settings.katz_limit
        n, c = self.counts.frequencies(order, k + 1), np.arange(1, k + 1)
        with np.errstate(divide="ignore", invalid="ignore"):
            common = (k + 1) * n[k + 1] / n[1]
            discounts = ((c + 1) * n[c + 1] / (c * n[c]) - common) / (1 - common)
        return np.concatenate([[1], np.where((discounts > 0) & (discounts <= 1), discounts, 1), [1]])

    def shares(self, followers: Followers) -> tuple[Array, Array]:
        context, outcomes = followers.context, self.counts.outcomes
        if followers.order == 1:  # not discounted; an unseen <unk> counts 1
            totals = followers.totals + outcomes - followers.distinct
            return followers.counts / totals[context], outcomes / totals
        kept = self.kept(followers)
        complete = followers.sum(kept) == outcomes  # no word is left to give anything to
        discounts = self._discounts[followers.order][np.minimum(followers.counts, self.settings.katz_limit + 1)]
        discounted = kept * followers.counts * np.where(complete[context], 1, discounts)
        frees_nothing = followers.sum(discounted) > followers.totals - 1e-9
        own = discounted / (followers.totals + (frees_nothing & ~complete))[context]
        lower = self.probabilities(followers.histories[context[kept], 1:], followers.words[kept])
        left_below = 1 - np.bincount(context[kept], lower, len(complete))
        return own, np.where(complete, 0, 1 - followers.sum(own)) / np.where(complete, 1, left_below)

    def arithmetic(self, order: int, count: int, total: int, share: float) -> str:
        return f"{share * total / count:.4g} × {count:,} / {total:,}" if count else f"0 / {total:,}"
