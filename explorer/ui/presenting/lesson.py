"""Makes a lesson from the open text. Its first steps can be shown while the later runs still train."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.lesson.examples import Material
from explorer.spaces.word_lists import split_words
from explorer.text.corpus import Corpus
from explorer.ui import dialogs
from explorer.ui.jobs import Job, Lane
from explorer.ui.presenting.stage import present_keys
from explorer.ui.presenting.tour_player import TourPlayer
from explorer.ui.state.app import App
from explorer.ui.state.text import when_read
from explorer.ui.widgets.basics import Choice, Elided, button, line_edit, row
from explorer.workspace.contents import Workspace


class _Wishes(NamedTuple):
    short: bool = False
    sentence: str = ""
    words: str = ""  # as they were typed

    @property
    def separate_words(self) -> list[str]:
        """Split at the commas, which keeps a name such as "van helsing" whole, or else at the spaces."""
        entries = split_words(self.words)
        return entries[0].split() if len(entries) == 1 else entries


class Lesson(QWidget):
    """Shows progress while a lesson is being made. The lesson is a tour of its own, and its runs join the user's."""

    def __init__(self, app: App, player: TourPlayer) -> None:
        super().__init__()
        self._app, self._player = app, player
        self._job: Job | None = None
        self._made: list[Workspace] = []  # the parts so far
        self._wishes = _Wishes()  # as last typed, so that a refused sentence can be mended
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

    def ask(self) -> None:
        """Ask for the lesson's length and examples, and make it. The length offered first needs the least training."""
        from explorer.lesson.making import PARTS

        models = {run.model for run in self._app.runs.runs}
        if not self.busy and models >= {part.model for part in PARTS if part.in_short}:
            self._wishes = self._wishes._replace(short=not models >= {part.model for part in PARTS})
        self._ask("")

    def _ask(self, problem: str) -> None:
        length = Choice(tr("Length of the lesson"), {"full": tr("Full lesson"), "short": tr("Short lesson")})
        length.show_value("short" if self._wishes.short else "full")
        sentence = line_edit(tr("Example sentence"), tr("Chosen from the text, if this is empty"))
        sentence.setText(self._wishes.sentence)
        words = line_edit(tr("Example words"), tr("Up to three. Three also make the analogy"))
        words.setText(self._wishes.words)
        fields = (tr("Length of the lesson"), length), (tr("Example sentence"), sentence), (tr("Example words"), words)
        hint = tr("The lesson becomes a new tour. The runs of an earlier lesson on this text are not trained again.")
        if dialogs.fill_in(self.window(), tr("Make your own lesson"), hint, fields, problem):
            self._wishes = _Wishes(length.value == "short", sentence.text().strip(), words.text())
            self._with_text(partial(self._check, self._wishes))

    def _check(self, wishes: _Wishes, coming: "Future[Corpus]") -> None:
        """Try the examples first, so that a refused one doesn't stop the lesson that is being made."""

        def work(reporter: Reporter) -> None:
            corpus = when_read(coming, reporter)
            if corpus.tokens and not corpus.has_items:
                Material(corpus, sentence=wishes.sentence, words=wishes.separate_words)

        def accepted(_: None) -> None:
            self.stop()
            self._start(wishes, coming)

        def refused(error: Exception) -> None:
            if isinstance(error, LexiscopeError):
                QTimer.singleShot(0, self, partial(self._ask, str(error)))  # or it would hold up other jobs' results
            else:
                self._app.jobs.report(error)

        self._app.jobs.submit(Lane.IDENTIFYING, work, accepted, refused, title=tr("Lesson"))

    def prepare(self, short: bool = False) -> None:
        if not self.busy:
            self._wishes = self._wishes._replace(short=short)
            self._with_text(partial(self._start, _Wishes(short)))

    def _with_text(self, use: Callable[["Future[Corpus]"], None]) -> None:
        if self._app.text.coming is None:
            self._app.jobs.complain(tr("There is no text to ask about. Open one first."), self._app.text.changed)
        else:
            self._app.text.when_known(use)

    def prepare_short(self) -> None:
        self.prepare(short=True)

    def _start(self, wishes: _Wishes, coming: "Future[Corpus]") -> None:
        known = self._app.document.workspace()
        posting = Future[Job]()

        def work(reporter: Reporter) -> None:
            from explorer.lesson.making import make_lesson

            corpus = when_read(coming, reporter)
            for part in make_lesson(
                corpus, known, reporter, short=wishes.short, sentence=wishes.sentence, words=wishes.separate_words
            ):
                posting.result().post(partial(self._add, part))

        self._made = []
        self._job = self._app.jobs.submit(Lane.TRAINING, work, self._done, title=tr("Lesson"))
        posting.set_result(self._job)
        self._follow()

    def _add(self, part: Workspace) -> None:
        self._app.runs.update(part.runs)
        self._app.tour.adopt(part.tour, replacing=False)
        if part.tour and not any(each.tour for each in self._made):
            self._app.tour.open(part.tour[0].tour)
            self._player.go_to(0)
        self._made.append(part)

    def _drop_repeat(self) -> None:
        if steps := [step for part in self._made for step in part.tour]:
            self._app.tour.drop_repeat(steps[0].tour, [run.id for part in self._made for run in part.runs])
        self._made = []

    def _follow(self) -> None:
        """Show the progress, except on stage, where the row of controls does."""
        self.setVisible(self.busy and not self._app.theme.presenting)
        progress = self._job.progress if self._job else None
        self.text.setText(str(progress.stage) if progress else tr("Making the lesson"))
        self.bar.setValue(round(1000 * (progress.fraction or 0)) if progress else 0)

    def _done(self, _: None) -> None:
        self._drop_repeat()
        self._app.told.emit(
            tr("The lesson is ready. {keys} presents it, and the arrow keys move through it.", keys=present_keys())
        )

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._drop_repeat()
        self._follow()
