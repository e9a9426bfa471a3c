"""A few words' positions on the axis across, in each group of documents."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.questions.axis.finding import Positions, axis
from explorer.ui.pages.page import Work
from explorer.ui.pages.question import QuestionPage
from explorer.ui.state.app import App
from explorer.ui.widgets.basics import row
from explorer.ui.widgets.word_input import WordInput


class ByGroupPage(QuestionPage[Positions]):
    poles_shown = Signal(str, str)  # those of a result that has just come into view

    def __init__(self, app: App, poles: Callable[[], tuple[str, str]]) -> None:
        explanation = tr("Did a word move from one end towards the other? Type it, choose the groups, and click Start.")
        super().__init__(app, Positions, "axis", tr("Position by group"), explanation)
        self._poles = poles
        self._shown: Positions | None = None
        self.setAccessibleName(tr("Position by group"))
        self.words = WordInput(app, tr("Words to place"), tr("Words, with commas between"))
        self.lay_out_study(row(self.words, self.start_button, grow=self.words), row(self.figure))
        self.words.submitted.connect(lambda: self.start_button.click())

    def prepare(self) -> Work[Positions]:
        run = self.app.view.run
        kind = self.app.view.kind
        words = self.words.text()
        _, grouped = self.grouped()
        start, end = self._poles()
        if run is None:
            raise LexiscopeError("This needs a run that has finished. Train one first.")
        return lambda reporter, _: axis(run, start, end, words, vectors=kind, reporter=reporter, **grouped)

    def show_finding(self, finding: Positions) -> str:
        if finding is not self._shown:
            self._shown = finding
            self.poles_shown.emit(finding.start, finding.end)
        self.draw_chart(finding.chart())
        return finding.summary
