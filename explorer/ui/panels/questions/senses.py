"""The senses of a word, by the current run or the latest one that reads words in their contexts."""

from PySide6.QtWidgets import QHeaderView

from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.questions.finding import Lead
from explorer.questions.senses import MOST_SENSES, Senses, senses
from explorer.runs.run import Run
from explorer.ui.jobs import Lane
from explorer.ui.pages.page import Work
from explorer.ui.pages.question import QuestionPage
from explorer.ui.state.app import App
from explorer.ui.state.requests import OFFER_MODELS
from explorer.ui.theme import LARGE
from explorer.ui.widgets.basics import STRETCH, Choice, Label, button, row, tooltip
from explorer.ui.widgets.tables import Table
from explorer.ui.widgets.word_input import WordInput


class SensesPage(QuestionPage[Senses]):
    lane = Lane.SCORING

    def __init__(self, app: App) -> None:
        explanation = tr(
            "Does a word mean one thing, or several? Type it and click Start. This needs a model that reads each use "
            "in its context: BERT is best, and an RNNLM or a Transformer will do."
        )
        super().__init__(app, Senses, "senses", tr("The uses of a word"), explanation)
        self.input = WordInput(app, tr("Word to look at"), tr("Type a word"))
        self.source = Label(role="muted")
        counts = {str(count): tr("{count} senses", count=count) for count in range(2, MOST_SENSES + 1)}
        self.count = Choice(tr("Number of senses"), {"": tr("As many as fit best")} | counts)
        self.add_button = button(tr("Add a pretrained model…"), lambda: app.ask(OFFER_MODELS, ""), "link")
        self.table = Table(tr("Senses"), [tr("Uses"), tr("Its most typical use")])
        self.table.select_by_row()
        self.table.setWordWrap(True)
        self.table.setAlternatingRowColors(True)
        self.table.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.setToolTip(tooltip(tr("Click a sense to read its passages.")))
        app.theme.quieten_on_stage(self.table)
        body = row(self.figure, self.table, spacing=LARGE)
        body.setStretch(0, 3)
        body.setStretch(1, 2)
        self.lay_out_study(row(self.input, self.count, self.start_button, self.source, self.add_button, STRETCH), body)
        self.input.submitted.connect(self.start_button.click)
        self.table.row_picked.connect(lambda sense: self.follow(Lead("", sense)))
        app.runs.chosen.connect(self.refresh)

    @property
    def _run(self) -> Run | None:
        able = [run for run in self.app.runs.runs if run.trained.contextual and not run.corpus.has_items]
        current = self.app.view.run
        if current and not current.corpus.tokens and self.app.text.corpus is None:
            return current  # It lacks the text, for which no other model can make up.
        return current if current in able else next(reversed(able), None)

    def work(self) -> None:
        super().work()
        run = self._run
        self.source.setText(tr("by {run}", run=run.name) if run and run.corpus.tokens else "")
        self.add_button.setVisible(run is None)

    def prepare(self) -> Work[Senses]:
        run = self._run
        word = self.input.text().strip() or self.app.view.word
        count = self.count.value
        if run is None:
            raise LexiscopeError("No run reads words in their contexts. Add a pretrained model, or train a network.")
        if not word:
            raise LexiscopeError("Type a word first.")
        return lambda reporter, _: senses(run, word, count=int(count) if count else None, reporter=reporter)

    def show_finding(self, finding: Senses) -> str:
        self.draw_chart(finding.chart())
        self.table.fill(
            [(str(uses), f"{name}\n{example}".strip()) for _, uses, name, example in finding.report().rows], [0]
        )
        return finding.summary
