"""A panel that does its work only while it can be seen."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget


class LazyPanel(QWidget):
    _stale = True

    def refresh(self) -> None:
        """Work now, or else on being shown."""
        self._stale = not self.isVisible()
        if not self._stale:
            self.work()

    def work(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self.refresh()
