import gc

import pytest
from PySide6.QtCore import QEvent, QSettings, Qt

from explorer.base.messages import reword_with
from explorer.projection import umap_process
from explorer.ui import dialogs
from explorer.ui.application import create_application
from explorer.ui.window import MainWindow

# Stands in for umap-learn, which has a test of its own: it answers with the live layout, bent.
BENDER = """
import sys, numpy
from explorer.projection.pipe import receive, send
while True:
    start = receive(sys.stdin.buffer)[2]
    send(sys.stdout.buffer, start + numpy.sin(start[:, ::-1]) / 3)
"""


class User:
    """Clicks and types in a window."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.app = qtbot, window, window.app

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=120_000)

    def settle(self):
        self.until(lambda: not self.app.jobs.running and not self.app.document.writes.busy)

    def click(self, widget, wait=True):
        assert widget.isVisible()
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)
        if wait:
            self.settle()

    def click_cell(self, table, row, column=0, modifier=Qt.KeyboardModifier.NoModifier):
        index = table.model().index(row, column)
        table.scrollTo(index)
        self.qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, modifier, table.visualRect(index).center())
        self.settle()

    def type(self, field, text, enter=True, wait=True):
        assert field.isVisible()
        field.setFocus()
        field.selectAll()
        self.qtbot.keyClicks(field, text)
        if enter:
            self.qtbot.keyClick(field, Qt.Key.Key_Return)
        if wait:
            self.settle()

    def choose(self, choice, value):
        choice.setCurrentIndex(choice.findData(value))
        choice.activated.emit(choice.currentIndex())
        self.settle()

    def open(self, path):
        self.window.file_actions.open(str(path))
        self.settle()

    def build_every_panel(self):
        """For a check of the whole window, which would miss those that haven't been shown."""
        assert all(tab.panel for tab in self.window.panels.tabs.values())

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
    monkeypatch.setattr(umap_process, "ARGUMENTS", ("-c", BENDER))
    monkeypatch.setattr(dialogs, "ask_to_save", lambda parent, training: dialogs.Answer.Discard)
    application = create_application()
    gc.disable()  # as in the app, where only the window's thread collects
    window = MainWindow()
    window.resize(1280, 690)
    window.show()
    window.activateWindow()
    user = User(qtbot, window)
    user.open(topic_file)
    yield user
    assert window.app.close(patience=60), "a worker thread is still running"
    reword_with(lambda template, translation: translation)  # or later tests would hear of items
    window.deleteLater()
    application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(1)
    gc.enable()
