"""A paragraph of small buttons, for examples and suggestions."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from explorer.ui.theme import SMALL
from explorer.ui.widgets.basics import button


class Chips(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[str, QPushButton] = {}
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.hide()

    def offer(self, texts: Sequence[str]) -> None:
        if list(texts) == list(self.buttons):
            return
        for chip in self.buttons.values():
            chip.hide()
            chip.deleteLater()
        shown = {
            text: self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, 16 * self.fontMetrics().height())
            for text in texts
        }
        self.buttons = {text: button(shown[text], partial(self.chosen.emit, text), "chip") for text in texts}
        for chip in self.buttons.values():
            chip.setParent(self)
            chip.show()
        self.setVisible(bool(texts))
        self._arrange(self.width(), move=True)
        self.updateGeometry()

    def _arrange(self, width: int, move: bool) -> int:
        """Lay the chips out in lines, and return the height that they take."""
        x = y = bottom = 0
        for chip in self.buttons.values():
            size = chip.sizeHint()
            if x and x + size.width() > width:
                x = 0
                y = bottom + SMALL
            if move:
                chip.setGeometry(x, y, min(size.width(), width), size.height())
            x += size.width() + SMALL
            bottom = y + size.height()
        return bottom

    def heightForWidth(self, width: int) -> int:
        return self._arrange(width, move=False)

    def sizeHint(self) -> QSize:
        return QSize(100, self.heightForWidth(self.width()))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # the chips have a new size of type
            self._arrange(self.width(), move=True)
            self.updateGeometry()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(self.width(), move=True)
