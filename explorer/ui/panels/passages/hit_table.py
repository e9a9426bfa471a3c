"""A concordance's lines, which are fetched as they are scrolled to, and one hit in its document."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QPalette, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QPlainTextEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidgetItem,
    QWidget,
)

from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.questions.concordance import Concordance
from explorer.questions.excerpts import Passage
from explorer.questions.groups import shown_group
from explorer.sources.resolve import shown_name
from explorer.ui.jobs import Jobs, Latest
from explorer.ui.theme import MEDIUM, Theme
from explorer.ui.widgets.basics import Elided, column, tooltip
from explorer.ui.widgets.tables import LEFT, RIGHT, Table

BEFORE, WORD, AFTER, GROUP, DOCUMENT = range(5)
_AT_A_TIME = 100  # lines


class _Look(QStyledItemDelegate):
    """Cuts off the text before the word at its beginning, and colours the word."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> None:
        super().initStyleOption(option, index)
        if index.column() == BEFORE:
            option.textElideMode = Qt.TextElideMode.ElideLeft
        elif index.column() != AFTER:
            option.textElideMode = Qt.TextElideMode.ElideMiddle  # a name often ends in its year or chapter
            role = QPalette.ColorRole.Link if index.column() == WORD else QPalette.ColorRole.PlaceholderText
            option.palette.setColor(QPalette.ColorRole.Text, option.palette.color(role))


class HitTable(Table):
    def __init__(self, jobs: Jobs) -> None:
        super().__init__(tr("Passages"))
        self.found: Concordance | None = None
        self._fetching = Latest(jobs)
        self.setColumnCount(DOCUMENT + 1)
        self.select_by_row()
        self.setItemDelegate(_Look(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for side in (BEFORE, AFTER):
            self.horizontalHeader().setSectionResizeMode(side, QHeaderView.ResizeMode.Stretch)
        self.verticalScrollBar().valueChanged.connect(self._fetch_if_near_the_end)

    def show_hits(self, found: Concordance | None) -> None:
        self._fetching.cancel()
        self.found = None  # or emptying the table would fetch
        self.setRowCount(0)
        self.found = found
        if found:
            self.setColumnHidden(GROUP, len(found.grouping.groups) < 2)
            self.setColumnHidden(DOCUMENT, len(found.grouping.of_document) < 2)
            self._fetch(found)

    def _fetch_if_near_the_end(self, place: int) -> None:
        bar = self.verticalScrollBar()
        if self.found and not self._fetching.busy and place > bar.maximum() - 2 * bar.pageStep():
            self._fetch(self.found)

    def _fetch(self, found: Concordance) -> None:
        wanted = range(self.rowCount(), min(found.total, self.rowCount() + _AT_A_TIME))

        def lines(reporter: Reporter) -> list[list[str]]:
            made = []
            for hit in wanted:
                reporter.check()
                before, word, after, document = (" ".join(part.split()) for part in found.passage(hit))
                made.append([before, word, after, shown_group(found.group_of(hit)), shown_name(document)])
            return made

        if wanted:
            self._fetching.ask(lines, self._append)

    def _append(self, lines: list[list[str]]) -> None:
        first = self.rowCount()
        self.setRowCount(first + len(lines))
        for row, texts in enumerate(lines, first):
            for place, text in enumerate(texts):
                item = QTableWidgetItem(text)
                item.setTextAlignment({BEFORE: RIGHT, WORD: Qt.AlignmentFlag.AlignCenter}.get(place, LEFT))
                item.setToolTip(tooltip(text if place == DOCUMENT else " ".join(texts[:GROUP])))
                self.setItem(row, place, item)
            self.emphasise(row, WORD, True)
        for place, most in ((WORD, 14), (GROUP, 7), (DOCUMENT, 11)):
            self.setColumnWidth(place, min(self.sizeHintForColumn(place), most * self.fontMetrics().height()))


class DocumentView(QDialog):
    """A dialog that stays open beside the window, and shows each hit that is opened."""

    def __init__(self, parent: QWidget, theme: Theme) -> None:
        super().__init__(parent)
        self._theme = theme
        self.setWindowTitle(tr("The passage in its document"))
        self.name = Elided(role="title")
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setAccessibleName(self.windowTitle())
        self.setLayout(column(self.name, self.text, margin=MEDIUM))
        self.resize(42 * self.fontMetrics().height(), 30 * self.fontMetrics().height())

    def show_passage(self, passage: Passage) -> None:
        marked = QTextCharFormat()
        marked.setBackground(QColor(self._theme.colours.accent))
        marked.setForeground(QColor(self._theme.colours.on_accent))
        self.name.setText(passage.document)
        self.text.clear()
        cursor = QTextCursor(self.text.document())
        cursor.insertText(passage.before, QTextCharFormat())
        cursor.insertText(passage.word, marked)
        place = cursor.position()
        cursor.insertText(passage.after, QTextCharFormat())
        cursor.setPosition(place)
        self.show()
        self.text.setTextCursor(cursor)
        self.text.centerCursor()
