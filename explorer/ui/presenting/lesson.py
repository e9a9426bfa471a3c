"""Makes a lesson from the open text. Its first steps can be shown while the later runs still train."""

from concurrent.futures import Future
from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.lesson.making import make_lesson
from explorer.text.corpus import Corpus
from explorer.ui.jobs import Job, Lane
from explorer.ui.presenting.stage import present_keys
from explorer.ui.presenting.tour_player import TourPlayer
from explorer.ui.state.app import App
from explorer.ui.state.text import when_read
from explorer.ui.widgets.basics import Elided, button, row
from explorer.workspace.contents import Workspace


class Lesson(QWidget):
    """Shows progress while a lesson is being made. The lesson is a tour of its own, and its runs join the user's."""

    def __init__(self, app: App, player: TourPlayer) -> None:
        super().__init__()
        self._app, self._player = app, player
        self._job: Job | None = None
        self._begun = False
        self.text = Elided(role="title")
        self.bar = QProgressBar(maximum=1000, textVisible=False)
        self.bar.setAccessibleName(tr("How far the lesson is made"))
        self.stop_button = button(tr("Stop"), self.stop, tip=tr("Stop, and keep the steps and the runs that are done"))
        layout = row(self.text, self.bar, self.stop_button, grow=self.text)
        layout.setStretchFactor(self.bar, 1)
        self.setLayout(layout)
        app.jobs.ticked.connect(self._follow)
        app.theme.staged.connect(self._follow)
        app.tour.replaced.connect(self.stop)
        self.hide()

    @property
    def busy(self) -> bool:
        return self._app.jobs.is_live(self._job)

    def prepare(self) -> None:
        if self._app.text.coming is None:
            self._app.jobs.complain(tr("There is no text to ask about. Open one first."), self._app.text.changed)
        elif not self.busy:
            self._app.text.when_known(self._start)

    def _start(self, coming: "Future[Corpus]") -> None:
        known = self._app.document.workspace()
        posting = Future[Job]()

        def work(reporter: Reporter) -> None:
            for part in make_lesson(when_read(coming, reporter), known, reporter):
                posting.result().post(partial(self._add, part))

        self._begun = False
        self._job = self._app.jobs.submit(Lane.TRAINING, work, self._done, title=tr("Lesson"))
        posting.set_result(self._job)
        self._follow()

    def _add(self, part: Workspace) -> None:
        self._app.runs.update(part.runs)
        self._app.tour.adopt(part.tour, replacing=False)
        if part.tour and not self._begun:
            self._begun = True
            self._app.tour.open(part.tour[0].tour)
            self._player.go_to(0)

    def _follow(self) -> None:
        """Show the progress, except on stage, where the row of controls does."""
        self.setVisible(self.busy and not self._app.theme.presenting)
        progress = self._job.progress if self._job else None
        self.text.setText(str(progress.stage) if progress else tr("Making the lesson"))
        self.bar.setValue(round(1000 * (progress.fraction or 0)) if progress else 0)

    def _done(self, _: None) -> None:
        self._app.told.emit(
            tr("The lesson is ready. {keys} presents it, and the arrow keys move through it.", keys=present_keys())
        )

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._follow()
