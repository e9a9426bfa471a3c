"""The samples: those that are here, and those that can be downloaded."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog, QFrame, QProgressBar, QWidget

from explorer.base.errors import StoppedError
from explorer.base.limits import format_bytes
from explorer.base.messages import labelled, tr
from explorer.sources.files import SAMPLE_PREFIX
from explorer.sources.samples.catalogue import SAMPLES, TEXT, VECTORS, Sample
from explorer.sources.samples.downloading import download_sample
from explorer.ui.jobs import Latest, explained
from explorer.ui.state.app import App
from explorer.ui.theme import LARGE, MEDIUM, SMALL
from explorer.ui.widgets.basics import STRETCH, Label, Notice, button, column, row, scrolling


class _Card(QFrame):
    def __init__(self, app: App, sample: Sample, open_it: Callable[[], None]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._app, self._sample, self._open = app, sample, open_it
        self._request = Latest(app.jobs)
        self.button = button("", self._act)
        self.problem = Notice()
        self.button.setAutoDefault(False)
        self.button.setMinimumWidth(
            self.fontMetrics().horizontalAdvance(tr("Download, {size}", size="0.6 MB")) + 3 * MEDIUM
        )
        self.bar = QProgressBar(maximum=1000, textVisible=False)
        words = (
            Label(tr(sample.title), "title"),
            Label(tr(sample.about), wrap=True),
            Label(tr(sample.credit), "muted", wrap=True),
        )
        about = column(*words, spacing=SMALL // 2)
        self.setLayout(column(row(about, self.button, grow=about), self.bar, self.problem, margin=MEDIUM))
        app.jobs.ticked.connect(self._show_progress)
        self._show()

    def _act(self) -> None:
        if self._request.busy:
            self._request.cancel()
        elif self._sample.ready:
            self._open()
        else:
            work = lambda reporter: download_sample(self._sample.name, reporter=reporter)  # noqa: E731
            self._request.ask(work, lambda _: self._done(), self._failed, tr(self._sample.title))
        self._show()

    def _done(self) -> None:
        self._app.downloaded.emit()
        self._show()

    def _failed(self, error: Exception) -> None:
        self._show("" if isinstance(error, StoppedError) else explained(error))
        if not self.isVisible():
            self._app.jobs.report(error)

    def _show(self, problem: str = "") -> None:
        sample, busy = self._sample, self._request.busy
        ready = sample.ready
        opens = sample.kind in (TEXT, VECTORS)
        have = tr("Open") if opens else tr("Downloaded")
        fetch = tr("Download, {size}", size=format_bytes(sample.size))
        self.button.setText(tr("Cancel") if busy else have if ready else fetch)
        self.button.setAccessibleName(labelled(self.button.text(), tr(sample.title)))
        self.button.setEnabled(opens or not ready)
        self.bar.setVisible(busy)
        self.problem.say(problem)

    def _show_progress(self) -> None:
        if self._request.busy and (job := self._request.job):
            self.bar.setValue(round(1000 * (job.progress.fraction or 0)) if job.progress else 0)


class Gallery(QDialog):
    def __init__(self, parent: QWidget, app: App, open_source: Callable[[str], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Samples"))
        self._open_source = open_source
        self.cards = {name: _Card(app, sample, partial(self._choose, name)) for name, sample in SAMPLES.items()}
        built_in, others = (
            [c for n, c in self.cards.items() if bool(SAMPLES[n].remotes) == far] for far in (False, True)
        )
        parts = Label(tr("Built in"), "heading"), *built_in, Label(tr("From the internet"), "heading"), *others
        closing = row(STRETCH, button(tr("Close"), self.reject))
        self.setLayout(column(scrolling(column(*parts, STRETCH)), closing, margin=LARGE))
        self.resize(42 * self.fontMetrics().height(), min(640, parent.height() - 40))

    def _choose(self, name: str) -> None:
        self.accept()
        self._open_source(SAMPLE_PREFIX + name)
