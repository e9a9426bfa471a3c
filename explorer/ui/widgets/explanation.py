"""A card that explains a few terms. It opens under what was clicked, and a click elsewhere closes it."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QWidget

from explorer.ui.theme import LARGE, MEDIUM
from explorer.ui.widgets.basics import STRETCH, Label, button, column, row, scrolling


class Explanation(QFrame):
    def __init__(
        self, about: QWidget, meanings: Mapping[str, str], offer: str = "", take_up: Callable[[], object] | None = None
    ) -> None:
        """Open the card under `about`. `offer` labels a button for the next step, which calls `take_up`."""
        window = about.window()
        super().__init__(window, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "card")
        entries = [column(Label(term, "title"), Label(text, wrap=True), spacing=0) for term, text in meanings.items()]
        listed = column(*entries, spacing=LARGE)
        width = min(28 * self.fontMetrics().height(), window.width())
        area = scrolling(column(listed, STRETCH))
        self.button = button(offer, self.close, "action")
        area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # so that the arrow keys scroll it
        self.setLayout(column(area, row(self.button, STRETCH), grow=area, margin=LARGE))
        self.button.setVisible(take_up is not None)
        self.button.clicked.connect(lambda: take_up() if take_up else None)
        for label in self.findChildren(Label):
            label.ensurePolished()
        below = self.button.sizeHint().height() + MEDIUM if take_up else 0
        height = listed.heightForWidth(width - 4 * LARGE) + below + 3 * LARGE
        self.resize(width, min(height, round(0.8 * window.height())))
        corner = about.mapTo(window, about.rect().bottomLeft())
        inside = QPoint(min(corner.x(), window.width() - width), min(corner.y(), window.height() - self.height()))
        self.move(window.mapToGlobal(inside))
        area.setFocus()
