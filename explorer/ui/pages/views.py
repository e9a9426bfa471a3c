"""The parts that show a finding: its chart, whose points lead to passages, and the list of its words."""

from collections.abc import Callable
from typing import Generic, TypeVar, cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.questions.finding import Finding, Lead
from explorer.questions.leads import Leading
from explorer.questions.neighbourhoods import WordFinding
from explorer.ui.export.figure_menu import offer_figure
from explorer.ui.plots.chart import ChartPlot
from explorer.ui.state.app import App
from explorer.ui.state.requests import SHOW_PASSAGES
from explorer.ui.theme import SMALL
from explorer.ui.widgets.basics import column, scrolling
from explorer.ui.widgets.tables import Table
from explorer.ui.widgets.word_input import WordInput
from explorer.ui.wording import Text

OfWords = TypeVar("OfWords", bound=WordFinding)
_MOST_ON_STAGE = 10  # rows of a chart in the audience's type. More get the presenter's


def exportable_chart(app: App, title: Text, file_name: str) -> ChartPlot:
    chart = ChartPlot(app.theme, title)
    chart.setObjectName(file_name)
    offer_figure(chart, app, file_name)
    return chart


class FindingChart(QWidget):
    """A finding's chart. It scrolls when it has more rows than fit, and a click on a point shows its passages."""

    def __init__(self, app: App, title: Text, file_name: str) -> None:
        super().__init__()
        self._app = app
        self._finding: Finding | None = None
        self.plot = exportable_chart(app, title, file_name)
        self.plot.led.connect(self.follow)
        self.setLayout(column(scrolling(column(self.plot))))
        self.setMinimumWidth(self.plot.minimumWidth() + 12)

    def draw(self, finding: Finding, word: str | None = None) -> None:
        self._finding = finding
        chart = finding.chart(word)
        is_crowded = chart.rows > _MOST_ON_STAGE
        self.plot.setProperty("aside", is_crowded)
        self.plot.setStyleSheet(f"/* {is_crowded} */")  # which has Qt look at the property again
        self.plot.show_chart(chart)
        self.plot.setMinimumHeight(self.plot.rows_height)

    def follow(self, lead: Lead) -> None:
        self._app.ask(SHOW_PASSAGES, cast(Leading, self._finding), lead)  # no other kind has leads


class WordList(QWidget, Generic[OfWords]):
    """The words of a finding, under a search box. It follows the selected word, where the finding knows it."""

    changed = Signal()  # time to call `show_finding`
    refused = Signal(str)  # why a word can't be shown, or "" once one can

    def __init__(self, app: App, fill: Callable[[OfWords], None]) -> None:
        """`fill` lists a finding's words in the first column of `table`. The first is shown until another is chosen."""
        super().__init__()
        self._view = app.view
        self._fill = fill
        self._finding: OfWords | None = None
        self._is_filled = False
        self.word = ""
        self.search = WordInput(app, Message("Word to look at"), Message("Find {a_point}"), searching=True)
        self.table = Table(Message("Words"))
        self.table.select_by_row()
        self.setLayout(column(self.search, self.table, spacing=SMALL))
        self.search.submitted.connect(self.pick)
        self.table.row_picked.connect(lambda place: self.pick(self.table.cell(place, 0).text()))
        app.view.word_changed.connect(self.changed)
        app.theme.changed.connect(self.fill_again)  # the type may have another size
        app.theme.hide_on_stage(self.search)  # the stage has its own
        app.theme.quieten_on_stage(self.table)

    def fill_again(self) -> None:
        self._is_filled = False
        self.changed.emit()

    def pick(self, word: str | None) -> None:
        if not (word and self._finding):
            return
        try:
            place = self._finding.find(word)
        except LexiscopeError as error:
            self.refused.emit(str(error))
            return
        self.refused.emit("")
        self.search.setText(self._finding.compared[place])
        self._select(self._finding, place)

    def _select(self, finding: OfWords, place: int) -> None:
        self._view.select(finding.compared[place])

    def _selected_place(self, finding: OfWords) -> int | None:
        return finding.place_of(self._view.selected)

    def show_finding(self, finding: OfWords | None) -> None:
        is_listed = self._is_filled and finding is self._finding
        self._finding = finding
        if finding is None:
            return
        if not is_listed:
            self._is_filled = True
            self._fill(finding)
            self.table.fit_width()
        listed = self.table.texts(0)
        place = self._selected_place(finding)
        self.word = listed[0] if place is None else finding.compared[place]
        self.table.show_row(listed.index(self.word) if self.word in listed else None)
