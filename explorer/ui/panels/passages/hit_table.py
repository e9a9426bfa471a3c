"""A concordance's lines, aligned on the word. More are fetched as they are scrolled to."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableWidgetItem

from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.questions.concordance import Concordance
from explorer.questions.groups import shown_group
from explorer.sources.resolve import shown_name
from explorer.ui.jobs import Jobs, Latest
from explorer.ui.widgets.basics import tooltip
from explorer.ui.widgets.tables import LEFT, RIGHT, Table

BEFORE, WORD, AFTER, GROUP, DOCUMENT = range(5)
_AT_A_TIME = 100  # lines


class _Look(QStyledItemDelegate):
    """What comes before the word is cut off at its beginning."""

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
            for column, text in enumerate(texts):
                item = QTableWidgetItem(text)
                item.setTextAlignment({BEFORE: RIGHT, WORD: Qt.AlignmentFlag.AlignCenter}.get(column, LEFT))
                item.setToolTip(tooltip(text if column == DOCUMENT else " ".join(texts[:GROUP])))
                self.setItem(row, column, item)
            self.emphasise(row, WORD, True)
        for column, most in ((WORD, 14), (GROUP, 7), (DOCUMENT, 11)):
            self.setColumnWidth(column, min(self.sizeHintForColumn(column), most * self.fontMetrics().height()))
