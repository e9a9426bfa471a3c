"""The current run on one measure, with its misses."""

from collections.abc import Sequence
from functools import partial

from explorer.base.messages import tr
from explorer.evaluation.measures import BLANKS, MINIMAL_PAIRS, RECALL
from explorer.evaluation.results import Example
from explorer.questions.evaluation.finding import Evaluation, evaluate
from explorer.ui.jobs import Lane
from explorer.ui.pages.frame import MOST_ROWS, Frame
from explorer.ui.pages.results import ExportButton
from explorer.ui.pages.views import exportable_chart
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.ui.state.requests import SHOW_ANALOGY
from explorer.ui.theme import LARGE, SMALL
from explorer.ui.widgets.basics import STRETCH, Label, button, column, holding, row, tooltip
from explorer.ui.widgets.lazy import LazyPanel
from explorer.ui.widgets.measure_choice import MeasureChoice
from explorer.ui.widgets.tables import Table


class EvaluatePage(LazyPanel):
    def __init__(self, app: App) -> None:
        super().__init__(accessibleName=tr("Evaluate"))
        self.app = app
        self.finding: Evaluation | None = None
        self.chart = exportable_chart(app, tr("The evaluation"), "evaluation")
        self.export_button = ExportButton(app, self.chart)
        self._asked: object = None
        self.measure = MeasureChoice(app, tr("Measure"))
        self.again_button = button(tr("Measure again"), partial(self._ask, afresh=True), "link")
        self.sections = Table(tr("Sections"), spaced=True)
        self.details = Table(tr("Questions and answers"), spaced=True)
        self._caption = Label(role="muted", wrap=True)
        for table in (self.sections, self.details):
            table.select_by_row()
        self._tables = holding(column(self.sections, self._caption, self.details, spacing=SMALL))
        app.theme.quieten_on_stage(self._tables)
        self._columns = row(self._tables, self.chart, spacing=LARGE)
        self._columns.setStretch(1, 2)
        bar = row(Label(tr("Measure")), self.measure, self.again_button, STRETCH, self.export_button)
        self.frame = Frame(app, [bar], self._columns)
        self.job = self.frame.job
        self.setLayout(self.frame)

        self.measure.chosen.connect(self._ask)
        self.job.busy_changed.connect(self._offer_again)
        self.sections.row_picked.connect(self._show_misses)
        self.details.row_picked.connect(self._open)
        app.view.vectors_changed.connect(self.refresh)
        app.runs.chosen.connect(self.refresh)

    def work(self) -> None:
        run = self.app.view.run
        self.measure.narrow(lambda measure: run is None or measure.suits(run))
        self._ask(afresh=False)

    def _ask(self, afresh: bool) -> None:
        run = self.app.view.run
        measure = self.measure.measure
        kind = self.app.view.recommending_kind if measure and measure.kind == RECALL else self.app.view.kind
        vectors = measure.vectors_asked(run, kind) if run and measure and kind in run.vector_kinds else ""
        subject = run and run.id, measure, vectors
        if subject == self._asked and not afresh and (self.job.busy or self.finding):
            return
        self._asked = subject
        self.job.cancel()
        self.finding = None
        self.export_button.offer(None)
        self.job.problem.say("")
        self.again_button.hide()
        known = [e for e in self.app.findings.of(Evaluation) if (e.run, e.measure, e.vectors) == subject]
        if run is None or measure is None:
            self.frame.show_advice(tr("Choose a finished run, to test it on analogies, word pairs or held-out text."))
        elif known and not afresh:
            self._show(known[0])
        else:
            self.frame.show_advice()
            self.job.start(
                Lane.SCORING,
                measure.label,
                lambda r, _: evaluate(run, measure, vectors=vectors or None, reporter=r),
                self._keep,
            )

    def _offer_again(self) -> None:
        self.again_button.setVisible(not (self.job.busy or self.finding) and self.app.view.run is not None)

    def _keep(self, found: Evaluation) -> None:
        self.app.findings.add(found)
        self._show(found)

    def _show(self, found: Evaluation) -> None:
        self.finding = found
        self.export_button.offer(found)
        self.frame.show_body(found.summary)
        self.chart.show_chart(found.chart() if found.answered else None)
        self.sections.setVisible(bool(found.sections or found.standings))
        if found.standings:
            self.sections.set_headers(["", found.measure.label.partition(" (")[0], "NDCG", tr("Catalogue covered"), ""])
            self.sections.fill(found.standing_rows(), (1, 2, 3))
            self.sections.fit_height(most=9)
        self._tables.setVisible(bool(found.sections or found.pairs or found.examples))
        self._columns.setStretch(0, 4 if found.examples else 2)
        if found.sections:
            self._show_sections(found)
        elif found.pairs:
            self._caption.setText(tr("First the pairs on which the run and the ratings differ most:"))
            self.details.set_headers([tr("Word"), tr("Word"), tr("Rating"), tr("Cosine")])
            pairs = found.disputed_pairs()[:MOST_ROWS]
            self.details.fill([(p.a, p.b, f"{p.rating:g}", f"{p.cosine:.2f}") for p in pairs], (2, 3))
        else:
            self._show_examples(found.examples[:MOST_ROWS], is_text=found.measure.kind == BLANKS)

    def _show_examples(self, examples: Sequence[Example], is_text: bool) -> None:
        self._caption.setText(tr("Some of the questions:"))
        self.details.set_headers(["", tr("Hidden"), tr("Answer"), tr("Sentence") if is_text else tr("Other items")])
        self.details.fill([("✓" if each.right else "", each.expected, each.given, each.question) for each in examples])
        for number in (1, 2):
            self.details.setColumnWidth(number, min(self.details.columnWidth(number), 10 * self.fontMetrics().height()))
        for place, each in enumerate(examples):
            for number, text in ((2, each.given), (3, each.question)):
                self.details.cell(place, number).setToolTip(tooltip(text))

    def _show_sections(self, found: Evaluation) -> None:
        rows = [
            (s.name or tr("All"), found.measure.shown(s.accuracy), s.estimate.span, f"{s.answered:,} / {s.total:,}")
            for s in found.sections
        ]
        self.sections.set_headers([tr("Section"), tr("Right"), tr("95% interval"), tr("Answered")])
        self.sections.fill(rows, (1, 2, 3))
        self.sections.fit_height(most=9)
        first = next((place for place, each in enumerate(found.sections) if each.misses), 0)
        self.sections.show_row(first)
        self._show_misses(first)

    def _show_misses(self, place: int) -> None:
        if not (self.finding and self.finding.sections):
            return
        section = self.finding.sections[place]
        if self.finding.measure.kind == MINIMAL_PAIRS:
            self._caption.setText(tr("Some pairs in which it doesn't prefer the good sentence:"))
            self.details.set_headers([tr("Good"), tr("Bad")])
            self.details.fill([(e.expected, e.given) for e in self.finding.examples if e.question == section.name])
            return
        misses = section.misses[:MOST_ROWS]
        missed = section.answered - section.correct
        self._caption.setText(
            tr("{shown} of its {missed} misses. Click one to see it as an analogy.", shown=len(misses), missed=missed)
        )
        self.details.set_headers(["A", "B", "C", tr("Expected"), tr("Answer")])
        self.details.fill(misses)

    def _open(self, place: int) -> None:
        if self.finding is None or self.finding.measure.kind == MINIMAL_PAIRS:
            return
        words = [self.details.cell(place, number).text() for number in range(4)]
        if self.finding.sections:
            self.app.ask(SHOW_ANALOGY, words)
        elif self.finding.pairs:
            self.app.view.select(words[0])

    def state(self) -> dict[str, str]:
        return {"measure": self.measure.value}

    def restore(self, state: State) -> None:
        self.measure.want(state.get("measure", ""))
        self.refresh()
