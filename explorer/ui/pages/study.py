"""A page on which a study is set up and started, and whose earlier findings stay in a list."""

from typing import Generic, TypeVar

from PySide6.QtWidgets import QLayout, QWidget

from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.questions.finding import Chart, Finding
from explorer.questions.neighbourhoods import WordFinding
from explorer.ui.jobs import Lane
from explorer.ui.pages.page import Page, Work
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.ui.theme import SMALL
from explorer.ui.widgets.basics import Choice, button, column, holding, row, tool_button
from explorer.ui.widgets.tables import Table
from explorer.ui.widgets.word_input import WordInput

Kind = TypeVar("Kind", bound=Finding)
OfWords = TypeVar("OfWords", bound=WordFinding)


class StudyPage(Page, Generic[Kind]):
    lane = Lane.TRAINING  # the cores serve one training at a time

    def __init__(self, app: App, kind: type[Kind], file_name: str, chart_name: str, explanation: str) -> None:
        super().__init__(app, file_name, chart_name)
        self.kind, self._explanation = kind, explanation
        self._wanted = ""  # the id of the finding to show. By default, the latest
        self.growing: Kind | None = None  # what a job has found so far
        self.start_button = button(tr("Start"), self._begin, "action")
        self.earlier = Choice(tr("Results"), {})
        self.earlier.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.delete_button = tool_button(app.theme, "trash-can-outline", tr("Delete this result"), self._delete)
        self.undo_button = button(tr("Undo delete"), self._undo, "link")
        tip = tr("A paragraph for a paper, on how this result was made, with the command that repeats it")
        self.methods_button = button(tr("Copy methods"), self.copy_methods, tip=tip)
        tools = self.undo_button, self.delete_button, self.methods_button, self.export_button
        self.results = holding(row(self.earlier, *tools, grow=self.earlier, spacing=SMALL))
        self.earlier.activated.connect(lambda: self._show(self.earlier.value))
        app.findings.changed.connect(self.refresh)

    def lay_out_study(self, form: QLayout, body: QLayout) -> None:
        self.lay_out([form, self.results], body)

    def prepare(self) -> Work[Kind]:
        """The work that the form asks for."""
        raise NotImplementedError

    def show_finding(self, finding: Kind) -> str:
        """Returns its summary."""
        raise NotImplementedError

    def draw_chart(self, chart: Chart) -> None:
        self.chart.show_chart(chart)

    def _begin(self) -> None:
        try:
            self.start(self.lane, self.accessibleName(), self.prepare(), self._keep)
        except LexiscopeError as error:
            self.failed(error)

    def _keep(self, finding: Kind) -> None:
        self._wanted, self.growing = finding.id, None
        self.app.findings.add(finding)
        self.app.findings.grow(self, None)

    def grow(self, finding: Kind) -> None:
        self._wanted = self._wanted if self.growing else finding.id
        self.growing = finding
        self.app.findings.grow(self, finding)
        self.refresh()

    def busy_changed(self) -> None:
        self.start_button.setEnabled(not self.busy)
        if self.growing and not self.busy:
            self.growing = None
            self.app.findings.grow(self, None)
            self.refresh()

    def _show(self, wanted: str) -> None:
        self._wanted = wanted
        self.refresh()

    def _deleted(self) -> list[Kind]:
        return [each for each in self.app.findings.deleted if isinstance(each, self.kind)]

    def _delete(self) -> None:
        if self.finding:
            self.app.findings.delete(self.finding)

    def _undo(self) -> None:
        for finding in self._deleted()[-1:]:
            self._wanted = finding.id
            self.app.findings.restore(finding)

    def work(self) -> None:
        found = {each.id: each for each in (*self.app.findings.of(self.kind), *filter(None, [self.growing]))}
        finding = found.get(self._wanted) or next(reversed(found.values()), None)
        self.earlier.offer({key: f"{number}. {each.title}" for number, (key, each) in enumerate(found.items(), 1)})
        self.earlier.show_value(finding.id if finding else None)
        self.undo_button.setVisible(bool(self._deleted()))
        self.delete_button.setEnabled(finding is not None and finding is not self.growing)
        self.methods_button.setEnabled(finding is not None)
        self.results.setVisible(bool(found or self._deleted()))
        self.present(finding, self.show_finding(finding) if finding else "", self._explanation)

    def state(self) -> dict[str, str]:
        return {"finding": self.finding.id if self.finding else ""}

    def restore(self, state: State) -> None:
        self._show(state.get("finding", ""))


class WordStudyPage(StudyPage[OfWords]):
    """It follows the selected word, where the finding knows it."""

    def __init__(self, app: App, kind: type[OfWords], file_name: str, chart_name: str, explanation: str) -> None:
        super().__init__(app, kind, file_name, chart_name, explanation)
        self.search = WordInput(app, tr("Word to look at"), tr("Find a word"), searching=True)
        self.words = Table(tr("Words"))
        self.words.select_by_row()
        self._listed: OfWords | None = None
        self.search.submitted.connect(self.pick)
        self.chart.picked.connect(self.pick)
        self.words.row_picked.connect(lambda place: self.pick(self.words.cell(place, 0).text()))
        app.view.word_changed.connect(self.refresh)
        app.theme.changed.connect(self.list_anew)
        app.theme.quieten_on_stage(self.words, self.summary)

    def list_anew(self) -> None:
        """The type may have another size, or other words may be wanted."""
        self._listed = None
        self.refresh()

    def pick(self, word: str | None) -> None:
        if word and isinstance(self.finding, WordFinding):
            try:
                word = self.finding.words[self.finding.find(word)]
            except LexiscopeError as error:
                self.failed(error)
                return
            self.problem.say("")
            self.search.setText(word)
            self.app.view.select(word)

    def list_words(self, finding: OfWords) -> None:
        """Fill `words`. The first is shown until another is chosen."""
        raise NotImplementedError

    def show_word(self, finding: OfWords, word: str) -> str:
        raise NotImplementedError

    def show_finding(self, finding: OfWords) -> str:
        if finding is not self._listed:
            self._listed = finding
            self.list_words(finding)
            self.words.fit_width()
        listed = self.words.texts(0)
        place = finding.place_of(self.app.view.word)
        self.word = listed[0] if place is None else finding.words[place]
        self.words.show_row(listed.index(self.word) if self.word in listed else None)
        self.draw_chart(finding.chart(self.word))
        return self.show_word(finding, self.word)

    def word_list(self) -> QWidget:
        self.app.theme.hide_on_stage(self.search)  # the stage has its own
        return holding(column(self.search, self.words, spacing=SMALL))
