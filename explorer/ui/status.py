"""The status bar, where any long job shows its progress and can be stopped."""

import time

from PySide6.QtWidgets import QProgressBar, QStatusBar

from explorer.base.messages import labelled, tr
from explorer.ui.jobs import Job
from explorer.ui.state.app import App
from explorer.ui.theme import MEDIUM
from explorer.ui.widgets.basics import Elided, button

_PATIENCE = 0.3  # seconds before a job is worth showing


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
        self.bar.setValue(round(1000 * (progress.fraction or 0)) if progress else 0)
        self.stop_button.setVisible(job is not None)

    def _stop(self) -> None:
        if self._job:
            self._job.reporter.stop()
