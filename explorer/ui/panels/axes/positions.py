"""Some words' positions on the axis across: in each group of documents, or against a second set of words."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, tr
from explorer.questions.axis.finding import Positions
from explorer.questions.axis.question import QUESTION
from explorer.questions.axis.word_sets import TESTS, WORD_SETS
from explorer.spaces.word_lists import joined_words
from explorer.ui.pages.form import QuestionForm
from explorer.ui.pages.frame import Work
from explorer.ui.pages.study import Study
from explorer.ui.pages.views import FindingChart
from explorer.ui.state.app import App
from explorer.ui.widgets.basics import Choice, Label, holding, line_edit, row
from explorer.ui.wording import about_words, bind


class PositionsPage(QWidget):
    poles_shown = Signal(str, str)  # those of a result that has just come into view, or of ready-made sets

    def __init__(self, app: App, poles: Callable[[], dict[str, str]]) -> None:
        """`poles` gives the settings `start` and `end`, whose fields the panel has."""
        super().__init__(accessibleName=tr("Positions on the axis"))
        explanation = Message(
            "Type words, and click Start. By group, this shows whether a word moved from one end towards the other. "
            "With two sets, it tests whether one lies further towards an end than the other."
        )
        self._app = app
        self._poles = poles
        self._shown: Positions | None = None
        self._form = QuestionForm(app, QUESTION, without=("start", "end", "against", "project_out"))
        self.words = self._form.words
        self.words.setMaxLength(2000)
        placeholder = about_words(Message("{Points}, with commas between"))
        bind(self, self.words.setPlaceholderText, placeholder)
        self.against = line_edit(tr("Second set"), placeholder)
        tests = {label: tr(label) for label in TESTS}
        self.ready_made = Choice(tr("Model-written sets"), {"": tr("Model-written sets")} | tests)
        self.ready_made.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.ready_made.setMinimumContentsLength(14)
        self._second = holding(row(Label(tr("against")), self.against, self.ready_made, grow=self.against))
        self.chart = FindingChart(app, tr("Positions on the axis"), "axis")
        self.study = Study(app, QUESTION, explanation, self.chart.plot, self._prepare, self._show)
        asking = row(self._form, self._second, self.study.start_button, grow=self._form)
        asking.setStretchFactor(self._second, 2)
        self.study.fill(self, asking, row(self.chart))
        self.ready_made.activated.connect(self._fill_in)
        self.against.returnPressed.connect(self.study.start_button.click)

    def ask_for_two_sets(self, two_sets: bool) -> None:
        self._second.setVisible(two_sets)

    def _fill_in(self) -> None:
        if self.ready_made.value:
            first, second, start, end = (WORD_SETS[name] for name in TESTS[self.ready_made.value])
            self._show_sets(first, second)
            self.poles_shown.emit(start, end)
            self.ready_made.show_value("")

    def _show_sets(self, first: str, second: str) -> None:
        for field, words in ((self.words, first), (self.against, second)):
            field.setText(words)
            field.setCursorPosition(0)

    def _prepare(self) -> Work[Positions]:
        if self._second.isHidden():
            return self._form.prepare(**self._poles())
        run = self._app.view.run
        against = self.against.text().strip()
        if run is None:
            raise LexiscopeError("This needs a finished run. Train or choose one.")
        if not against:
            raise LexiscopeError("The test needs two sets of words and two poles. Give words for all four.")
        values = self._poles() | {"words": self.words.text(), "against": against, "vectors": self._app.view.kind}
        return lambda reporter, _: QUESTION.ask(run, values, reporter)

    def _show(self, finding: Positions) -> str:
        if finding is not self._shown:
            self._shown = finding
            self.poles_shown.emit(finding.start, finding.end)
            if finding.association:
                self._show_sets(*map(joined_words, finding.sets))
        self.chart.draw(finding)
        return finding.summary
