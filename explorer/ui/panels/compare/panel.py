"""The Compare panel's pages."""

from PySide6.QtWidgets import QTabWidget

from explorer.base.messages import tr
from explorer.questions.finding import Finding
from explorer.ui.pages.page import Page
from explorer.ui.panels.compare.evaluate import EvaluatePage
from explorer.ui.panels.compare.runs import RunsPage
from explorer.ui.panels.compare.stability import StabilityPage
from explorer.ui.panels.compare.sweeps import SweepsPage
from explorer.ui.panels.compare.two_runs import TwoRunsPage
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.ui.state.requests import SWEEP_SETTING, WIDEN, takes


class ComparePanel(QTabWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.setProperty("role", "inner")
        self.setAccessibleName(tr("Ways to compare"))
        app.theme.quieten_on_stage(self.tabBar())
        self.runs = RunsPage(app)
        self.evaluate = EvaluatePage(app)
        self.two_runs = TwoRunsPage(app)
        self.stability = StabilityPage(app)
        self.sweeps = SweepsPage(app)
        self._pages: dict[str, Page] = {}
        for name, page, title in (
            ("runs", self.runs, tr("All runs")),
            ("evaluate", self.evaluate, tr("Evaluate")),
            ("two-runs", self.two_runs, tr("Two runs")),
            ("stability", self.stability, tr("Stability")),
            ("sweeps", self.sweeps, tr("Sweeps")),
        ):
            self._pages[name] = page
            page.setAccessibleName(title)
            self.addTab(page, title)
        self.tabBarClicked.connect(lambda: app.ask(WIDEN))

    @takes(SWEEP_SETTING)
    def _show_sweep(self, model: str, setting: str) -> None:
        self.sweeps.controls.vary(model, setting)
        self.setCurrentWidget(self.sweeps)

    def turn_to(self, finding: Finding) -> bool:
        for page in (self.two_runs, self.stability, self.sweeps):
            if isinstance(finding, page.kind):
                self.setCurrentWidget(page)
                return True
        return False

    def show_word(self, word: str) -> bool:
        """False unless the page in view shows a finding about words."""
        for page in (self.two_runs, self.stability):
            if page.isVisible() and page.finding:
                page.pick(word)
                return True
        return False

    def state(self) -> dict[str, str]:
        name = list(self._pages)[self.currentIndex()]
        return {"page": name, **self._pages[name].state()}

    def restore(self, state: State) -> None:
        page = self._pages.get(state.get("page", ""), self.runs)
        page.restore(state)
        self.setCurrentWidget(page)
