"""The senses of a word, by the current run or the latest one that reads words in their contexts."""

from PySide6.QtWidgets import QHeaderView, QWidget

from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.questions.finding import Lead
from explorer.questions.senses import QUESTION, Senses
from explorer.runs.run import Run
from explorer.ui.jobs import Lane
from explorer.ui.pages.form import QuestionForm
from explorer.ui.pages.frame import Work
from explorer.ui.pages.study import Study
from explorer.ui.pages.views import FindingChart
from explorer.ui.state.app import App
from explorer.ui.state.requests import OFFER_MODELS
from explorer.ui.theme import LARGE
from explorer.ui.widgets.basics import STRETCH, Label, button, row, tooltip
from explorer.ui.widgets.tables import Table


class SensesPage(QWidget):
    question = QUESTION

    def __init__(self, app: App) -> None:
        super().__init__(accessibleName=tr("Senses"))
        explanation = tr(
            "Does a word mean one thing, or several? Type it and click Start. This needs a model that reads each use "
            "in its context: BERT is best, and an RNNLM or a Transformer will do."
        )
        self._app = app
        self.form = QuestionForm(app, QUESTION)
        self.form.words.setPlaceholderText(tr("Type a word"))
        self.source = Label(role="muted")
        self.add_button = button(tr("Add a pretrained model…"), lambda: app.ask(OFFER_MODELS, ""), "link")
        self.chart = FindingChart(app, tr("The uses of a word"), "senses")
        self.table = Table(tr("Senses"), [tr("Uses"), tr("Its most typical use")])
        self.table.select_by_row()
        self.table.setWordWrap(True)
        self.table.setAlternatingRowColors(True)
        self.table.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.setToolTip(tooltip(tr("Click a sense to read its passages.")))
        app.theme.quieten_on_stage(self.table)
        body = row(self.chart, self.table, spacing=LARGE)
        body.setStretch(0, 3)
        body.setStretch(1, 2)
        self.study = Study(app, QUESTION, explanation, self.chart.plot, self._prepare, self._show, Lane.SCORING)
        self.study.fill(self, row(self.form, self.study.start_button, self.source, self.add_button, STRETCH), body)
        self.table.row_picked.connect(lambda sense: self.chart.follow(Lead("", sense)))
        self.study.worked.connect(self._show_source)
        app.runs.chosen.connect(self.study.refresh)

    @property
    def _run(self) -> Run | None:
        able = [run for run in self._app.runs.runs if run.trained.contextual and not run.corpus.has_items]
        current = self._app.view.run
        if current and not current.corpus.tokens and self._app.text.corpus is None:
            return current  # It lacks the text, for which no other model can make up.
        return current if current in able else next(reversed(able), None)

    def _show_source(self) -> None:
        run = self._run
        self.source.setText(tr("by {run}", run=run.name) if run and run.corpus.tokens else "")
        self.add_button.setVisible(run is None)

    def _prepare(self) -> Work[Senses]:
        if self._run is None:
            raise LexiscopeError("No run reads words in their contexts. Add a pretrained model, or train a network.")
        return self.form.prepare(self._run)

    def _show(self, finding: Senses) -> str:
        self.chart.draw(finding)
        rows = [(str(uses), f"{name}\n{example}".strip()) for _, uses, name, example in finding.report().rows]
        self.table.fill(rows, numeric=[0])
        return finding.summary
