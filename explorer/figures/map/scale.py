"""The axes of a map whose positions are measurements: lines, ticks, and the points' intervals."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from explorer.base.arrays import Array
from explorer.figures.colours import Colours
from explorer.figures.map.camera import Camera
from explorer.figures.map.scene import Scale

_TICK = 3  # pixels on each side of a line
_APART = 4  # lines' heights between two ticks, at least


class ScalePainter:
    def __init__(self, scale: Scale, camera: Camera, size: QSize, font: QFont, avoided: Sequence[QRectF]) -> None:
        self._scale = scale
        self._font = font
        origin = camera.point(0, 0, size)
        self._pixels = camera.point(scale.units[0], scale.units[1], size) - origin  # for one of the measure's units
        across = QLineF(0, origin.y(), size.width(), origin.y())
        down = QLineF(origin.x(), 0, origin.x(), size.height())
        self._lines = [across, down]
        self._numbers = list[tuple[QRectF, str]]()
        self.boxes = [QRectF(line.p1(), line.p2()).adjusted(-1, -1, 1, 1) for line in self._lines]  # no label goes here
        metrics = QFontMetricsF(font)
        # The numbers stay in view when their axis doesn't.
        x = min(max(origin.x(), 3 * metrics.height()), size.width() - _TICK)
        y = min(max(origin.y(), _TICK), size.height() - 1.3 * metrics.height())
        for value in _round_values(origin.x(), self._pixels.x(), size.width(), _APART * metrics.height()):
            at = origin.x() + value * self._pixels.x()
            box = metrics.boundingRect(text := f"{value:+g}")
            box.moveCenter(QPointF(at, y + _TICK + box.height() / 2))
            self._add(QLineF(at, y - _TICK, at, y + _TICK), box, text, avoided)
        for value in _round_values(origin.y(), self._pixels.y(), size.height(), _APART * metrics.height()):
            at = origin.y() + value * self._pixels.y()
            box = metrics.boundingRect(text := f"{value:+g}")
            box.moveCenter(QPointF(x - 2 * _TICK - box.width() / 2, at))
            self._add(QLineF(x - _TICK, at, x + _TICK, at), box, text, avoided)

    def _add(self, tick: QLineF, box: QRectF, text: str, avoided: Sequence[QRectF]) -> None:
        if not any(map(box.intersects, avoided)):
            self._lines.append(tick)
            self._numbers.append((box, text))
            self.boxes.append(box)

    def crosses(self, screen: Array, places: Sequence[int]) -> list[QLineF]:
        """Give the lines that show the intervals of the points at these places."""
        if self._scale.margins is None:
            return []
        lines = []
        for place in places:
            point = QPointF(*screen[place].tolist())
            across, up = self._scale.margins[place].tolist()
            for reach in (QPointF(across * self._pixels.x(), 0), QPointF(0, up * self._pixels.y())):
                lines.append(QLineF(point - reach, point + reach))
        return lines

    def paint(self, painter: QPainter, colours: Colours, weight: float) -> None:
        painter.setPen(QPen(QColor(colours.faint), weight))
        painter.drawLines(self._lines)
        painter.setFont(self._font)
        painter.setPen(QColor(colours.muted))
        for box, text in self._numbers:
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def _round_values(origin: float, pixels: float, length: int, apart: float) -> list[float]:
    """List the values in view, but for 0, at steps of 1, 2 or 5 times a power of ten."""
    least = apart / abs(pixels)
    power = 10 ** math.floor(math.log10(least))
    step = next(each * power for each in (1, 2, 5, 10) if each * power >= least)
    low, high = np.sort([-origin / pixels, (length - origin) / pixels]) / step
    return [round(number * step, 10) for number in range(math.ceil(low), math.floor(high) + 1) if number]
