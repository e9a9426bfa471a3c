"""Following a score during training, and the curves that keep it with its count and interval."""

import math
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Protocol

from explorer.base.errors import LexiscopeError, StoppedError
from explorer.base.estimates import Estimate
from explorer.base.messages import Message, in_english, tr
from explorer.base.reporter import CurvePoint, Reporter
from explorer.models.capabilities import Model
from explorer.runs.run import Curves, Run

SCORE = "score: "  # begins the name of a curve that follows a score
_BESIDE = "score low: ", "score high: ", "score count: "  # begin those of the curves that go with it
_POINTS = 20  # at most


@dataclass(frozen=True)
class ScoreCurve:
    label: str  # in English, such as "Blanks (validation)"
    points: list[tuple[float, float]]
    estimates: dict[float, Estimate]  # by x. A perplexity has none, and earlier versions kept none

    @property
    def title(self) -> str:
        measure, bracket, on = self.label.partition(" (")
        return f"{tr(measure)} ({tr(on[:-1])})" if bracket else tr(measure)

    @property
    def latest(self) -> Estimate | None:
        return self.estimates.get(self.points[-1][0])


def is_about_score(curve: str) -> bool:
    return curve.startswith((SCORE, *_BESIDE))


def curve_values(point: CurvePoint) -> dict[str, float]:
    """Give the value that a point adds to each curve."""
    values = {point.curve: point.y}
    if point.estimate:
        names = [beginning + point.curve.removeprefix(SCORE) for beginning in _BESIDE]
        values.update(zip(names, (*point.estimate.interval, point.estimate.count), strict=True))
    return values


def score_curves(curves: Curves) -> list[ScoreCurve]:
    """Gather the scores that were followed, in the order in which they were begun."""
    found = []
    for name, points in list(curves.items()):
        if name.startswith(SCORE) and points:
            label = name.removeprefix(SCORE)
            low, high, count = (dict(curves.get(beginning + label, ())) for beginning in _BESIDE)
            estimates = {
                x: Estimate(y, int(count[x]), (low[x], high[x]))
                for x, y in points
                if all(math.isfinite(each.get(x, math.nan)) for each in (low, high, count))
            }
            found.append(ScoreCurve(label, list(points), estimates))
    return found


class TrackedScore(Protocol):
    @property
    def label(self) -> str: ...

    def for_tuning(self) -> "TrackedScore": ...

    def value(self, run: Run, reporter: Reporter) -> Estimate | float: ...


class Tracker:
    """It follows a score on a thread of its own, on copies of the model. One that can't be taken becomes a note."""

    def __init__(self, score: TrackedScore, run_of: Callable[[Model], Run], reporter: Reporter) -> None:
        self._score = score.for_tuning()
        self._run_of = run_of
        self._reporter = reporter
        self._pool = ThreadPoolExecutor(1, "score")
        self._latest: Future[None] | None = None
        self._due = 0.0  # the share of the training at which the next point is
        self._reached = 0.0  # on the curves' x axis
        self._failed = False

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def assess(self, x: float, fraction: float, model: Callable[[], Model]) -> None:
        self._reached = x
        if self._latest and self._latest.done():
            self._latest.result()
            self._latest = None
        if self._due <= fraction < 1 and not (self._latest or self._failed):
            self._due = fraction + 1 / _POINTS
            self._latest = self._pool.submit(self._measure, x, model())

    def finish(self, model: Model) -> None:
        if self._latest:
            self._latest.result()
        if not self._failed:
            self._measure(self._reached, model)

    def _measure(self, x: float, model: Model) -> None:
        try:
            found = self._score.value(self._run_of(model), self._reporter.relaying(lambda _: None))
            estimate = found if isinstance(found, Estimate) else None
            value = found.value if isinstance(found, Estimate) else found
            if math.isnan(value):
                raise LexiscopeError("Too few of its words are in the vocabulary. Choose another score.")
            with in_english():  # the curve's name is saved
                name = SCORE + self._score.label
            self._reporter.post(CurvePoint(name, x, value, estimate))
        except StoppedError:
            pass
        except LexiscopeError as error:
            self._failed = True
            self._reporter.post(Message("The score can't be plotted. {cause}", cause=str(error)))
