"""The Counts tab: an n-gram run's counts and probabilities for chosen words, under any smoothing."""

import numpy as np
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QStackedLayout, QWidget

from explorer.analysis.count_table import CountTable, count_table
from explorer.analysis.suggestions import example_sentence
from explorer.base.arrays import Array
from explorer.base.messages import format_probability, labelled, tr, translated
from explorer.base.settings import describe
from explorer.rendering.scene import label
from explorer.runs.run import Run
from explorer.ui.jobs import Latest, explained
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.ui.theme import LARGE, MEDIUM, SMALL
from explorer.ui.widgets.basics import Choice, Elided, Hint, Notice, begin_at, column, holding, row, tooltip
from explorer.ui.widgets.tables import Table


class CountsPanel(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app, self._request = app, Latest(app.jobs)
        self._run: Run | None = None
        self.input, self.problem = QLineEdit(placeholderText=tr("A few words")), Notice()
        self.input.setAccessibleName(tr("The table's words"))
        self.order, self.smoothing = Choice(tr("Order"), {}), Choice(tr("Smoothing"), {})
        self.view = Choice(
            tr("What the second table shows"), {"probabilities": tr("Probabilities"), "counts": tr("Smoothed counts")}
        )
        self.counts, self.smoothed = Table(tr("Counts")), Table(tr("Probabilities"))
        self._captions = (Elided(tr("How often the column's word follows the row's"), "muted"), Elided(role="muted"))
        tables = row(
            *(column(*pair, spacing=0) for pair in zip(self._captions, (self.counts, self.smoothed), strict=True)),
            spacing=LARGE,
        )
        tables.setStretch(0, 4)
        tables.setStretch(1, 5)
        app.theme.hide_on_stage(self.order, self.smoothing, self.view)
        app.theme.staged.connect(self._arrange)
        self._tables = tables
        controls = row(self.input, self.order, self.smoothing, self.view, grow=self.input)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(
            Hint(tr("Train or choose an n-gram run to see its counts, and what each smoothing makes of them."))
        )
        self._pages.addWidget(
            holding(column(controls, self.problem, tables, grow=tables, margin=MEDIUM, spacing=SMALL))
        )
        begin_at(self, self.input)
        self.input.editingFinished.connect(self._ask)
        for choice in (self.order, self.smoothing, self.view):
            choice.activated.connect(self._ask)
        app.runs.chosen.connect(self._show_run)

    def _arrange(self, presenting: bool) -> None:
        """In large type the tables are too wide to lie side by side."""
        ways = QBoxLayout.Direction
        self._tables.setDirection(ways.TopToBottom if presenting else ways.LeftToRight)
        self._tables.setStretch(0, 5 if presenting else 4)
        self._spread()

    def _spread(self) -> None:
        for view in (self.counts, self.smoothed):
            header = view.horizontalHeader()
            room = (
                self._app.theme.presenting
                and 4 * view.fontMetrics().height() * view.columnCount() < self.screen().size().width()
            )
            header.setSectionResizeMode(header.ResizeMode.Stretch if room else header.ResizeMode.Interactive)

    def state(self) -> dict[str, str]:
        choices = {"order": self.order.value, "smoothing": self.smoothing.value, "view": self.view.value}
        return {"words": self.input.text()} | choices

    def restore(self, state: State) -> None:
        self.input.setText(state.get("words") or self.input.text())
        for key, choice in (("order", self.order), ("smoothing", self.smoothing), ("view", self.view)):
            if choice.findData(state.get(key, "")) >= 0:
                choice.show_value(state[key])
        if self._run is not None and self._run is self._app.runs.current:
            self._ask()

    def _show_run(self) -> None:
        run, before = self._app.runs.current, self._run
        self._request.cancel()
        self._pages.setCurrentIndex(0)
        if not isinstance(run, Run) or not (counted := run.trained.count_tables):
            return
        self._run = run
        self._pages.setCurrentIndex(1)
        if before is None or before.corpus is not run.corpus:
            self.input.setText(example_sentence(run.corpus))
        self.order.offer({str(order): tr("Order {order}", order=order) for order in range(1, counted.order + 1)})
        self.order.show_value("2")
        smoothing = next(each for each in describe(run.entry.settings) if each.name == "smoothing")
        self.smoothing.offer(translated(smoothing.choices))
        self.smoothing.setToolTip(tooltip(tr(smoothing.help)))
        self.smoothing.show_value(run.settings["smoothing"])
        self._ask()

    def _ask(self) -> None:
        if run := self._run:
            words, order, smoothing = self.input.text(), int(self.order.value), self.smoothing.value
            self._request.ask(
                lambda _: count_table(run, words, order=order, smoothing=smoothing, titles=True),
                self._show,
                self._refused,
                tr("Counts"),
            )

    def _show(self, table: CountTable) -> None:
        self.problem.say("")
        as_counts = self.view.value == "counts"
        smoothed = table.probabilities * table.totals[:, None] if as_counts else table.probabilities
        meaning = tr("probability × the row's total count") if as_counts else tr("P(column | row)")
        self._captions[1].setText(labelled(self.smoothing.currentText(), meaning))
        shown = (
            (lambda value: f"{value:,.0f}" if value >= 1000 else f"{value:.3g}") if as_counts else format_probability
        )
        self._fill(
            self.counts, table, [[f"{count:,}" for count in counts] for counts in table.counts.tolist()], table.counts
        )
        self._fill(self.smoothed, table, [list(map(shown, values)) for values in smoothed.tolist()], smoothed)
        self._spread()

    def _fill(self, view: Table, table: CountTable, texts: list[list[str]], values: Array) -> None:
        view.setColumnCount(len(table.words) + 1)
        view.setHorizontalHeaderLabels(["", *map(label, table.words)])
        view.horizontalHeader().show()
        view.fill(
            [[context, *cells] for context, cells in zip(table.contexts, texts, strict=True)],
            numeric=range(1, len(table.words) + 1),
        )
        strengths = (values / (values.max() or 1)) ** 0.4
        for (place, word), strength in np.ndenumerate(strengths):
            shade = QColor(self._app.theme.colours.accent)
            shade.setAlphaF(0.4 * float(strength))
            view.cell(place, word + 1).setBackground(shade)

    def _refused(self, error: Exception) -> None:
        self.problem.say(explained(error))
        for view in (self.counts, self.smoothed):
            view.setRowCount(0)
            view.setColumnCount(0)
