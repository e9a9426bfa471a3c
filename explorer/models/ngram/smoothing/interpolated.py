"""Smoothings that take something from every seen n-gram, and spread it by the shorter context."""

from functools import cached_property

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message
from explorer.models.ngram.counts import Followers
from explorer.models.ngram.smoothing.base import Smoothing


class WittenBell(Smoothing):
    """P = (c + T P(w | h')) / (C + T)"""

    equations = ("P(w | h) = (c(h w) + T(h) P(w | h′)) / (C(h) + T(h))",)

    def estimate(self, followers: Followers) -> tuple[Array, Array]:
        totals = followers.totals + followers.distinct
        discounted = followers.counts / totals[followers.context]
        backoff_weight = followers.distinct / totals
        return discounted, backoff_weight

    def arithmetic(self, order: int, count: int, total: int, discounted: float) -> str:
        if not count:
            return "0"
        distinct = round(count / discounted) - total  # T, since discounted = c / (C + T)
        return f"{count:,} / ({total:,} + {distinct:,})"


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


class KneserNey(Smoothing):
    """Modified Kneser-Ney (Chen and Goodman 1998): P = (a - D_a) / S + g(h) P(w | h').

    a is the adjusted count, S its sum after h, and g(h) the sum of the discounts over S. With
    Y = n[1] / (n[1] + 2 n[2]), D_k = k - (k + 1) Y n[k + 1] / n[k], and D_3 serves larger counts too.
    """

    equations = ("P(w | h) = max(c(h w) − D_{c}, 0) / C(h) + γ(h) P(w | h′)", "γ(h) = Σ_{v} D_{c(h v)} / C(h)")

    @cached_property
    def _discounts(self) -> list[Array]:
        return [self._discounts_of(order) for order in range(1, self.counts.order + 1)]

    def _discounts_of(self, order: int) -> Array:
        n = self.counts.frequencies(order, 4, adjusted=True)
        k = np.arange(1, 4)
        with np.errstate(divide="ignore", invalid="ignore"):
            discounts: Array = k - (k + 1) * n[1] / (n[1] + 2 * n[2]) * n[k + 1] / n[k]
        if ((discounts > 0) & (discounts <= k)).all():
            return discounts
        self.notes.append(
            Message(
                "Order {order} has too few rare n-grams to estimate discounts from, so it uses 0.5, 1 and 1.5.",
                order=order,
            )
        )
        return k / 2

    def counted(self, followers: Followers) -> Array:
        return followers.adjusted

    def estimate(self, followers: Followers) -> tuple[Array, Array]:
        discounts = self._discounts[followers.order - 1][np.minimum(followers.adjusted, 3) - 1]
        totals = followers.sum(followers.adjusted)
        discounted = (followers.adjusted - discounts) / totals[followers.context]
        backoff_weight = followers.sum(discounts) / totals
        return discounted, backoff_weight
