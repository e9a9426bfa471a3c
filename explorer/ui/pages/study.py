"""The parts joined: a study of one question, the page for a question that has no other, and the tabs of pages."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QTabWidget, QWidget

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, tr
from explorer.questions.finding import Finding, written_cell
from explorer.questions.question import Question
from explorer.ui.jobs import Lane
from explorer.ui.pages.form import QuestionForm, has_groups
from explorer.ui.pages.frame import MOST_ROWS, Frame, Work
from explorer.ui.pages.results import Results
from explorer.ui.pages.views import FindingChart, WordList
from explorer.ui.plots.chart import ChartPlot
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import Restorable, State
from explorer.ui.state.requests import WIDEN
from explorer.ui.theme import LARGE
from explorer.ui.widgets.basics import STRETCH, begin_at, button, column, row, set_name
from explorer.ui.widgets.lazy import LazyPanel
from explorer.ui.widgets.tables import Table
from explorer.ui.widgets.word_input import WordInput
from explorer.ui.wording import Text, when_kind_changes

Kind = TypeVar("Kind", bound=Finding)


class Study(LazyPanel, Generic[Kind]):
    """Starts the work that a page's form asks for, keeps its finding, and has the page show the one that is chosen."""

    worked = Signal()  # it is in view, and has just been brought up to date

    def __init__(
        self,
        app: App,
        question: Question[Kind],
        explanation: Text,
        chart: ChartPlot,
        prepare: Callable[[], Work[Kind]],
        show: Callable[[Kind], str],
        lane: Lane = Lane.COUNTING,
    ) -> None:
        """`prepare` reads the form, and `show` fills the body and returns a summary. `chart` is the one to export."""
        super().__init__()
        self._app = app
        self._question = question
        self._explanation = explanation
        self._chart = chart
        self._prepare = prepare
        self._show = show
        self._lane = lane
        self.start_button = button(tr("Start"), self.start, "action")
        self.results = Results(app, question.finding, chart)
        self.results.changed.connect(self.refresh)
        when_kind_changes(self.refresh)

    def fill(self, page: QWidget, form: QLayout, body: QLayout) -> None:
        """Lay out the page. A field of words in its form, and a list of words in its body, are joined to the study."""
        self.frame = Frame(self._app, [form, self.results], body)
        self.job = self.frame.job
        self.setLayout(self.frame)
        page.setLayout(column(self))
        self.job.busy_changed.connect(self._follow_job)
        question_form = self.findChild(QuestionForm)
        self._input = question_form.findChild(WordInput) if question_form else None
        self._list: WordList[Any] | None = self.findChild(WordList)
        if self._input:
            begin_at(page, self._input)
            self._input.submitted.connect(lambda: self.start_button.click())
        if self._list:
            self._list.changed.connect(self.refresh)
            self._list.refused.connect(self.job.problem.say)
            self._chart.picked.connect(self._list.pick)
        if self._list or self.findChild(FindingChart):  # these need the room
            self._app.theme.quieten_on_stage(self.frame.summary)
        if has_groups(self._question):
            self._app.groups.changed.connect(lambda: self.job.problem.say(""))

    def start(self) -> None:
        page = self.parentWidget() or self
        try:
            self.job.start(self._lane, page.accessibleName(), self._prepare(), self.results.keep)
        except LexiscopeError as error:
            self.job.complain(error)

    def _follow_job(self) -> None:
        self.start_button.setEnabled(not self.job.busy)
        if self.results.growing and not self.job.busy:
            self.results.grow(None)

    def work(self) -> None:
        finding = self.results.list_findings()
        with finding.point_kind.wording() if finding else nullcontext():
            self._show_finding(finding)
        self.worked.emit()

    def _show_finding(self, finding: Kind | None) -> None:
        if self._list:
            self._list.show_finding(finding)
        self.results.export_button.offer(finding, self._list.word if self._list else None)
        if finding:
            self.frame.show_body(self._show(finding))
        else:
            self.frame.show_advice(str(self._explanation))

    def show_word(self, word: str) -> bool:
        """Ask about the word, or turn to it in the finding on show. Return False if neither can be done."""
        if self._input and word:
            self._input.setText(word)
            self.start_button.click()
            return True
        if self._list and self.results.finding:
            self._list.pick(word)
            return True
        return False

    def state(self) -> dict[str, str]:
        return {"finding": self.results.finding.id if self.results.finding else ""}

    def restore(self, state: State) -> None:
        self.results.choose(state.get("finding", ""))


class GenericPage(QWidget):
    """A question's form, and the summary, the chart and the table of its finding."""

    def __init__(self, app: App, question: Question[Any]) -> None:
        title = Message(question.title or question.name.capitalize())
        super().__init__()
        set_name(self, title)
        self.question = question
        self.form = QuestionForm(app, question)
        self.chart = FindingChart(app, title, question.name)
        self.table = Table(title, spaced=True)
        app.theme.quieten_on_stage(self.table)
        lane = Lane.TRAINING if question.models else Lane.COUNTING
        self.study = Study(
            app, question, Message(question.summary), self.chart.plot, self.form.prepare, self._show, lane
        )
        form = row(self.form, self.study.start_button, STRETCH)
        self.study.fill(self, form, row(self.chart, self.table, grow=self.chart, spacing=LARGE))

    def _show(self, finding: Finding) -> str:
        report = finding.report()
        rows = report.rows[:MOST_ROWS]
        numeric = [place for place, cell in enumerate(rows[0]) if not isinstance(cell, str)] if rows else []
        self.chart.draw(finding)
        self.table.set_headers([tr(heading) for heading in report.header])
        self.table.fill([[written_cell(cell) for cell in cells] for cells in rows], numeric)
        self.table.fit_width(most=24 * self.fontMetrics().height())
        return report.summary


class PageTabs(QTabWidget):
    """Pages side by side, under the names by which tours know them."""

    def __init__(self, app: App, name: str, pages: Mapping[str, QWidget]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.named = dict(pages)
        self.setProperty("role", "inner")
        app.theme.quieten_on_stage(self.tabBar())
        for page in pages.values():
            self.addTab(page, "")
        self._name_tabs()
        when_kind_changes(self._name_tabs)
        self.tabBarClicked.connect(lambda: app.ask(WIDEN))

    def _name_tabs(self) -> None:
        for place, page in enumerate(self.named.values()):
            self.setTabText(place, page.accessibleName().replace("&", "&&"))

    def turn_to(self, finding: Finding) -> bool:
        for page in self.named.values():
            study = page.findChild(Study)
            if study and study.results.kind is type(finding):
                self.setCurrentWidget(page)
                return True
        return False

    def show_word(self, word: str) -> bool:
        study = self.currentWidget().findChild(Study)
        return study is not None and study.show_word(word)

    def state(self) -> dict[str, str]:
        name, page = list(self.named.items())[self.currentIndex()]
        keeper = page.findChild(Study) or page
        return {"page": name} | (keeper.state() if isinstance(keeper, Restorable) else {})

    def restore(self, state: State) -> None:
        """Turn to the page that the state names, or to the first if there is none such or it is hidden."""
        page = self.named.get(state.get("page", ""))
        if page is None or not self.isTabVisible(self.indexOf(page)):
            page = next(iter(self.named.values()))
        keeper = page.findChild(Study) or page
        if isinstance(keeper, Restorable):
            keeper.restore(state)
        self.setCurrentWidget(page)
