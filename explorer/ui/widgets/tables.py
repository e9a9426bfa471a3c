"""Read-only tables of plain text, which copy to the clipboard."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from explorer.formats.tables import Cell, cell_text

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def copy_rows(rows: Iterable[Sequence[Cell]]) -> None:
    lines = ("\t".join(" ".join(cell_text(cell).split()) for cell in cells).rstrip("\t") for cells in rows)
    QGuiApplication.clipboard().setText("\n".join(lines))


class Table(QTableWidget):
    def __init__(self, name: str, headers: Sequence[str] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setVisible(bool(headers))
        self.horizontalHeader().setDefaultAlignment(LEFT)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setMaximumSectionSize(600)
        self.setColumnCount(len(headers))
        self.setHorizontalHeaderLabels(list(headers))

    def fill(self, rows: Sequence[Sequence[str]], numeric: Sequence[int] = ()) -> None:
        self.setRowCount(len(rows))
        self.setColumnCount(max(map(len, rows), default=self.columnCount()))
        for column in numeric:
            if header := self.horizontalHeaderItem(column):
                header.setTextAlignment(RIGHT)
        for row, texts in enumerate(rows):
            for column in range(self.columnCount()):
                item = QTableWidgetItem(texts[column] if column < len(texts) else "")
                item.setTextAlignment(RIGHT if column in numeric else LEFT)
                self.setItem(row, column, item)
        self.resizeColumnsToContents()

    def cell(self, row: int, column: int) -> QTableWidgetItem:
        item = self.item(row, column)
        assert item is not None
        return item

    def texts(self, column: int) -> list[str]:
        return [self.cell(row, column).text() for row in range(self.rowCount())]

    def fit_height(self) -> None:
        """Take just the height of the rows, in a place that does the scrolling."""
        header = 0 if self.horizontalHeader().isHidden() else self.horizontalHeader().sizeHint().height()
        self.setFixedHeight(header + self.verticalHeader().length() + 2)

    def copy(self) -> None:
        """The selected rows if there are several, or else all."""
        rows = sorted({index.row() for index in self.selectedIndexes()})
        chosen, columns = rows if len(rows) > 1 else range(self.rowCount()), range(self.columnCount())
        copy_rows([self.cell(row, column).text() for column in columns] for row in chosen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)
