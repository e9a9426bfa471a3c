"""Witten-Bell smoothing: the more different words follow a context, the more it leaves for unseen ones."""

from explorer.base.arrays import Array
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
