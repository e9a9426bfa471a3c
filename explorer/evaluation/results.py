"""What a measure comes out with."""

import hashlib
import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from explorer.base.arrays import Array
from explorer.base.estimates import Estimate, share_interval
from explorer.evaluation.items.standings import Standing

# The respects in which two figures must agree to be ranked together.
LOSS, VOCABULARY, TEST = "loss", "vocabulary", "test"


@dataclass(frozen=True)
class Section:
    name: str
    correct: int
    answered: int
    total: int
    misses: tuple[tuple[str, str, str, str, str], ...]  # a, b, c, the right answer, and the one given
    effective: float | None = None  # as in a Result

    @property
    def accuracy(self) -> float:
        return share(self.correct, self.answered)

    @property
    def estimate(self) -> Estimate:
        return share_estimate(self.accuracy, self.answered, self.effective)


@dataclass(frozen=True)
class RatedPair:
    a: str
    b: str
    rating: float
    cosine: float


@dataclass(frozen=True)
class Example:
    question: str
    expected: str
    given: str
    right: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class Result:
    value: float  # NaN if nothing could be answered
    answered: int
    total: int
    basis: dict[str, str] = field(repr=False)  # a key for each respect
    effective: float | None = None  # the independent questions that these are worth, if they share word pairs
    baseline: float | None = None  # what frequency alone gets
    overlap: float | None = None  # the share of the test text that the training text has too
    ties: int = 0  # minimal pairs whose two sentences get the same score
    sections: tuple[Section, ...] = field(default=(), repr=False)
    pairs: tuple[RatedPair, ...] = field(default=(), repr=False)
    examples: tuple[Example, ...] = field(default=(), repr=False)
    standings: tuple[Standing, ...] = field(default=(), repr=False)  # for Recall: the run's, then the baselines'


def share(part: float, whole: float) -> float:
    return part / whole if whole else math.nan


def share_estimate(value: float, answered: int, effective: float | None) -> Estimate:
    return Estimate(value, answered, share_interval(value, effective or answered), is_share=True)


def key_of(content: Iterable[str] | Array) -> str:
    data = content.tobytes() if hasattr(content, "tobytes") else "\n".join(content).encode(errors="replace")
    return hashlib.sha256(data).hexdigest()[:16]
