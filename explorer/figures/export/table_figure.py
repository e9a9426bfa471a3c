"""Any table as a figure: all of its columns and its first rows, however far they scroll on screen."""

from dataclasses import dataclass

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPalette
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem, QTableWidget

from explorer.figures.export.figure import saved

MOST_ROWS = 40
_BORDER, _PADDING = 8, 4  # pixels around the table, and beside a heading


@dataclass(frozen=True, eq=False)
class TableFigure:
    table: QTableWidget
    palette: QPalette

    @property
    def blank(self) -> bool:
        return not self.table.rowCount()

    @property
    def _rows(self) -> range:
        """The rows that are drawn. In a long table, they start at the first one in view."""
        count = self.table.rowCount()
        first = min(max(0, self.table.rowAt(0)), max(0, count - MOST_ROWS))
        return range(first, min(count, first + MOST_ROWS))

    @property
    def _heading(self) -> int:
        header = self.table.horizontalHeader()
        return 0 if header.isHidden() else header.sizeHint().height()

    def natural_size(self) -> QSize:
        height = self._heading + sum(map(self.table.rowHeight, self._rows))
        return QSize(self.table.horizontalHeader().length() + 2 * _BORDER, height + 2 * _BORDER)

    def draw(self, painter: QPainter, size: QSize) -> None:
        """Draw the table as large as fits."""
        whole = self.natural_size()
        scale = min(size.width() / whole.width(), size.height() / whole.height())
        with saved(painter):
            painter.translate((size.width() - scale * whole.width()) / 2, (size.height() - scale * whole.height()) / 2)
            painter.scale(scale, scale)
            painter.translate(_BORDER, _BORDER)
            painter.setFont(self.table.font())
            for column in range(self.table.columnCount()):
                if not self.table.isColumnHidden(column):
                    self._draw_column(painter, column)

    def _draw_column(self, painter: QPainter, column: int) -> None:
        table = self.table
        option = QStyleOptionViewItem()
        left = table.horizontalHeader().sectionPosition(column)
        width = table.columnWidth(column)
        top = self._heading
        if top and (heading := table.horizontalHeaderItem(column)):
            alignment = heading.data(Qt.ItemDataRole.TextAlignmentRole) or table.horizontalHeader().defaultAlignment()
            painter.setPen(self.palette.placeholderText().color())
            painter.drawText(QRect(left + _PADDING, 0, width - 2 * _PADDING, top), alignment, heading.text())
        table.initViewItemOption(option)
        option.palette = self.palette
        option.state = QStyle.StateFlag.State_Enabled
        option.widget = None  # type: ignore[assignment]  # or its style sheet would bring in the screen's colours
        for row in self._rows:
            index = table.model().index(row, column)
            option.rect = QRect(left, top, width, table.rowHeight(row))
            table.itemDelegateForIndex(index).paint(painter, option, index)
            top += table.rowHeight(row)
