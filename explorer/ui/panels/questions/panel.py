"""The Text tab's pages, beside the choice of groups that they share."""

from PySide6.QtWidgets import QTabWidget, QWidget

from explorer.base.messages import tr
from explorer.questions.finding import Finding
from explorer.ui.panels.questions.change import ChangePage
from explorer.ui.panels.questions.keywords import KeywordsPage
from explorer.ui.panels.questions.senses import SensesPage
from explorer.ui.panels.questions.splitting import SplittingPanel
from explorer.ui.panels.questions.trends import TrendsPage
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import Restorable, State
from explorer.ui.state.requests import MERGE_SPELLINGS, SHOW_SPLITTING, WIDEN, takes
from explorer.ui.theme import MEDIUM
from explorer.ui.widgets.basics import column, holding, row
from explorer.ui.widgets.group_chooser import GroupChooser


class QuestionsPanel(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self.groups = GroupChooser(app.groups)
        self.pages = QTabWidget()
        self.pages.setProperty("role", "inner")
        self.pages.setAccessibleName(tr("Questions about the text"))
        app.theme.quieten_on_stage(self.pages.tabBar())
        self.trends = TrendsPage(app)
        self.keywords = KeywordsPage(app)
        self.change = ChangePage(app)
        self.senses = SensesPage(app)
        self.splitting = SplittingPanel(app)
        self._named: dict[str, QWidget] = {}
        for name, page, title in (
            ("trends", self.trends, tr("Trends")),
            ("keywords", self.keywords, tr("Keywords")),
            ("change", self.change, tr("Change")),
            ("senses", self.senses, tr("Senses")),
            ("splitting", self.splitting, tr("How it was read")),
        ):
            self._named[name] = page
            page.setAccessibleName(title)
            self.pages.addTab(page, title)
        # The page that needs more has the chooser's room too.
        self.pages.setMinimumWidth(self.keywords.minimumSizeHint().width() + MEDIUM)
        self._choosing = holding(column(self.groups, margin=MEDIUM))
        self.setLayout(row(self._choosing, self.pages, grow=self.pages, spacing=0))
        self.pages.currentChanged.connect(self._show_groups)
        self.pages.tabBarClicked.connect(lambda: app.ask(WIDEN))
        app.theme.staged.connect(self._show_groups)

    @takes(SHOW_SPLITTING)
    def _show_splitting(self) -> None:
        self.pages.setCurrentWidget(self.splitting)

    @takes(MERGE_SPELLINGS)
    def _show_spellings(self) -> None:
        self._show_splitting()
        self.splitting.ask_for_spellings()

    def _show_groups(self) -> None:
        self._choosing.setHidden(
            self._app.theme.presenting or self.pages.currentWidget() in (self.senses, self.splitting)
        )

    def turn_to(self, finding: Finding) -> bool:
        """False if no page shows its kind."""
        for page in (self.trends, self.keywords, self.change, self.senses):
            if isinstance(finding, page.kind):
                self.pages.setCurrentWidget(page)
                return True
        return False

    def show_word(self, word: str) -> bool:
        """False unless the page in view can show a word."""
        if not word:
            return False
        if self.trends.isVisible():
            self.trends.words.setText(word)
            self.trends.start_button.click()
        elif self.senses.isVisible():
            self.senses.input.setText(word)
            self.senses.start_button.click()
        elif self.change.isVisible() and self.change.finding:
            self.change.pick(word)
        else:
            return False
        return True

    def state(self) -> dict[str, str]:
        name, page = list(self._named.items())[self.pages.currentIndex()]
        return {"page": name, **(page.state() if isinstance(page, Restorable) else {})}

    def restore(self, state: State) -> None:
        page = self._named.get(state.get("page", ""), self.trends)
        if isinstance(page, Restorable):
            page.restore(state)
        elif self._app.theme.presenting:
            page = self.trends
        self.pages.setCurrentWidget(page)
