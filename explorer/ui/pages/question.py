"""A page whose question is about groups of documents, and whose answers lead to passages."""

from typing import Any, TypeVar

from PySide6.QtWidgets import QScrollArea

from explorer.base.errors import LexiscopeError
from explorer.questions.finding import Chart, Lead, TextFinding
from explorer.text.corpus import Corpus
from explorer.ui.jobs import Lane
from explorer.ui.pages.study import StudyPage
from explorer.ui.state.app import App
from explorer.ui.state.requests import SHOW_PASSAGES
from explorer.ui.widgets.basics import column, scrolling

Kind = TypeVar("Kind", bound=TextFinding)
_MOST_ON_STAGE = 10  # rows in the audience's type. More get the presenter's


class QuestionPage(StudyPage[Kind]):
    lane = Lane.COUNTING

    def __init__(self, app: App, kind: type[Kind], file_name: str, chart_name: str, explanation: str) -> None:
        super().__init__(app, kind, file_name, chart_name, explanation)
        self.figure: QScrollArea = scrolling(column(self.chart))  # with many groups, it has more rows than fit
        self.figure.setMinimumWidth(self.chart.minimumWidth() + 12)
        app.theme.quieten_on_stage(self.summary)
        self.chart.led.connect(self.follow)
        app.groups.changed.connect(lambda: self.problem.say(""))

    def grouped(self) -> tuple[Corpus, dict[str, Any]]:
        """The open text, and the arguments that make the chosen groups."""
        groups = self.app.groups
        if groups.corpus is None:
            raise LexiscopeError("There is no text to ask about. Open one first.")
        if not groups.choice.column:
            raise LexiscopeError("This text is one document, with nothing to split by. Open a table or a folder.")
        return groups.corpus, groups.choice.arguments

    def draw_chart(self, chart: Chart) -> None:
        self.chart.setProperty("aside", chart.rows > _MOST_ON_STAGE)
        self.chart.setStyleSheet(f"/* {chart.rows > _MOST_ON_STAGE} */")  # which has Qt look at the property again
        self.chart.show_chart(chart)
        self.chart.setMinimumHeight(self.chart.rows_height)

    def follow(self, lead: Lead) -> None:
        self.app.ask(SHOW_PASSAGES, self.finding, lead)
