"""Prepares the built-in tour: reads the sample, trains the five models, and writes the steps from their results."""

from concurrent.futures import Future
from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.models.registry import DEFAULT_PRESET, MODELS
from explorer.models.schedule import TrainingSettings
from explorer.projection.settings import LIVE
from explorer.runs.mapping import map_of
from explorer.runs.run import Run
from explorer.sources.samples.catalogue import SAMPLE
from explorer.text.corpus import Corpus
from explorer.text.loading import load_corpus
from explorer.ui.jobs import Latest
from explorer.ui.layout import PanelLayout
from explorer.ui.presenting.lesson_steps import SENTENCE, write_steps
from explorer.ui.presenting.tour_player import TourPlayer
from explorer.ui.state.app import App
from explorer.ui.state.runs import Training
from explorer.ui.state.text import warmed
from explorer.ui.widgets.basics import Elided, button, row
from explorer.workspace.tours import Tour

# Changes to the quick preset, for an audience that is waiting. A network's threads wait for each other at every update,
# so they leave half of the cores to the live map.
_BRIEFLY: dict[str, float] = {"epochs": 0.3, "threads": max(1, TrainingSettings().thread_count // 2)}
SETTINGS: dict[str, dict[str, float]] = {
    "ngram": {},
    "nnlm": _BRIEFLY,
    "rnnlm": _BRIEFLY,
    "cbow": {"epochs": 5, "trainings": 1},
    "skipgram": {"epochs": 6, "trainings": 1},
}


class Lesson(QWidget):
    """It shows while the tour is being prepared. Its runs and steps join the user's own, and replace none."""

    def __init__(self, app: App, panels: PanelLayout, player: TourPlayer) -> None:
        super().__init__()
        self._app, self._panels, self._player, self._request = app, panels, player, Latest(app.jobs)
        self._corpus: Corpus | None = None
        self._runs: dict[str, Run] = {}
        self._training: Training | None = None
        self.text, self.bar = Elided(role="title"), QProgressBar(maximum=1000, textVisible=False)
        self.bar.setAccessibleName(tr("How far the tour is prepared"))
        self.stop_button = button(tr("Stop"), self.stop, tip=tr("Stop preparing the tour. Its runs so far are kept."))
        layout = row(self.text, self.bar, self.stop_button, grow=self.text)
        layout.setStretchFactor(self.bar, 1)
        self.setLayout(layout)
        app.runs.finished.connect(self._trained)
        app.jobs.ticked.connect(self._follow)
        app.tour.replaced.connect(self._end)
        self.hide()

    def prepare(self) -> None:
        if self.isHidden():
            text = self._app.text
            usual = text.corpus if text.source == SAMPLE and not text.settings and not text.loading else None
            self._request.ask(partial(_read, usual), self._begin, self._failed)
            self.show()
            self._follow()

    def _begin(self, corpus: Corpus) -> None:
        self._corpus = corpus
        for run in self._app.runs.runs:  # from an earlier preparing
            if (
                run.model in SETTINGS
                and run.corpus.fingerprint == corpus.fingerprint
                and not (run.stopped or run.parents)
            ):
                wanted = run.entry.choose_settings(DEFAULT_PRESET, corpus, SETTINGS[run.model])
                self._runs |= {run.model: run} if run.options == wanted else {}
        self._go_on()

    def _go_on(self) -> None:
        assert self._corpus is not None
        if name := next((name for name in SETTINGS if name not in self._runs), None):
            coming: Future[Corpus] = Future()
            coming.set_result(self._corpus)
            self._app.runs.train(coming, MODELS[name], DEFAULT_PRESET, SETTINGS[name])
            self._training = self._app.runs.trainings[-1]
            self._panels.show_tabs(["training"])
        else:
            self._request.ask(partial(_write, dict(self._runs)), self._start, self._failed)

    def _trained(self, training: Training, run: Run) -> None:
        if training is self._training:
            self._runs[run.model] = run

    def _follow(self) -> None:
        if self.isHidden():
            return
        if self._training and self._training not in self._app.runs.items:
            run, self._training = self._runs.get(self._training.entry.name), None
            if run is None or run.stopped:  # it failed, or the user has stopped it
                self.stop()
                return
            self._go_on()
        done, job = len(self._runs), self._training.job if self._training else self._request.job
        fraction = (job.progress.fraction or 0) if job and job.progress and self._corpus else 0
        self.bar.setValue(round(1000 * (done + fraction * bool(self._training)) / (len(SETTINGS) + 1)))
        if self._training:
            numbers = {"number": done + 1, "models": len(SETTINGS)}
            self.text.setText(
                tr("Preparing the tour: training {run} ({number} of {models})", run=self._training.name, **numbers)
            )
        elif self._corpus:
            self.text.setText(tr("Preparing the tour: making the maps"))
        else:
            self.text.setText(tr("Preparing the tour: reading the sample"))

    def _start(self, steps: Tour) -> None:
        tour = self._app.tour
        self._end()
        tour.adopt(steps, replacing=False)
        self._app.maps.hold()
        self._player.go_to(place := tour.steps.index(steps[0]))
        if place:
            self._app.told.emit(tr("The tour follows your own steps, from step {number}.", number=place + 1))
        elif not self._app.theme.presenting:
            self._app.told.emit(tr("The tour is ready. F5 presents it, and the arrow keys move through it."))

    def stop(self) -> None:
        if self._training in self._app.runs.trainings and self._training:
            self._app.runs.stop(self._training)
        self._end()
        self._app.told.emit(tr("The tour wasn't finished. Choose it again to go on with the runs that are done."))

    def _failed(self, error: Exception) -> None:
        self._end()
        self._app.jobs.report(error)

    def _end(self) -> None:
        self._request.cancel()
        self._corpus, self._runs, self._training = None, {}, None
        self.hide()
        self._app.runs.remapped.emit()  # its runs have gained maps


def _read(known: Corpus | None, reporter: Reporter) -> Corpus:
    return warmed(known or load_corpus(SAMPLE, reporter=reporter))


def _write(runs: dict[str, Run], reporter: Reporter) -> Tour:
    """Each run gets its map now, so that no step waits for one. The live layout spares the wait for umap-learn."""
    for run in runs.values():
        if run.vector_kind() not in run.maps:
            map_of(run, None, {"layout": LIVE}, reporter)
    return write_steps(runs, SENTENCE)
