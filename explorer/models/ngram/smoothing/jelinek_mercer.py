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
    """P = lambda c / C + (1 - lambda) P(w | h'), with a lambda for each order and each bucket of C."""

    equations = ("P(w | h) = λ c(h w) / C(h) + (1 − λ) P(w | h′)",)

    def __init__(self, counts: Counts, settings: NgramSettings) -> None:
        super().__init__(counts, settings)
        self.learned = np.full((counts.order, _BUCKETS), 0.5)

    def estimate(self, followers: Followers) -> tuple[Array, Array]:
        lambdas = self.learned[followers.order - 1, _bucket(followers.totals)]
        discounted = followers.counts * (lambdas / followers.totals)[followers.context]
        backoff_weight = 1 - lambdas
        return discounted, backoff_weight

    def arithmetic(self, order: int, count: int, total: int, discounted: float) -> str:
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
            lambdas = np.where(seen, self.learned.ravel()[buckets], 0)
            # E step. Each token came from one order, or from the uniform distribution. How likely is each?
            passed = np.cumprod(1 - lambdas[::-1], 0)[::-1]
            reached = np.vstack([passed[1:], np.ones(len(words))])
            from_order = reached * lambdas * estimates
            from_here_or_below = np.cumsum(from_order, 0) + passed[0] / self.counts.outcomes
            probabilities = from_here_or_below[-1]
            # M step. A lambda is the share of the tokens that reached its order which that order then produced.
            used = np.bincount(buckets[seen], (from_order / probabilities)[seen], self.learned.size)
            offered = np.bincount(buckets[seen], (from_here_or_below / probabilities)[seen], self.learned.size)
            fitted = np.divide(used, offered, out=np.full(len(used), 0.5), where=offered > 0)
            self.learned = np.minimum(fitted, 0.999).reshape(self.learned.shape)
