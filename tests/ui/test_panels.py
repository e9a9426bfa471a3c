import itertools
import threading

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QWheelEvent
from PySide6.QtWidgets import QLabel

from explorer import Reporter
from explorer.figures.colours import DARK
from explorer.ui.panels.neighbours import panel as neighbours
from explorer.ui.panels.sentences.grid import LEADING
from tests.texts import THREE_SENTENCES, zipf_text


def test_typing_offers_completions_and_a_misspelling_suggestions(user):
    panel = user.window.neighbours
    user.train("ngram")
    user.type(panel.input, "Tr", enter=False)
    assert sorted(panel.input.completions.stringList()) == ["train", "tram", "truck"]
    user.type(panel.input, "rabit")
    assert "isn't in the vocabulary" in panel.problem.text()
    user.click(panel.chips.buttons["rabbit"])
    nearest = panel.results.words[0]
    user.click_cell(panel.results, 0)
    assert user.app.view.word == nearest


def test_the_kind_of_vectors_is_switched_in_every_panel(user):
    user.train("cbow", dimensions=16)
    run, before = user.app.runs.current, user.app.maps.scene
    user.type(user.window.neighbours.input, "cat")
    user.choose(user.window.kinds, "output")
    assert user.window.neighbours.results.words == [word for word, _ in run.vectors_of("output").neighbours("cat", 50)]
    assert user.app.maps.scene.point_map.positions is run.maps["output"].positions is not before.point_map.positions


def test_an_analogy_example_is_one_click(user, write):
    user.open(write("he man is\nshe woman is\nhe king rules\nshe queen rules\n" * 5))
    user.train("ngram")
    user.window.reveal(user.window.analogy)
    user.settle()
    user.click(user.window.analogy.examples.buttons["man : king :: woman : ?"])
    assert [field.text() for field in user.window.analogy.inputs] == ["man", "king", "woman"]
    assert user.window.analogy.results.words[0] == "queen"
    assert "too small for analogies" in user.window.analogy.caption.text()


def test_labels_never_overlap_and_the_map_pans_zooms_and_hovers(user, qtbot, write):
    user.open(write(zipf_text(3000, words=3000)))
    user.train("ngram")
    canvas = user.window.map.canvas
    qtbot.wait(500)

    def labels():
        canvas.repaint()
        boxes = {int(word): canvas.painter.label_box(word) for word in canvas.painter.labelled}
        assert len(boxes) > 10
        assert not any(a.intersects(b) for a, b in itertools.combinations(boxes.values(), 2))
        return boxes

    whole = labels()
    middle = QPointF(canvas.rect().center())
    word = min(whole, key=lambda word: (whole[word].center() - middle).manhattanLength())
    dot = QPointF(*canvas.painter.screen[word].tolist())
    canvas.wheelEvent(
        QWheelEvent(
            dot,
            dot,
            QPoint(),
            QPoint(0, 360),
            Qt.MouseButton.NoButton,
            Qt.KeyboardModifier.NoModifier,
            Qt.ScrollPhase.NoScrollPhase,
            False,
        )
    )
    closer = labels()
    assert closer.keys() - whole.keys()
    assert (closer[word].center() - whole[word].center()).manhattanLength() < 0.1
    qtbot.mousePress(canvas, Qt.MouseButton.LeftButton, pos=QPoint(100, 100))
    qtbot.mouseMove(canvas, QPoint(130, 120))
    qtbot.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=QPoint(130, 120))
    moved = labels()[word].center()
    assert (moved - closer[word].center()).toPoint() == QPoint(30, 20)
    qtbot.mouseMove(canvas, moved.toPoint())
    assert user.window.map.status.text().startswith(f"{user.app.maps.scene.labels[word]}: count")


def test_the_finished_map_is_offered_rather_than_moved_under_the_user(user, qtbot):
    user.app.maps.changed.connect(lambda moved: qtbot.keyClick(user.window.map.canvas, Qt.Key.Key_Left))
    user.train("ngram")
    assert user.app.maps.scene.point_map.stage == "live"
    user.click(user.window.map.offers.offer_button)
    assert user.app.maps.scene.point_map.stage == "umap"


def test_when_umap_learn_fails_the_live_layout_stays_and_it_can_be_tried_again(user, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(user.app.maps.umap, "_arguments", ("-c", "pass"))
        user.train("ngram")
    assert "Live layout" in user.window.map.status.text()
    assert "ended unexpectedly" in user.window.map.status.text()
    user.click(user.window.map.offers.retry_button)
    assert user.app.maps.scene.point_map.stage == "umap"


def test_several_runs_score_at_once_and_a_token_explains_itself(user):
    panel = user.window.sentences
    user.train("ngram", order=1)
    user.train("ngram", order=3)
    user.window.reveal(panel)
    user.type(panel.input, "the cat eats", enter=False)
    assert [row.run.name for row in panel.grid.rows] == ["Unigram, Kneser-Ney", "Trigram, Kneser-Ney"]
    user.click_cell(panel.grid, 1, LEADING + 1)
    assert panel.why.terms.texts(0)[::2] == [
        "after “<s> the”",
        "after “the”",
        "on its own",
        "any word alike",
        "sum",
    ]
    *parts, total = map(float, filter(None, panel.why.terms.texts(1)))
    assert [sum(parts), total] == pytest.approx([panel.grid.rows[1].score.tokens[1].probability] * 2, rel=1e-3)
    panel.runs_button.entries.actions()[0].trigger()
    user.settle()
    assert [row.run.name for row in panel.grid.rows] == ["Trigram, Kneser-Ney"]


def test_next_words_and_blanks_are_taken_by_a_click_and_the_model_writes(user):
    panel = user.window.sentences
    user.train("ngram")
    user.window.reveal(panel)
    user.type(panel.input, "the cat eats", enter=False)
    user.click_cell(panel.next.bars, 0)
    assert panel.input.toPlainText() == "the cat eats a"
    user.type(panel.input, "the cat eats a dog ___ the barn", enter=False)
    user.click_cell(panel.next.bars, 0)
    assert panel.input.toPlainText() == "the cat eats a dog in the barn"
    panel.pages.setCurrentWidget(panel.writing)
    user.click(panel.writing.another_button)
    assert panel.writing.first.text.text() == " ".join(user.app.runs.current.generate(seed=2))


def test_two_models_write_on_stage_by_the_clicker_and_a_slider_reshapes_their_bars(user):
    panel = user.window.sentences
    page = panel.writing
    user.train("ngram")
    other = user.app.runs.current
    user.train("ngram")
    words = user.app.runs.current.generate()
    user.window.reveal(panel)
    user.window.stage.enter()
    user.settle()
    assert panel.next.bars.isVisible()
    user.click(panel.views["write"])
    user.choose(page.beside, other.id)

    def click(direction=1):
        moved = user.window.player.advance_panel(direction)
        user.settle()
        return moved

    assert page.first.text.text() == "___"
    for column in (1, 3):
        assert sum(map(float, page.first.bars.texts(column))) == pytest.approx(1, abs=0.01)
    click()
    assert f"▶ {words[0]}" in page.first.bars.words
    click()
    assert page.first.text.text() == page.second.text.text() == f"{words[0]} ___"
    page.top_k.slider.setValue(1)
    user.settle()
    assert page.first.text.text() == f"{words[0]} ___"
    assert [float(chance) for chance in page.first.bars.texts(1)[:2]] == [1, 0]
    page.top_k.slider.setValue(10)
    user.settle()
    assert any(word.startswith("2 of ") for word in page.first.bars.words)
    page.top_k.slider.setValue(0)
    user.settle()
    state = panel.state()
    user.click(page.finish_button)
    assert page.first.text.text() == " ".join(words)
    assert not click()
    panel.restore(state | {"clicks": "3"})
    user.settle()
    assert page.first.text.text() == f"{words[0]} ___"
    assert [click(), click(), click(-1)] == [True, False, True]
    user.window.stage.leave()


def test_the_bars_account_for_words_that_are_never_drawn(user, write):
    panel = user.window.sentences
    user.open(write(THREE_SENTENCES))
    user.train("ngram")
    user.window.reveal(panel)
    panel.restore({"page": "write", "position": "0"})
    user.settle()
    bars = panel.writing.first.bars
    assert (bars.words[-1], bars.texts(1)[-1]) == ("barred, like <unk>", "0")
    assert sum(map(float, bars.texts(3))) == pytest.approx(1, abs=0.01)


def test_the_count_table_changes_with_the_smoothing(user, write):
    panel = user.window.counts
    user.open(write(THREE_SENTENCES))
    user.train("ngram")
    user.window.reveal(panel)
    user.type(panel.input, "I am Sam")
    user.choose(panel.view, "probabilities")
    assert (panel.counts.texts(0), panel.counts.texts(2)) == (["<s>", "i", "am", "sam"], ["0", "2", "0", "0"])
    user.choose(panel.smoothing, "mle")
    assert panel.smoothed.texts(2) == ["0", "0.667", "0", "0"]
    user.choose(panel.smoothing, "additive")
    assert panel.smoothed.texts(2) == ["0.0667", "0.2", "0.0714", "0.0714"]


def test_the_window_fits_a_small_screen_in_the_dark_and_no_label_reads_html(user):
    user.train("ngram")
    user.build_every_panel()
    user.app.theme.apply("dark")
    assert user.window.map.canvas.grab().toImage().pixelColor(1, 1) == QColor(DARK.surface)
    assert user.window.minimumSizeHint().boundedTo(user.window.size()) == user.window.minimumSizeHint()
    assert (user.window.width(), user.window.height()) == (1280, 690)
    assert {label.textFormat() for label in user.window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_a_slow_question_in_one_panel_holds_up_no_other(user, small, monkeypatch):
    user.train("skipgram", **small["skipgram"])
    answered = threading.Event()
    monkeypatch.setattr(neighbours, "look_up", lambda *_: answered.wait(60) and Reporter.check(stopped))
    (stopped := Reporter()).stop()
    user.type(user.window.neighbours.input, "cat", wait=False)
    user.until(lambda: user.window.map.canvas.marks)
    assert user.window.neighbours._request.busy
    answered.set()
