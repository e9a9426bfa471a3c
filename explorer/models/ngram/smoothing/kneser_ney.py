"""Modified Kneser-Ney smoothing: three discounts, and shorter contexts that count distinct preceding words."""

from functools import cached_property

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message
from explorer.models.ngram.counts import Followers
from explorer.models.ngram.smoothing.base import Smoothing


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
