"""Panels that cost nothing until they are seen."""

from pkgutil import resolve_name
from typing import Any, cast

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget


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


class Deferred(QWidget):
    """A placeholder that imports and builds its panel when it is first shown or asked for, so the window opens sooner.

    Such a panel has missed every signal until then, and must take up the app's state as it is built.
    """

    def __init__(self, name: str, *arguments: Any) -> None:
        """`name` is that of the panel's module in `ui/panels/` and its class, such as "axes.panel:AxesPanel"."""
        super().__init__()
        self._name = name
        self._arguments = arguments
        self._place = QStackedLayout(self)
        self.built: QWidget | None = None

    @property
    def kind(self) -> type[QWidget]:
        return cast(type[QWidget], resolve_name(f"explorer.ui.panels.{self._name}"))

    def panel(self) -> QWidget:
        if self.built is None:
            self.built = self.kind(*self._arguments)
            self._place.addWidget(self.built)
        return self.built

    def showEvent(self, event: QShowEvent) -> None:
        self.panel()
