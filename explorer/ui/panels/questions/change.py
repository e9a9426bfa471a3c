"""The words whose use differs between the groups."""

from PySide6.QtWidgets import QWidget

from explorer.base.messages import Message, paragraph, tr
from explorer.questions.change.finding import Change
from explorer.questions.change.study import QUESTION
from explorer.questions.finding import Lead
from explorer.ui.jobs import Lane
from explorer.ui.pages.form import QuestionForm
from explorer.ui.pages.frame import MOST_ROWS, Work
from explorer.ui.pages.study import Study
from explorer.ui.pages.views import FindingChart, WordList
from explorer.ui.state.app import App
from explorer.ui.theme import LARGE, SMALL
from explorer.ui.widgets.basics import STRETCH, Choice, column, holding, row, set_tip

_FLOORS = 100, 300, 1000  # of a listed word's count
_USUAL_FLOOR = 300
_PLENTY = 50  # changed words above the usual floor, which are enough for the list to begin with it


class ChangePage(QWidget):
    question = QUESTION

    def __init__(self, app: App) -> None:
        super().__init__(accessibleName=tr("Change"))
        explanation = Message(
            "Which words are used differently? Choose the groups at the left, such as decades or authors, and click "
            "Start. It trains what it needs."
        )
        self._groups = app.groups
        self._suited: Change | None = None  # the finding for which the floor was chosen
        self.form = QuestionForm(app, QUESTION, without=["least"])
        self.chart = FindingChart(app, Message("A word's path"), "change")
        self.words = WordList(app, self._list_words)
        table = self.words.table
        set_tip(table, Message("First come the words whose change is largest beyond what chance could give."))
        floors = {str(count): tr("Used {count} times or more", count=count) for count in _FLOORS}
        self.floor = Choice(Message("Words to list"), {"0": Message("All words")} | floors)
        app.theme.hide_on_stage(self.floor)
        self.study = Study(app, QUESTION, explanation, self.chart.plot, self._prepare, self._show, Lane.TRAINING)
        listing = holding(column(self.words, self.floor, spacing=SMALL))
        body = row(listing, self.chart, grow=self.chart, spacing=LARGE)
        self.study.fill(self, row(self.form, self.study.start_button, STRETCH), body)
        self.floor.activated.connect(self.words.fill_again)
        table.row_picked.connect(lambda place: self.chart.follow(Lead(table.cell(place, 0).text())))

    def _prepare(self) -> Work[Change]:
        """Ask about the groups on show. Left to itself, the question would make two."""
        if self._groups.grouping and not self._groups.choice.groups:
            return self.form.prepare(into=self._groups.grouping.into)
        return self.form.prepare()

    def _list_words(self, finding: Change) -> None:
        counts = dict(zip(finding.words, finding.counts.sum(0).tolist(), strict=True))
        rows = []
        moves = finding.moved(0)
        if finding is not self._suited:  # where much has changed, the main words say more than the set formulas
            self._suited = finding
            changed = [counts[move.word] for move in moves if move.real]
            self.floor.show_value(str(_USUAL_FLOOR) if sum(n >= _USUAL_FLOOR for n in changed) >= _PLENTY else "0")
        frequent = [move for move in moves if counts[move.word] >= int(self.floor.value)]
        for move in (frequent or moves)[:MOST_ROWS]:
            p_value = finding.p_value(move.word)
            if p_value is None:
                figures = f"{move.distance:.2f}", f"{move.noise:.2f}"
            else:
                figures = f"{move.distance:.1%}", f"{p_value:.3f}"
            rows.append((move.word, *figures, "" if move.real else tr("noise")))
        headers = (tr("Moved"), tr("Noise")) if finding.p_values is None else (tr("Size"), tr("p-value"))
        self.words.table.set_headers([tr("Word"), *headers, ""])
        self.words.table.fill(rows, (1, 2))

    def _show(self, finding: Change) -> str:
        self.chart.draw(finding, self.words.word)
        return paragraph(finding.summary, finding.verdict(self.words.word))
