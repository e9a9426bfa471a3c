"""Work on background threads. Workers post plain callbacks, which a timer runs on the window's thread.

Python's threads are used rather than Qt's, which abort the process if alive at exit and get too
small a stack for OpenBLAS on macOS.
"""

import os
import queue
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal, SignalInstance

from explorer.base.errors import LexiscopeError, StoppedError, disk_full, is_disk_full
from explorer.base.messages import tr
from explorer.base.reporter import Event, Listener, Progress, Reporter

Result = TypeVar("Result")
Failed = Callable[[Exception], None]

EXPECTED = LexiscopeError, StoppedError, MemoryError  # any other error is the program's fault

_DRAIN_INTERVAL = 15  # ms
_DRAIN_BUDGET = 0.012  # seconds of callbacks, after which the window gets to paint


class Lane(StrEnum):
    """A lane is a thread that takes its jobs in order. These are the lanes that several jobs share.

    Each of a panel's questions has a lane to itself, so that a slow one holds up no other.
    """

    TRAINING = "training"  # runs and studies, one at a time, since each uses every core
    SCORING = "scoring"  # evaluations
    COUNTING = "counting"  # trends and keywords, which needn't wait for a training
    TEXT = "text"  # reading and splitting the corpus
    IDENTIFYING = "identifying"  # telling what kind of file is being opened
    READING = "reading"  # workspaces, imported models and recovered work
    WRITING = "writing"  # saves and exports
    AUTOSAVE = "autosave"
    MAP = "map"  # a run's vectors, then their map, then its replay


def explained(error: Exception) -> str:
    if isinstance(error, LexiscopeError):
        return str(error)
    if isinstance(error, StoppedError):
        return tr("Stopped before there was anything to keep.")
    if isinstance(error, MemoryError):
        return tr("There isn't enough memory for that. Close other programs, or use a smaller text or model.")
    if is_disk_full(error):
        return str(disk_full())
    cause = str(error).strip().partition("\n")[0][:200]
    return tr(
        "Lexiscope hit an unexpected error ({kind}: {cause}). Your runs are unharmed.",
        kind=type(error).__name__,
        cause=cause,
    )


class Job:
    def __init__(self, posted: "deque[tuple[Job, Callable[[], None]]]", title: str, heard: Listener | None) -> None:
        self.title = title  # one with a title is shown in the status bar
        self.reporter = Reporter()
        self.progress: Progress | None = None
        self.cancelled = False
        self.asked_at = time.monotonic()
        self._posted, self._heard = posted, heard

    @property
    def permille(self) -> int:
        """Its progress in thousandths, for a progress bar."""
        return round(1000 * (self.progress.fraction or 0)) if self.progress else 0

    def hear(self, event: Event) -> None:
        if isinstance(event, Progress):
            self.progress = event
        elif self._heard:
            self.post(partial(self._heard, event))

    def post(self, callback: Callable[[], None]) -> None:
        self._posted.append((self, callback))

    def cancel(self) -> None:
        """Stop the job, and drop the callbacks that it has posted."""
        self.cancelled = True
        self.reporter.stop()


class Jobs(QObject):
    """Runs jobs in their lanes, and their callbacks on the window's thread."""

    ticked = Signal()  # ten times a second while jobs run, and once after: time to show their progress
    problem = Signal(str)  # from a job with no place of its own to say it
    solved = Signal(str)  # that problem no longer holds

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running: list[Job] = []
        self._posted: deque[tuple[Job, Callable[[], None]]] = deque()
        self._lanes: dict[Lane | Latest, queue.SimpleQueue[Callable[[], None] | None]] = {}
        self._threads: list[threading.Thread] = []
        self._ticked_at = 0.0
        self._closed = False
        self._complaint = ""
        self._solved_by: tuple[SignalInstance, ...] = ()
        self._timer = QTimer(self, interval=_DRAIN_INTERVAL)
        self._timer.timeout.connect(self._drain)

    def submit(
        self,
        lane: "Lane | Latest",
        work: Callable[[Reporter], Result],
        done: Callable[[Result], None],
        failed: Failed | None = None,
        *,
        title: str = "",
        heard: Listener | None = None,
    ) -> Job:
        job = Job(self._posted, title, heard)
        if self._closed:
            return job
        if lane not in self._lanes:
            self._lanes[lane] = queue.SimpleQueue()
            self._threads.append(
                threading.Thread(target=_serve, args=(self._lanes[lane],), name=str(lane), daemon=True)
            )
            self._threads[-1].start()
        self.running.append(job)
        self._lanes[lane].put(partial(self._run, job, work, done, failed or self.report))
        self._timer.start()
        return job

    def _run(self, job: Job, work: Callable[[Reporter], Any], done: Callable[[Any], None], failed: Failed) -> None:
        try:
            job.reporter.check()
            with job.reporter.listening(job.hear):  # any longer, and their cycle would hold on to the job's vectors
                outcome = partial(done, work(job.reporter))
        except BaseException as error:  # a panic in a Rust library is no Exception, and would end the lane
            if not isinstance(error, EXPECTED):
                hook = sys.__excepthook__ if job.cancelled else sys.excepthook  # the window's shows a report
                hook(type(error), error, error.__traceback__)
            traceback.clear_frames(error.__traceback__)  # they hold the job's arrays
            outcome = partial(failed, error if isinstance(error, Exception) else RuntimeError(repr(error)))
        job.post(partial(self._finish, job, outcome))

    def _finish(self, job: Job, outcome: Callable[[], None]) -> None:
        self.running.remove(job)
        outcome()

    def is_live(self, job: Job | None) -> bool:
        """Tell whether the job is waiting or running, and its result is still wanted."""
        return job is not None and not job.cancelled and job in self.running

    def report(self, error: Exception, *until: SignalInstance) -> None:
        if not isinstance(error, StoppedError):
            self.complain(explained(error), *until)

    def complain(self, text: str, *until: SignalInstance) -> None:
        """Show a problem until one of the signals tells that its cause is gone, or another problem takes its place."""
        for signal in self._solved_by:
            signal.disconnect(self._withdraw)
        self._complaint = text
        self._solved_by = until
        for signal in until:
            signal.connect(self._withdraw)
        self.problem.emit(text)

    def _withdraw(self) -> None:
        self.solved.emit(self._complaint)

    def _drain(self) -> None:
        started = time.monotonic()
        while self._posted and time.monotonic() - started < _DRAIN_BUDGET:
            job, callback = self._posted.popleft()
            if not job.cancelled:
                callback()
        self.running = [job for job in self.running if not job.cancelled]
        if idle := not (self.running or self._posted):
            self._timer.stop()
        if idle or started - self._ticked_at >= 0.1:
            self._ticked_at = started
            self.ticked.emit()

    def close(self, patience: float) -> bool:
        """Cancel everything. Return False if a thread is still busy after `patience` seconds, as in a compile."""
        self._closed = True
        self._timer.stop()
        for job in self.running:
            job.cancel()
        for lane in self._lanes.values():
            lane.put(None)
        deadline = time.monotonic() + patience
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))
        return not any(thread.is_alive() for thread in self._threads)


def _serve(lane: "queue.SimpleQueue[Callable[[], None] | None]") -> None:
    if sys.platform == "linux":  # where a priority is a thread's own: let the window go first
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), os.getpriority(os.PRIO_PROCESS, os.getpid()) + 5)
    while run := lane.get():
        run()
        del run  # an idle lane holds on to nothing


class Latest:
    """A request of which only the latest counts: earlier ones are stopped, and their answers dropped.

    Without a `lane`, it has one to itself.
    """

    def __init__(self, jobs: Jobs, lane: Lane | None = None) -> None:
        self._jobs, self._lane = jobs, lane
        self.job: Job | None = None

    @property
    def busy(self) -> bool:
        return self._jobs.is_live(self.job)

    def ask(
        self,
        work: Callable[[Reporter], Result],
        done: Callable[[Result], None],
        failed: Failed | None = None,
        title: str = "",
    ) -> None:
        self.cancel()
        self.job = self._jobs.submit(self._lane or self, work, done, failed, title=title)

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()
