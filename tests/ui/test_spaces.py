import csv

import pytest
from PySide6.QtCore import QPointF, Qt

from explorer.runs.spaces import SPACES, SpaceEntry
from explorer.ui import dialogs
from tests.vectors_of import POINTS, digits


@pytest.fixture
def engineer(user, monkeypatch):
    """Someone who looks at a space of 300 rows with ten labels, which a run offers beside its words."""
    monkeypatch.setitem(SPACES, "digits", SpaceEntry(lambda run: POINTS, lambda *_: digits()))
    user.train("ngram")
    user.choose(user.window.map.points, "digits")
    user.window.activateWindow()  # without a window manager, the drop-down list keeps the keyboard
    user.qtbot.wait(500)  # the map glides into place
    return user


def click_label(user, box):
    user.qtbot.mouseClick(user.window.map.canvas, Qt.MouseButton.LeftButton, pos=QPointF(box.center()).toPoint())
    user.settle()
    user.window.map.canvas.grab()


def test_the_clicked_row_is_selected_although_its_label_repeats(engineer, tmp_path, monkeypatch):
    view = engineer.app.view
    canvas = engineer.window.map.canvas
    neighbours = engineer.window.neighbours
    canvas.grab()
    assert len(canvas.painter.scene) == 300
    assert "300 of 300" in engineer.window.map.status.text()

    row = int(canvas.painter.labelled.max())
    assert row >= 10  # so it isn't the first with its label
    click_label(engineer, canvas.painter.label_box(row))
    assert view.row == row
    assert view.word is None
    nearest = view.space.nearest(view.space.query_of(row), 50).rows
    assert [mark.row for mark in canvas.marks] == [row, *nearest[:10]]
    assert neighbours.results.words == [view.space.name(each) for each in nearest]

    monkeypatch.setattr(dialogs, "save_name", lambda *_: tmp_path / "near.csv")
    engineer.click(neighbours.export_button)
    exported = csv.DictReader((tmp_path / "near.csv").read_text().splitlines())
    assert [int(line["row"]) for line in exported] == nearest

    engineer.click_cell(neighbours.results, 4)
    assert view.row == nearest[4]
    canvas.grab()
    neighbour = next(mark for mark in canvas.marks[1:] if mark.label in canvas.painter.label_boxes)
    click_label(engineer, canvas.painter.label_boxes[neighbour.label])
    assert view.row == neighbour.row
    engineer.click(engineer.window.map.back_button)
    assert view.row == nearest[4]


def test_a_label_in_a_list_isolates_its_rows_and_the_words_come_back(engineer):
    window = engineer.window
    window.reveal(window.lists)
    engineer.click(window.lists.new_button)
    engineer.type(window.lists.words, "digit 3", enter=False)
    assert window.lists.remark.text().startswith("30 known")
    engineer.click(window.lists.isolate_button)
    assert engineer.app.maps.scene.point_map.rows.tolist() == list(range(3, 300, 10))
    engineer.type(window.map.search, "digit 3 #23")
    assert engineer.app.view.row == 23

    engineer.choose(window.map.points, "words")
    assert "cat" in engineer.app.maps.scene.labels
    assert engineer.app.view.selected is None
