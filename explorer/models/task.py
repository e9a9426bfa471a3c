"""What a model is given in order to train, how long the training lasts, and when it reports."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from explorer.base.arrays import Array
from explorer.base.cores import usable_cores
from explorer.base.messages import Message
from explorer.base.reporter import CurvePoint, Progress, Reporter
from explorer.base.settings import Settings, setting
from explorer.models.capabilities import Model
from explorer.text.corpus import Corpus

SettingsType = TypeVar("SettingsType", bound=Settings, covariant=True)
RECORDS = 24
FOLLOWED_WORDS = 3000  # the most that the live map and the replay follow during training
_PROGRESS_INTERVAL = 0.1  # seconds
_LOSS_POINTS = 100
_LONGEST_SILENCE = 5.0  # seconds without a point on the training curve
_SNAPSHOTS = 40  # in a run, as far as these bounds on their interval allow:
_SHORTEST_INTERVAL, _LONGEST_INTERVAL = 0.4, 2.0
CHECKPOINT_INTERVAL = 60.0  # seconds, at least
_SNAPSHOT_SHARE = 0.01  # of the time, at most, goes to copying vectors


@dataclass(frozen=True)
class Preview:
    """What one setting will do to a text, as a caption and a share for each of some words."""

    setting: str
    caption: Message
    shares: Sequence[tuple[str, float]]


@dataclass(frozen=True)
class Task(Generic[SettingsType]):
    """The argument of a model's `fit`."""

    corpus: Corpus
    settings: SettingsType
    reporter: Reporter
    start_from: Model | None = None  # it must be left as it is
    snapshot: Callable[[Array], None] | None = None  # takes a copy of the word vectors in training
    record: Callable[[float, Array], None] | None = None  # is shown the epoch and the vectors, `RECORDS` times at most
    checkpoint: Callable[[Model], None] | None = None  # takes the model so far, now and then in a long run
    assess: Callable[[float, float, Callable[[], Model]], None] | None = None  # is offered x, the share done, the model


@dataclass(frozen=True)
class TrainingSettings(Settings):
    epochs: float = setting(
        5.0,
        "Epochs",
        "Passes over the training text.",
        raised="Training takes longer and fits the text better, until the model begins to learn it by heart.",
        low=0.001,
        high=100_000,
        leading=True,
    )
    seconds: float = setting(
        0.0,
        "Seconds",
        "Train for this long instead of a number of epochs, with the learning rate following the clock. "
        "0 uses the epochs.",
        raised="The model sees more of the text, or sees it more often.",
        high=1_000_000,
        leading=True,
    )
    seed: int = setting(
        1,
        "Seed",
        "With one thread, the same seed and epochs give the same model.",
        raised="You get another model that is as good. What differs between the two is chance.",
        high=2**31 - 1,
    )
    threads: int = setting(
        0,
        "Threads",
        "Processor cores to train on. 0 uses those that are free, up to 8.",
        raised="Training is faster, up to the number of free cores.",
        high=256,
    )

    @property
    def thread_count(self) -> int:
        return self.threads or usable_cores()


class Schedule:
    """Counts the tokens trained on, and turns them into progress, curve points and snapshots."""

    def __init__(self, task: Task[TrainingSettings], epoch_tokens: int) -> None:
        self._task = task
        self._epoch_tokens = epoch_tokens
        self._started = self._progress_at = self._point_at = task.reporter.clock()
        self._snapshot_due = self._started + _SHORTEST_INTERVAL / 2
        self._point_fraction = 0.0
        self._loss = self._examples = 0.0
        self._records = 0
        self._checkpoint_due = self._started + CHECKPOINT_INTERVAL
        self.tokens = 0

    @property
    def epochs(self) -> float:
        return self.tokens / self._epoch_tokens

    @property
    def fraction(self) -> float:
        """Return how much of the run is done, from 0 to 1."""
        settings = self._task.settings
        if settings.seconds:
            return min(1.0, (self._task.reporter.clock() - self._started) / settings.seconds)
        return min(1.0, self.epochs / settings.epochs)

    def add_loss(self, total: float, examples: float) -> None:
        self._loss += total
        self._examples += examples

    def take_loss(self, final: bool = False) -> float | None:
        """Return the mean loss since the last point of the training curve, if the next point is due."""
        now = self._task.reporter.clock()
        fraction = self.fraction
        due = fraction - self._point_fraction >= 1 / _LOSS_POINTS or now - self._point_at > _LONGEST_SILENCE
        if not self._examples or not (due or final):
            return None
        mean = self._loss / self._examples
        self._loss = self._examples = 0.0
        self._point_at = now
        self._point_fraction = fraction
        return mean

    def plot(self, curve: str, value: float) -> None:
        self._task.reporter.post(CurvePoint(curve, self.epochs, value))

    def checkpoint(self, model: Callable[[], Model]) -> None:
        """Hand over a copy of the model, if one is due."""
        if self._task.assess:
            self._task.assess(self.epochs, self.fraction, model)
        if not self._task.checkpoint:
            return
        clock = self._task.reporter.clock
        started = clock()
        if started >= self._checkpoint_due:
            self._task.checkpoint(model())
            took = clock() - started
            self._checkpoint_due = clock() + max(CHECKPOINT_INTERVAL, took / _SNAPSHOT_SHARE)

    def report(self, vectors: Callable[[int | None], Array]) -> None:
        """Post progress, a snapshot and a record, each if it is due. `vectors` gives the first so many, or all."""
        reporter = self._task.reporter
        fraction = self.fraction
        now = reporter.clock()
        elapsed = now - self._started
        if now - self._progress_at >= _PROGRESS_INTERVAL and fraction > 0:
            self._progress_at = now
            stage = Message("Epoch {number}", number=max(1, math.ceil(self.epochs - 1e-3)))
            seconds_left = elapsed * (1 - fraction) / fraction
            reporter.post(Progress(stage, fraction, self.tokens / elapsed, seconds_left))
        # Records are closest together at the start, when the vectors change most.
        record_due = int(RECORDS * math.sqrt(fraction))
        if self._task.record and self._records <= record_due < RECORDS:
            self._records = record_due + 1
            self._task.record(self.epochs, vectors(FOLLOWED_WORDS))
        if self._task.snapshot and now >= self._snapshot_due:
            copy = vectors(None).copy()
            took = reporter.clock() - now
            whole_run = elapsed / max(fraction, 1e-9)  # seconds, at the speed so far
            interval = min(_LONGEST_INTERVAL, whole_run / _SNAPSHOTS)
            self._snapshot_due = now + max(_SHORTEST_INTERVAL, interval, took / _SNAPSHOT_SHARE)
            self._task.snapshot(copy)


def checked_array(arrays: Mapping[str, Array], name: str, dtype: type, *shape: int) -> Array:
    """Return a saved array, once it is known to have the shape that the model needs. -1 is any length."""
    array = arrays[name]
    fits = array.ndim == len(shape) and all(n in (-1, got) for n, got in zip(shape, array.shape, strict=True))
    if array.dtype != dtype or not fits:
        raise ValueError(f"the array {name} has the wrong shape")
    return array
