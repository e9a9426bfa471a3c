"""Pairs of words as arrows in a plane. It is stretched across to use the room, which keeps parallels parallel."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from explorer.figures.map.label_boxes import arrange_label_boxes, paint_pill
from explorer.spaces.planes import Arrows
from explorer.ui.theme import Theme

_HEAD = 10  # pixels


class ArrowPlot(QWidget):
    picked = Signal(str)

    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumHeight(9 * self.fontMetrics().height())
        self._theme = theme
        self.arrows: Arrows | None = None
        self.points: list[QPointF] = []  # of the words, then of the target if there is one
        self.label_boxes: dict[str, QRectF] = {}

    def show_arrows(self, arrows: Arrows | None) -> None:
        self.arrows = arrows
        self.label_boxes = {}
        self.setAccessibleDescription(", ".join(arrows.words) if arrows else "")
        self.update()

    @property
    def blank(self) -> bool:
        return self.arrows is None

    def _arranged(self, arrows: Arrows, size: QSize) -> tuple[list[QPointF], dict[str, QRectF]]:
        places = arrows.positions if arrows.target is None else np.vstack([arrows.positions, arrows.target])
        low = places.min(0)
        high = places.max(0)
        line = self.fontMetrics().height()
        room = np.maximum([size.width() - 7 * line, size.height() - 3.6 * line], line)
        across, down = room / np.maximum(high - low, 1e-3)
        scale = np.array([min(across, 2.5 * down), -min(across, down)])
        whole = QRectF(0, 0, size.width(), size.height())
        points = [whole.center() + QPointF(*point) for point in ((places - (low + high) / 2) * scale).tolist()]
        sides = dict(zip(arrows.words, (-1, 1) * len(places), strict=False))
        named = dict(zip(arrows.words, points, strict=False))
        return points, arrange_label_boxes(named, self.font(), self._answer(), whole, sides)

    def _answer(self) -> str | None:
        return self.arrows.words[-1] if self.arrows and self.arrows.target is not None else None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.arrows:
            self.points, self.label_boxes = self._arranged(self.arrows, self.size())
            with QPainter(self) as painter:
                self._paint(painter, self.arrows, self.points, self.label_boxes)

    def draw(self, painter: QPainter, size: QSize) -> None:
        if self.arrows:
            self._paint(painter, self.arrows, *self._arranged(self.arrows, size))

    def _paint(self, painter: QPainter, arrows: Arrows, points: list[QPointF], label_boxes: dict[str, QRectF]) -> None:
        colours, weight = self._theme.colours, self._theme.weight
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        pairs = list(zip(points[::2], points[1::2], strict=False))
        if arrows.target is not None:
            a, b, c, answer, target = points
            pairs[1] = c, target
            painter.setPen(QPen(QColor(colours.muted), weight, Qt.PenStyle.DashLine))
            painter.drawLines([QLineF(a, c), QLineF(b, target)])
            painter.setPen(QPen(QColor(colours.contrast), 1.5 * weight, Qt.PenStyle.DotLine))
            painter.drawLine(target, answer)
            painter.setPen(QPen(QColor(colours.contrast), 1.5 * weight))
            painter.drawEllipse(target, 4 * weight, 4 * weight)
        for start, end in pairs:
            paint_arrow(painter, QLineF(start, end), QColor(colours.accent), weight)
        for word, point in zip(arrows.words, points, strict=False):
            if word in label_boxes:
                painter.setPen(QPen(QColor(colours.muted), weight, Qt.PenStyle.DotLine))
                painter.drawLine(point, label_boxes[word].center())
            painter.setPen(QPen(QColor(colours.text), 6 * weight, c=Qt.PenCapStyle.RoundCap))
            painter.drawPoint(point)
        for word, box in label_boxes.items():
            paint_pill(painter, box, word, self.font(), colours, strong=word == self._answer())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for word, box in self.label_boxes.items():
            if event.button() == Qt.MouseButton.LeftButton and box.contains(event.position()):
                self.picked.emit(word)
                return


def paint_arrow(painter: QPainter, line: QLineF, colour: QColor, weight: float) -> None:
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
