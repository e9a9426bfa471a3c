"""The Text tab's pages, beside the choice of groups that they share."""

from typing import Any

from PySide6.QtWidgets import QWidget

from explorer.base.messages import tr
from explorer.questions.finding import Finding
from explorer.questions.registry import all_questions
from explorer.ui.pages.form import has_groups
from explorer.ui.pages.study import GenericPage, PageTabs
from explorer.ui.panels.questions.change import ChangePage
from explorer.ui.panels.questions.keywords import KeywordsPage
from explorer.ui.panels.questions.senses import SensesPage
from explorer.ui.panels.questions.splitting import SplittingPanel
from explorer.ui.panels.questions.trends import TrendsPage
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.ui.state.requests import MERGE_SPELLINGS, SHOW_SPLITTING, SHOW_TEXT_SETTINGS, takes
from explorer.ui.theme import MEDIUM
from explorer.ui.widgets.basics import column, holding, row
from explorer.ui.widgets.group_chooser import GroupChooser

# These questions have pages in other tabs.
_SHOWN_ELSEWHERE = (
    "axis",
    "concordance",
    "compare",
    "evaluate",
    "difference",
    "stability",
    "sweep",
    "separation",
    "outliers",
    "duplicates",
)


class QuestionsPanel(QWidget):
    def __init__(self, app: App) -> None:
        """Every question that has no page here, and isn't shown elsewhere, gets a generic page."""
        super().__init__()
        self._app = app
        self.groups = GroupChooser(app.groups)
        self.trends = TrendsPage(app)
        self.keywords = KeywordsPage(app)
        self.change = ChangePage(app)
        self.senses = SensesPage(app)
        self.splitting = SplittingPanel(app)
        pages: dict[str, Any] = {
            "trends": self.trends,
            "keywords": self.keywords,
            "change": self.change,
            "senses": self.senses,
        }
        shown = [*_SHOWN_ELSEWHERE, *(page.question.name for page in pages.values())]
        pages |= {each.name: GenericPage(app, each) for each in all_questions() if each.name not in shown}
        self._grouped = [page for page in pages.values() if has_groups(page.question)]
        self.pages = PageTabs(app, tr("Questions about the text"), pages | {"splitting": self.splitting})
        # The page that needs more has the chooser's room too.
        self.pages.setMinimumWidth(self.keywords.minimumSizeHint().width() + MEDIUM)
        self._choosing = holding(column(self.groups, margin=MEDIUM))
        self.setLayout(row(self._choosing, self.pages, grow=self.pages, spacing=0))
        self.pages.currentChanged.connect(self._show_groups)
        app.theme.staged.connect(self._show_groups)
        self.pages.currentChanged.connect(self._prefer_years)
        self._prefer_years()

    @takes(SHOW_SPLITTING)
    def _show_splitting(self) -> None:
        self.pages.setCurrentWidget(self.splitting)

    @takes(SHOW_TEXT_SETTINGS)
    def _show_settings(self) -> None:
        self._show_splitting()
        self.splitting.show_settings(True)

    @takes(MERGE_SPELLINGS)
    def _show_spellings(self) -> None:
        self._show_settings()
        self.splitting.ask_for_spellings()

    def _show_groups(self) -> None:
        self._choosing.setHidden(self._app.theme.presenting or self.pages.currentWidget() not in self._grouped)

    def _prefer_years(self) -> None:
        self._app.groups.prefer_years(self.pages.currentWidget() is self.trends)

    def turn_to(self, finding: Finding) -> bool:
        return self.pages.turn_to(finding)

    def show_word(self, word: str) -> bool:
        return self.pages.show_word(word)

    def state(self) -> dict[str, str]:
        return self.pages.state()

    def restore(self, state: State) -> None:
        self.pages.restore(state)
