import numpy as np
import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

import explorer
from explorer.figures.colours import LIGHT
from explorer.runs.points import run_of_points
from explorer.tables.table import Table

LEFT = Qt.MouseButton.LeftButton
CONTROL = Qt.KeyboardModifier.ControlModifier
ROWS = np.arange(200)


@pytest.fixture
def points(user, tmp_path):
    """Someone who has opened 200 points. Row n is of class n % 20, and weighs n + 0.5 grams."""
    matrix = np.random.default_rng(0).normal(size=(200, 8))
    columns = {"label": ROWS % 20, "grams": ROWS + 0.5, "note": [f"<b>{row}</b> of them" for row in ROWS]}
    table = Table.of({name: [str(cell) for cell in cells] for name, cells in columns.items()})
    explorer.save_runs([run_of_points(matrix, table)], tmp_path / "points.lexi")
    user.open(tmp_path / "points.lexi")
    return user


def shown(user):
    user.settle()
    mask = user.app.selection.shown
    return None if mask is None else np.flatnonzero(mask).tolist()


def test_the_legend_lies_beside_the_map_filters_by_mouse_and_keyboard_and_is_exported(points, qtbot):
    panel = points.window.map
    legend = panel.legend
    assert panel.colours.value == "column:label"
    assert len(legend.boxes()) == 20
    assert all(legend.rect().toRectF().contains(box) for box in legend.boxes().values())
    assert legend.mapTo(panel, QPoint()).x() >= panel.canvas.mapTo(panel, panel.canvas.rect().topRight()).x()

    def click(number, modifier=Qt.KeyboardModifier.NoModifier):
        qtbot.mouseClick(legend, LEFT, modifier, legend.boxes()[number].center().toPoint())
        return shown(points)

    assert click(3) == list(range(3, 200, 20))
    assert click(13, CONTROL) == list(range(3, 200, 10))
    assert click(3, CONTROL) == list(range(13, 200, 20))
    assert click(13) is None
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Space):
        qtbot.keyClick(legend, key)
    assert shown(points) == list(range(1, 200, 20))
    qtbot.keyClick(legend, Qt.Key.Key_Escape)
    assert shown(points) is None

    image = QImage(QSize(800, 500), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        panel.canvas.draw(painter, image.size())
    strip = np.frombuffer(image.constBits(), np.uint32).reshape(500, 800)[:, -legend.width() :]
    assert np.isin([QColor(name).rgb() for name in LIGHT.classes], strip).all()


def test_charts_show_the_selection_against_the_whole_and_filter_when_brushed(points, qtbot):
    charts = points.window.neighbours.charts.charts
    assert list(charts) == ["label", "grams"]
    histogram = charts["grams"]
    assert histogram.isVisible()
    step = histogram.width() / 20
    qtbot.mousePress(histogram, LEFT, pos=QPoint(int(2.5 * step), 5))
    qtbot.mouseMove(histogram, QPoint(int(4.5 * step), 5))
    qtbot.mouseRelease(histogram, LEFT, pos=QPoint(int(4.5 * step), 5))
    bars = histogram.tally.bins.intervals
    low, high = bars.edges[[int(2.5 * len(bars) / 20), int(4.5 * len(bars) / 20) + 1]]
    assert shown(points) == list(range(int(low), int(high)))
    assert charts["label"].tally.selected.sum() == high - low
    qtbot.keyClick(histogram, Qt.Key.Key_Escape)
    points.app.selection.choose([0, 1, 21])
    points.settle()
    assert charts["label"].tally.selected[:3].tolist() == [1, 2, 0]
    assert charts["label"].tally.whole[:3].tolist() == [10, 10, 10]
    qtbot.mouseClick(charts["label"], LEFT, pos=charts["label"].boxes()[1].center().toPoint())
    assert shown(points) == list(range(1, 200, 20))


def test_a_tour_that_asks_for_frequency_gets_the_column_of_counts(user):
    user.train("ngram")
    user.window.map.restore({"colours": "frequency"})
    user.settle()
    assert user.window.map.colours.value == "column:count"
