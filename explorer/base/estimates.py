"""A score with the number of pairs or questions that it rests on, and its 95% interval."""

import math
from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import tr, translatable, with_semicolons

Interval = tuple[float, float]
FEWEST = 30  # pairs or questions, below which a score is called too uncertain to use
NO_INTERVAL = translatable("An earlier version kept no count or interval for this score.")
_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations


@dataclass(frozen=True)
class Estimate:
    value: float
    count: int
    interval: Interval
    is_share: bool = False  # it is written as a percentage

    @property
    def margin(self) -> float:
        """Half the width of the interval."""
        low, high = self.interval
        return (high - low) / 2

    @property
    def span(self) -> str:
        """The interval as it is shown."""
        if math.isnan(self.value):
            return "–"
        low, high = (f"{end:.1%}" if self.is_share else f"{end:.2f}" for end in self.interval)
        return tr("{low} to {high}", low=low, high=high)

    @property
    def counted(self) -> str:
        return tr("n = {count}, too few" if self.count < FEWEST else "n = {count}", count=self.count)

    @property
    def support(self) -> str:
        """The interval and the count, in few enough words for a table's cell."""
        return with_semicolons([self.span, self.counted])

    @property
    def caution(self) -> str:
        if self.count >= FEWEST:
            return ""
        return tr("A score from only {count} says next to nothing. Use a larger text or set.", count=self.count)

    def __str__(self) -> str:
        if math.isnan(self.value):
            return tr("no score, n = {count}", count=self.count)
        value = f"{self.value:.1%}" if self.is_share else f"{self.value:.3f}"
        return tr("{value} (95% interval {support})", value=value, support=self.support)


def share_interval(share: float, count: float) -> Interval:
    """Give Wilson's interval for the share of `count` independent questions that were answered rightly."""
    if not count or math.isnan(share):
        return math.nan, math.nan
    padded = count + _Z**2
    centre = (count * share + _Z**2 / 2) / padded
    margin = _Z * math.sqrt(count * share * (1 - share) + _Z**2 / 4) / padded
    low = centre - margin if share > 0 else 0.0
    high = centre + margin if share < 1 else 1.0
    return low, high


def correlation_interval(correlation: float, count: int) -> Interval:
    """Give Fisher's interval for Spearman's r on n pairs, taking the variance of atanh(r) as (1 + r²/2) / (n - 3)."""
    if math.isnan(correlation):
        return math.nan, math.nan
    if count <= 3:
        return -1.0, 1.0
    # atanh(1) is infinite, so a perfect order counts as halfway to one in which two neighbours change places.
    highest = 1 - max(6 / (count**3 - count), 1e-12)
    centre = math.atanh(max(-highest, min(highest, correlation)))
    margin = _Z * math.sqrt((1 + correlation**2 / 2) / (count - 3))
    return min(correlation, math.tanh(centre - margin)), max(correlation, math.tanh(centre + margin))


def effective_count(right: Array, parts: Array) -> float:
    """Find how many independent questions would give as sure a share as these, which are each made of two `parts`.

    An analogy set asks about each word pair with every other, and a pair that a model has wrong spoils all of its
    questions. So the share's variance is the jackknife's, from leaving out one part at a time with its questions.
    """
    count = len(right)
    if not count:
        return 0.0
    parts = np.unique(parts, return_inverse=True)[1].reshape(-1)
    asked = np.bincount(parts)
    share = float(right.mean())
    if share in (0, 1) or asked.max() >= count:  # nothing shows how far the questions go together, so assume the worst
        return float(min(count, len(asked)))
    answered_rightly = np.bincount(parts, np.repeat(right, 2))
    without_each = (right.sum() - answered_rightly) / (count - asked)
    variance = float(((without_each - share) ** 2).sum())
    independent = share * (1 - share) / count
    return count * independent / max(variance - independent, independent)  # each question was left out twice
