from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLineEdit

from explorer import LexiscopeError, Reporter, load_corpus, train
from explorer.figures.formulas import formula_mathml
from explorer.figures.map.colouring import colour_points
from explorer.figures.map.scene import make_scene
from explorer.figures.map.style import make_style
from explorer.figures.step_pictures import import_picture, picture_image
from explorer.figures.web_page.contents import page_contents
from explorer.lesson.handout import make_handout
from explorer.projection.point_map import PointMap
from explorer.runs.mapping import map_of
from explorer.ui import dialogs
from explorer.ui.widgets.basics import Notice
from explorer.workspace.contents import Workspace
from explorer.workspace.files import load_workspace, save_runs, save_workspace
from explorer.workspace.tours import Step


def test_a_formula_has_fractions_scripts_and_greek():
    above, below = ElementTree.fromstring(formula_mathml(r"\frac{\alpha_i^2}{\sum x}")).find(".//mfrac")
    assert ["".join(part.itertext()) for part in above.find("msubsup")] == ["\N{GREEK SMALL LETTER ALPHA}", "i", "2"]
    assert "".join(below.itertext()) == "∑\xa0x"


@pytest.mark.parametrize("typed", ["<script>&amp;</script>", r"\input", "a}b", "x_", "的概率"])
def test_the_rest_of_a_formula_stays_text(typed):
    assert "".join(ElementTree.fromstring(formula_mathml(typed)).itertext()) == typed


def test_a_picture_is_made_smaller_and_loses_its_metadata(qapp, tmp_path):
    noise = np.random.default_rng(0).integers(0, 256, (1200, 2400, 3), np.uint8)
    image = QImage(noise.data, 2400, 1200, QImage.Format.Format_RGB888)
    image.setText("Author", "Winifred")
    image.save(str(path := tmp_path / "photo.jpg"))
    assert b"Winifred" in path.read_bytes()
    picture = import_picture(path)
    assert b"Winifred" not in picture
    assert len(picture) <= 300_000
    assert picture_image(picture).width() == pytest.approx(2 * picture_image(picture).height(), abs=2)
    path.write_text("no picture")
    with pytest.raises(LexiscopeError, match="Choose a PNG or JPEG"):
        import_picture(path)


def test_a_name_follows_most_of_its_points_to_a_new_layout():
    before = PointMap(np.zeros((5, 2)), np.uint8([0, 0, 0, 1, 1]), "live", names={0: "kept", 1: "split"})
    after = replace(before, regions=np.uint8([2, 2, 0, 0, 1]))
    assert after.named_like(before).names == {2: "kept"}


def test_a_rare_word_in_a_regions_name_is_masked_on_slides_and_pages(tmp_path, monkeypatch):
    monkeypatch.setattr("explorer.figures.map.scene._FEWEST_NAMED", 1)
    words = "cat dog bus car king queen red blue".split()
    lines = [" ".join(row) + "." for row in np.random.default_rng(0).choice(words, (400, 6))]
    (tmp_path / "text.txt").write_text("\n\n".join([*lines, "winifred has a cat."]))
    run = train(load_corpus(tmp_path / "text.txt"), "skipgram", dimensions=8, trainings=1, epochs=1)
    point_map = map_of(run, None, {"layout": "pca"}, Reporter())
    point_map = replace(point_map, names={int(point_map.regions[0]): "winifred cat"})
    run.maps[run.vector_kind()] = point_map
    handout = make_handout(Workspace([run]), (Step("", run.id, tabs=("map",)),))
    assert [list(each.names.values()) for each in handout.workspace.runs[0].maps.values()] == [["••• cat"]]
    style = make_style(make_scene(point_map, run.vectors), colour_points(point_map, run.vectors))
    assert page_contents(style, run.vectors, run.corpus, run.name).style.scene.regions[0].name == "••• cat"


def test_chapters_formulas_pictures_and_region_names_are_shown_and_saved(user, trained, tmp_path, monkeypatch):
    window = user.window
    app = user.app
    app.runs.add([replace(trained["skipgram"], maps={})])
    user.settle()
    app.tour.set([Step("a", tabs=("map",), chapter=title) for title in ("One", "One", "Q&A")])
    window.edit_tour()
    window.player.go_to(0)
    window.captions.chapters.aboutToShow.emit()
    window.captions.chapters.actions()[1].trigger()
    assert (window.player.place, window.captions.chapter.text()) == (2, "Q&A")

    user.type(window.editor.formula, "x_i", enter=False)
    image = QImage(30, 20, QImage.Format.Format_RGB32)
    image.fill(0)
    image.save(str(tmp_path / "a.png"))
    monkeypatch.setattr(dialogs, "picture_name", lambda *_: tmp_path / "a.png")
    user.click(window.editor.picture_button)
    window.player.update()
    assert window.player.formula.isVisible()
    assert window.player.picture.isVisible()
    window.player.go_to(0)
    assert not window.player.picture.isVisible()

    monkeypatch.setattr(dialogs, "fill_in", lambda *given: given[-1][0][1].setText("Winifred's pets") or True)
    window.menus.regions_action.trigger()
    user.settle()
    assert window.map.canvas.painter.scene.regions[0].name == "Winifred's pets"

    save_workspace(app.document.workspace(), tmp_path / "a.lexi", Reporter())
    saved = load_workspace(tmp_path / "a.lexi", Reporter())
    assert (saved.tour[2].formula, picture_image(saved.tour[2].picture).width()) == ("x_i", 30)
    assert [list(each.names.values()) for each in saved.runs[0].maps.values()] == [["Winifred's pets"]]
    save_runs(saved.runs, tmp_path / "shared.lexi", text=False)
    assert [each.names for each in load_workspace(tmp_path / "shared.lexi", Reporter()).runs[0].maps.values()] == [{}]


def submit_lesson_dialog(user, *answers):
    """Type a sentence and words each time that the dialog opens, and return the problems that it showed."""
    waiting = list(answers)
    problems = []

    def answer():
        if dialog := QApplication.activeModalWidget():
            problems.append(dialog.findChild(Notice).text())
            for field, text in zip(dialog.findChildren(QLineEdit), waiting.pop(0), strict=True):
                user.type(field, text, enter=False, wait=False)
            user.click(dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok), wait=False)

    timer = QTimer(interval=10)
    timer.timeout.connect(answer)
    timer.start()
    user.window.menus.own_lesson_action.trigger()
    user.until(lambda: not waiting)
    timer.stop()
    user.settle()
    return problems


@pytest.mark.usefixtures("small_lesson")
def test_the_steps_follow_the_lecturers_examples_without_training_or_losing_an_edit(user):
    window = user.window
    tour = user.app.tour
    for _ in range(2):
        window.menus.short_lesson_action.trigger()
        user.settle()
    assert list(tour.names) == ["Lesson: topics.txt"]
    assert window.player.place == 0
    window.menus.regions_action.trigger()
    assert "go to the step with the map" in window.problem.text()
    runs = [run.id for run in user.app.runs.runs]
    tour.write(0, replace(tour.steps[0], title="Mine"))

    sentence = "the cat eats a dog"
    problems = submit_lesson_dialog(user, ("the cat eats a zorb", ""), ("the cat", ""), (sentence, "king, bus; cat"))
    assert problems[0] == ""
    assert "“zorb” isn't in the vocabulary" in problems[1]
    assert "Give one sentence" in problems[2]
    assert [run.id for run in user.app.runs.runs] == runs
    assert tour.name == "Lesson: topics.txt 2"
    assert {step.panels.get("how", {}).get("sentence") for step in tour.steps} - {None, ""} == {sentence}
    assert {step.word for step in tour.steps} == {"", "king"}
    assert tour.all[0].title == "Mine"
    theirs = tour.steps
    tour.undo()
    assert tour.all[len(tour.steps) :] == theirs


def test_a_wide_panel_of_an_earlier_step_leaves_room_for_a_picture(user, trained):
    panels = user.window.panels
    user.app.runs.add([trained["skipgram"]])
    user.window.edit_tour()  # which keeps the sidebar from folding
    widths = []
    for tab in ("map", "how", "map"):
        user.window.player.show(Step(tabs=(tab,)))
        user.settle()
        for _ in range(10):  # a change of size climbs one layout at a time
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        widths.append(panels.minimumSizeHint().width())
    assert widths[2] == widths[0]
