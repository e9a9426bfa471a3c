"""A heat map of the cosine of each of a few words with each."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from explorer.base.arrays import Array
from explorer.figures.colours import Colours, mixed
from explorer.figures.export.figure import saved

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_BORDER = 8  # pixels around it, in a picture
_MOST_MARGIN = 0.3  # the share of a side that the words may take


class HeatMapPainter:
    """Lays the cells out in the top left corner of `room`, no larger than their numbers need."""

    def __init__(self, words: Sequence[str], cosines: Array, font: QFont, room: QSize) -> None:
        self._words = words
        self._cosines = cosines
        self._font = QFont(font)
        self._font.setPointSizeF(font.pointSizeF() * 0.85)
        self._metrics = QFontMetricsF(self._font)
        self._widest = min(max(map(self._metrics.horizontalAdvance, words), default=0) + 6, 220)
        self._roomy_cell = 3 * self._metrics.height()
        self._fill(min(room.width(), room.height()))
        self._cell: float = min(self._cell, self._roomy_cell)

    def _fill(self, side: int) -> None:
        self._margin = min(self._widest, _MOST_MARGIN * side)
        self._cell = max(1, side - self._margin) / max(1, len(self._words))

    def natural_size(self) -> QSize:
        side = max(self._widest + self._roomy_cell * len(self._words), self._widest / _MOST_MARGIN)
        return QSize(1, 1) * (round(side) + 2 * _BORDER + 1)

    def paint_centred(self, painter: QPainter, colours: Colours, size: QSize) -> None:
        """Paint it as large as fits in the middle of a picture."""
        side = max(len(self._words), min(size.width(), size.height()) - 2 * _BORDER)
        self._fill(side)
        with saved(painter):
            painter.translate((size.width() - side) / 2, (size.height() - side) / 2)
            self.paint(painter, colours)

    def paint(self, painter: QPainter, colours: Colours) -> None:
        margin = self._margin
        cell = self._cell
        painter.setFont(self._font)
        for (row, column), cosine in np.ndenumerate(self._cosines):
            box = QRectF(margin + column * cell, margin + row * cell, cell - 1, cell - 1)
            hue = colours.accent if cosine > 0 else colours.contrast
            painter.fillRect(box, mixed(colours.surface, hue, abs(cosine)))
            if cell > self._metrics.horizontalAdvance("-.00") + 1:
                painter.setPen(QColor(colours.on_accent if abs(cosine) > 0.68 else colours.text))
                figure = f"{cosine:.2f}".replace("0.", ".").replace("1.00", "1")
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, figure)
        painter.setPen(QColor(colours.text))
        shown = [self._metrics.elidedText(word, Qt.TextElideMode.ElideRight, margin - 4) for word in self._words]
        for place, word in enumerate(shown):
            painter.drawText(QRectF(0, margin + place * cell, margin - 4, cell), _RIGHT, word)
        painter.rotate(-90)
        for place, word in enumerate(shown):
            painter.drawText(QRectF(4 - margin, margin + place * cell, margin, cell), _LEFT, word)

    def cell_at(self, point: QPointF) -> list[int]:
        """Find the row and the column under a point. Over a word in the margin, there is only one of them."""
        places = (int((at - self._margin) // self._cell) for at in (point.y(), point.x()))
        return [place for place in places if 0 <= place < len(self._words)]
