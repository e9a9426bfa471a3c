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
        self._view = app.view
        app.view.vectors_changed.connect(self._offer_pages)
        self._offer_pages()

    def _offer_pages(self) -> None:
        """Offer only Two runs for imported points, which have no text to score and can't be trained again."""
        run = self._view.run
        has_points = run is not None and run.corpus.is_of_points
        for page in self.named.values():
            self.setTabVisible(self.indexOf(page), page is self.two_runs or not has_points)

    @takes(SWEEP_SETTING)
    def _show_sweep(self, model: str, setting: str) -> None:
        self.sweeps.controls.vary(model, setting)
        self.setCurrentWidget(self.sweeps)
