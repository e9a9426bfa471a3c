"""Flies the same path over a map in our canvas and in pyqtgraph's ScatterPlotItem, and times each frame."""

import os
from collections.abc import Callable

import numpy as np
import pyqtgraph
from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QWidget

from benchmarks.harness import timed
from explorer.base import desktop
from explorer.base.arrays import Array
from explorer.figures.map.camera import STRETCH, Camera
from explorer.figures.map.colouring import colour_points
from explorer.figures.map.scene import make_scene
from explorer.figures.map.style import make_style
from explorer.projection.point_map import PointMap
from explorer.spaces.word_vectors import WordVectors
from explorer.ui.application import create_application
from explorer.ui.map.canvas import MapCanvas
from explorer.ui.theme import Theme

_SIZE = QSize(1200, 800)
if not desktop.has_display():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
_APPLICATION = create_application()


def _fly(widget: QWidget, point_map: PointMap, look_at: Callable[[Camera], None]) -> Array:
    """Half of the frames pan over the whole map, and half zoom in to 16 times while panning."""
    whole = Camera.fitting(np.quantile(point_map.positions, [0.004, 0.996], axis=0), _SIZE)
    widget.setFixedSize(_SIZE)
    widget.show()

    def frame(step: int) -> None:
        zoom = 16 ** max(0, step / 60 - 1)
        look_at(Camera(whole.x + 0.3 * np.sin(step / 9), whole.y + 0.2 * np.cos(step / 9), whole.scale * zoom))
        _APPLICATION.processEvents()

    counter = _PaintCounter(widget.viewport() if isinstance(widget, pyqtgraph.PlotWidget) else widget)
    while counter.paints < 3:
        frame(counter.paints)
        widget.update()

    def painted(step: int) -> None:
        before = counter.paints
        frame(step)
        while counter.paints == before:
            _APPLICATION.processEvents()

    times = np.array([timed(lambda step=step: painted(step))[1] for step in range(4, 120)])
    widget.close()
    return times


class _PaintCounter(QObject):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.paints = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.paints += event.type() == QEvent.Type.Paint
        return False


def frame_times(point_map: PointMap, vectors: WordVectors) -> tuple[Array, float]:
    """Seconds for each frame, and the mean number of labels."""
    canvas, labels = MapCanvas(Theme(_APPLICATION), "Map"), []
    canvas.show_style(make_style(make_scene(point_map, vectors), colour_points(point_map, vectors, "region")), False)

    def look_at(camera: Camera) -> None:
        labels.append(len(canvas.painter.labelled))
        canvas.jump_to(camera)

    return _fly(canvas, point_map, look_at), float(np.mean(labels[-100:]))


def scatter_times(point_map: PointMap) -> Array:
    """With one brush and no outline, which is its fastest."""
    plot = pyqtgraph.PlotWidget()
    plot.addItem(pyqtgraph.ScatterPlotItem(pos=point_map.positions, size=3, pen=None, brush=(68, 119, 170, 150)))

    def look_at(camera: Camera) -> None:
        across, down = _SIZE.width() / 2 / camera.scale / STRETCH, _SIZE.height() / 2 / camera.scale
        plot.setRange(
            xRange=(camera.x - across, camera.x + across), yRange=(camera.y - down, camera.y + down), padding=0
        )

    return _fly(plot, point_map, look_at)
