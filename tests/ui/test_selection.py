import csv

import numpy as np
import pytest
from PySide6.QtCore import Qt

from explorer.figures.map.colouring import NONE
from explorer.runs.points import run_of_points
from explorer.tables.conditions import Among
from explorer.tables.table import Table
from explorer.ui import dialogs
from explorer.ui.map import bookmark
from tests.ui.test_map import lasso
from tests.vectors_of import digits

FRUITS = "fig", "pear", "a|b; <i>c"
NOTE = "<b>Bruised</b>\non one side, " + "and soft " * 30


def fruit_run():
    """Row n is fruit n % 3, lies in that fruit's clump, and weighs n grams."""
    random = np.random.default_rng(0)
    rows = np.arange(90)
    matrix = random.normal(size=(3, 8))[rows % 3] + random.normal(0, 0.1, (90, 8))
    cells = {
        "name": [f"piece {row}" for row in rows],
        "fruit": [FRUITS[row % 3] for row in rows],
        "grams": [str(row) for row in rows],
        "note": [NOTE if row == 7 else f"n{row}" for row in rows],
    }
    return run_of_points(np.float32(matrix * random.uniform(1, 9, (90, 1))), Table.of(cells), "name", "Fruit")


@pytest.fixture
def grocer(user):
    user.app.runs.add([fruit_run()])
    user.settle()
    user.window.reveal(user.window.table)
    user.qtbot.wait(500)  # the map glides into place
    user.settle()
    return user


def listed(user):
    return user.window.table.table.lines.rows.tolist()


def exported(user, button, tmp_path, monkeypatch):
    path = tmp_path / "rows.csv"
    monkeypatch.setattr(dialogs, "save_name", lambda *_: path)
    user.click(button)
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def test_the_table_is_filtered_sorted_searched_and_exported(grocer, tmp_path, monkeypatch):
    panel = grocer.window.table
    canvas = grocer.window.map.canvas
    size = canvas.size()
    grocer.type(panel.filter, "grams<12")
    assert listed(grocer) == list(range(12))
    assert grocer.window.map.filter_chip.text().startswith("12 of 90")
    assert (canvas.painter.style.colouring.shades[12:] == NONE).all()
    assert canvas.size() == size

    header = panel.table.horizontalHeader()
    for _ in range(2):
        heading = header.rect().center()
        heading.setX(header.sectionViewportPosition(3) + 10)
        grocer.qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=heading)
    grocer.type(panel.search, "FIG", enter=False)
    assert listed(grocer) == [9, 6, 3, 0]
    assert [line["row"] for line in exported(grocer, panel.export_button, tmp_path, monkeypatch)] == list("9630")

    grocer.type(panel.filter, "weight>5")
    assert "no column “weight”" in panel.problem.text()
    assert grocer.app.selection.shown.sum() == 12
    grocer.click(grocer.window.map.filter_chip)
    assert len(listed(grocer)) == 30
    assert not panel.filter.text()


def test_a_clicked_category_stays_exact_when_more_is_typed(grocer):
    grocer.app.selection.filter_column("fruit", [Among("fruit", (FRUITS[2],))])
    grocer.settle()
    field = grocer.window.table.filter
    grocer.type(field, field.text() + "; grams<9")
    assert listed(grocer) == [2, 5, 8]


def test_a_row_leads_to_its_point_its_card_and_its_neighbours(grocer):
    window = grocer.window
    grocer.click_cell(window.table.table, 7, 1)
    assert window.map.canvas.marks[0].row == 7
    card = window.neighbours.card.cells
    assert NOTE in card.toPlainText()
    assert "grams 7" in card.toPlainText()
    assert card.document().size().width() <= card.width()
    results = window.neighbours.results
    assert results.horizontalHeaderItem(3).text() == "fruit"
    assert set(results.texts(3)[:29]) == {"pear"}
    grocer.choose(window.map.colours, "region")
    assert results.isColumnHidden(3)

    grocer.type(window.table.search, "pear", enter=False)
    grocer.type(window.map.search, "piece 81")
    table = window.table.table
    assert listed(grocer)[table.currentIndex().row()] == 81
    assert table.viewport().rect().contains(table.visualRect(table.currentIndex()).center())


def test_the_list_and_the_map_follow_the_chosen_metric(grocer):
    neighbours = grocer.window.neighbours
    matrix = grocer.app.view.space.matrix
    grocer.click_cell(grocer.window.table.table, 7)
    distances = np.linalg.norm(matrix - matrix[7], axis=1)
    for metric, values, sign in (("euclidean", distances, 1), ("dot", matrix @ matrix[7], -1)):
        grocer.choose(neighbours.card.metrics, metric)
        nearest = [row for row in np.argsort(sign * values).tolist() if row != 7][:10]
        assert neighbours.results.words[:10] == [f"piece {row}" for row in nearest]
        assert float(neighbours.results.texts(1)[0]) == pytest.approx(values[nearest[0]], abs=0.01)
        assert [mark.row for mark in grocer.window.map.canvas.marks[1:]] == nearest


def test_lassoed_rows_are_explained_tagged_found_again_and_exported(grocer, tmp_path, monkeypatch):
    window = grocer.window
    bar = window.map.group
    grocer.type(window.table.filter, "fruit!=fig")
    lasso(grocer, [row for row in range(90) if row % 3 != 2])
    pears = list(range(1, 90, 3))
    assert grocer.app.selection.rows.tolist() == pears
    assert bar.summary.text().startswith("30 of 90")
    assert listed(grocer)[:30] == pears
    assert window.neighbours.set_apart.text().splitlines() == [
        "What sets these 30 apart from the other 30:",
        "• fruit is “pear” in 100% of these, and in 0% of the rest.",
    ]

    grocer.type(bar.name, "check")
    assert grocer.app.document.unsaved
    grocer.click_cell(window.table.table, 0)
    grocer.click(window.neighbours.card.tag_button)  # which takes the tag off row 1
    grocer.click(bar.clear_button)
    grocer.click(window.table.tags.buttons["check (29)"])
    lines = exported(grocer, bar.export_button, tmp_path, monkeypatch)
    assert [int(line["row"]) for line in lines] == pears[1:]
    assert lines[1] == {"row": "7", "name": "piece 7", "fruit": "pear", "grams": "7", "note": NOTE, "tags": "check"}

    grocer.type(window.table.filter, "tags=check")
    assert listed(grocer) == pears[1:]
    grocer.click(bar.tag_button)
    assert not grocer.app.view.space.tags
    assert grocer.app.selection.shown is None


def test_shift_and_control_select_lines_that_stay_where_they_are(grocer):
    table = grocer.window.table.table
    grocer.click_cell(table, 2)
    grocer.click_cell(table, 5, modifier=Qt.KeyboardModifier.ShiftModifier)
    grocer.click_cell(table, 3, modifier=Qt.KeyboardModifier.ControlModifier)
    assert grocer.app.selection.rows.tolist() == [2, 4, 5]
    assert listed(grocer) == list(range(90))


def test_a_tour_brings_back_what_another_space_cleared(grocer):
    app = grocer.app
    grocer.type(grocer.window.table.filter, "grams>50")
    app.selection.choose([60, 70])
    app.view.select_row(61)
    step = grocer.window.player.capture()
    app.runs.add([fruit_run()])
    grocer.settle()
    assert app.selection.shown is None
    assert not len(app.selection.rows)

    grocer.window.player.show(step)
    grocer.settle()
    assert app.selection.rows.tolist() == [60, 70]
    assert app.view.row == 61
    assert sorted(listed(grocer)) == list(range(51, 90))


def test_a_large_selection_is_kept_as_bits_for_a_space_of_its_size():
    space = digits(30_001)
    rows = np.arange(0, 30_001, 2)
    written = bookmark.written_rows(rows, space)
    assert len(written) < len(rows)
    assert np.array_equal(bookmark.read_rows(written, space), rows)
    assert not len(bookmark.read_rows(written, digits()))
