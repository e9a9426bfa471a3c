"""A setting's values against a score, filling in as the runs finish."""

import math
from functools import partial

from explorer.analysis.comparison.sweeps import Sweep, run_sweep
from explorer.base.errors import LexiscopeError
from explorer.base.messages import format_duration, tr
from explorer.base.reporter import Reporter
from explorer.ui.pages.page import Post, Work
from explorer.ui.pages.study import StudyPage
from explorer.ui.panels.compare.sweep_form import SweepForm
from explorer.ui.state.app import App
from explorer.ui.state.text import when_read
from explorer.ui.theme import LARGE
from explorer.ui.widgets.basics import row
from explorer.ui.widgets.tables import Table


class SweepsPage(StudyPage[Sweep]):
    def __init__(self, app: App) -> None:
        explanation = tr("Choose a sweep and click Start. It trains on the text once for each value and seed.")
        super().__init__(app, Sweep, "sweep", tr("The sweep"), explanation)
        self.controls = SweepForm(app, self.start_button)
        self.table = Table(tr("The sweep's scores"))
        app.theme.hide_on_stage(self.table)
        self.lay_out_study(self.controls, row(self.chart, self.table, grow=self.chart, spacing=LARGE))
        app.text.changed.connect(self.refresh)

    def work(self) -> None:
        self.controls.measure.narrow_to_text(self.app.text.corpus)
        super().work()

    def prepare(self) -> Work[Sweep]:
        coming, plan, measure = self.app.text.coming, self.controls.plan(), self.controls.measure.measure
        if coming is None:
            raise LexiscopeError("A sweep needs a text to train on. Open one.")

        def work(reporter: Reporter, post: Post) -> Sweep:
            corpus = when_read(coming, reporter)
            return run_sweep(corpus, plan, measure, reporter, lambda found: post(partial(self.grow, found)))

        return work

    def show_finding(self, finding: Sweep) -> str:
        shown = finding.measure.shown
        self.chart.show_chart(finding.chart())
        self.table.set_headers([tr("Value"), tr("Score"), "±", tr("Time")])
        rows = [
            (
                finding.label(p),
                shown(p.mean),
                "" if math.isnan(p.deviation) else shown(p.deviation),
                format_duration(p.seconds),
            )
            for p in finding.points()
        ]
        self.table.fill(rows, (1, 2, 3))
        self.table.fit_width(most=21 * self.fontMetrics().height())
        return finding.summary
