"""The Training tab: curves, speed, time left, Pause and Stop, and the neighbours of watched words."""

import math
import re

from PySide6.QtWidgets import QProgressBar, QStackedLayout, QWidget

from explorer.base.messages import Message, format_duration, labelled, tr
from explorer.base.reporter import Progress
from explorer.explanations.suggestions import example_words
from explorer.questions.finding import Chart
from explorer.questions.score_charts import score_note, score_series
from explorer.runs.run import Curves, Run
from explorer.runs.tracking import score_curves
from explorer.spaces.word_vectors import WordVectors
from explorer.text.unknown_words import AmbiguousNameError, UnknownWordError
from explorer.text.vocabulary import MinCount
from explorer.ui.export.figure_menu import offer_figure
from explorer.ui.jobs import Latest
from explorer.ui.plots.chart import ChartPlot, CurvePlot
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.ui.state.runs import Training
from explorer.ui.theme import LARGE, MEDIUM, SMALL
from explorer.ui.widgets.basics import STRETCH, Elided, Hint, Notice, button, column, holding, line_edit, row, scrolling
from explorer.ui.widgets.tables import Table
from explorer.ui.wording import about_words

_MOST_WATCHED = 8


class TrainingPanel(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._watching = Latest(app.jobs)
        self._stale = False  # the plot has points to catch up on
        self.plot = CurvePlot(app.theme)
        self.score = ChartPlot(app.theme, tr("The score in training"))
        self.score.setMinimumHeight(0)
        offer_figure(self.plot, app, "curves")
        offer_figure(self.score, app, "score")
        self.status = Elided(role="title")
        self.speed = Elided(role="muted")
        self.notes = Notice("note")
        self.bar = QProgressBar(maximum=1000, textVisible=False)
        self.pause_button = button(tr("Pause"), self._pause)
        self.stop_button = button(tr("Stop"), self._stop, tip=tr("Stop, and keep what has been learned so far"))
        app.theme.decorate(self.stop_button, "stop")
        self.watch_input = line_edit(Message("Words to watch"), Message("Words to watch, with commas between"))
        self.watched = Table(Message("The watched words' neighbours"))
        self.watched.horizontalHeader().setStretchLastSection(True)
        heading = row(self.status, self.pause_button, self.stop_button, grow=self.status, spacing=SMALL)
        side = scrolling(
            column(heading, self.bar, self.speed, self.notes, self.watch_input, self.watched, STRETCH, spacing=SMALL)
        )
        body = row(self.plot, self.score, side, margin=MEDIUM, spacing=LARGE)
        body.setStretch(0, 4)
        body.setStretch(1, 3)
        body.setStretch(2, 3)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(
            Hint(tr("Click Train to see the loss fall here, on the training text and on text that is held out."))
        )
        self._pages.addWidget(holding(body))

        app.runs.chosen.connect(self._show_run)
        app.runs.plotted.connect(self._note_change)
        app.replayer.changed.connect(self._follow_replay)
        self.plot.scrubbed.connect(app.replayer.seek_epoch)
        app.jobs.ticked.connect(self._show_progress)
        app.view.vectors_changed.connect(self._watch)
        app.view.ranking_changed.connect(self._watch)
        app.theme.changed.connect(self._watch)
        self.watch_input.textEdited.connect(self._watch)
        self.watched.row_picked.connect(lambda place: app.view.select(self.watched.cell(place, 0).text()))

    def state(self) -> dict[str, str]:
        return {"watched": self.watch_input.text()}

    def restore(self, state: State) -> None:
        self.watch_input.setText(state.get("watched", ""))
        self._watch()

    def _follow_replay(self) -> None:
        replayer = self._app.replayer
        self.plot.show_epoch(None if replayer.positions is None else replayer.epoch)

    def _note_change(self) -> None:
        self._stale = True

    def _show_run(self) -> None:
        self._pages.setCurrentIndex(int(self._app.runs.current is not None))
        self._stale = True
        self._show_progress()

    def _show_progress(self) -> None:
        item = self._app.runs.current
        if item is None:
            return
        if self._stale:
            self._stale = False
            record = item.record if isinstance(item, Training) else item
            self.plot.setVisible(bool(item.entry.x_axis.label))  # an imported run has no curves
            self.plot.show_curves(item.entry, record.curves)
            notes = [self._show_score(record.curves, item.entry.x_axis.label), *map(str, record.notes)]
            if any(math.isinf(y) for _, y in record.curves.get("held-out", ())):
                notes.append(
                    tr(
                        "Held-out perplexity is infinite where its curve is missing: "
                        "something unseen has probability 0."
                    )
                )
            self.notes.say("\n".join(filter(None, notes)))
        for control in (self.bar, self.pause_button, self.stop_button):
            control.setVisible(isinstance(item, Training))
        if isinstance(item, Training):
            self._show_training(item)
        else:
            self._show_finished(item)

    def _show_score(self, curves: Curves, across: str) -> str:
        """Plot the score that was last followed, and return a note on it."""
        scores = score_curves(curves)
        self.score.setVisible(bool(scores))
        if not scores:
            self.score.show_chart(None)
            return ""
        score = scores[-1]
        title = (
            tr("{measure}, n = {count}", measure=score.title, count=score.latest.count) if score.latest else score.title
        )
        self.score.show_chart(Chart(title, tr(across), "", score_series(score)))
        note = score_note(score)
        return note and labelled(score.title, note)

    def _show_training(self, training: Training) -> None:
        progress = training.job.progress
        reporter = training.job.reporter
        is_next = training is self._app.runs.trainings[0] and self._app.text.loading
        waiting = tr("Waiting for the text") if is_next else tr("Waiting its turn")
        stage = progress.stage if progress else waiting
        if reporter.stopped or reporter.paused:
            stage = tr("Stopping") if reporter.stopped else tr("Paused")
        self.status.setText(labelled(training.name, stage))
        self.bar.setValue(round(1000 * (progress.fraction or 0)) if progress else 0)
        self.speed.setText(_speed_of(progress))
        self.pause_button.setText(tr("Resume") if reporter.paused else tr("Pause"))
        self._app.theme.decorate(self.pause_button, "play" if reporter.paused else "pause")
        self.pause_button.setEnabled(not reporter.stopped)

    def _show_finished(self, run: Run) -> None:
        how = tr("stopped after {time}" if run.stopped else "trained in {time}", time=format_duration(run.seconds))
        self.status.setText(labelled(run.name, how if run.seconds else tr("imported")))
        value = tr("infinite") if run.held_out == math.inf else f"{run.held_out or 0:.4g}"
        size = about_words(Message("{count} {points}", count=len(run.corpus.vocabulary)))
        without = tr("No text was held out.") if run.seconds else str(size)
        figure = tr("Held-out {measure} {value}", measure=tr(run.entry.y_axis.label).lower(), value=value)
        self.speed.setText(without if run.held_out is None else figure)

    def _pause(self) -> None:
        if isinstance(item := self._app.runs.current, Training):
            toggle = item.job.reporter.resume if item.job.reporter.paused else item.job.reporter.pause
            toggle()
            self._show_progress()

    def _stop(self) -> None:
        if isinstance(item := self._app.runs.current, Training):
            self._app.runs.stop(item)
            self._show_progress()

    def _watch(self) -> None:
        vectors = self._app.view.vectors
        least = self._app.view.min_count
        typed = [word.strip() for word in re.split("[,，、]", self.watch_input.text()) if word.strip()][:_MOST_WATCHED]
        if vectors is None:
            self._watching.cancel()
            self._show_watched([])
        else:
            self._watching.ask(lambda _: _neighbour_rows(vectors, typed, least), self._show_watched)

    def _show_watched(self, rows: list[tuple[str, str]]) -> None:
        self.watched.fill(rows)
        self.watched.setColumnWidth(1, 50)
        self.watched.fit_height()
        for place in range(len(rows)):
            self.watched.cell(place, 0).setForeground(self.palette().link())


def _speed_of(progress: Progress | None) -> str:
    if progress is None or not progress.words_per_second or progress.seconds_left is None:
        return ""
    left = format_duration(progress.seconds_left)
    return tr("{speed} words a second, {time} left", speed=round(progress.words_per_second), time=left)


def _neighbour_rows(vectors: WordVectors, typed: list[str], least: MinCount) -> list[tuple[str, str]]:
    rows = []
    for word in typed or example_words(vectors.vocabulary.titled, 3):
        try:
            rows.append(
                (
                    word,
                    ", ".join(found.word for found in vectors.labelled(vectors.neighbours(word, 6, min_count=least))),
                )
            )
        except AmbiguousNameError as error:
            rows.append((word, str(error.message)))
        except UnknownWordError:
            rows.append((word, tr("(not in the vocabulary)")))
    return rows
