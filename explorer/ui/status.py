"""The window's two bars of news: the progress of long jobs, and the offer of work that a crash left behind."""

import time
from collections.abc import Callable
from datetime import datetime

from PySide6.QtWidgets import QProgressBar, QStatusBar, QWidget

from explorer.base.messages import labelled, shortened, tr
from explorer.ui.jobs import Job
from explorer.ui.state.app import App
from explorer.ui.theme import MEDIUM
from explorer.ui.widgets.basics import Elided, Label, button, row

_PATIENCE = 0.3  # seconds before a job is worth showing
_LONGEST_NAME = 60


class StatusBar(QStatusBar):
    def __init__(self, app: App) -> None:
        super().__init__(sizeGripEnabled=False)
        self._jobs = app.jobs
        self._job: Job | None = None
        self.stage = Elided(role="muted")
        self.bar = QProgressBar(maximum=1000, textVisible=False)
        self.stop_button = button(tr("Stop"), self._stop, "link")
        self.setContentsMargins(MEDIUM, 0, MEDIUM, 0)
        self.bar.setFixedWidth(140)
        for widget in (self.stage, self.bar, self.stop_button):
            self.addPermanentWidget(widget)
        self.setFixedHeight(self.stop_button.sizeHint().height() + 8)
        app.jobs.ticked.connect(self._show)
        app.told.connect(lambda text: self.showMessage(text, 6000))
        self._show()

    def _show(self) -> None:
        long = [job for job in self._jobs.running if job.title and time.monotonic() - job.asked_at > _PATIENCE]
        self._job = job = long[-1] if long else None
        progress = job.progress if job else None
        self.stage.setText(
            labelled(job.title, progress.stage if progress else tr("Getting ready")) + "…" if job else ""
        )
        self.bar.setVisible(progress is not None and progress.fraction is not None)
        self.bar.setValue(job.permille if job else 0)
        self.stop_button.setVisible(job is not None)

    def _stop(self) -> None:
        if self._job:
            self._job.reporter.stop()


class RecoveryBanner(QWidget):
    def __init__(self, app: App, recover: Callable[[], None]) -> None:
        super().__init__()
        self._autosave = autosave = app.autosave
        self.text = Label(role="note", wrap=True)
        self.recover_button = button(tr("Recover"), recover)
        self.later_button = button(
            tr("Later"), lambda: autosave.decline(for_good=False), tip=tr("Offer them again at the next start")
        )
        self.discard_button = button(
            tr("Discard"), lambda: autosave.decline(for_good=True), tip=tr("Delete them for good")
        )
        self.setLayout(row(self.text, self.recover_button, self.later_button, self.discard_button, grow=self.text))
        autosave.offer_changed.connect(self._show)
        self.hide()

    def _show(self) -> None:
        leftovers = self._autosave.offered
        self.setVisible(bool(leftovers))
        if leftovers:
            names = [shortened(name, _LONGEST_NAME) for leftover in leftovers for name in leftover.names]
            listed = ", ".join(names[:4])
            if len(names) > 4:
                listed = tr("{names} and {count} more", names=listed, count=len(names) - 4)
            when = datetime.fromtimestamp(leftovers[-1].time).strftime("%Y-%m-%d %H:%M")
            self.text.setText(
                tr(
                    "Lexiscope didn't close properly. It kept your unsaved work from {when}: {names}.",
                    when=when,
                    names=listed,
                )
            )
