"""A view of a table that makes a cell only when it is drawn, so that a million rows cost what a screenful does."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QLocale, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QStyledItemDelegate, QTableView

from explorer.base.arrays import Array
from explorer.base.messages import Message, tr
from explorer.tables.column import NUMBERS
from explorer.tables.table import Table
from explorer.ui.state.app import App
from explorer.ui.widgets.basics import set_name, tooltip
from explorer.ui.widgets.tables import LEFT, RIGHT, copy_rows

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_NO_PARENT = QModelIndex()
_LONGEST = 400  # characters of a cell. The card has the rest
_MEASURED = 30  # rows, which give the columns their widths
_WIDEST = 40  # lines' heights
_MOST_COPIED = 10_000  # rows


class RowsModel(QAbstractTableModel):
    """A *line* is a place in the list, and shows one row of the table. The first column is that row's number."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self.table = Table((), 0)
        self.rows: Array = np.empty(0, np.int64)  # for each line
        self._arrows: dict[int, str] = {}  # after the heading of the column that the lines are sorted by

    def show_rows(self, table: Table, rows: Array) -> None:
        self.beginResetModel()
        self.table = table
        self.rows = rows
        self.endResetModel()

    def mark_order(self, column: int, order: Qt.SortOrder) -> None:
        """Put an arrow into a heading. Qt's own would cover one that is aligned to the right."""
        self._arrows = {column: " ↓" if order == Qt.SortOrder.DescendingOrder else " ↑"}
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, max(0, self.columnCount() - 1))

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return 1 + len(self.table.columns) if len(self.table) else 0

    def cell(self, row: int, column: int) -> str:
        return self.table.columns[column - 1].cell(row) if column else str(row)

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        return LEFT if column and self.table.columns[column - 1].kind != NUMBERS else RIGHT

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical or section >= self.columnCount():
            return None
        if role == Role.DisplayRole:
            name = self.table.columns[section - 1].title if section else tr("Row")
            return name + self._arrows.get(section, "")
        return self._alignment(section) if role == Role.TextAlignmentRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        row = int(self.rows[index.row()])
        colours = self._app.theme.colours
        if role == Role.DisplayRole:
            cell = " ".join(self.cell(row, index.column())[:_LONGEST].split())
            return self.table.columns[index.column() - 1].shown(cell) if index.column() else cell
        if role == Role.ToolTipRole:
            cell = self.cell(row, index.column())
            return tooltip(cell[:_LONGEST]) if len(cell) > 30 else None
        if role == Role.TextAlignmentRole:
            return self._alignment(index.column())
        if role == Role.ForegroundRole and row == self._app.view.row:
            return QColor(colours.on_accent)
        if role == Role.BackgroundRole and row == self._app.view.row:
            return QColor(colours.accent)
        if role == Role.BackgroundRole and self._app.selection.holds(row):
            return QColor(colours.tint)
        return None


class _Padded(QStyledItemDelegate):
    """Keeps a number from running into the text in the next column."""

    def displayText(self, value: Any, locale: QLocale | QLocale.Language) -> str:
        return f" {value} "


class RowsView(QTableView):
    """Draws the shared selection in place of one of Qt's, which would ask the model about every row that it holds."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._anchor = 0  # the line from which Shift extends the selection
        self.is_selecting = False  # the selection is being changed from here, so the lines must stay where they are
        self.lines = RowsModel(app)
        self.setModel(self.lines)
        self.setItemDelegate(_Padded(self))
        set_name(self, Message("Table of the {points}"))
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 5)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().sortIndicatorChanged.connect(self.lines.mark_order)
        self.horizontalHeader().setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        app.selection.changed.connect(self.viewport().update)
        app.view.word_changed.connect(self.viewport().update)

    def show_rows(self, table: Table, rows: Array) -> None:
        """List these rows. The columns that were there keep their widths."""
        before = self.lines.table
        widths = {each: self.columnWidth(place) for place, each in enumerate(before, 1)}
        if not np.array_equal(rows, self.lines.rows):
            self._anchor = 0
        self.lines.show_rows(table, rows)
        sample = np.linspace(0, len(table) - 1, min(_MEASURED, len(table)), dtype=int).tolist()
        for place, each in enumerate([None, *table] if len(table) else []):
            self.setColumnWidth(place, widths[each] if each in widths else self._width_for(place, sample))

    def _width_for(self, column: int, rows: list[int]) -> int:
        metrics = self.fontMetrics()
        heading = metrics.horizontalAdvance(self.lines.headerData(column, Qt.Orientation.Horizontal))
        widest = max(metrics.horizontalAdvance(self.lines.cell(row, column)[:120]) for row in rows)
        return min(max(heading, widest) + 2 * metrics.height(), _WIDEST * metrics.height())

    def go_to(self, row: int) -> bool:
        """Scroll to a row, and tell whether it is listed."""
        lines = np.flatnonzero(self.lines.rows == row)
        if len(lines):
            self._anchor = int(lines[0])
            index = self.lines.index(self._anchor, max(0, self.columnAt(0)))
            across = self.horizontalScrollBar().value()
            self.setCurrentIndex(index)
            self.scrollTo(index)
            self.horizontalScrollBar().setValue(across)
        return bool(len(lines))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            self._pick(index.row(), event.modifiers())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex().row()
        if event.matches(QKeySequence.StandardKey.SelectAll):
            self._choose(self.lines.rows)
        elif event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif event.key() == Qt.Key.Key_Space and before >= 0:
            self._pick(before, Qt.KeyboardModifier.ControlModifier)
        else:
            super().keyPressEvent(event)
            if self.currentIndex().row() != before:
                self._pick(self.currentIndex().row(), event.modifiers() & Qt.KeyboardModifier.ShiftModifier)

    def keyboardSearch(self, search: str) -> None:
        """Do nothing, where Qt would look through every line for a typed letter."""

    def _pick(self, line: int, modifiers: Qt.KeyboardModifier) -> None:
        """Show a line's point. Shift selects the lines up to it, and Ctrl adds it to the selection or takes it out."""
        row = int(self.lines.rows[line])
        selected = self._app.selection.rows
        in_focus = self._app.view.row
        if modifiers & Qt.KeyboardModifier.ShiftModifier:
            self._choose(self.lines.rows[min(line, self._anchor) : max(line, self._anchor) + 1])
        elif modifiers & Qt.KeyboardModifier.ControlModifier:
            if not len(selected) and in_focus not in (None, row):
                selected = np.array([in_focus])
            self._choose(np.setxor1d(selected, [row], assume_unique=True))
        else:
            self._anchor = line
            self._app.view.select_row(row)

    def _choose(self, rows: Array) -> None:
        self.is_selecting = True
        self._app.selection.choose(rows)
        self.is_selecting = False

    def _copy(self) -> None:
        """Copy the selected rows, or else the row of the selected point."""
        rows = self._app.selection.rows[:_MOST_COPIED].tolist()
        if not rows and self._app.view.row is not None:
            rows = [self._app.view.row]
        columns = range(self.lines.columnCount())
        if rows and columns:
            cells = ([self.lines.cell(row, column) for column in columns] for row in rows)
            copy_rows([["row", *self.lines.table.names], *cells])
            self._app.told.emit(tr("Copied {count} {points}.", count=len(rows)))
