"""Panels that cost nothing until they are seen."""

from typing import Any, Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

Panel = TypeVar("Panel", bound=QWidget)


class LazyPanel(QWidget):
    """A panel that does its work only while it can be seen."""

    _stale = True

    def refresh(self) -> None:
        """Work now if the panel is visible, or else when it is next shown."""
        self._stale = not self.isVisible()
        if not self._stale:
            self.work()

    def work(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self.refresh()


class Deferred(QWidget, Generic[Panel]):
    """A placeholder that builds its panel when it is first shown or asked for, so that the window opens sooner.

    Such a panel has missed every signal until then, and must take up the app's state as it is built.
    """

    def __init__(self, kind: type[Panel], *arguments: Any) -> None:
        super().__init__()
        self.kind = kind
        self._arguments = arguments
        self._place = QStackedLayout(self)
        self.built: Panel | None = None

    def panel(self) -> Panel:
        if self.built is None:
            self.built = self.kind(*self._arguments)
            self._place.addWidget(self.built)
        return self.built

    def showEvent(self, event: QShowEvent) -> None:
        self.panel()
