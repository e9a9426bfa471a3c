from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QWidget

from explorer.ui.window import MainWindow


class ShownWindows(QObject):
    def __init__(self):
        super().__init__()
        self.names = []

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Show and isinstance(watched, QWidget) and watched.isWindow():
            self.names.append(type(watched).__name__)
        return False


def test_no_part_flashes_as_a_window_of_its_own(user):
    QApplication.instance().installEventFilter(shown := ShownWindows())
    try:
        (window := MainWindow()).show()
        user.train("ngram")
        for tab in user.window.panels.tabs.values():
            user.window.reveal(tab.panel)
            user.settle()
    finally:
        QApplication.instance().removeEventFilter(shown)
    assert window.app.close(patience=60)
    window.deleteLater()
    assert shown.names == ["MainWindow"]
