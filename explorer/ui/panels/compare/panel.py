"""The Compare panel's pages."""

from explorer.base.messages import tr
from explorer.ui.pages.study import PageTabs
from explorer.ui.panels.compare.evaluate import EvaluatePage
from explorer.ui.panels.compare.runs import RunsPage
from explorer.ui.panels.compare.stability import StabilityPage
from explorer.ui.panels.compare.sweeps import SweepsPage
from explorer.ui.panels.compare.two_runs import TwoRunsPage
from explorer.ui.state.app import App
from explorer.ui.state.requests import SWEEP_SETTING, takes


class ComparePanel(PageTabs):
    questions = tuple(page.question for page in (RunsPage, EvaluatePage, TwoRunsPage, StabilityPage, SweepsPage))

    def __init__(self, app: App) -> None:
        self.runs = RunsPage(app)
        self.evaluate = EvaluatePage(app)
        self.two_runs = TwoRunsPage(app)
        self.stability = StabilityPage(app)
        self.sweeps = SweepsPage(app)
        pages = {
            "runs": self.runs,
            "evaluate": self.evaluate,
            "two-runs": self.two_runs,
            "stability": self.stability,
            "sweeps": self.sweeps,
        }
        super().__init__(app, tr("Ways to compare"), pages)

    @takes(SWEEP_SETTING)
    def _show_sweep(self, model: str, setting: str) -> None:
        self.sweeps.controls.vary(model, setting)
        self.setCurrentWidget(self.sweeps)
