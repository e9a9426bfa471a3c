"""The line between a long job and whoever waits for it: events go out, pause and stop come in."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from explorer.base.errors import StoppedError
from explorer.base.estimates import Estimate
from explorer.base.messages import Argument, Message


@dataclass(frozen=True)
class Progress:
    stage: Message
    fraction: float | None = None  # None: no way to tell
    words_per_second: float | None = None
    seconds_left: float | None = None


@dataclass(frozen=True)
class CurvePoint:
    curve: str  # training or held-out; or for a single mark, rate-halved or all-held-out
    x: float  # epochs, or the order of an n-gram
    y: float
    estimate: Estimate | None = None  # of a tracked score, with its count and interval


Event = Progress | CurvePoint | Message  # a Message is a note about the result
Listener = Callable[[Event], None]


class Reporter:
    """Listeners are called on the job's thread. `pause`, `resume` and `stop` may come from any thread."""

    def __init__(self, *listeners: Listener) -> None:
        self._listeners = list(listeners)
        self._changed = threading.Condition()
        self._stopped = False
        self._paused_at: float | None = None
        self._paused_for = 0.0

    def post(self, event: Event) -> None:
        for listener in self._listeners:
            listener(event)

    def warn(self, template: str, /, **arguments: Argument) -> None:
        """Post a note about the result, such as that something was left out."""
        self.post(Message(template, **arguments))

    @contextmanager
    def listening(self, listener: Listener) -> Iterator[None]:
        self._listeners.append(listener)
        try:
            yield
        finally:
            self._listeners.remove(listener)

    def relaying(self, listener: Listener) -> "Reporter":
        """Make a reporter for one part of this job. It pauses and stops with this one, but only `listener` hears it."""
        return _Relay(self, listener)

    def part(self, done: int, parts: int) -> "Reporter":
        """Make a reporter for the next of several equal steps, whose progress counts as a share of the whole."""

        def rescale(event: Event) -> None:
            if isinstance(event, Progress) and event.fraction is not None:
                event = replace(event, fraction=(done + event.fraction) / parts)
            self.post(event)

        return self.relaying(rescale)

    def clock(self) -> float:
        """Count the seconds since some fixed moment, not counting pauses."""
        with self._changed:
            return (self._paused_at or time.perf_counter()) - self._paused_for

    def should_stop(self) -> bool:
        """Tell whether the job has been asked to stop. While it is paused, this doesn't return."""
        with self._changed:
            self._changed.wait_for(lambda: self._paused_at is None)
            return self._stopped

    def check(self) -> None:
        """Leave by an exception if asked to stop, as a job does that has no partial result."""
        if self.should_stop():
            raise StoppedError

    def progress(self, stage: Message, fraction: float | None = None) -> None:
        """Say how far the job has got, or leave by an exception if it has been asked to stop."""
        self.check()
        self.post(Progress(stage, fraction))

    def blocks(self, stage: Message, length: int, size: int) -> Iterator[slice]:
        """Yield slices that cover `length` items, `size` at a time, and report `progress` before each."""
        for start in range(0, length, size):
            self.progress(stage, start / length)
            yield slice(start, min(start + size, length))

    @property
    def paused(self) -> bool:
        return self._paused_at is not None

    @property
    def stopped(self) -> bool:
        return self._stopped

    def pause(self) -> None:
        with self._changed:
            if self._paused_at is None and not self._stopped:
                self._paused_at = time.perf_counter()

    def resume(self) -> None:
        with self._changed:
            if self._paused_at is not None:
                self._paused_for += time.perf_counter() - self._paused_at
                self._paused_at = None
                self._changed.notify_all()

    def stop(self) -> None:
        self._stopped = True
        self.resume()


class _Relay(Reporter):
    def __init__(self, whole: Reporter, listener: Listener) -> None:
        super().__init__(listener)
        self._whole = whole

    def clock(self) -> float:
        return self._whole.clock()

    def should_stop(self) -> bool:
        return self._whole.should_stop()

    @property
    def stopped(self) -> bool:
        return self._whole.stopped
