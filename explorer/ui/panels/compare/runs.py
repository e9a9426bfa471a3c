"""All the runs in a sortable table, with their curves overlaid."""

import math
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from explorer.base.limits import format_bytes
from explorer.base.messages import format_duration, labelled, tr
from explorer.base.reporter import Reporter
from explorer.base.settings import describe
from explorer.evaluation.measures import Measure, usual_measures
from explorer.models.registry import MODELS
from explorer.questions.comparison import Column, Comparison, Row, Standing, common_measure, compare, tabulate
from explorer.questions.evaluation.finding import Evaluation
from explorer.questions.finding import Chart
from explorer.questions.sweep.plans import value_label
from explorer.runs.run import Run
from explorer.sources.resolve import shown_name
from explorer.ui.jobs import Lane, Latest
from explorer.ui.pages.frame import Frame, Post
from explorer.ui.pages.results import ExportButton
from explorer.ui.pages.views import exportable_chart
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State, number
from explorer.ui.state.requests import TRAIN_ALL
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import STRETCH, Choice, Notice, button, column, holding, row, tooltip
from explorer.ui.widgets.lazy import LazyPanel
from explorer.ui.widgets.measure_choice import MeasureChoice
from explorer.ui.widgets.tables import Table

_Key = tuple[str, float]  # rows are sorted by the number, within each text


class RunsPage(LazyPanel):
    def __init__(self, app: App) -> None:
        super().__init__(accessibleName=tr("All runs"))
        self.app = app
        self.finding: Comparison | None = None
        self.chart = exportable_chart(app, tr("The runs' curves"), "runs")
        self.export_button = ExportButton(app, self.chart)
        self._tabulating = Latest(app.jobs)
        self._charts = dict[str, Chart]()
        self._ids: list[str] = []
        self._curves = ""
        self._wordy = range(0)  # the columns of texts and settings
        self.all_button = button(
            tr("Train all five"), lambda: app.ask(TRAIN_ALL), tip=tr("Train each model on the text")
        )
        self.measure = MeasureChoice(app, tr("Score to add"), tr("The usual scores"))
        self.score_button = button(tr("Score all runs"), self._score, "action")
        self.table = Table(tr("Runs compared"), spaced=True)
        self.notes = Notice("muted")
        self.curves = Choice(tr("Curves"), {})
        self._common: Measure | None = None
        self.remedy_button = button("", self._make_comparable, "action")
        self.table.select_by_row()
        self.order = Choice(tr("Sort by"), {})  # which a click on a heading also does
        header = self.table.horizontalHeader()
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        choices = holding(row(self.order, STRETCH, self.curves))
        app.theme.hide_on_stage(choices)
        app.theme.quieten_on_stage(self.table, self.notes)
        bar = row(self.all_button, STRETCH, self.measure, self.score_button, self.export_button, spacing=SMALL)
        body = column(
            self.table,
            row(self.notes, self.remedy_button, grow=self.notes),
            choices,
            self.chart,
            grow=self.chart,
            spacing=SMALL,
        )
        self.frame = Frame(app, [bar], body)
        self.job = self.frame.job
        self.setLayout(self.frame)

        header.sortIndicatorChanged.connect(self._fill)
        self.order.activated.connect(lambda place: header.setSortIndicator(place - 1, Qt.SortOrder.AscendingOrder))
        self.measure.chosen.connect(lambda fresh: self._score(fresh) if fresh else None)
        self.job.busy_changed.connect(self._enable_scoring)
        self.curves.activated.connect(self._choose_curves)
        self.table.row_picked.connect(self._pick)
        for signal in (app.runs.listed, app.findings.changed, app.theme.changed):
            signal.connect(self.refresh)
        app.runs.chosen.connect(self._show_current)

    def work(self) -> None:
        runs = self.app.runs.runs
        known = self.app.findings.of(Evaluation)
        self.measure.narrow(lambda measure: any(map(measure.suits, runs)))
        self._enable_scoring()
        if runs:
            self._tabulating.ask(lambda _: tabulate(runs, known), self._show, self.job.complain)
        else:
            self._tabulating.cancel()
            self.finding = None
            self.export_button.offer(None)
            self.frame.show_advice(
                tr("Finished runs are set side by side here. Train some, or all five models at once.")
            )

    def _enable_scoring(self) -> None:
        self.score_button.setEnabled(bool(self.app.runs.runs) and not self.job.busy)

    def _score(self, afresh: bool = False, measure: Measure | None = None) -> None:
        runs = self.app.runs.runs
        chosen = measure or self.measure.measure
        known = [] if afresh else self.app.findings.of(Evaluation)

        def work(reporter: Reporter, post: Post) -> None:
            for run in runs:  # so that the table fills as it goes, and Stop keeps what is done
                found = compare([run], [chosen] if chosen else usual_measures(runs), known=known, reporter=reporter)
                post(partial(self.app.findings.adopt, found.evaluations, False))

        if not self.job.busy:
            self.job.start(Lane.SCORING, tr("Scoring"), work, lambda _: None)

    def _show(self, comparison: Comparison) -> None:
        self.finding = comparison
        self.export_button.offer(comparison)
        self.frame.show_body()
        self.notes.say(comparison.report().summary)
        self._offer_remedy(comparison)
        self._fill()
        self._charts = comparison.charts()
        self.curves.offer({title: title for title in self._charts})
        self.curves.setVisible(len(self._charts) > 1)
        self._show_curves()

    def _offer_remedy(self, comparison: Comparison) -> None:
        """Offer a way to compare the runs, if no column ranks them all."""
        is_apart = any(each.apart for each in comparison.columns)
        is_ranked = any(not each.apart and all(each.standings) for each in comparison.columns)
        self._common = common_measure(self.app.runs.runs)
        if self._common:
            self.remedy_button.setText(tr("Compare them by {measure}", measure=self._common.label))
        else:
            self.remedy_button.setText(tr("Train them all on the open text"))
        self.remedy_button.setVisible(is_apart and not is_ranked and bool(self._common or self._runs_on_other_texts()))

    def _runs_on_other_texts(self) -> list[Run]:
        """List the runs on other texts whose settings haven't been trained on the open text yet."""
        corpus = self.app.text.corpus
        runs = [run for run in self.app.runs.runs if run.model in MODELS]
        if corpus is None or self.app.runs.trainings:
            return []
        trained = [run.options for run in runs if run.corpus.fingerprint == corpus.fingerprint]
        return [run for run in runs if run.options not in trained]

    def _make_comparable(self) -> None:
        if self._common:
            self._score(measure=self._common)
        else:
            for run in self._runs_on_other_texts():
                self.app.text.when_known(partial(self.app.runs.train_like, run))

    def _choose_curves(self) -> None:
        self._curves = self.curves.value
        self._show_curves()

    def _show_curves(self) -> None:
        self.curves.show_value(self._curves)
        self.chart.show_chart(self._charts.get(self.curves.value))

    def _fill(self) -> None:
        if (comparison := self.finding) is None:
            return
        rows = comparison.rows
        header = self.table.horizontalHeader()
        # Each heading has a text and a sort key for every run.
        columns: dict[str, list[tuple[str, _Key]]] = {tr("Run"): [(each.name, (each.name.lower(), 0)) for each in rows]}
        if len({each.text for each in rows}) > 1:
            columns[tr("Text")] = [(shown_name(each.text), (each.text, 0)) for each in rows]
        if any(each.settings for each in rows):
            columns[tr("Settings that differ")] = [(text := _settings(each), (text, 0)) for each in rows]
        words = len(columns)
        columns[tr("Time")] = [(format_duration(each.seconds), ("", each.seconds)) for each in rows]
        columns[tr("Size")] = [(format_bytes(each.bytes), ("", each.bytes)) for each in rows]
        standings: dict[int, Column] = {}
        for scores in comparison.columns:
            standings[len(columns)] = scores
            label = (
                scores.measure.label.replace(" (", "\n(")
                if scores is not comparison.columns[0]
                else tr("Held-out\nin training")
            )
            if label in columns:
                label += " "  # the two headings look the same, and stay apart
            columns[label] = [_score_cell(scores, each) for each in scores.standings]
        cells = list(columns.values())
        order = list(range(len(rows)))
        by = header.sortIndicatorSection()
        headings = list(columns)
        if 0 <= by < len(cells):
            backwards = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            headings[by] += " ▴" if backwards else " ▾"  # Qt's scores sign would widen every column
            texts, numbers = zip(*(key for _, key in cells[by]), strict=True)
            order.sort(key=numbers.__getitem__, reverse=backwards)
            order.sort(key=texts.__getitem__, reverse=backwards and by < words)
        self._ids = [rows[place].id for place in order]
        lines = 2 if any(each.estimates for each in comparison.columns) else 1
        self.table.set_lines(lines)
        self.table.set_headers(headings)
        self.table.fill([[each[place][0] for each in cells] for place in order], range(words, len(cells)))
        for at, scores in standings.items():
            for line, place in enumerate(order):
                if standing := scores.standings[place]:
                    self.table.emphasise(line, at, standing.rank == 1)
                    self.table.cell(line, at).setToolTip(tooltip(scores.note))
        self._wordy = range(1, words)
        for at in self._wordy:
            for line, text in enumerate(self.table.texts(at)):
                self.table.cell(line, at).setToolTip(tooltip(text) if text else "")
        self._fit_columns()
        self.table.fit_height(most=6 if self.app.theme.presenting or lines > 1 else 9)
        names = (tr("Sort by: {column}", column=" ".join(name.split())) for name in columns)
        self.order.offer({"": tr("In the order of training")} | {str(n): name for n, name in enumerate(names)})
        self.order.show_value(str(by))
        self._show_current()

    def _fit_columns(self) -> None:
        """Narrow the columns of words, so that the scores stay in view."""
        table = self.table
        header = table.horizontalHeader()
        table.resizeColumnsToContents()
        room = self.width() - 2 * MEDIUM - table.verticalScrollBar().sizeHint().width()
        for at in reversed(self._wordy):
            if (excess := header.length() - room) > 0:
                table.setColumnWidth(at, max(header.sectionSizeHint(at), table.columnWidth(at) - excess))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()

    def _show_current(self) -> None:
        current = getattr(self.app.runs.current, "id", "")
        self.table.show_row(self._ids.index(current) if current in self._ids else None)

    def _pick(self, place: int) -> None:
        for run in self.app.runs.runs:
            if run.id == self._ids[place]:
                self.app.runs.choose(run)

    def state(self) -> dict[str, str]:
        return {"curves": self._curves, "order": self.order.value}

    def restore(self, state: State) -> None:
        self._curves = state.get("curves", "")
        place = int(number(state, "order", -1, 999, -1))
        self.table.horizontalHeader().setSortIndicator(place, Qt.SortOrder.AscendingOrder)
        self.refresh()


def _settings(compared: Row) -> str:
    known = {each.name: each for each in describe(MODELS[compared.model].settings)} if compared.model in MODELS else {}
    shown = [(known[name], value) for name, value in compared.settings.items() if name in known]
    return ", ".join(
        labelled(tr(each.label), tr("auto") if value is None else value_label(each, value)) for each, value in shown
    )


def _score_cell(scores: Column, standing: Standing | None) -> tuple[str, _Key]:
    """Return a score's text and its sort key, which puts the best first and keeps unlike scores apart."""
    if standing is None or math.isnan(standing.value):
        return "–", ("~", 0)
    text = f"{scores.measure.shown(standing.value)}  {standing.group}".rstrip()
    if estimate := standing.estimate:
        text += f"\n{estimate.support}"
    return text, (standing.group, -standing.value if scores.measure.higher_is_better else standing.value)
