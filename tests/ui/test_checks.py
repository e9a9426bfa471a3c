import csv

import numpy as np
import pytest

from explorer.runs.points import run_of_points
from explorer.tables.table import Table
from explorer.ui import dialogs


def orchard_run(rows=92):
    """Row n is fruit n % 3 and lies in its clump. Row 4 has the wrong fruit, and rows 90 and 91 are copies."""
    random = np.random.default_rng(0)
    matrix = random.normal(size=(3, 16))[np.arange(90) % 3] + random.normal(0, 0.2, (90, 16))
    fruits = ["fig", "pear", "<i>plum"] * 30 + ["fig", "fig"]
    fruits[4] = "fig"
    cells = {
        "name": [f"piece {row}" for row in range(92)],
        "fruit": fruits,
        "shelf": [["top", "low"][row % 2] for row in range(92)],
    }
    table = Table.of({name: column[:rows] for name, column in cells.items()})
    return run_of_points(np.float32(matrix[[*range(90), 0, 2]][:rows]), table, "name", f"Orchard {rows}")


@pytest.fixture
def grocer(user):
    user.app.runs.add([orchard_run()])
    user.settle()
    return user


def check(user, name):
    user.click(getattr(user.window.map.checks, name))
    user.settle()
    assert user.window.map.canvas.isVisible()
    return user.window.panels.tabs[name].panel


def test_doubtful_labels_are_one_click_away_and_are_selected_and_exported(grocer, tmp_path, monkeypatch):
    panel = check(grocer, "outliers")
    lines = sorted(zip(*(panel.table.texts(place) for place in (0, 2, 3, 4)), strict=True))
    assert lines == [("4", "fig", "pear", "piece 4"), ("91", "fig", "<i>plum", "piece 91")]
    grocer.click_cell(panel.table, panel.table.texts(0).index("91"))
    assert grocer.app.selection.rows.tolist() == [91]
    grocer.click(panel.select_button)
    assert grocer.app.selection.rows.tolist() == [4, 91]

    monkeypatch.setattr(dialogs, "save_name", lambda *_: tmp_path / "fix.csv")
    panel.study.results.export_button.table_action.trigger()
    grocer.settle()
    exported = csv.DictReader((tmp_path / "fix.csv").read_text().splitlines())
    assert {(each["row"], each["suggested"], each["shelf"]) for each in exported} == {
        ("4", "pear", "top"),
        ("91", "<i>plum", "low"),
    }
    check(grocer, "outliers")
    assert len(grocer.app.findings.all) == 1
    grocer.choose(panel.columns, "")
    assert "lie far apart" in panel.answer.text()


def test_the_classes_are_those_of_the_map_s_colours_and_a_confused_pair_selects_its_points(grocer):
    grocer.choose(grocer.window.map.colours, "column:shelf")
    panel = check(grocer, "classes")
    assert "no better than chance" in panel.answer.text()
    grocer.click_cell(panel.table, panel.table.texts(0).index("low"))
    rows = grocer.app.selection.rows
    assert len(rows) == int(panel.table.texts(2)[panel.table.texts(0).index("low")])
    assert (rows % 2 == 1).all()


def test_duplicates_show_their_classes_and_select_nothing_among_other_points(grocer):
    panel = check(grocer, "duplicates")
    assert panel.table.texts(3) == ["fig", "<i>plum ≠ fig"]
    grocer.click_cell(panel.table, 1)
    assert grocer.app.selection.rows.tolist() == [2, 91]
    grocer.click(panel.copies_button)
    assert grocer.app.selection.rows.tolist() == [90, 91]

    grocer.app.runs.add([orchard_run(60)])
    grocer.settle()
    assert "about other points" in panel.study.frame.summary.text()
    assert not panel.select_button.isEnabled()
    grocer.click_cell(panel.table, 0)
    assert not len(grocer.app.selection.rows)


def test_a_check_turns_back_to_the_answer_for_the_run_on_show(grocer):
    first = grocer.app.runs.current
    panel = check(grocer, "outliers")
    grocer.app.runs.add([orchard_run(60)])
    grocer.settle()
    check(grocer, "outliers")
    assert panel.table.texts(0) == ["4"]
    grocer.app.runs.choose(first)
    grocer.settle()
    assert sorted(panel.table.texts(0)) == ["4", "91"]


def test_one_doubtful_point_is_shown_among_the_colours_of_its_neighbours(grocer):
    panel = check(grocer, "outliers")
    before = grocer.window.map.canvas.painter.style.colouring.shades
    grocer.click_cell(panel.table, 0)
    assert np.array_equal(grocer.window.map.canvas.painter.style.colouring.shades, before)


def test_words_have_isolated_ones_too(user, topic_file):
    user.open(topic_file)
    user.train("skipgram")
    panel = check(user, "outliers")
    user.click_cell(panel.table, 0)
    assert user.app.view.selected == panel.table.texts(3)[0]
