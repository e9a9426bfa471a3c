"""The two estimates that need nothing but c and C."""

import numpy as np

from explorer.base.arrays import Array
from explorer.models.ngram.counts import Followers
from explorer.models.ngram.smoothing.base import Smoothing


class MaximumLikelihood(Smoothing):
    """P = c / C, and 0 for anything unseen."""

    longest_only = True
    unseen_weight = 0.0
    equations = ("P(w | h) = c(h w) / C(h)",)

    def estimate(self, followers: Followers) -> tuple[Array, Array]:
        discounted = followers.counts / followers.totals[followers.context]
        backoff_weight = np.zeros(len(followers.totals))
        return discounted, backoff_weight


class Additive(Smoothing):
    """P = (c + d) / (C + d V)"""

    longest_only = True
    equations = ("P(w | h) = (c(h w) + δ) / (C(h) + δ V)",)

    def estimate(self, followers: Followers) -> tuple[Array, Array]:
        added = self.settings.delta * self.counts.outcomes
        totals = followers.totals + added
        discounted = followers.counts / totals[followers.context]
        backoff_weight = added / totals
        return discounted, backoff_weight

    def arithmetic(self, order: int, count: int, total: int, discounted: float) -> str:
        delta = self.settings.delta
        return f"({count:,} + {delta:g}) / ({total:,} + {delta:g} × {self.counts.outcomes:,})"
