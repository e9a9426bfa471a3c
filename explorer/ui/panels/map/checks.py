"""The buttons below the map that ask what the picture can't answer."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from explorer.base.messages import Message, tr
from explorer.ui.state.app import App
from explorer.ui.state.requests import SHOW_DUPLICATES, SHOW_OUTLIERS, SHOW_SEPARATION, Request
from explorer.ui.theme import SMALL
from explorer.ui.widgets.basics import button, row


class CheckButtons(QWidget):
    def __init__(self, app: App, colour_column: Callable[[], str]) -> None:
        """`colour_column` names the column whose classes colour the map, or gives "" if none does."""
        super().__init__()

        def asking(request: Request[str]) -> Callable[[], None]:
            return lambda: app.ask(request, colour_column())

        tip = tr("How well do the classes part, and which are confused?")
        self.classes = button(tr("Classes"), asking(SHOW_SEPARATION), "chip", tip)
        about_outliers = Message("Which labels look wrong, and which {points} lie apart?")
        self.outliers = button(tr("Outliers"), asking(SHOW_OUTLIERS), "chip", about_outliers)
        tip = tr("Which rows are copies of each other?")
        self.duplicates = button(tr("Duplicates"), asking(SHOW_DUPLICATES), "chip", tip)
        self.setLayout(row(self.classes, self.outliers, self.duplicates, spacing=SMALL))
