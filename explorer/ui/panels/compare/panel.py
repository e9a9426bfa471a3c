"""The Compare panel's pages."""

from PySide6.QtWidgets import QWidget

from explorer.ui.state.app import App


class ComparePanel(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()

    def state(self) -> dict[str, str]:
        return {}

    def restore(self, state: dict[str, str]) -> None:
        pass
