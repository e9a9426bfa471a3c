import pytest
from PySide6.QtCore import QSettings, QSize, Qt
from PySide6.QtWidgets import QApplication, QTableView, QToolButton

import explorer
from explorer.ui.presenting import stage
from explorer.ui.widgets.settings_form import SettingsForm

Key = Qt.Key


def press(user, key):
    user.until(user.window.isActiveWindow)
    user.qtbot.keyClick(QApplication.focusWidget() or user.window, key)
    user.settle()


def layout(window):
    QApplication.processEvents()
    return (
        window.geometry(),
        window.windowState(),
        {name: splitter.sizes() for name, splitter in window.panels.splitters.items()},
        window.panels.in_view(),
        window.neighbours.results.font().toString(),
        {table: table.verticalHeader().defaultSectionSize() for table in window.findChildren(QTableView)},
        {tool: tool.iconSize() for tool in window.findChildren(QToolButton)},
        window.app.theme.weight,
    )


@pytest.fixture
def projector(user, monkeypatch):
    """The type of a 1280x720 screen, whatever the tests run on."""
    monkeypatch.setattr(stage, "type_size", lambda screen, real=stage.type_size: real(QSize(1280, 720)))
    yield QSize(1280, 720)
    user.window.stage.leave()


def test_one_key_presents_and_leaving_puts_everything_back(user, projector):
    window = user.window
    user.build_every_panel()
    window.panels.splitters["upper"].setSizes([560, 430])
    before, line = layout(window), window.neighbours.results.fontMetrics().height()
    press(user, Key.Key_F5)
    assert window.isFullScreen()
    assert not window.menuBar().isVisible()
    assert window.neighbours.results.verticalHeader().defaultSectionSize() > 1.4 * line + 7
    assert window.app.theme.weight >= 2
    for name in ("sentences", "how", "analogy"):
        user.click(window.controls.views[name])
        assert window.panels.in_view() == (name,)
    press(user, Key.Key_F5)
    assert layout(window) == before


def test_closing_on_stage_saves_the_usual_layout(user, projector):
    window = user.window
    window.reveal(window.training)  # as closing does
    QApplication.processEvents()
    usual = {name: splitter.saveState() for name, splitter in window.panels.splitters.items()}
    font = QApplication.font().toString()
    press(user, Key.Key_F5)
    window.close()
    assert {name: QSettings().value(f"splitters/{name}") for name in usual} == usual
    window.restoreGeometry(QSettings().value("geometry"))
    assert not window.isFullScreen()
    assert QApplication.font().toString() == font


def test_on_stage_one_can_train_search_score_and_switch_with_no_settings_in_sight(user, projector):
    window, controls = user.window, user.window.controls
    user.train("skipgram", dimensions=16, epochs=20, threads=1)
    user.click(window.map.settings_button)
    press(user, Key.Key_F5)
    controls.train_button.menu().actions()[0].trigger()
    user.settle()
    assert [run.model for run in user.app.runs.runs] == ["skipgram", "ngram"]
    assert window.panels.in_view() == ("training", "map")
    user.click(controls.views["sentences"])
    user.type(window.sentences.input, "the cat eats", enter=False)
    assert [(row.run.model, row.sentence) for row in window.sentences.grid.rows][1] == ("ngram", "the cat eats")
    user.choose(controls.run, "0")
    user.type(controls.search, "cat")
    assert window.neighbours.results.isVisible()
    assert window.neighbours.results.words[0] == user.app.runs.runs[0].vectors.neighbours("cat")[0].word

    window.map.canvas.grab()
    label_boxes = window.map.canvas.painter.label_boxes
    assert label_boxes["cat"].height() > 1.3 * label_boxes[window.neighbours.results.words[0]].height()
    for tab in window.panels.tabs.values():
        window.panels.show_tabs([tab.name])
        user.settle()
        needed = window.centralWidget().minimumSizeHint()
        assert needed.boundedTo(projector) == needed, tab.name
        assert not any(form.isVisible() for form in window.findChildren(SettingsForm))
        assert not window.compare.runs.measure.isVisible()


def test_a_sentence_has_its_width_again_after_presenting(user, projector, trained, tmp_path):
    window = user.window
    explorer.save_runs([trained["ngram"]], path := tmp_path / "one.lexi")
    user.open(path)
    window.reveal(window.sentences)
    user.settle()
    before = window.sentences.grid.width()
    for _ in range(2):
        press(user, Key.Key_F5)
        QApplication.processEvents()
    assert window.sentences.grid.width() == pytest.approx(before, abs=2)
