"""Dashes and symbols, which tell series apart where colours can't: in greyscale, and for the colour-blind."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

_DASHES: tuple[list[float], ...] = [], [4, 2], [1, 2], [5, 2, 1, 2], [8, 3]  # in widths of the line
_CORNERS = (0, 0), (4, 45), (3, 0), (4, 0)  # with their turn in degrees: a circle, a square, a triangle, a diamond


def dashed(pen: QPen, number: int) -> QPen:
    """The first is solid."""
    if pattern := _DASHES[number % len(_DASHES)]:
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setDashPattern(pattern)
    return pen


def paint_symbol(painter: QPainter, point: QPointF, number: int, radius: float, colour: QColor, paper: QColor) -> None:
    """Filled and hollow ones take turns."""
    corners, turn = _CORNERS[number % len(_CORNERS)]
    is_hollow = (number + number // len(_CORNERS)) % 2
    painter.setPen(QPen(colour, radius / 2.2))
    painter.setBrush(paper if is_hollow else colour)
    if not corners:
        painter.drawEllipse(point, radius, radius)
        return
    angles = (math.radians(turn + 360 * corner / corners) for corner in range(corners))
    painter.drawPolygon([point + QPointF(math.sin(angle), -math.cos(angle)) * radius * 1.3 for angle in angles])
