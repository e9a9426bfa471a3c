"""Follows a score while a model trains. It is measured on a thread of its own, on copies of the model."""

import math
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Protocol, Self

from explorer.base.errors import LexiscopeError, StoppedError
from explorer.base.messages import Message, in_english
from explorer.base.reporter import CurvePoint, Reporter
from explorer.models.capabilities import Model
from explorer.runs.run import SCORE, Run

_POINTS = 20  # at most


class TrackedScore(Protocol):
    @property
    def label(self) -> str: ...

    def for_tuning(self) -> "TrackedScore": ...

    def value(self, run: Run, reporter: Reporter) -> float: ...


class Tracker:
    """A score that can't be taken is a note, and training goes on without it."""

    def __init__(self, score: TrackedScore, run_of: Callable[[Model], Run], reporter: Reporter) -> None:
        self._score = score.for_tuning()
        self._run_of = run_of
        self._reporter = reporter
        self._pool = ThreadPoolExecutor(1, "score")
        self._latest: Future[None] | None = None
        self._due, self._reached, self._failed = 0.0, 0.0, False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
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
            value = self._score.value(self._run_of(model), self._reporter.relaying(lambda _: None))
            if math.isnan(value):
                raise LexiscopeError("Too few of its words are in the vocabulary. Choose another score.")
            with in_english():  # the curve's name is saved
                name = SCORE + self._score.label
            self._reporter.post(CurvePoint(name, x, value))
        except StoppedError:
            pass
        except LexiscopeError as error:
            self._failed = True
            self._reporter.post(Message("The score can't be plotted. {cause}", cause=str(error)))
