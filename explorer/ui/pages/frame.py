"""What every page has: controls at the top, a job with its progress, a summary, and a body or a hint in its place."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QProgressBar, QStackedWidget, QVBoxLayout, QWidget

from explorer.base.messages import Message, tr
from explorer.base.reporter import Event, Reporter
from explorer.ui.jobs import Job, Lane, explained
from explorer.ui.state.app import App
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import Elided, Hint, Notice, button, column, holding, row

Outcome = TypeVar("Outcome")
Post = Callable[[Callable[[], None]], None]  # has the window's thread do something
Work = Callable[[Reporter, Post], Outcome]
MOST_ROWS = 300  # of a table on screen. A CSV file has them all


class JobBar(QWidget):
    """Runs a page's job, and shows its progress and a Stop button while it lasts."""

    busy_changed = Signal()

    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._job: Job | None = None
        self.problem = Notice()  # placed by the frame, since it stays when the job has ended
        self._stage = Elided(role="muted")
        self._stage.setMinimumWidth(14 * self.fontMetrics().height())
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self.stop_button = button(tr("Stop"), self._stop, "link", tr("Stop, and keep what is finished"))
        self.setLayout(row(self._stage, self._bar, self.stop_button))
        self.hide()
        app.theme.quieten_on_stage(self)
        app.jobs.ticked.connect(self._show_progress)

    @property
    def busy(self) -> bool:
        return self._app.jobs.is_live(self._job)

    def start(self, lane: Lane, title: str, work: Work[Outcome], done: Callable[[Outcome], None]) -> None:
        submitted = Future[Job]()  # the work may begin before `submit` has returned

        def run(reporter: Reporter) -> Outcome:
            return work(reporter, submitted.result().post)

        def heard(event: Event) -> None:
            if isinstance(event, Message):
                self.problem.say(str(event))

        self.problem.say("")
        self._job = self._app.jobs.submit(lane, run, done, self.complain, title=title, heard=heard)
        submitted.set_result(self._job)
        self._app.findings.jobs.add(self._job)
        self._show_progress()

    def complain(self, error: Exception) -> None:
        self.problem.say(explained(error))

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _stop(self) -> None:
        """Stop a job that has begun, which keeps what it has finished. Drop one that is still waiting."""
        if self._job and self._job.progress:
            self._job.reporter.stop()
        else:
            self.cancel()
        self._show_progress()

    def _show_progress(self) -> None:
        if self.busy == self.isHidden():
            self.setVisible(self.busy)
            self.busy_changed.emit()
        if self._job and self.busy:
            progress = self._job.progress
            self._stage.setText(str(progress.stage) if progress else tr("Waiting its turn"))
            self._bar.setValue(round(1000 * (progress.fraction or 0)) if progress else 0)


class Frame(QVBoxLayout):
    """The layout of a page. Its controls are hidden on stage."""

    def __init__(self, app: App, controls: list[QLayout | QWidget], body: QLayout) -> None:
        super().__init__()
        self._theme = app.theme
        self._advice = ""
        self.job = JobBar(app)
        self.summary = Notice("note")
        self.hint = Hint()
        self._body = QStackedWidget()
        self._body.addWidget(self.hint)
        self._body.addWidget(holding(body))
        backstage = holding(column(*controls, spacing=SMALL + 2))
        app.theme.hide_on_stage(backstage)
        parts = backstage, self.job, self.job.problem, self.summary, self._body
        self.addLayout(column(*parts, grow=self._body, margin=MEDIUM, spacing=SMALL + 2))
        self.setContentsMargins(0, 0, 0, 0)
        app.theme.staged.connect(self._show_hint)
        self.job.busy_changed.connect(self._show_hint)

    def show_body(self, summary: str = "") -> None:
        self.summary.say(summary)
        self._body.setCurrentIndex(1)

    def show_advice(self, advice: str = "") -> None:
        """Put some advice on how to fill the page in place of its body."""
        self.summary.say("")
        self._advice = advice
        self._show_hint()
        self._body.setCurrentWidget(self.hint)

    def _show_hint(self) -> None:
        backstage = tr("Nothing here yet. This page's controls are hidden while you present: press Esc to reach them.")
        advice = "" if self.job.busy else self._advice
        self.hint.setText(backstage if advice and self._theme.presenting else advice)
