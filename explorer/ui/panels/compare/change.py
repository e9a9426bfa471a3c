"""Change between groups of the text's documents."""

import re
from itertools import zip_longest

from explorer.analysis.comparison.change import CHANGE_MODELS, Change, change
from explorer.analysis.comparison.parts import columns_of, usual_groups
from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.models.registry import MODELS
from explorer.text.corpus import Corpus
from explorer.ui.jobs import Latest
from explorer.ui.panels.compare.page import MOST_ROWS, Work, field, preset_choice
from explorer.ui.panels.compare.study import WordStudyPage
from explorer.ui.state.app import App
from explorer.ui.theme import LARGE
from explorer.ui.widgets.basics import Choice, line_edit, row, tooltip
from explorer.ui.widgets.tables import Table


class ChangePage(WordStudyPage[Change]):
    def __init__(self, app: App) -> None:
        explanation = tr(
            "Which words changed their meaning? Split the text's documents by a column, such as the year or the "
            "author, and click Start. Each group gets a model of its own."
        )
        super().__init__(app, Change, "change", tr("A word's path"), explanation)
        self._corpus: Corpus | None = None
        self._looking = Latest(app.jobs)
        self.column, self.groups = Choice(tr("Column"), {}), line_edit(tr("Groups"), "<1900; >1945")
        tip = tr(
            "Groups with semicolons between. Each is a value, a bound (<1900), a range (1900..1945), "
            "or several with | between."
        )
        self.groups.setToolTip(tooltip(tip))
        self.model = Choice(tr("Model"), {name: tr(MODELS[name].label) for name in CHANGE_MODELS})
        self.model.setToolTip(tooltip(tr("The model to train.")))
        self.column.setToolTip(tooltip(tr("The column of the documents that the groups are made by.")))
        self.preset, self.neighbours = preset_choice(), Table(tr("Neighbours in each group"), spaced=True)
        self.words.set_headers([tr("Word"), tr("Moved"), tr("Noise"), ""])
        groups = field(tr("Groups"), self.groups)
        fields = (
            field(tr("Column"), self.column),
            groups,
            field(tr("Model"), self.model),
            field(tr("Preset"), self.preset),
        )
        body = row(self.word_list(), self.chart, self.neighbours, grow=self.chart, spacing=LARGE)
        self.lay_out_study(row(*fields, field("", self.start_button), grow=groups), body)
        self.column.activated.connect(self._suggest_groups)
        self.groups.returnPressed.connect(self.start_button.click)
        self.neighbours.cellClicked.connect(self._pick_neighbour)
        self.neighbours.cellActivated.connect(self._pick_neighbour)
        app.text.changed.connect(self.refresh)

    def work(self) -> None:
        if (corpus := self.app.text.corpus) is not self._corpus and corpus:
            self._corpus = corpus
            self.problem.say("")  # it was about the text before
            self._looking.ask(lambda _: columns_of(corpus), self._offer_columns, self.failed)
        super().work()

    def _offer_columns(self, columns: list[str]) -> None:
        self.column.offer({name: name for name in columns})
        self.groups.clear()
        self._suggest_groups()

    def _suggest_groups(self) -> None:
        corpus, name = self._corpus, self.column.value
        if corpus and self.column.count():
            self._looking.ask(lambda _: "; ".join(usual_groups(corpus, name)), self.groups.setText, self.failed)

    def prepare(self) -> Work[Change]:
        corpus, name, model, preset = self._corpus, self.column.value, self.model.value, self.preset.value
        if corpus is None or not self.column.count():
            raise LexiscopeError("This text is one document, with nothing to split by. Open a table or a folder.")
        groups = [each.strip() for each in re.split("[;；]", self.groups.text()) if each.strip()]
        return lambda reporter, _: change(corpus, name, groups, model=model, preset=preset, reporter=reporter)

    def list_words(self, finding: Change) -> None:
        moves = finding.moved(MOST_ROWS)
        self.words.fill(
            [(m.word, f"{m.distance:.2f}", f"{m.noise:.2f}", "" if m.real else tr("noise")) for m in moves], (1, 2)
        )

    def show_word(self, finding: Change, word: str) -> str:
        self.neighbours.set_headers(finding.groups)
        self.neighbours.fill(list(zip_longest(*finding.neighbours_of(word), fillvalue="")))
        self.neighbours.fit_width(most=18 * self.fontMetrics().height())
        return f"{finding.summary} {finding.verdict(word)}"

    def _pick_neighbour(self, line: int, place: int) -> None:
        self.pick(self.neighbours.cell(line, place).text())
