"""Counts: an n-gram's table for chosen words, the zero that ruins a sentence, and what smoothing does about it."""

from functools import partial

import numpy as np
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QStackedLayout, QStackedWidget

from explorer.base.arrays import Array
from explorer.base.messages import Message, format_probability, labelled, listed, tr, translatable, translated
from explorer.base.reporter import Reporter
from explorer.explanations.count_table import (
    DEFAULT_ORDER,
    CountTable,
    MovedMass,
    count_table,
    moved_mass,
    raw_and_smoothed,
    smoothings,
)
from explorer.explanations.suggestions import example_sentence
from explorer.figures.map.scene import label
from explorer.runs.run import Run
from explorer.ui.export.figure_menu import offer_figure
from explorer.ui.jobs import Latest, explained
from explorer.ui.plots.diagrams import ChainDiagram, MassDiagram
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import Choice, Elided, Hint, Notice, begin_at, column, holding, line_edit, row, tooltip
from explorer.ui.widgets.lazy import LazyPanel
from explorer.ui.widgets.tables import Table

_VIEWS = {
    "ratios": translatable("Count over total"),
    "zero": translatable("The zero that ruins a sentence"),
    "mass": translatable("Where the probability moves"),
    "probabilities": translatable("Smoothed probabilities"),
    "counts": translatable("Smoothed counts"),
}


class CountsPanel(LazyPanel):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._request = Latest(app.jobs)
        self._run: Run | None = None
        self.input = line_edit(Message("The table's words"), Message("A few words"))
        self.problem = Notice()
        self.order = Choice(tr("Order"), {})
        self.smoothing = Choice(tr("Smoothing"), {})
        self.smoothing.setToolTip(tooltip(tr("How probability is moved to n-grams that were never seen.")))
        self.view = Choice(tr("What to show"), {name: Message(title) for name, title in _VIEWS.items()})
        self.counts = Table(tr("Counts"))
        self.smoothed = Table(tr("Probabilities"))
        self.chain = ChainDiagram(app.theme)
        self.mass = MassDiagram(app.theme)
        offer_figure(self.chain, app, "zero")
        offer_figure(self.mass, app, "smoothing")
        self.caption = Elided(role="muted")
        counted = Elided(Message("How often the column's word follows the row's"), "muted")
        self._tables = holding(column(counted, self.counts, self.caption, self.smoothed, spacing=0))
        self._body = QStackedWidget()
        for page in (Hint(), self._tables, self.chain, self.mass):
            self._body.addWidget(page)
        app.theme.quieten_on_stage(self.order, self.smoothing, self.view, self.problem)
        app.theme.staged.connect(self.refresh)
        controls = row(self.input, self.view, self.order, self.smoothing, grow=self.input)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(
            Hint(tr("Train or choose an n-gram run to see its counts, and what each smoothing makes of them."))
        )
        self._pages.addWidget(
            holding(column(controls, self.problem, self._body, grow=self._body, margin=MEDIUM, spacing=SMALL))
        )
        begin_at(self, self.input)
        self.input.editingFinished.connect(self.refresh)
        for choice in (self.order, self.smoothing, self.view):
            choice.activated.connect(self.refresh)
        app.runs.chosen.connect(self._show_run)
        self._show_run()

    def state(self) -> dict[str, str]:
        choices = {"order": self.order.value, "smoothing": self.smoothing.value, "view": self.view.value}
        return {"words": self.input.text()} | choices

    def restore(self, state: State) -> None:
        self.input.setText(state.get("words") or self.input.text())
        for key, choice in (("order", self.order), ("smoothing", self.smoothing), ("view", self.view)):
            if choice.findData(state.get(key, "")) >= 0:
                choice.show_value(state[key])
        self.refresh()

    def _show_run(self) -> None:
        run = self._app.runs.current
        self._request.cancel()
        self._pages.setCurrentIndex(0)
        if not isinstance(run, Run) or not (counted := run.trained.count_tables):
            return
        if self._run is None or self._run.corpus is not run.corpus:
            self.input.setText(example_sentence(run.corpus))
        self._run = run
        self._pages.setCurrentIndex(1)
        self.order.offer({str(order): tr("Order {order}", order=order) for order in range(1, counted.order + 1)})
        self.order.show_value(str(DEFAULT_ORDER))
        self.smoothing.offer(translated(smoothings(run)))
        self.smoothing.show_value(run.settings["smoothing"])
        self.refresh()

    def work(self) -> None:
        if (run := self._run) is None or run is not self._app.runs.current:
            return
        words = self.input.text()
        order = int(self.order.value)
        smoothing = self.smoothing.value
        view = self.view.value
        self.smoothing.setHidden(view == "ratios")

        def work(reporter: Reporter) -> tuple[CountTable, MovedMass | None]:
            table = count_table(run, words, order=order, smoothing=smoothing, titles=True)
            return table, moved_mass(run, table, order, reporter) if view == "mass" else None

        self._request.ask(work, partial(self._show, run), self._refused, tr("Counts"))

    def _show(self, run: Run, found: tuple[CountTable, MovedMass | None]) -> None:
        table, mass = found
        self.problem.set_role("note")
        template = "Not in the vocabulary, and so counted as <unk>: {words}"
        self.problem.say(tr(template, words=listed(table.unknown)) if table.unknown else "")
        if mass:
            self.mass.show_mass(mass, translated(smoothings(run)), self.smoothing.value)
            self._body.setCurrentWidget(self.mass)
        elif self.view.value == "zero":
            self.chain.show_chains(raw_and_smoothed(table, int(self.order.value), self.smoothing.currentText()))
            self._body.setCurrentWidget(self.chain)
        else:
            self._show_tables(table)

    def _show_tables(self, table: CountTable) -> None:
        values = table.probabilities
        shown = _as_count if self.view.value == "counts" else format_probability
        meaning = labelled(self.smoothing.currentText(), tr("P(column | row)"))
        if self.view.value == "ratios":
            values = table.counts / np.maximum(1, table.totals[:, None])
            meaning = tr("P(column | row) = the count / the row's total")
        elif self.view.value == "counts":
            values = table.probabilities * table.totals[:, None]
            meaning = labelled(self.smoothing.currentText(), tr("probability × the row's total count"))
        self.caption.setText(meaning)
        counts = np.column_stack([table.counts, table.totals]).tolist()
        self._fill(
            self.counts, table, [[f"{count:,}" for count in cells] for cells in counts], table.counts, tr("Row total")
        )
        self._fill(self.smoothed, table, [[*map(shown, cells), ""] for cells in values.tolist()], values, "")
        self._body.setCurrentWidget(self._tables)

    def _fill(self, view: Table, table: CountTable, texts: list[list[str]], values: Array, last_heading: str) -> None:
        """Fill a table, shading each cell by its value. The cells that the sentence itself uses are bold."""
        view.set_headers(["", *map(label, table.words), last_heading])
        view.verticalHeader().setDefaultSectionSize(view.fontMetrics().height() + 3)
        rows = [[context, *cells] for context, cells in zip(table.contexts, texts, strict=True)]
        view.fill(rows, numeric=range(1, len(table.words) + 2))
        strengths = (values / (values.max() or 1)) ** 0.4
        for (place, word), strength in np.ndenumerate(strengths):
            shade = QColor(self._app.theme.colours.accent)
            shade.setAlphaF(0.4 * float(strength))
            view.cell(place, word + 1).setBackground(shade)
            view.emphasise(place, word + 1, (place, word) in table.read)
        header = view.horizontalHeader()
        is_roomy = 4 * view.fontMetrics().height() * view.columnCount() < self.width()
        header.setSectionResizeMode(header.ResizeMode.Stretch if is_roomy else header.ResizeMode.Interactive)

    def _refused(self, error: Exception) -> None:
        self.problem.set_role("problem")
        self.problem.say(explained(error))
        self._body.setCurrentIndex(0)


def _as_count(count: float) -> str:
    return f"{count:,.0f}" if count >= 1000 else f"{count:.3g}"
