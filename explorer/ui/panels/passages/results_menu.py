"""What can be done with the concordance on show: export it, copy its methods, or keep it in the workspace."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton

from explorer.base.messages import tr
from explorer.questions.concordance import Concordance
from explorer.ui.pages.results import copy_methods, export_table
from explorer.ui.state.app import App


class ResultsMenu(QPushButton):
    def __init__(self, app: App, shown: Callable[[], Concordance | None], show: Callable[[Concordance], None]) -> None:
        super().__init__(tr("Export") + "    ")
        self._app = app
        self._shown = shown
        self._show = show
        self.entries = QMenu(self)
        self.setMenu(self.entries)
        self.entries.aboutToShow.connect(self.list_entries)

    def list_entries(self) -> None:
        found = self._shown()
        findings = self._app.findings
        menu = self.entries
        menu.clear()
        if found:
            menu.addAction(tr("Every line as CSV…"), partial(export_table, self, self._app, found, "concordance"))
        if found and not found.typical:
            menu.addAction(tr("Copy methods"), partial(copy_methods, found, self._app))
            if any(each is found for each in findings.all):
                menu.addAction(tr("Delete this result"), partial(findings.delete, found))
            else:
                menu.addAction(tr("Keep in the workspace"), partial(findings.add, found))
        menu.addSeparator()
        for kept in findings.of(Concordance):
            menu.addAction(kept.title[:80].replace("&", "&&"), partial(self._show, kept))
        if not found and not findings.of(Concordance):
            menu.addAction(tr("Nothing yet")).setEnabled(False)
