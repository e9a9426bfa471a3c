"""A loop drawn on the screen, and the words inside it."""

import numpy as np
from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from explorer.base.arrays import Array
from explorer.figures.colours import Colours


class Lasso:
    def __init__(self, start: QPointF) -> None:
        self._loop = QPolygonF([start])

    def extend(self, point: QPointF) -> None:
        self._loop.append(point)

    def paint(self, painter: QPainter, colours: Colours) -> None:
        fill = QColor(colours.accent)
        fill.setAlpha(35)
        painter.setPen(QPen(QColor(colours.accent), 1.5, Qt.PenStyle.DashLine))
        painter.setBrush(fill)
        painter.drawPolygon(self._loop, Qt.FillRule.WindingFill)

    def inside(self, screen: Array, size: QSize) -> Array:
        """The loop is filled in a mask, which is quicker than testing each word against each edge."""
        mask = np.zeros((size.height(), size.width()), np.uint32)
        image = QImage(mask.data, size.width(), size.height(), QImage.Format.Format_ARGB32_Premultiplied)
        with QPainter(image) as painter:
            painter.setBrush(Qt.GlobalColor.black)
            painter.drawPolygon(self._loop, Qt.FillRule.WindingFill)
        x, y = screen.T
        in_view = np.flatnonzero((x >= 0) & (x < size.width()) & (y >= 0) & (y < size.height()))
        return np.asarray(in_view[mask[y[in_view].astype(int), x[in_view].astype(int)] > 0])
