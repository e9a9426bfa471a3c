"""Small charts of the columns of the space on show. Only the few that are listed are ever counted."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtWidgets import QWidget

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import shortened, tr
from explorer.base.reporter import Reporter
from explorer.spaces.bins import Bins, Histogram, bins_of, is_worth_a_chart
from explorer.spaces.space import Space
from explorer.tables.column import Column
from explorer.ui.jobs import Latest
from explorer.ui.plots.columns import BarChart, HistogramChart, Tally
from explorer.ui.state.app import App
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import STRETCH, Choice, Elided, Notice, column, holding, scrolling, set_name
from explorer.ui.widgets.lazy import LazyPanel

_MOST_CHARTS = 10
_LONGEST_NAME = 40  # characters of a column's name in the list


def tally_columns(
    space: Space, asked: Sequence[str], selected: Array, shown: Array | None, reporter: Reporter
) -> tuple[list[Tally], list[str]]:
    """Count the columns that were asked for, then the tags and the first others that are worth a chart.

    The part that stands out is the `selected` rows, or else all, as far as the filter has them `shown`.
    Also say why a column that was asked for can't be read.
    """
    table = space.table
    rows = selected if len(selected) else None
    if shown is not None:
        rows = np.flatnonzero(shown) if rows is None else rows[shown[rows]]
    names = [name for name in dict.fromkeys([*asked, space.tags_column, *table.names]) if name in table.names]
    tallies: list[Tally] = []
    problems = []
    for name in names:
        reporter.check()
        if len(tallies) == _MOST_CHARTS:
            break
        each = table[name]
        if name not in asked and not is_worth_a_chart(each):
            continue
        try:
            bins = bins_of(space, each)
        except LexiscopeError as error:
            problems.append(str(error))
            continue
        part = None if rows is None else bins.count(np.bincount(each.codes[rows], minlength=len(each.written)))
        tallies.append(Tally(each.title, bins, bins.count(each.counts), part))
    return tallies, problems


class ColumnCharts(LazyPanel):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._request = Latest(app.jobs)
        self._asked: list[str] = []  # the columns that the user has added, the latest first
        self.charts: dict[str, BarChart | HistogramChart] = {}
        self._listed: list[tuple[str, str, type[Bins]]] = []  # each chart's column, title and kind
        self.more = Choice(tr("Chart another column"), {})
        self.note = Notice("muted")
        self._area = scrolling(column())
        self.setLayout(column(self.note, self._area, self.more, grow=self._area, spacing=SMALL))
        self.more.activated.connect(self._add)
        selection = app.selection
        for signal in (app.view.vectors_changed, app.runs.tags_changed, selection.changed, selection.filter_changed):
            signal.connect(self.refresh)
        selection.colour_column_changed.connect(self.update)

    def work(self) -> None:
        space = self._app.view.space
        if space is None or self._app.view.run is None:
            self._request.cancel()
            self._show((), ([], []))
        else:
            selection = self._app.selection
            work = partial(tally_columns, space, self._asked, selection.rows, selection.shown)
            self._request.ask(work, lambda found: self._show(space.table.columns, found), title=tr("Charts"))

    def _add(self) -> None:
        if self.more.currentIndex() > 0:
            self._asked = [self.more.value.removeprefix("+"), *self._asked]
            self.more.setCurrentIndex(0)
            self.refresh()

    def _show(self, columns: Sequence[Column], found: tuple[list[Tally], list[str]]) -> None:
        tallies, problems = found
        listed = [(tally.bins.column, _title(tally), type(tally.bins)) for tally in tallies]
        if listed == self._listed:  # the same widgets stay, and with them the keyboard and the scrolling
            for tally in tallies:
                self.charts[tally.bins.column].show_tally(tally)
        else:
            self._listed = listed
            self._build(tallies)
        others = {
            "+" + each.name: shortened(each.title, _LONGEST_NAME) for each in columns if each.name not in self.charts
        }
        self.more.offer({"": tr("Chart another column…")} | others)
        self.more.setVisible(bool(others))
        if not tallies and not problems and self._app.view.run and self._app.view.space is not None:
            problems = [tr("No column has categories, numbers or dates to chart.")]
        self.note.say("\n".join(problems[:1]))

    def _build(self, tallies: Sequence[Tally]) -> None:
        self.charts = {}
        parts: list[QWidget] = []
        for tally in tallies:
            chart = (HistogramChart if isinstance(tally.bins, Histogram) else BarChart)(self._app, tally)
            set_name(chart, tr("Chart of “{column}”", column=tally.title))
            self.charts[tally.bins.column] = chart
            parts.append(holding(column(Elided(_title(tally), "heading"), chart, spacing=2)))
        layout = column(*parts, STRETCH, spacing=MEDIUM)
        layout.setContentsMargins(0, 0, SMALL, 0)
        self._area.setWidget(holding(layout))
        before: QWidget = self._area
        for chart in self.charts.values():
            QWidget.setTabOrder(before, chart)
            before = chart


def _title(tally: Tally) -> str:
    is_logarithmic = isinstance(tally.bins, Histogram) and tally.bins.intervals.logarithmic
    return tr("{column} (log scale)", column=tally.title) if is_logarithmic else tally.title
