"""Jelinek-Mercer interpolation (1980), with weights fitted by expectation-maximisation."""

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message
from explorer.models.ngram.counts import Counts, Followers
from explorer.models.ngram.settings import NgramSettings
from explorer.models.ngram.smoothing.base import Smoothing

_BUCKETS = 32  # of C, by powers of two
_ROUNDS = 40


def _bucket(totals: Array) -> Array:
    return np.log2(np.maximum(totals, 1)).astype(np.int64)


class JelinekMercer(Smoothing):
    """P = L c / C + (1 - L) P(w | h'), with an L for each order and each bucket of C."""

    equations = ("P(w | h) = λ c(h w) / C(h) + (1 − λ) P(w | h′)",)

    def __init__(self, counts: Counts, settings: NgramSettings) -> None:
        super().__init__(counts, settings)
        self.learned = np.full((counts.order, _BUCKETS), 0.5)

    def shares(self, followers: Followers) -> tuple[Array, Array]:
        trust = self.learned[followers.order - 1, _bucket(followers.totals)]
        return followers.counts * (trust / followers.totals)[followers.context], 1 - trust

    def arithmetic(self, order: int, count: int, total: int, share: float) -> str:
        return f"{self.learned[order - 1, _bucket(np.array(total))]:.4g} × {count:,} / {total:,}"

    def fit(self, histories: Array, words: Array) -> None:
        if not len(words):
            self.notes.append(Message("With no validation text to fit them on, every weight is 0.5."))
            return
        steps = list(self.steps(histories, words))
        seen = np.array([step.totals > 0 for step in steps])  # (orders, tokens), as are the next two
        buckets = np.array([_bucket(step.totals) + _BUCKETS * (step.order - 1) for step in steps])
        estimates = np.array([step.counts / np.maximum(step.totals, 1) for step in steps])
        for _ in range(_ROUNDS):
            trust = self.learned.ravel()[buckets] * seen
            # Each token came from one order, or from the uniform distribution below them. How likely is each?
            passed = np.cumprod(1 - trust[::-1], 0)[::-1]
            reached = np.vstack([passed[1:], np.ones(len(words))])
            from_order = reached * trust * estimates
            from_here_or_below = np.cumsum(from_order, 0) + passed[0] / self.counts.outcomes
            used, offered = (
                np.bincount(buckets[seen], (share / from_here_or_below[-1])[seen], self.learned.size)
                for share in (from_order, from_here_or_below)
            )
            fitted = np.divide(used, offered, out=np.full(len(used), 0.5), where=offered > 0)
            self.learned = np.minimum(fitted, 0.999).reshape(self.learned.shape)
