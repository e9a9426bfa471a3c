from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication

from explorer.base.messages import format_probability
from explorer.models.registry import MODELS
from explorer.projection import layout
from explorer.projection.settings import LIVE
from explorer.projection.umap_process import UmapProcess
from explorer.ui.presenting import lesson
from explorer.ui.state import runs as run_list
from explorer.ui.window import MainWindow
from explorer.workspace.tours import Step

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
SENTENCE = "the cat eats a dog"


def press(user, key, modifier=Qt.KeyboardModifier.NoModifier):
    user.until(user.window.isActiveWindow)
    user.qtbot.keyClick(QApplication.focusWidget() or user.window, key, modifier)
    user.settle()


def add_step(user, caption):
    press(user, Key.Key_T, CTRL)
    user.qtbot.keyClicks(QApplication.focusWidget(), caption)


def captions(user):
    return [step.caption for step in user.app.tour.steps]


@pytest.fixture
def lecturer(user, trained):
    """With two runs of their own, the skip-gram on show."""
    user.app.runs.add([replace(trained[name], maps={}) for name in ("ngram", "skipgram")])
    user.settle()
    yield user
    user.window.stage.leave()


def test_steps_are_captioned_reordered_updated_deleted_and_brought_back(lecturer):
    user, editor = lecturer, lecturer.window.editor
    for word in ("cat", "bus", "king"):
        user.type(user.window.neighbours.input, word)
        add_step(user, f"<b>{word}")
    assert user.window.captions.caption.text() == "<b>king"
    assert user.window.captions.caption.textFormat() == Qt.TextFormat.PlainText
    editor.list.setFocus()
    press(user, Key.Key_Up, CTRL)
    user.click(editor.tools[editor.up])
    assert captions(user) == ["<b>king", "<b>cat", "<b>bus"]
    editor.list.setFocus()
    press(user, Key.Key_Down)
    assert user.app.view.word == "cat"
    user.app.view.select("dog")
    user.click(editor.tools[editor.retake])
    assert [step.word for step in user.app.tour.steps] == ["king", "dog", "bus"]
    editor.list.setFocus()
    press(user, Key.Key_Delete)
    assert captions(user) == ["<b>king", "<b>bus"]
    press(user, Key.Key_Z, CTRL)
    assert captions(user) == ["<b>king", "<b>cat", "<b>bus"]
    assert user.app.view.word == "dog"
    assert user.app.document.unsaved


def test_arrows_stay_with_a_text_field_and_the_clicker_always_works(lecturer):
    user, window = lecturer, lecturer.window
    user.app.tour.set([Step(str(n), tabs=("sentences",), panels={"sentences": {"text": "the cat"}}) for n in range(4)])
    press(user, Key.Key_F5)
    for key, place in ((Key.Key_Right, 0), (Key.Key_Down, 1), (Key.Key_Right, 2), (Key.Key_Left, 1)):
        press(user, key)
        assert window.player.place == place
    window.sentences.input.setFocus()
    press(user, Key.Key_Left)
    assert (window.player.place, window.sentences.input.textCursor().position()) == (1, 6)
    press(user, Key.Key_PageDown)
    press(user, Key.Key_Right)
    press(user, Key.Key_Right)
    assert window.player.place == 3
    press(user, Key.Key_PageUp)
    press(user, Key.Key_Escape)
    assert not window.captions.isVisible()
    press(user, Key.Key_F5)
    assert window.captions.caption.text() == "2"


def test_a_saved_tour_opens_elsewhere_with_the_same_maps_and_no_work(lecturer, tmp_path, monkeypatch):
    user, window, seen = lecturer, lecturer.window, []
    counted, skipgram = user.app.runs.runs

    def style(window):
        scene, aim = window.app.maps.scene, window.map.canvas.aim
        view = () if aim is None else (aim.x, aim.y, aim.scale / window.map.canvas.fitting().scale)
        answers = [(row.run.name, row.score) for row in window.sentences.grid.rows if window.sentences.isVisible()]
        return (
            window.app.view.run.id,
            window.app.view.word,
            scene.words,
            scene.word_map.positions.tolist(),
            answers,
            view,
        )

    def keep():
        user.settle()
        add_step(user, "step")
        seen.append((style(window), user.app.tour.steps[-1]))

    user.type(window.map.search, "cat")
    window.map.canvas.zoom(1.7, QPointF(100, 80))
    user.choose(window.map.colours, "frequency")
    keep()
    user.app.view.choose_kind(list(skipgram.vector_kinds)[1])
    window.reveal(window.analogy)
    user.app.analogy_asked.emit(["cat", "barn", "bus", "road"])
    keep()
    user.app.maps.isolate("Some", np.arange(5, 30))
    keep()
    user.app.runs.choose(counted)
    window.reveal(window.sentences)
    user.type(window.sentences.input, SENTENCE, enter=False)
    keep()
    kind = counted.vector_kind()  # as if saved before umap-learn had finished
    counted.maps[kind] = replace(counted.maps[kind], stage=LIVE)
    user.app.document.save(path := tmp_path / "lecture.lexi")
    user.settle()

    worked = []
    for folder in ("LEXISCOPE_DATA", "LEXISCOPE_CACHE"):
        monkeypatch.setenv(folder, str(tmp_path / folder))
    for owner, name in ((run_list, "train"), (run_list, "fit_run"), (layout, "improve"), (UmapProcess, "project")):
        monkeypatch.setattr(owner, name, lambda *_, name=name, **__: worked.append(name))
    other = type(user)(user.qtbot, MainWindow())
    try:
        other.window.resize(1500, 900)
        other.window.show()
        other.open(path)
        for place in (0, 1, 2, 3, 2, 0):
            other.window.player.go_to(place)
            other.settle()
            (*facts, view), step = seen[place]
            *found, found_view = style(other.window)
            assert found == facts
            assert found_view == pytest.approx(view, 1e-4)
            assert other.window.panels.in_view() == step.tabs
            assert other.window.map.colours.value == "frequency"
        assert [each.text() for each in other.window.analogy.inputs] == ["cat", "barn", "bus"]
        assert worked == []
        assert not other.app.document.unsaved
    finally:
        assert other.app.close(patience=60)
        other.window.deleteLater()


def test_a_step_captured_in_training_belongs_to_the_finished_run(user):
    user.train("ngram", wait=False)
    user.window.player.add()
    user.settle()
    assert user.app.tour.steps[0].run == user.app.runs.runs[0].id


def test_a_step_whose_run_or_word_is_gone_says_so_and_stays_live(lecturer):
    user, window = lecturer, lecturer.window
    user.type(window.neighbours.input, "cat")
    add_step(user, "cats")
    user.app.tour.set([*user.app.tour.steps, replace(user.app.tour.steps[0], word="cats")])
    user.app.runs.delete([user.app.runs.current])
    window.player.go_to(0)
    user.settle()
    assert window.captions.remark.text() == "This step's run is gone, so it shows n-gram."
    assert window.neighbours.results.words
    user.app.runs.undo_delete()
    press(user, Key.Key_PageDown)
    assert not window.captions.remark.isVisible()
    assert "“cats”" in window.neighbours.problem.text()


def test_every_panel_survives_any_saved_text(lecturer):
    user, window = lecturer, lecturer.window
    keys = {name: list(tab.panel.state()) for name, tab in window.panels.tabs.items() if hasattr(tab.panel, "state")}
    more = ["anchor", "across", "down", "zoom", "view", "name", "isolated", "lassoed", "row", "token", "list"]
    odd_map = '{"stage": [], "places": {"cat": [1, 2, 900], "dog": [1, 2, -1], "gone": 3}}'
    texts = ["nan", "-1e999", "9" * 5000, "²", "<b>\0\ud800", "[" * 5000, '[["cat"], "dog"]', odd_map, "0"]
    for number, text in enumerate(texts):
        for name, own in keys.items():
            state = dict.fromkeys(own + more, text) | {"anchor": "cat"}
            run = user.app.runs.runs[name != "counts"].id
            user.app.tour.set([Step(text, run, text, text * (number % 2), (text, name), {name: state, text: state})])
            window.player.go_to(0)
            user.settle()
            window.panels.tabs[name].panel.grab()
            assert window.panels.lead == name
            assert "unexpected" not in window.problem.text()
    user.app.tour.set([Step(run=user.app.runs.runs[1].id, word="cat", tabs=("neighbours", "map"))])
    window.player.go_to(0)
    user.settle()
    assert window.neighbours.results.words
    assert window.map.canvas.marks[0].word == "cat"


@pytest.fixture
def small_lesson(user, monkeypatch, topic_file, small):
    monkeypatch.setattr(lesson, "SAMPLE", str(topic_file))
    monkeypatch.setattr(lesson, "SENTENCE", SENTENCE)
    monkeypatch.setattr(lesson, "SETTINGS", dict(small))
    return user.window.menus.lesson_action


def test_the_built_in_tour_visits_five_models_and_keeps_the_users_work(lecturer, small_lesson):
    user, window = lecturer, lecturer.window
    add_step(user, "mine")
    mine = [replace(run, stopped=True) for run in user.app.runs.runs]  # so that the tour can't borrow them
    user.app.runs.add(mine, replacing=True)
    small_lesson.trigger()
    user.until(window.lesson.isHidden)
    own, *steps = user.app.tour.steps
    runs = {run.model: run for run in user.app.runs.runs[2:]}
    assert (own.caption, user.app.runs.runs[:2]) == ("mine", mine)
    assert window.player.step == steps[0]
    assert window.how.one_hot.isVisible()
    assert {step.run for step in steps if step.tabs == ("how",)} == {runs[name].id for name in MODELS}
    said = " ".join(captions(user))
    for name in ("ngram", "nnlm"):
        assert f"probability of {format_probability(runs[name].score(SENTENCE).tokens[2].probability)}." in said
    assert f"perplexity of {min(runs[name].score(SENTENCE).perplexity for name in list(MODELS)[:3]):.1f}." in said
    for step in steps[1:]:
        press(user, Key.Key_PageDown)
        assert window.captions.caption.text() == step.caption
        if step.word:
            assert f"are “{window.neighbours.results.words[0]}”" in step.caption

    small_lesson.trigger()
    user.until(window.lesson.isHidden)
    assert (len(user.app.runs.runs), user.app.tour.steps) == (7, (own, *steps))


def test_preparing_the_built_in_tour_can_be_stopped(user, small_lesson):
    lesson.SETTINGS["nnlm"] = lesson.SETTINGS["nnlm"] | {"seconds": 1000, "patience": 0}
    small_lesson.trigger()
    user.until(lambda: "NNLM (2 of 5)" in user.window.lesson.text.text())
    user.click(user.window.lesson.stop_button)
    assert not user.window.lesson.isVisible()
    assert (user.app.tour.steps, user.app.runs.trainings) == ((), [])
    assert [run.model for run in user.app.runs.runs if not run.stopped] == ["ngram"]
