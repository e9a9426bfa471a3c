"""Read-only tables of plain text, which copy to the clipboard."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFont, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from explorer.formats.tables import Cell, cell_text
from explorer.ui.widgets.basics import set_name
from explorer.ui.wording import Text, bind

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_BORDER = 1


def copy_rows(rows: Iterable[Sequence[Cell]]) -> None:
    lines = ("\t".join(" ".join(cell_text(cell).split()) for cell in cells).rstrip("\t") for cells in rows)
    QGuiApplication.clipboard().setText("\n".join(lines))


class Table(QTableWidget):
    row_picked = Signal(int)  # by a click, or with Enter

    def __init__(self, name: Text, headers: Sequence[Text] = (), spaced: bool = False) -> None:
        """Make an empty table. `spaced` keeps columns of like words or figures from reading as one."""
        super().__init__()
        self.spaced = spaced
        set_name(self, name)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.set_lines(1)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setDefaultAlignment(LEFT)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setMaximumSectionSize(600)
        self.set_headers(list(map(str, headers)))
        for column, header in enumerate(headers):
            bind(self, partial(self._set_header, column), header)
        self.cellClicked.connect(self.row_picked)
        self.cellActivated.connect(self.row_picked)

    def set_lines(self, lines: int) -> None:
        """Make each row high enough for this many lines of text."""
        self.verticalHeader().setDefaultSectionSize(lines * self.fontMetrics().height() + 7)

    def set_headers(self, headers: Sequence[str]) -> None:
        self.horizontalHeader().setVisible(bool(headers))
        self.setColumnCount(len(headers))
        for column, text in enumerate(headers):
            self.setHorizontalHeaderItem(column, QTableWidgetItem(text))

    def _set_header(self, column: int, text: str) -> None:
        self.model().setHeaderData(column, Qt.Orientation.Horizontal, text)

    def sizeHintForColumn(self, column: int) -> int:
        gap = self.fontMetrics().height() // 2 if self.spaced else 0
        return super().sizeHintForColumn(column) + gap

    def select_by_row(self) -> None:
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)

    def show_row(self, row: int | None) -> None:
        if row is None:
            self.clearSelection()
        else:
            self.selectRow(row)

    def emphasise(self, row: int, column: int, bold: bool) -> None:
        font = QFont()  # which leaves all else to the table's
        font.setBold(bold)
        self.cell(row, column).setFont(font)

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

    def fit_width(self, most: int = 600) -> None:
        self.setFixedWidth(
            min(most, self.horizontalHeader().length() + self.verticalScrollBar().sizeHint().width() + 2 * _BORDER)
        )

    def fit_height(self, most: int = 0) -> None:
        """Take just the height of the rows, or of the first `most`."""
        header = 0 if self.horizontalHeader().isHidden() else self.horizontalHeader().sizeHint().height()
        rows = min(self.rowCount(), most or self.rowCount()) * self.verticalHeader().defaultSectionSize()
        scroll_bar = self.horizontalScrollBar().sizeHint().height() if most else 0
        self.setFixedHeight(header + rows + scroll_bar + 2 * _BORDER)

    def copy(self) -> None:
        """Copy the selected rows if there are several, or else all rows."""
        rows = sorted({index.row() for index in self.selectedIndexes()})
        chosen = rows if len(rows) > 1 else range(self.rowCount())
        columns = range(self.columnCount())
        copy_rows([self.cell(row, column).text() for column in columns] for row in chosen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)
