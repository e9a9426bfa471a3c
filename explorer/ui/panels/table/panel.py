"""Every point as a line of a table, with a search, the filter, the tags and an export."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.spaces.space import Space
from explorer.tables.column import CATEGORIES, DATES, NUMBERS
from explorer.tables.conditions import Condition, parse_conditions, untitled, written_filter
from explorer.tables.listing import rows_containing, sorted_rows
from explorer.tables.table import Table
from explorer.ui.jobs import Latest, explained
from explorer.ui.panels.table.rows import RowsView
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State, number
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import STRETCH, Elided, Notice, begin_at, button, column, line_edit, row, set_tip
from explorer.ui.widgets.chips import Chips
from explorer.ui.widgets.lazy import LazyPanel
from explorer.ui.widgets.selection_bars import export_rows


@dataclass(frozen=True)
class _Wanted:
    """Which rows to list, and in what order."""

    space: Space
    shown: Array | None
    search: str
    sorted_by: int  # a column of the view, whose first is the row's number
    descending: bool
    first: Array  # the rows that go above the others


class TablePanel(LazyPanel):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._selection = app.selection
        self._listing = Latest(app.jobs)
        self._first = app.selection.rows
        self._is_seeking = False  # the selected point wasn't listed, and is scrolled to once it is
        self._tags: dict[str, str] = {}  # by the text of their chips
        self.search = line_edit(tr("Search every column"), tr("Search every column"))
        self.filter = line_edit(tr("Filter"), tr("Filter"))
        set_tip(self.filter, tr("A column, a sign and a value, as in year>1945; party=Whig; title~report"))
        self.count = Elided(role="muted")
        self.export_button = button(
            tr("Export…"), self._export, tip=tr("Write these rows to a CSV file, with every column and the tags")
        )
        self.problem = Notice()
        self.tags = Chips()
        self.table = RowsView(app)
        for field, lines in ((self.search, 11), (self.filter, 15)):
            field.setClearButtonEnabled(True)
            field.setFixedWidth(lines * self.fontMetrics().height())

        top = row(
            self.search, self.filter, self.count, self.tags, STRETCH, self.export_button, grow=self.tags, spacing=SMALL
        )
        self.setLayout(column(top, self.problem, self.table, grow=self.table, margin=MEDIUM, spacing=SMALL))
        begin_at(self, self.search)

        self.search.textChanged.connect(self.refresh)
        self.filter.returnPressed.connect(self._apply_filter)
        self.filter.textEdited.connect(lambda text: None if text else self._apply_filter())
        self.tags.chosen.connect(lambda chip: app.selection.choose_tagged(self._tags[chip]))
        self.table.horizontalHeader().sortIndicatorChanged.connect(self.refresh)
        app.selection.changed.connect(self._follow_selection)
        app.selection.filter_changed.connect(self._follow_filter)
        app.selection.filter_refused.connect(self.problem.say)
        app.view.word_changed.connect(self._follow_point)
        app.view.vectors_changed.connect(self._follow_space)
        app.runs.tags_changed.connect(self.refresh)
        self._follow_filter()
        self._is_seeking = app.view.row is not None

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_seeking:
            self.refresh()
        super().showEvent(event)

    def state(self) -> dict[str, str]:
        header = self.table.horizontalHeader()
        order = "descending" if self._descending else ""
        return {"search": self.search.text(), "sorted": str(header.sortIndicatorSection()), "order": order}

    def restore(self, state: State) -> None:
        order = Qt.SortOrder.DescendingOrder if state.get("order") else Qt.SortOrder.AscendingOrder
        self.table.horizontalHeader().setSortIndicator(int(number(state, "sorted", 0, 10_000, 0)), order)
        self.search.setText(state.get("search", ""))

    @property
    def _descending(self) -> bool:
        return self.table.horizontalHeader().sortIndicatorOrder() == Qt.SortOrder.DescendingOrder

    def _follow_space(self) -> None:
        if self._app.view.space is None:
            self.table.show_rows(Table((), 0), np.empty(0, np.int64))
            self.restore({})
        self.refresh()

    def _follow_filter(self) -> None:
        self.filter.setText(self._selection.written(self._selection.conditions))
        self.refresh()

    def _follow_selection(self) -> None:
        if not self.table.is_selecting:
            self._first = self._selection.rows
            self.table.scrollToTop()
            self.refresh()

    def _follow_point(self) -> None:
        """Scroll to the selected point. A search that hides it gives way."""
        row = self._app.view.row
        self._is_seeking = row is not None and not (self.isVisible() and self.table.go_to(row))
        if self._is_seeking and self.isVisible():
            self.search.clear()

    def _apply_filter(self) -> None:
        """Apply what was typed. A condition that was clicked elsewhere, and is still spelled so, stays exact."""
        self.problem.say("")
        typed = self.filter.text()
        kept = []
        for condition in self._selection.conditions:
            before, found, after = f"; {typed}; ".partition(f"; {self._selection.written([condition])}; ")
            if found:
                kept.append(condition)
                typed = f"{before}; {after}"
        try:
            added = [untitled(condition, self.table.lines.table) for condition in parse_conditions(typed)]
            self._selection.set_filter([*kept, *added])
        except LexiscopeError as error:
            self.problem.say(explained(error))

    def work(self) -> None:
        space = self._app.view.space
        self._offer_tags(space)
        for control in (self.search, self.filter):
            control.setEnabled(space is not None)
        if space is None:
            self._listing.cancel()
            self.export_button.setEnabled(False)
            self.count.setText(self._app.view.why_no_vectors(tr("Train a model or open vectors to list them here.")))
            return
        sorted_by = self.table.horizontalHeader().sortIndicatorSection()
        wanted = _Wanted(space, self._selection.shown, self.search.text(), sorted_by, self._descending, self._first)
        self._listing.ask(partial(_listed, wanted), self._show, lambda error: self.problem.say(explained(error)))

    def _offer_tags(self, space: Space | None) -> None:
        tags = space.tags.items() if space else ()
        self._tags = {f"{name} ({len(rows):,})": name for name, rows in tags}
        self.tags.offer(list(self._tags))

    def _show(self, listed: tuple[Table, Array]) -> None:
        table, rows = listed
        is_same_order = np.array_equal(rows, self.table.lines.rows)
        scrolled = self.table.verticalScrollBar().value()
        line = self.table.currentIndex().row()
        self.table.show_rows(table, rows)
        self.problem.say("")
        self.filter.setPlaceholderText(_invitation_to_filter(table))
        self.count.setText(tr("{shown} of {total}", shown=len(rows), total=len(table)))
        self.export_button.setText(tr("Export all {count}…", count=len(rows)))  # unlike the selection's Export
        self.export_button.setEnabled(len(rows) > 0)
        if is_same_order:  # as after tagging, when the user is working down the list
            self.table.setCurrentIndex(self.table.lines.index(line, 0))
            self.table.verticalScrollBar().setValue(scrolled)
        else:
            self.table.scrollToTop()
        if self._is_seeking and self._app.view.row is not None:
            self.table.go_to(self._app.view.row)
        self._is_seeking = False

    def _export(self) -> None:
        export_rows(self, self._app, self.table.lines.rows, "rows.csv")


def _invitation_to_filter(table: Table) -> str:
    signs = {NUMBERS: ">", DATES: ">", CATEGORIES: "="}
    middle = len(table) // 2
    column = next((each for each in table if each.kind in signs and each.cell(middle)), None)
    if column is None:
        return tr("Filter")
    example = Condition(column.name, signs[column.kind], column.cell(middle))
    return tr("Filter, such as {example}", example=written_filter([example], table))


def _listed(wanted: _Wanted, reporter: Reporter) -> tuple[Table, Array]:
    table = wanted.space.table
    _ = table.types  # or the window's thread would type the columns
    found = rows_containing(table, wanted.search)
    rows = np.flatnonzero(found if wanted.shown is None else found & wanted.shown)
    reporter.check()
    if 0 < wanted.sorted_by <= len(table.columns):
        rows = sorted_rows(table.columns[wanted.sorted_by - 1], rows, wanted.descending)
    elif wanted.descending:
        rows = rows[::-1]
    is_first = np.isin(rows, wanted.first)
    return table, np.concatenate([rows[is_first], rows[~is_first]])
