"""A setting's values against a score, filling in as the runs finish."""

import math
from functools import partial

from PySide6.QtWidgets import QWidget

from explorer.base.errors import LexiscopeError
from explorer.base.messages import format_duration, tr
from explorer.base.reporter import Reporter
from explorer.models.registry import find_model
from explorer.questions.sweep.question import QUESTION
from explorer.questions.sweep.study import Sweep, run_sweep
from explorer.ui.jobs import Lane
from explorer.ui.pages.frame import Post, Work
from explorer.ui.pages.study import Study
from explorer.ui.pages.views import exportable_chart
from explorer.ui.panels.compare.sweep_form import SweepForm
from explorer.ui.state.app import App
from explorer.ui.state.text import when_read
from explorer.ui.theme import LARGE, SMALL
from explorer.ui.widgets.basics import button, column, holding, row
from explorer.ui.widgets.tables import Table


class SweepsPage(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__(accessibleName=tr("Sweeps"))
        explanation = tr("Choose a sweep and click Start. It trains on the text once for each value and seed.")
        self._app = app
        self.chart = exportable_chart(app, tr("The sweep"), "sweep")
        self.study = Study(app, QUESTION, explanation, self.chart, self._prepare, self._show, Lane.TRAINING)
        self.controls = SweepForm(app, self.study.start_button)
        self.table = Table(tr("The sweep's scores"))
        tip = tr("Train a run on the open text, with the settings that scored best")
        self.best_button = button(tr("Train the best"), self._train_best, "action", tip)
        scores = holding(column(self.table, self.best_button, spacing=SMALL))
        app.theme.hide_on_stage(scores)
        self.study.fill(self, self.controls, row(self.chart, scores, grow=self.chart, spacing=LARGE))
        self.study.worked.connect(lambda: self.controls.measure.narrow_to_text(app.text.corpus))
        app.text.changed.connect(self.study.refresh)

    def _prepare(self) -> Work[Sweep]:
        coming = self._app.text.coming
        plan = self.controls.plan()
        measure = self.controls.measure.measure
        if coming is None:
            raise LexiscopeError("A sweep needs a text to train on. Open one.")

        def work(reporter: Reporter, post: Post) -> Sweep:
            corpus = when_read(coming, reporter)
            return run_sweep(
                corpus, plan, measure, reporter, lambda found: post(partial(self.study.results.grow, found))
            )

        return work

    def _train_best(self) -> None:
        finding = self.study.results.finding
        assert finding is not None
        try:
            changes = finding.best()
        except LexiscopeError as error:
            self.study.job.complain(error)
            return
        entry = find_model(changes.pop("model"))
        preset = changes.pop("preset")
        self._app.text.when_known(partial(self._app.runs.train, entry=entry, preset=preset, changes=changes))

    def _show(self, finding: Sweep) -> str:
        shown = finding.measure.shown
        self.chart.show_chart(finding.chart())
        points = finding.points()
        columns = {tr("Value"): list(map(finding.label, points)), tr("Score"): [shown(p.mean) for p in points]}
        if any(point.questions for point in points):
            columns[tr("95% interval")] = [each.span if each else "–" for each in map(finding.estimate, points)]
            columns["n"] = [f"{point.questions:,}" for point in points]
        else:
            columns["±"] = ["" if math.isnan(point.deviation) else shown(point.deviation) for point in points]
        columns[tr("Time")] = [format_duration(point.seconds) for point in points]
        self.table.set_headers(list(columns))
        self.table.fill(list(zip(*columns.values(), strict=True)), range(1, len(columns)))
        self.best_button.setEnabled(finding is not self.study.results.growing)
        self.table.fit_width(most=30 * self.fontMetrics().height())
        return finding.summary
