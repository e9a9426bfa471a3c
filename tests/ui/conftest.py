import gc

import pytest
from PySide6.QtCore import QEvent, QPoint, QSettings, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from explorer.spaces.kinds import WORDS
from explorer.ui import dialogs
from explorer.ui.application import create_application
from explorer.ui.layout import LOWER
from explorer.ui.window import MainWindow
from explorer.ui.wording import show_kind


def assert_usable(control):
    assert control.isVisible(), "the control is hidden"
    assert control.isEnabled(), "the control is disabled"


class User:
    """Clicks and types in a window."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.app = qtbot, window, window.app

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=120_000)

    def settle(self):
        self.until(lambda: not self.app.jobs.running and not self.app.document.writes.busy)

    def unfold(self, control):
        """Make the one click that brings back the sidebar or the lower panels, if a control is folded away in them."""
        window = control.window()
        if not isinstance(window, MainWindow) or window.app.theme.presenting:
            return
        panels = window.panels
        if panels.sidebar_folded and panels.sidebar.isAncestorOf(control):
            self.click(window.folding.sidebar_button, wait=False)
        elif panels.lower_folded and panels.tabs[panels.current(LOWER)].widget.isAncestorOf(control):
            self.click(window.folding.lower_button, wait=False)
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def reach(self, control):
        self.unfold(control)
        assert_usable(control)

    def click(self, widget, wait=True):
        self.reach(widget)
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)
        if wait:
            self.settle()

    def click_cell(self, table, row, column=0, modifier=Qt.KeyboardModifier.NoModifier):
        self.reach(table)
        index = table.model().index(row, column)
        assert index.isValid(), "the table has no such cell"
        table.scrollTo(index)
        middle = table.visualRect(index).center()
        assert table.indexAt(middle) == index, "the cell is hidden"
        self.qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, modifier, middle)
        self.settle()

    def type(self, field, text, enter=True, wait=True):
        """Replace what the field holds."""
        self.reach(field)
        field.setFocus()
        self.qtbot.keySequence(field, QKeySequence.StandardKey.SelectAll)
        if text:
            self.qtbot.keyClicks(field, text)
        else:
            self.qtbot.keyClick(field, Qt.Key.Key_Delete)
        if enter:
            self.qtbot.keyClick(field, Qt.Key.Key_Return)
        if wait:
            self.settle()

    def choose(self, choice, value):
        """Click a drop-down list open, go to an entry with the arrow keys, and press Return."""
        self.reach(choice)
        row = choice.findData(value)
        assert row >= 0, f"the list doesn't offer {value!r}"
        arrow = QPoint(choice.width() - 5, choice.height() // 2)
        self.qtbot.mouseClick(choice, Qt.MouseButton.LeftButton, pos=arrow)
        entries = choice.view()
        assert entries.isVisible(), "the list didn't open"
        self.qtbot.keyClick(entries, Qt.Key.Key_Home)
        for _ in range(row):
            if entries.currentIndex().row() < row:  # the keys pass over entries that are disabled
                self.qtbot.keyClick(entries, Qt.Key.Key_Down)
        assert entries.currentIndex().row() == row, f"{value!r} can't be chosen"
        window = choice.window()
        self.qtbot.keyClick(entries, Qt.Key.Key_Return)
        window.activateWindow()  # as a desktop does when a list closes, and the offscreen platform doesn't
        self.settle()

    def open(self, path):
        self.window.file_actions.open(str(path))
        self.settle()

    def build_every_panel(self):
        """For a check of the whole window, which would miss those that haven't been shown."""
        assert all(tab.panel for tab in self.window.panels.tabs.values())
        assert self.window.editor

    def set_up(self, model, **settings):
        panel = self.window.model
        self.click(panel.choices[model], wait=False)
        if not panel.form.isVisible():
            self.click(panel.more_button, wait=False)
        for name, value in settings.items():
            self.type(panel.form.fields[name], str(value), wait=False)

    def train(self, model, wait=True, **settings):
        self.set_up(model, **settings)
        self.click(self.window.model.train_button, wait)


@pytest.fixture
def user(qtbot, tmp_path, monkeypatch, topic_file):
    """Someone at a window that has the topics open."""
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings"))
    monkeypatch.setattr(dialogs, "ask_to_save", lambda parent, training: dialogs.Answer.Discard)
    application = create_application()
    gc.collect()  # the last test's window, or Qt would restyle what is left of it with each later one
    gc.freeze()  # so that the next collection has only this window to go through
    gc.disable()  # as in the app, where only the window's thread collects
    window = MainWindow()
    window.resize(1280, 690)
    window.show()
    window.activateWindow()
    user = User(qtbot, window)
    user.open(topic_file)
    yield user
    assert window.app.close(patience=60), "a worker thread is still running"
    show_kind(WORDS)  # or later tests would hear of items
    window.deleteLater()
    application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.enable()
