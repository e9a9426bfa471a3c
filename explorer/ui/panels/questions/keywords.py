"""The words that mark a group."""

from PySide6.QtWidgets import QCheckBox

from explorer.base.messages import tr
from explorer.questions.finding import Lead
from explorer.questions.groups import shown_group
from explorer.questions.keywords import SURE, Keywords, keywords
from explorer.ui.pages.page import MOST_ROWS, Work
from explorer.ui.pages.question import QuestionPage
from explorer.ui.state.app import App
from explorer.ui.theme import LARGE, SMALL
from explorer.ui.widgets.basics import STRETCH, Choice, Label, column, holding, row, tooltip
from explorer.ui.widgets.tables import Table


class KeywordsPage(QuestionPage[Keywords]):
    def __init__(self, app: App) -> None:
        explanation = tr(
            "Which words mark each group? Choose the groups at the left, and click Start. Or set one group against "
            "another. It needs no model."
        )
        super().__init__(app, Keywords, "keywords", tr("Keywords"), explanation)
        self.first = Choice(tr("Keywords of"), {})
        self.second = Choice(tr("Against"), {})
        self.common_words = QCheckBox(tr("Common words too"))
        self.common_words.setAccessibleName(self.common_words.text())
        self.common_words.setToolTip(tooltip(tr("Words such as “the” and “of” mark a style rather than a subject.")))
        self.listed = Choice(tr("Group to list"), {})
        self.table = Table(tr("Keywords"), [tr("Word"), tr("Log ratio"), tr("Count"), tr("Docs"), "p"])
        self.table.select_by_row()
        self.table.horizontalHeader().setMaximumSectionSize(7 * self.fontMetrics().height())  # or p is out of view
        tip = tr("A log ratio of 1 is twice as frequent, and 2 is four times.")
        self.table.setToolTip(tooltip(tip + " " + tr("The count and the documents are this group's.")))
        self._shown: Keywords | None = None
        sides = Label(tr("Keywords of")), self.first, Label(tr("against")), self.second
        form = row(*sides, self.common_words, self.start_button, STRETCH)
        listing = holding(column(self.listed, self.table, spacing=SMALL))
        app.theme.hide_on_stage(listing)
        self.lay_out_study(form, row(self.figure, listing, grow=self.figure, spacing=LARGE))
        self.first.activated.connect(self._offer_groups)
        self.listed.activated.connect(self._list)
        self.table.row_picked.connect(self._follow_row)
        app.groups.changed.connect(self._offer_groups)
        self._offer_groups()

    def _offer_groups(self) -> None:
        grouping, first, second = self.app.groups.grouping, self.first.value, self.second.value
        names = {name: shown_group(name)[:40] for name in grouping.names} if grouping else {}
        self.first.offer({"": tr("Each group")} | names)
        self.first.show_value(first)
        others = {name: shown for name, shown in names.items() if self.first.value not in ("", name)}
        self.second.offer({"": tr("The rest")} | others)
        self.second.show_value(second)

    def prepare(self) -> Work[Keywords]:
        corpus, grouped = self.grouped()
        if named := list(filter(None, (self.first.value, self.second.value))):
            grouped |= {"groups": named, "into": None}
        grouped["common_words"] = self.common_words.isChecked()
        return lambda reporter, _: keywords(corpus, reporter=reporter, **grouped)

    def show_finding(self, finding: Keywords) -> str:
        if finding is not self._shown:
            self._shown = finding
            self.draw_chart(finding.chart())
            self.listed.offer({str(group): name[:30] for group, name in enumerate(finding.names)})
            self._list()
        return finding.summary

    def _list(self) -> None:
        found = self._shown.of_group(self.listed.currentIndex(), MOST_ROWS) if self._shown else []
        rows = [
            (
                each.word,
                f"{each.log_ratio:.1f}",
                f"{each.uses:,}",
                f"{each.documents:,}",
                "<0.01" if each.p_value < 0.01 else f"{each.p_value:.2f}",
            )
            for each in found
        ]
        self.table.clearSelection()
        self.table.fill(rows, numeric=(1, 2, 3, 4))
        for line, each in enumerate(found):
            self.table.emphasise(line, 0, each.p_value <= SURE)
        self.table.fit_width(most=24 * self.fontMetrics().height())

    def _follow_row(self, place: int) -> None:
        self.follow(Lead(self.table.cell(place, 0).text(), self.listed.currentIndex()))
