"""Absolute discounting: the same amount is taken from every count, and spread by the shorter context."""

from functools import cached_property

from explorer.base.arrays import Array
from explorer.models.ngram.counts import Followers
from explorer.models.ngram.smoothing.base import Smoothing


class AbsoluteDiscounting(Smoothing):
    """P = (c - D) / C + (D T / C) P(w | h'), where D = n[1] / (n[1] + 2 n[2]) unless it is given."""

    equations = ("P(w | h) = max(c(h w) − D, 0) / C(h) + γ(h) P(w | h′)", "γ(h) = D T(h) / C(h)")

    @cached_property
    def _discounts(self) -> list[float]:
        return [self.settings.discount or self._discount_of(order) for order in range(1, self.counts.order + 1)]

    def _discount_of(self, order: int) -> float:
        n = self.counts.frequencies(order, 2)
        return float(n[1] / (n[1] + 2 * n[2])) if n[1] else 0.5

    def estimate(self, followers: Followers) -> tuple[Array, Array]:
        discount = self._discounts[followers.order - 1]
        discounted = (followers.counts - discount) / followers.totals[followers.context]
        backoff_weight = discount * followers.distinct / followers.totals
        return discounted, backoff_weight
