"""Which text the user turned to last: one that they opened, or that of a run."""

from PySide6.QtCore import QObject

from explorer.text.corpus import Corpus
from explorer.ui.state.runs import RunList
from explorer.ui.state.text import TextState
from explorer.ui.state.view import View


class LatestText(QObject):
    """Keeps the order of those events for a panel that is built after them."""

    def __init__(self, text: TextState, runs: RunList, view: View) -> None:
        super().__init__(runs)
        self._text = text
        self._opened: Corpus | None = None
        self.is_of_run = False
        text.changed.connect(self._follow_text)
        runs.chosen.connect(self._follow_run)
        view.word_changed.connect(self._follow_run)

    def _follow_text(self) -> None:
        if self._text.corpus is not self._opened:
            self._opened = self._text.corpus
            self.is_of_run = False

    def _follow_run(self) -> None:
        self.is_of_run = True
