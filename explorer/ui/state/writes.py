"""The saves and exports under way. They go one at a time, and quitting or opening waits for them."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer

from explorer.base.reporter import Listener, Reporter
from explorer.ui.jobs import Jobs, Lane


@dataclass(frozen=True)
class Write:
    path: Path
    prepare: Callable[[], Callable[[Reporter], Any]]  # called when its turn comes, so that it sees the latest state
    done: Callable[[Any], None]
    heard: Listener | None = None
    saves: bool = False  # the workspace, rather than an export
    lane: Lane = Lane.WRITING


class Writes(QObject):
    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self._jobs = jobs
        self.queue: deque[Write] = deque()
        self._then: Callable[[], object] | None = None
        self._held = False

    @property
    def busy(self) -> bool:
        return bool(self.queue or self._then)

    def add(self, write: Write) -> None:
        self.queue.append(write)
        if len(self.queue) == 1:
            self._start()

    def when_done(self, then: Callable[[], object]) -> None:
        """Call `then` once all is written. A later call replaces it, and a failed or stopped write cancels it."""
        self._then = then
        self._go_on()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Count a write as under way while the user chooses its file's name."""
        self._held = True
        try:
            yield
        finally:
            self._held = False
            QTimer.singleShot(0, self, self._go_on)

    def _start(self) -> None:
        write = self.queue[0]
        self._jobs.submit(
            write.lane, write.prepare(), self._written, self._failed, title=write.path.name, heard=write.heard
        )

    def _written(self, result: object) -> None:
        try:
            self.queue[0].done(result)
        finally:
            self._next()

    def _failed(self, error: Exception) -> None:
        self._then = None
        self._jobs.report(error)
        self._next()

    def _next(self) -> None:
        self.queue.popleft()
        if self.queue:
            self._start()
        else:
            QTimer.singleShot(0, self, self._go_on)  # a dialog opened from here would hold up the other jobs' news

    def _go_on(self) -> None:
        if self._then and not self.queue and not self._held:
            then, self._then = self._then, None
            then()
