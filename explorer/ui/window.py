"""The main window: the panels, and the menus that act on them."""

from explorer.ui.menus import Menus
from explorer.ui.panel_window import PanelWindow


class MainWindow(PanelWindow):
    def __init__(self) -> None:
        super().__init__()
        self.menus = Menus(self)
