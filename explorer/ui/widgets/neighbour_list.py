"""The selected point's neighbours. Where there is a text, each has a passage to hover over and a link that asks why."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QMouseEvent, QPalette
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from explorer.base.messages import tr
from explorer.ui.state.app import App
from explorer.ui.state.requests import EXPLAIN_NEIGHBOUR
from explorer.ui.widgets.passage_tip import PassageTip
from explorer.ui.widgets.word_bars import WordBars

WHY = 5  # the column of the links


class _Link(QStyledItemDelegate):
    """Draws the link in an empty cell, so that it isn't copied with the list."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> None:
        super().initStyleOption(option, index)
        option.text = tr("Why?")
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDisplay
        option.palette.setColor(QPalette.ColorRole.Text, option.palette.color(QPalette.ColorRole.Link))


class NeighbourList(WordBars):
    def __init__(self, app: App) -> None:
        super().__init__(tr("Neighbours"), extras=[tr("Count"), tr("Sure"), ""])
        self._app = app
        self._rows: Sequence[int] = ()
        self._tip = PassageTip(app, self)
        self.setItemDelegateForColumn(WHY, _Link(self))
        self.setMouseTracking(True)
        self.row_picked.connect(self._follow)
        app.theme.staged.connect(self._show_links)

    def stand_for(self, rows: Sequence[int]) -> None:
        """Say which row of the space each line is, once the lines are filled."""
        self._rows = rows
        self._tip.point_at(None)
        for line in range(len(rows)):
            self.cell(line, WHY).setData(Qt.ItemDataRole.AccessibleTextRole, tr("Why?"))
        self._show_links()

    def _show_links(self) -> None:
        view = self._app.view
        has_text = view.run is not None and view.run.corpus.tokens > 0
        is_of_one_word = view.row is not None and view.space is view.vectors
        self.setColumnHidden(WHY, self._app.theme.presenting or not (has_text and is_of_one_word))
        self.resizeColumnsToContents()

    def _follow(self, line: int) -> None:
        if self.currentColumn() == WHY and not self.isColumnHidden(WHY):
            self._app.ask(EXPLAIN_NEIGHBOUR, self.cell(line, 0).text())
        else:
            self._app.view.select_row(self._rows[line])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        index = self.indexAt(event.position().toPoint())
        self._tip.point_at(self._rows[index.row()] if index.column() == 0 else None)
        is_on_link = index.column() == WHY
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if is_on_link else Qt.CursorShape.ArrowCursor)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._tip.point_at(None)
