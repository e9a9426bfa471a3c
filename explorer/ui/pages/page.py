"""What the pages share: a job with its progress, a finding on show, and its exports."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QLayout,
    QMenu,
    QProgressBar,
    QPushButton,
    QSpinBox,
    QStackedWidget,
    QWidget,
)

from explorer.base.messages import Message, tr, translated
from explorer.base.reporter import Event, Reporter
from explorer.figures.export.findings import export_finding
from explorer.models.registry import DEFAULT_PRESET, PRESETS
from explorer.questions.finding import Finding
from explorer.ui.export.figure_menu import ask_to_export, offer_figure
from explorer.ui.export.to_file import export
from explorer.ui.jobs import Job, Lane, explained
from explorer.ui.plots.chart import ChartPlot
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import Choice, Elided, Hint, Label, Notice, button, column, holding, row, tooltip
from explorer.ui.widgets.lazy import LazyPanel

Outcome = TypeVar("Outcome")
Post = Callable[[Callable[[], None]], None]  # has the window's thread do something
Work = Callable[[Reporter, Post], Outcome]
MOST_ROWS = 300  # on screen. A CSV file has them all


def field(name: str, widget: QWidget) -> QLayout:
    caption = Label(name, "muted")
    caption.setBuddy(widget)
    return column(caption, widget, spacing=2)


def seeds_box(low: int, high: int, value: int) -> QSpinBox:
    box = QSpinBox(minimum=low, maximum=high, value=value)
    box.setAccessibleName(tr("Seeds"))
    box.setToolTip(tooltip(tr("How many times to train, each time from another random start.")))
    return box


def preset_choice() -> Choice:
    choice = Choice(tr("Preset"), translated(PRESETS))
    choice.show_value(DEFAULT_PRESET)
    choice.setToolTip(tooltip(tr("It chooses the settings that aren't given here.")))
    return choice


def copy_methods(finding: Finding, app: App, word: str | None = None) -> None:
    QGuiApplication.clipboard().setText(finding.methods_about(word))
    app.told.emit(tr("Copied a paragraph on how this result was made."))


class Page(LazyPanel):
    def __init__(self, app: App, file_name: str, chart_name: str) -> None:
        super().__init__()
        self.app, self._file_name = app, file_name
        self.finding: Finding | None = None
        self.word = ""  # the one on show, of a finding about words
        self.job: Job | None = None
        self.problem = Notice()
        self.summary = Notice("note")
        self.hint = Hint()
        self.chart = ChartPlot(app.theme, chart_name)
        offer_figure(self.chart, app, file_name)
        self._stage = Elided(role="muted")
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self.stop_button = button(tr("Stop"), self._stop, "link", tr("Stop, and keep what is finished"))
        self._progress = holding(row(self._stage, self._bar, self.stop_button))
        self._progress.hide()
        self._stage.setMinimumWidth(14 * self.fontMetrics().height())
        self.export_button = QPushButton(tr("Export") + "    ")
        menu = QMenu(self)
        self.export_table = menu.addAction(tr("The table as CSV…"), self._export_table)
        menu.addAction(tr("The figure as PNG, SVG or PDF…"), self._export_figure)
        menu.addAction(tr("Copy methods"), self.copy_methods)
        self.export_button.setMenu(menu)
        self._body = QStackedWidget()
        self._advice = ""  # for when the page is empty
        app.theme.staged.connect(self._show_hint)
        app.jobs.ticked.connect(self._show_progress)

    def lay_out(self, controls: list[QLayout | QWidget], body: QLayout) -> None:
        self._body.addWidget(self.hint)
        self._body.addWidget(holding(body))
        backstage = holding(column(*controls, spacing=SMALL + 2))
        self.app.theme.hide_on_stage(backstage)
        self.app.theme.quieten_on_stage(self._progress)
        parts = backstage, self._progress, self.problem, self.summary, self._body
        self.setLayout(column(*parts, grow=self._body, margin=MEDIUM, spacing=SMALL + 2))

    def present(self, finding: Finding | None, summary: str = "", hint: str = "") -> None:
        self.finding = finding
        self.summary.say(summary)
        self._advice = hint
        self._show_hint()
        self._body.setCurrentIndex(int(finding is not None))
        self.export_button.setEnabled(finding is not None)

    def _show_hint(self) -> None:
        backstage = tr("Nothing here yet. This page's controls are hidden while you present: press Esc to reach them.")
        advice = "" if self.busy else self._advice
        self.hint.setText(backstage if advice and self.app.theme.presenting else advice)

    @property
    def busy(self) -> bool:
        return self.app.jobs.is_live(self.job)

    def start(self, lane: Lane, title: str, work: Work[Outcome], done: Callable[[Outcome], None]) -> None:
        own = Future[Job]()

        def run(reporter: Reporter) -> Outcome:
            return work(reporter, own.result().post)

        def heard(event: Event) -> None:
            if isinstance(event, Message):
                self.problem.say(str(event))

        self.problem.say("")
        self.job = job = self.app.jobs.submit(lane, run, done, self.failed, title=title, heard=heard)
        own.set_result(job)
        self.app.findings.jobs.add(job)
        self._show_progress()

    def failed(self, error: Exception) -> None:
        self.problem.say(explained(error))

    def busy_changed(self) -> None:
        """A job has begun or ended."""

    def _stop(self) -> None:
        if self.job:
            (self.job.reporter.stop if self.job.progress else self.job.cancel)()
            self._show_progress()

    def _show_progress(self) -> None:
        if self.busy == self._progress.isHidden():
            self._progress.setVisible(self.busy)
            self._show_hint()
            self.busy_changed()
        if self.job and self.busy:
            progress = self.job.progress
            self._stage.setText(str(progress.stage) if progress else tr("Waiting its turn"))
            self._bar.setValue(round(1000 * (progress.fraction or 0)) if progress else 0)

    def _export_table(self) -> None:
        if finding := self.finding:
            name = f"{self._file_name}.csv"
            export(self, self.app, tr("Export the table"), name, lambda path, _: export_finding(finding, path))

    def copy_methods(self) -> None:
        if self.finding:
            copy_methods(self.finding, self.app, self.word or None)

    def _export_figure(self) -> None:
        ask_to_export(self.chart, self.app, self._file_name)

    def state(self) -> dict[str, str]:
        raise NotImplementedError

    def restore(self, state: State) -> None:
        raise NotImplementedError
