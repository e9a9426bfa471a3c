"""How frequent a few words are in each group."""

from explorer.base.messages import tr
from explorer.questions.finding import Lead
from explorer.questions.groups import shown_group
from explorer.questions.trend import Trend, trend
from explorer.spaces.word_lists import joined_words
from explorer.ui.pages.page import Work
from explorer.ui.pages.question import QuestionPage
from explorer.ui.state.app import App
from explorer.ui.theme import LARGE
from explorer.ui.widgets.basics import begin_at, row, tooltip
from explorer.ui.widgets.tables import Table
from explorer.ui.widgets.word_input import WordInput


class TrendsPage(QuestionPage[Trend]):
    def __init__(self, app: App) -> None:
        explanation = tr(
            "When did a word become frequent, or who uses it most? Choose the groups at the left, type a few words "
            "or phrases, and click Start. It needs no model."
        )
        super().__init__(app, Trend, "trend", tr("Frequency by group"), explanation)
        self.words = WordInput(app, tr("Words to count"), tr("Words or phrases, with commas between"))
        self.words.setToolTip(
            tooltip(tr("free* counts every word that begins so, and freedom|liberty two words as one."))
        )
        self.table = Table(tr("Counts by group"), spaced=True)
        self.table.select_by_row()
        app.theme.hide_on_stage(self.table)
        self._leads: list[Lead] = []
        body = row(self.figure, self.table, grow=self.figure, spacing=LARGE)
        self.lay_out_study(row(self.words, self.start_button, grow=self.words), body)
        begin_at(self, self.words)
        self.words.submitted.connect(lambda: self.start_button.click())
        self.table.row_picked.connect(lambda place: self.follow(self._leads[place]))
        app.view.word_changed.connect(self._suggest_word)
        self._suggest_word()

    def _suggest_word(self) -> None:
        if self.app.view.word and not self.isVisible():
            self.words.setText(joined_words([self.app.view.word]))

    def prepare(self) -> Work[Trend]:
        corpus, grouped = self.grouped()
        words = self.words.text()
        return lambda reporter, _: trend(corpus, words, reporter=reporter, **grouped)

    def show_finding(self, finding: Trend) -> str:
        self.draw_chart(finding.chart())
        several = len(finding.words) > 1
        rows = []
        self._leads = []
        for word, counts, rates in zip(finding.words, finding.counts.tolist(), finding.rates.tolist(), strict=True):
            for group, name in enumerate(finding.grouping.names):
                rows.append([*[word] * several, shown_group(name), f"{counts[group]:,}", f"{rates[group][0]:,.0f}"])
                self._leads.append(Lead(word, group))
        self.table.set_headers([*[tr("Word")] * several, tr("Group"), tr("Count"), tr("Per million")])
        self.table.clearSelection()
        self.table.fill(rows, numeric=(1 + several, 2 + several))
        self.table.fit_width(most=23 * self.fontMetrics().height())
        return finding.summary
