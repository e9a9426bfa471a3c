"""The three checks: how the classes part, the outliers and the duplicates."""

from collections.abc import Sequence

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import tr
from explorer.questions import duplicates, outliers, separation
from explorer.questions.duplicates import Duplicates
from explorer.questions.outliers import Outliers
from explorer.questions.separation import Separation
from explorer.ui.pages.frame import MOST_ROWS
from explorer.ui.panels.checks.page import CheckPage
from explorer.ui.state.app import App
from explorer.ui.state.requests import SHOW_DUPLICATES, SHOW_OUTLIERS, SHOW_SEPARATION, takes
from explorer.ui.widgets.basics import button


class SeparationPanel(CheckPage[Separation]):
    question = separation.QUESTION

    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Classes"), tr("confused"))
        self.chart.show()
        self.body.setStretchFactor(self.chart, 1)
        self.body.setStretchFactor(self.table, 0)

    @takes(SHOW_SEPARATION)
    def _check(self, column: str) -> None:
        self.check(column)

    def show_table(self, finding: Separation) -> None:
        confusions = finding.confusions()
        shown = confusions[:MOST_ROWS]
        columns: dict[str, Sequence[str]] = {
            tr("Class"): [finding.classes[each.given] for each in shown],
            tr("Taken for"): [finding.classes[each.nearest] for each in shown],
            tr("Count"): [f"{each.points:,}" for each in shown],
            tr("By chance"): [f"{each.by_chance:,.1f}" for each in shown],
        }
        self.fill_table(columns, numeric=[2, 3], texts=0, total=len(confusions))
        self.table.fit_width()
        if heading := self.table.horizontalHeaderItem(3):
            heading.setToolTip(tr("The count if the class's mistakes fell on the other classes at random"))

    def rows_of_line(self, finding: Separation, line: int) -> Array:
        return finding.rows_of(finding.confusions(line + 1)[line])

    def rows_listed(self, finding: Separation) -> Array:
        return finding.mistakes[:, 0]


class OutliersPanel(CheckPage[Outliers]):
    question = outliers.QUESTION

    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Outliers"), tr("doubtful"), without_column=tr("No classes: the isolated ones"))

    @takes(SHOW_OUTLIERS)
    def _check(self, column: str) -> None:
        self.check(column)

    def show_table(self, finding: Outliers) -> None:
        rows = finding.rows[:MOST_ROWS]
        scores = finding.scores[:MOST_ROWS].tolist()
        columns: dict[str, Sequence[str]] = {tr("Row"): [str(row) for row in rows.tolist()]}
        if finding.labels is None:
            columns[tr("Distance")] = [f"{score:.3g}" for score in scores]
            columns[tr("Far apart")] = [tr("Yes") if score > finding.bar else "" for score in scores]
        else:
            given, suggested = finding.labels[:MOST_ROWS].T.tolist()
            columns[tr("Doubt")] = [f"{score:.2f}" for score in scores]
            columns[tr("Class")] = [finding.classes[number] for number in given]
            columns[tr("Neighbours say")] = [finding.classes[number] for number in suggested]
        labels = finding.excerpt.texts_of(rows)
        if labels != columns.get(tr("Class")):  # the points may be labelled by their classes
            columns[tr("Label")] = labels
        self.fill_table(columns, numeric=[], texts=1, total=len(finding))

    def rows_of_line(self, finding: Outliers, line: int) -> Array:
        return finding.rows[[line]]

    def rows_listed(self, finding: Outliers) -> Array:
        return finding.rows


class DuplicatesPanel(CheckPage[Duplicates]):
    question = duplicates.QUESTION

    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Duplicates"), tr("duplicate"))
        tip = tr("Select all but the first row of each group")
        self.copies_button = button(tr("Select the copies"), self._select_copies, tip=tip)
        self.form.insertWidget(self.form.indexOf(self.select_button) + 1, self.copies_button)
        self.study.worked.connect(lambda: self.copies_button.setEnabled(self.select_button.isEnabled()))

    @takes(SHOW_DUPLICATES)
    def _check(self, column: str) -> None:
        self.check(column)

    def show_table(self, finding: Duplicates) -> None:
        places = finding.first_places(MOST_ROWS)
        first, second = finding.pairs[places].T
        similarities = zip(finding.similarities[places].tolist(), finding.exact[places].tolist(), strict=True)
        measure = tr("Shared wording") if finding.is_of_texts else tr("Cosine")
        digits = 2 if finding.is_of_texts else 4
        columns: dict[str, Sequence[str]] = {
            tr("Rows"): [f"{one}, {other}" for one, other in finding.pairs[places].tolist()],
            measure: [tr("Equal") if is_exact else f"{value:.{digits}f}" for value, is_exact in similarities],
            tr("In the group"): [f"{size:,}" for size in finding.group_sizes()[places].tolist()],
        }
        if finding.column is not None:
            classes = (finding.excerpt.cells_of(rows, typed=False)[finding.column] for rows in (first, second))
            pairs = zip(*classes, finding.disagree[places].tolist(), strict=True)
            columns[tr("Class")] = [f"{one} ≠ {other}" if differ else str(one or other) for one, other, differ in pairs]
        columns[tr("First text") if finding.is_of_texts else tr("First label")] = finding.excerpt.texts_of(first)
        columns[tr("Second text") if finding.is_of_texts else tr("Second label")] = finding.excerpt.texts_of(second)
        self.fill_table(columns, numeric=[], texts=2, total=len(finding))
        for line in np.flatnonzero(finding.disagree[places]).tolist():
            self.table.emphasise(line, list(columns).index(tr("Class")), bold=True)

    def rows_of_line(self, finding: Duplicates, line: int) -> Array:
        return np.asarray(finding.pairs[finding.first_places(MOST_ROWS)[line]])

    def rows_listed(self, finding: Duplicates) -> Array:
        return finding.pairs.ravel()

    def _select_copies(self) -> None:
        if finding := self.study.results.finding:
            self.select(finding.copies, tr("copy"))
