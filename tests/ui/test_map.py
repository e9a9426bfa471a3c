import csv
import itertools
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QToolTip

import explorer
from explorer.cli import main
from explorer.figures.charts.arrows import ArrowPainter
from explorer.figures.map.colouring import NONE, SHADES, colour_points, only
from explorer.figures.map.scene import make_scene
from explorer.figures.map.style import make_style
from explorer.projection.point_map import PointMap
from explorer.ui import dialogs
from explorer.ui.map.canvas import MapCanvas
from explorer.ui.theme import Theme
from explorer.ui.widgets.neighbour_list import WHY
from tests.texts import ANIMALS
from tests.vectors_of import vectors_of

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def atlas(qtbot):
    """A canvas with 5,000 words in four regions. A third are Chinese, and the last two coincide."""
    random = np.random.default_rng(0)
    words = [chr(0x4E00 + n) if n % 3 == 0 else f"word{n}" for n in range(5000)]
    positions = random.normal(0, 0.7, (5000, 2)).astype(np.float32)
    positions[-1] = positions[-2]
    vectors = vectors_of(np.hstack([positions, random.normal(size=(5000, 4))]), words)
    point_map = PointMap(positions, ((positions > 0) @ [1, 2]).astype(np.uint8), "umap", kept=np.ones(5000, np.float32))
    canvas = MapCanvas(Theme(None), "Map")
    qtbot.addWidget(canvas)
    canvas.resize(800, 500)
    canvas.show_style(make_style(make_scene(point_map, vectors), colour_points(point_map, vectors, "region")), False)
    return canvas


def labelled(canvas):
    canvas.grab()
    return set(canvas.painter.labelled.tolist())


def test_zooming_trades_region_names_for_more_words_and_no_label_overlaps_or_blinks(atlas):
    before, whole = labelled(atlas), atlas.camera()
    assert len(atlas.painter.named) == 4
    for step in range(1, 40):
        atlas.jump_to(replace(whole, scale=whole.scale * 1.06**step, x=whole.x + step / 200))
        now, painter = labelled(atlas), atlas.painter
        boxes = [painter.label_box(word) for word in now] + painter.named
        assert not any(a.intersects(b) for a, b in itertools.combinations(boxes, 2))
        clear = atlas.rect().adjusted(5, 5, -5, -90).toRectF()  # of the edges and the legend
        assert not [word for word in before - now if clear.contains(painter.label_box(word))]
        before = now
    assert not painter.named
    assert painter.legend.keys
    assert {len(painter.scene.labels[word]) == 1 for word in now} == {True, False}


def test_a_region_of_long_titles_is_named_in_one_line(atlas):
    labelled(atlas)
    two_lines = min(box.height() for box in atlas.painter.named)
    point_map = atlas.painter.scene.point_map
    vectors = vectors_of(point_map.positions, [f"WOODEN TEA TRAY NO {n}" for n in range(5000)])
    atlas.show_style(make_style(make_scene(point_map, vectors), colour_points(point_map, vectors, "region")), False)
    labelled(atlas)
    assert max(box.height() for box in atlas.painter.named) < 0.7 * two_lines


def test_frequent_words_are_labelled_first_and_every_word_in_the_end(atlas):
    reveal = atlas.painter.style.reveal
    assert np.median(reveal[100:300]) < np.median(reveal[2000:]) / 4
    assert np.isfinite(reveal).all()


def test_the_most_distinctive_words_of_a_lasso_are_labelled_first(atlas):
    scene = atlas.painter.scene
    rare_first = replace(scene, salience=np.linspace(0, 1, len(scene)))
    reveal = make_style(rare_first, only(atlas.painter.style.colouring, np.arange(400))).reveal
    assert np.median(reveal[300:400]) < np.median(reveal[:100])


@pytest.fixture
def explored(user):
    user.train("skipgram", dimensions=16, epochs=20)
    user.qtbot.wait(500)  # the map glides into place
    return user


def lasso(user, places):
    """A thin loop that visits each of the dots."""
    canvas = user.window.map.canvas
    canvas.grab()
    dots = [QPointF(*canvas.painter.screen[place].tolist()).toPoint() for place in places]
    user.qtbot.mousePress(canvas, LEFT, Qt.KeyboardModifier.ShiftModifier, dots[0] + QPoint(-9, 0))
    for dot in dots:
        for corner in ((-2, -2), (2, -2), (2, 2), (-2, 2), (-2, -2)):
            canvas.mouseMoveEvent(_Move(QPointF(dot + QPoint(*corner))))
        canvas.mouseMoveEvent(_Move(QPointF(dots[0] + QPoint(-9, 0))))
    user.qtbot.mouseRelease(canvas, LEFT, pos=dots[0])
    user.settle()


class _Move:
    def __init__(self, point):
        self.position = lambda: point


def test_lassoed_words_are_named_isolated_left_again_and_saved(explored, tmp_path, monkeypatch):
    user, panel = explored, explored.window.map
    whole = user.app.maps.scene
    lasso(user, [whole.labels.index(word) for word in ANIMALS])
    user.type(panel.group.name, "R&D <b>")
    (saved,) = user.app.lists.all
    assert saved.name == "R&D <b>"
    assert set(saved.words) >= ANIMALS
    assert "truck" not in saved.words

    user.click(panel.group.isolate_button)
    assert set(user.app.maps.scene.labels) == set(saved.words)
    user.type(panel.search, "cat")
    assert user.window.neighbours.results.words[:9] == [word for word, _ in user.app.view.vectors.neighbours("cat", 9)]
    user.click(panel.back_button)
    assert user.app.view.word is None
    user.click(panel.back_button)
    assert user.app.maps.scene is whole is panel.canvas.painter.scene
    user.click(panel.forward_button)
    assert "R&D <b>" in panel.status.text()

    path = tmp_path / "a.lexi"
    monkeypatch.setattr(dialogs, "save_name", lambda *_: path)
    user.window.file_actions.save()
    user.settle()
    assert main(["train-more", str(path), "--epochs", "1"]) == 0  # which must not drop the list
    user.app.lists.delete(0)
    assert user.app.document.unsaved
    user.open(path)
    assert user.app.lists.all == (saved,)
    assert len(explorer.load_runs(path)[0].maps["averaged"]) == len(whole)


def test_each_colouring_has_its_legend(explored):
    user, panel = explored, explored.window.map
    user.type(panel.search, "cat")
    user.window.reveal(user.window.lists)
    user.click(user.window.lists.new_button)
    user.type(user.window.lists.words, "cat, dog, unicorn", enter=False)
    assert "unicorn" in user.window.lists.remark.text()
    user.click(user.window.lists.colour_button)

    def shown(mode):
        user.choose(panel.colours, mode)
        panel.canvas.grab()
        painter = panel.canvas.painter
        return painter.legend, dict(zip(painter.scene.labels, painter.style.colouring.shades.tolist(), strict=True))

    legend, shades = shown(panel.colours.value)
    assert (legend.keys, shades["dog"], shades["bus"]) == ([(0, "List (2 of 3)")], 0, NONE)
    legend, shades = shown("similarity")
    assert (legend.title, shades["cat"], shades["bus"]) == ("Cosine with “cat”", SHADES - 1, NONE)
    assert shown("column:count")[1]["the"] == SHADES - 1
    assert "true neighbours" in shown("kept")[0].title


def test_settings_make_another_map_and_a_word_beyond_it_is_placed(explored):
    user, panel = explored, explored.window.map
    user.click(panel.settings_button)
    user.type(panel.drawer.form.fields["words"], "-1")
    user.click(panel.drawer.apply_button)
    assert "whole number" in panel.drawer.form.remarks["words"].text()
    user.type(panel.drawer.form.fields["words"], "25")
    user.choose(panel.drawer.form.fields["layout"], "pca")
    user.click(panel.drawer.apply_button)
    kept = user.app.runs.current.maps["averaged"].neighbours_kept
    assert panel.status.text() == f"PCA of 25 of 45 words. It keeps {kept:.0%} of true neighbours."
    user.type(panel.search, rarest := user.app.view.vectors.words[-1])
    first, *neighbours = panel.canvas.marks
    assert (first.label, first.place, len(neighbours)) == (rarest, None, 10)
    assert (panel.canvas.aim.x, panel.canvas.aim.y) == first.position


def test_the_replay_moves_the_map_and_the_curves_cursor_together(explored):
    user, panel, plot = explored, explored.window.map, explored.window.training.plot
    final = user.app.maps.scene.point_map.positions
    user.click(panel.replay_button)
    user.until(lambda: plot.epoch_line.value() > 0)
    user.qtbot.keyClick(panel.replay.slider, Qt.Key.Key_Home)
    assert (plot.epoch_line.value(), user.app.replayer.playing) == (0, False)
    assert not np.allclose(panel.canvas.positions(), final, atol=0.1)
    plot.scrubbed.emit(99.0)
    assert panel.replay.slider.value() == panel.replay.slider.maximum()
    assert np.allclose(panel.canvas.positions(), final, atol=1e-5)
    user.train("ngram")
    user.click(panel.replay_button)
    assert "no snapshots" in panel.problem.text()
    assert (plot.epoch_line.isVisible(), panel.replay_button.isChecked()) == (False, False)


def test_neighbours_are_filtered_compared_copied_and_exported(explored, tmp_path, monkeypatch):
    user, panel, vectors = explored, explored.window.neighbours, explored.app.view.vectors
    user.type(panel.input, "cat")
    user.type(panel.floor.count, "1000")
    assert sorted(panel.results.words) == ["a", "in", "the"]
    user.click(panel.copy_button)
    assert (
        QGuiApplication.clipboard()
        .text()
        .startswith(f"word\tsimilarity\tcount\tvotes\ttrainings\n{panel.results.words[0]}\t")
    )
    user.click(panel.heat_button)
    user.type(panel.compared, "cat, bus")
    monkeypatch.setattr(dialogs, "save_name", lambda *_: tmp_path / "a.csv")
    user.click(panel.export_button)
    header, cat, _ = csv.reader((tmp_path / "a.csv").read_text().splitlines())
    assert (header, float(cat[2])) == (
        ["word", "cat", "bus"],
        pytest.approx(vectors.similarity("cat", "bus"), abs=1e-5),
    )


def test_analogies_sums_pairs_and_axes_answer_what_is_typed(explored):
    user, window, vectors = explored, explored.window, explored.app.view.vectors
    window.reveal(panel := window.analogy)
    user.choose(panel.method, "multiply")
    for field, word in zip([*panel.inputs, panel.expected], ["cat", "barn", "bus", "road"], strict=True):
        user.type(field, word)
    answers = [word for word, _ in vectors.analogy("cat", "barn", "bus", 0, method="multiply")]
    assert panel.results.words == answers[:5]
    assert f"answer {answers.index('road') + 1} of 42" in panel.rank.text()
    a, b, c, _, target = ArrowPainter(panel.plot.arrows, panel.plot.font(), panel.plot.size()).points
    assert (b - a - (target - c)).manhattanLength() < 0.01
    user.choose(panel.method, "free")
    assert panel.sum.text() == "barn - cat + bus"
    user.type(panel.sum, "cat + dog")
    assert panel.results.words[0] in ANIMALS

    window.reveal(panel := window.pairs)
    user.type(panel.input, "cat barn, bus")
    assert "“bus” isn't a pair" in panel.problem.text()
    user.type(panel.input, "cat barn, bus: road")
    boxes = ArrowPainter(panel.plot.arrows, panel.plot.font(), panel.plot.size()).label_boxes
    user.qtbot.mouseClick(panel.plot, LEFT, pos=boxes["road"].center().toPoint())
    assert user.app.view.word == "road"

    window.reveal(panel := window.axes)
    for field, word in zip(panel.ends, ["bus + car", "cat", "king", "barn"], strict=True):
        user.type(field, word)
    scene = panel.canvas.painter.scene
    (dog, _), (tram, _), (_, queen) = (
        scene.point_map.positions[scene.labels.index(w)] for w in ("dog", "tram", "queen")
    )
    assert tram < 0 < dog
    assert queen > 0  # downwards


def test_passages_follow_the_selection_and_stay_text(user, write):
    others = "".join(f"Other w{number} go here.\n" for number in range(100))
    user.open(write("The <b>cat</b> drinks R&D milk.\nA dog drinks milk!\n" * 3 + others * 3))
    user.train("ngram")
    user.window.reveal(panel := user.window.passages)
    user.type(user.window.neighbours.input, "cat")

    def lines():
        return [" ".join(parts) for parts in zip(*map(panel.hits.texts, range(3)), strict=True)]

    assert lines() == ["The <b> cat </b> drinks R&D milk."] * 3
    user.type(panel.company.other, "dog")
    assert sorted(panel.company.contexts.texts(0)) == ["drinks", "milk"]
    user.click_cell(panel.company.contexts, 0)
    assert lines()[1::2] == ["A dog drinks milk!"] * 3
    user.type(user.window.map.search, "Cat")
    assert panel.company.isVisible()

    results = user.window.neighbours.results
    user.window.reveal(user.window.training)
    user.click_cell(results, results.words.index("milk"), WHY)
    assert user.app.view.word == "Cat"
    assert panel.company.verdict.isVisible()
    assert panel.company.verdict.text().startswith("They occur together: 3 times")
    assert (panel.hits.found.words, panel.hits.found.near) == ("cat", "milk")
    user.window.stage.enter()
    assert results.isColumnHidden(WHY)
    user.window.stage.leave()
    user.settle()
    assert not results.isColumnHidden(WHY)

    cell = results.cell(results.words.index("r&d"), 0)
    results.scrollToItem(cell)
    user.qtbot.mouseMove(results.viewport(), results.visualItemRect(cell).center())
    user.until(QToolTip.text)
    assert "The &lt;b&gt;cat&lt;/b&gt; drinks <b>R&amp;D</b> milk." in QToolTip.text()
