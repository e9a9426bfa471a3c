import subprocess
import sys

import pytest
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


@pytest.fixture
def newcomer(user, topic_file):
    """At a window that has read a text without showing how, as it does the sample at the start."""
    (window := MainWindow()).show()
    newcomer = type(user)(user.qtbot, window)
    window.app.text.open(str(topic_file))
    newcomer.settle()
    yield newcomer
    assert window.app.close(patience=60)
    window.deleteLater()


def test_hidden_panels_are_built_when_first_shown_and_take_up_what_came_before(newcomer):
    window, word = newcomer.window, newcomer.app.text.corpus.vocabulary.words[3]
    newcomer.train("ngram")
    newcomer.app.view.select(word)
    built = {name for name, tab in window.panels.tabs.items() if tab.is_built}
    assert built == {"map", "neighbours", "training"}
    assert "editor" not in vars(window)
    window.panels.show_tabs(["passages"])
    newcomer.settle()
    assert window.passages.hits.found.words == word
    window.panels.show_tabs(["counts"])
    newcomer.settle()
    assert window.counts.counts.rowCount()
    assert not window.panels.tabs["questions"].is_built
    assert window.questions.trends.words.text() == word
    newcomer.settle()
    assert window.splitting.sentences.rowCount()


def test_late_passages_search_a_text_that_was_opened_after_the_run(newcomer, write):
    newcomer.train("ngram")
    newcomer.app.text.open(str(write("The whale swims. The whale dives. " * 50)))
    newcomer.settle()
    newcomer.window.panels.show_tabs(["passages"])
    newcomer.type(newcomer.window.passages.input, "whale")
    assert newcomer.window.passages.hits.found.total == 100


def test_hidden_panels_are_not_even_imported_at_the_start():
    script = "import sys, explorer.ui.application; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    panels = {name.split(".")[3] for name in modules if name.startswith("explorer.ui.panels.")}
    assert panels == {"text_summary", "model", "runs", "map", "neighbours", "training"}


def test_a_panel_first_seen_on_stage_has_its_usual_width_afterwards(newcomer):
    window = newcomer.window
    window.stage.enter()
    window.panels.show_tabs(["questions"])
    window.stage.leave()
    assert window.questions.groups.width() == 17 * window.fontMetrics().height()
