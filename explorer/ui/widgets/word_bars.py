"""A ranked list of words, each with a number and a bar."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from explorer.base.messages import Message, tr
from explorer.ui.widgets.basics import tooltip
from explorer.ui.widgets.tables import Table
from explorer.ui.wording import Text

_SHARE = Qt.ItemDataRole.UserRole
_SHORTEST_BAR = 3  # lines' heights


class _Bar(QStyledItemDelegate):
    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().paint(painter, option, index)
        thick = max(6, option.fontMetrics.height() // 3 + 1)
        track = QRectF(option.rect.x() + 6, option.rect.center().y() + 1 - thick // 2, option.rect.width() - 12, thick)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for brush, share in ((option.palette.alternateBase(), 1), (option.palette.link(), index.data(_SHARE) or 0)):
            painter.setBrush(brush)
            painter.drawRoundedRect(QRectF(track.x(), track.y(), track.width() * share, track.height()), 3, 3)
        painter.restore()


class WordBars(Table):
    picked = Signal(str)

    def __init__(self, name: Text, extras: Sequence[str] = ()) -> None:
        """Make an empty list. `extras` are the headings of further columns of numbers."""
        super().__init__(name, [Message("Word"), tr("Cosine"), "", *extras] if extras else ())
        self.setColumnCount(3 + len(extras))
        self._has_extra = bool(extras)
        self._wanted_width = 0
        self.shows_first_extra = True
        self.select_by_row()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegateForColumn(2, _Bar(self))
        self.horizontalHeader().setMaximumSectionSize(2000)
        self.row_picked.connect(self._pick)

    @property
    def words(self) -> list[str]:
        return self.texts(0)

    def show_words(
        self,
        found: Sequence[tuple[str, float]],
        shown: Callable[[float], str] = "{:.2f}".format,
        full: float = 1.0,
        extras: Sequence[Sequence[str]] = (),
    ) -> None:
        """List the words with their values. A value of `full` fills a whole bar."""
        self.clearSelection()
        rows = [(word, shown(value), "", *(column[n] for column in extras)) for n, (word, value) in enumerate(found)]
        self.fill(rows, numeric=[1, 3, 4])
        self.horizontalHeader().setVisible(self._has_extra and bool(found))
        for row, (word, value) in enumerate(found):
            self.cell(row, 0).setToolTip(tooltip(word) if len(word) > 20 else "")
            self.cell(row, 2).setData(_SHARE, min(1.0, max(0.0, value / full)) if full else 0.0)

    def set_headings(self, first: str, value: str, extra: str) -> None:
        for column, heading in ((0, first), (1, value), (3, extra)):
            self._set_header(column, heading)

    def resizeColumnsToContents(self) -> None:
        super().resizeColumnsToContents()
        self._wanted_width = self.columnWidth(0)
        self._share_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        """Let the bars give way to long names, and in a narrow panel the first extra column too."""
        line = self.fontMetrics().height()
        self.setColumnHidden(3, not self.shows_first_extra)
        self.setColumnWidth(3, min(self.columnWidth(3), 6 * line))
        if self._room() < min(self._wanted_width, 4 * line):
            self.hideColumn(3)
        room = self._room()
        wanted = max(self._wanted_width, min((4 if self._has_extra else 6) * line, room - _SHORTEST_BAR * line))
        is_crowded = room - wanted < _SHORTEST_BAR * line
        self.setColumnHidden(2, is_crowded)
        self.setColumnWidth(0, max(room, line) if is_crowded else wanted)
        self.setColumnWidth(2, room - wanted)  # a column that stretches would shrink whenever the rows change

    def _room(self) -> int:
        """Measure the width that is left for the words and their bars."""
        return self.viewport().width() - sum(self.columnWidth(n) for n in range(1, self.columnCount()) if n != 2)

    def _pick(self, row: int) -> None:
        self.picked.emit(self.cell(row, 0).text())
