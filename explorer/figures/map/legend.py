"""What is drawn at the edges of the view: the key to the colours, and the ends of axes."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from explorer.figures.colours import Colours
from explorer.figures.map.colouring import Colouring
from explorer.figures.map.label_boxes import bold

_PADDING, _MOST_KEYS = 6, 8
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Legend:
    """The key to the colours, which lies in the bottom left corner."""

    def __init__(self, colouring: Colouring, font: QFont, size: QSize) -> None:
        self._ends = colouring.ends
        self._font = font
        metrics = QFontMetricsF(font)
        self._line = line = metrics.height()
        widest = min(size.width() - 30, 22 * line)
        self.title = metrics.elidedText(colouring.title, Qt.TextElideMode.ElideRight, widest)
        self.keys = [
            (shade, metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, 0.6 * widest))
            for shade, name in colouring.keys[:_MOST_KEYS]
        ]
        widths = [metrics.horizontalAdvance(name) + line for _, name in self.keys]
        ramp_width, ramp_lines = (8 * line, 1.7) if self._ends else (0, 0)
        width = max(metrics.horizontalAdvance(self.title), ramp_width, *widths) + 2 * _PADDING + 1
        height = line * (bool(self.title) + len(self.keys) + ramp_lines) + 2 * _PADDING
        self.box = QRectF(0.5, size.height() - round(height) - 0.5, round(width), round(height))

    def paint(self, painter: QPainter, colours: Colours, palette: Sequence[QColor]) -> None:
        backing = QColor(colours.surface)
        backing.setAlpha(235)
        painter.setPen(QColor(colours.border))
        painter.setBrush(backing)
        painter.drawRoundedRect(self.box, 6, 6)
        line = self.box.adjusted(_PADDING, _PADDING, -_PADDING, 0)
        line.setHeight(self._line)
        painter.setFont(self._font)
        painter.setPen(QColor(colours.muted))
        painter.drawText(line, _LEFT, self.title)
        line.translate(0, self._line if self.title else 0)
        if self._ends:
            step = line.width() / len(colours.ramp)
            for place, colour in enumerate(colours.ramp):
                painter.fillRect(QRectF(line.x() + place * step, line.y() + 2, step + 0.5, self._line / 2), colour)
            line.translate(0, 0.7 * self._line)
            painter.drawText(line, _LEFT, self._ends[0])
            painter.drawText(line, _RIGHT, self._ends[1])
        for shade, name in self.keys:
            painter.setPen(QPen(palette[shade], self._line / 2, c=Qt.PenCapStyle.RoundCap))
            painter.drawPoint(QPointF(line.x() + self._line / 3, line.center().y()))
            painter.setPen(QColor(colours.text))
            painter.drawText(line.adjusted(self._line, 0, 0, 0), _LEFT, name)
            line.translate(0, self._line)


def axis_ends(names: Sequence[str], origin: QPointF, font: QFont, size: QSize) -> list[tuple[QRectF, str]]:
    """Give a box for each of left, right, bottom and top, where its axis leaves the view."""
    metrics = QFontMetricsF(bold(font))
    found = []
    for name, wording, (across, down) in zip(
        names, ("← {}", "{} →", "↓ {}", "↑ {}"), ((-1, 0), (1, 0), (0, 1), (0, -1)), strict=True
    ):
        text = wording.format(metrics.elidedText(name, Qt.TextElideMode.ElideRight, 11 * metrics.height()))
        width = metrics.horizontalAdvance(text) + 12
        height = metrics.height() + 4
        x = origin.x() + across * 1e9 - width / 2
        y = origin.y() + down * 1e9 - height / 2
        corner = max(0, min(size.width() - width, x)), max(0, min(size.height() - height, y))
        found.append((QRectF(*corner, width, height), text))
    return found
