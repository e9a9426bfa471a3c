"""The current run under several seeds."""

from PySide6.QtWidgets import QWidget

from explorer.base.messages import Message, tr
from explorer.questions.stability import QUESTION, Stability
from explorer.ui.jobs import Lane
from explorer.ui.pages.form import QuestionForm
from explorer.ui.pages.frame import MOST_ROWS
from explorer.ui.pages.study import Study
from explorer.ui.pages.views import WordList, exportable_chart
from explorer.ui.state.app import App
from explorer.ui.theme import LARGE
from explorer.ui.widgets.basics import STRETCH, row


class StabilityPage(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__(accessibleName=tr("Stability"))
        explanation = Message(
            "Training is partly chance. Click Start to train the current run again under other seeds, and see which "
            "of {a_point}'s neighbours come back."
        )
        self.form = QuestionForm(app, QUESTION)
        self.words = WordList(app, self._list_words)
        self.chart = exportable_chart(app, tr("Neighbours that recur"), "stability")
        self.overall = exportable_chart(app, tr("Stability by frequency"), "stability")
        app.theme.hide_on_stage(self.overall)
        body = row(self.words, self.chart, self.overall, spacing=LARGE)
        body.setStretch(1, 1)
        body.setStretch(2, 1)
        self.study = Study(app, QUESTION, explanation, self.chart, self.form.prepare, self._show, Lane.TRAINING)
        self.study.fill(self, row(self.form, self.study.start_button, STRETCH), body)

    def _list_words(self, finding: Stability) -> None:
        """List words of every frequency but the very commonest, which mean little by themselves."""
        count = len(finding.words)
        places = range(min(count // 20, 100), count, max(1, count // MOST_ROWS))
        self.words.table.set_headers([tr("Word"), tr("Shared")])
        self.words.table.fill([(finding.words[place], f"{finding.steadiness[place]:.0%}") for place in places], [1])
        self.overall.show_chart(finding.chart())

    def _show(self, finding: Stability) -> str:
        self.chart.show_chart(finding.chart(self.words.word))
        return finding.report(self.words.word).summary
