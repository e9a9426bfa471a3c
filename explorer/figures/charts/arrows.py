"""Pairs of words as arrows in a plane. It is stretched across to use the room, which keeps parallels parallel."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QPolygonF

from explorer.figures.colours import Colours
from explorer.figures.map.label_boxes import arrange_label_boxes, paint_pill
from explorer.spaces.planes import Arrows

_HEAD = 10  # pixels


class ArrowPainter:
    def __init__(self, arrows: Arrows, font: QFont, size: QSize) -> None:
        self._arrows = arrows
        self._font = font
        self._answer = None if arrows.target is None else arrows.words[-1]
        places = arrows.positions if arrows.target is None else np.vstack([arrows.positions, arrows.target])
        low = places.min(0)
        high = places.max(0)
        line = QFontMetrics(font).height()
        room = np.maximum([size.width() - 7 * line, size.height() - 3.6 * line], line)
        across, down = room / np.maximum(high - low, 1e-3)
        offsets = (places - (low + high) / 2) * [min(across, 2.5 * down), -min(across, down)]
        whole = QRectF(0, 0, size.width(), size.height())
        self.points = [whole.center() + QPointF(*offset) for offset in offsets.tolist()]  # the words', then the target
        sides = dict(zip(arrows.words, (-1, 1) * len(places), strict=False))
        named = dict(zip(arrows.words, self.points, strict=False))
        self.label_boxes = arrange_label_boxes(named, font, self._answer, whole, sides)

    def paint(self, painter: QPainter, colours: Colours, weight: float) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        pairs = list(zip(self.points[::2], self.points[1::2], strict=False))
        if self._arrows.target is not None:
            a, b, c, answer, target = self.points
            pairs[1] = c, target
            painter.setPen(QPen(QColor(colours.muted), weight, Qt.PenStyle.DashLine))
            painter.drawLines([QLineF(a, c), QLineF(b, target)])
            painter.setPen(QPen(QColor(colours.contrast), 1.5 * weight, Qt.PenStyle.DotLine))
            painter.drawLine(target, answer)
            painter.setPen(QPen(QColor(colours.contrast), 1.5 * weight))
            painter.drawEllipse(target, 4 * weight, 4 * weight)
        for start, end in pairs:
            _paint_arrow(painter, QLineF(start, end), QColor(colours.accent), weight)
        for word, point in zip(self._arrows.words, self.points, strict=False):
            if word in self.label_boxes:
                painter.setPen(QPen(QColor(colours.muted), weight, Qt.PenStyle.DotLine))
                painter.drawLine(point, self.label_boxes[word].center())
            painter.setPen(QPen(QColor(colours.text), 6 * weight, c=Qt.PenCapStyle.RoundCap))
            painter.drawPoint(point)
        for word, box in self.label_boxes.items():
            paint_pill(painter, box, word, self._font, colours, strong=word == self._answer)


def _paint_arrow(painter: QPainter, line: QLineF, colour: QColor, weight: float) -> None:
    if line.length() < (_HEAD + 4) * weight:
        return
    along = (line.p2() - line.p1()) / line.length() * weight
    tip = line.p2() - along * 4
    side = QPointF(-along.y(), along.x()) * 0.42 * _HEAD
    base = tip - along * _HEAD
    painter.setPen(QPen(colour, 2 * weight))
    painter.drawLine(line.p1(), base)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([tip, base + side, base - side]))
