"""The cosine of each of a few words with each."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from explorer.base.arrays import Array
from explorer.base.messages import tr
from explorer.figures.colours import mixed
from explorer.figures.export.figure import saved
from explorer.ui.theme import Theme
from explorer.ui.widgets.basics import tooltip
from explorer.ui.widgets.tables import LEFT, RIGHT

_BORDER = 8  # pixels around it, in a picture


class HeatMap(QWidget):
    picked = Signal(str)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setAccessibleName(tr("Similarities of the chosen words"))
        self.setMouseTracking(True)
        self.setMinimumHeight(8 * self.fontMetrics().height())
        self._theme = theme
        self.words: Sequence[str] = ()
        self.cosines: Array = np.empty((0, 0))
        self._margin, self._cell = 0.0, 1.0

    def show_cosines(self, words: Sequence[str], cosines: Array) -> None:
        self.words, self.cosines = words, cosines
        self.update()

    @property
    def blank(self) -> bool:
        return not self.words

    def _small_font(self) -> QFont:
        font = QFont(self.font())
        font.setPointSizeF(font.pointSizeF() * 0.85)
        return font

    def _wanted(self) -> tuple[float, float]:
        """The margin that has room for the words, and the cell that has room for a figure."""
        metrics = QFontMetricsF(self._small_font())
        return min(max(map(metrics.horizontalAdvance, self.words), default=0) + 6, 220), 3 * metrics.height()

    def natural_size(self) -> QSize:
        margin, cell = self._wanted()
        side = round(max(margin + cell * len(self.words), margin / 0.3)) + 2 * _BORDER + 1
        return QSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.words:
            margin, cell = self._wanted()
            side = min(self.width(), self.height())
            self._margin = min(margin, 0.3 * side)
            self._cell = min(cell, (side - self._margin) / len(self.words))
            with QPainter(self) as painter:
                self._paint(painter, self._margin, self._cell)

    def draw(self, painter: QPainter, size: QSize) -> None:
        if self.words:
            side = max(len(self.words), min(size.width(), size.height()) - 2 * _BORDER)
            margin = min(self._wanted()[0], 0.3 * side)
            with saved(painter):
                painter.translate((size.width() - side) / 2, (size.height() - side) / 2)
                self._paint(painter, margin, (side - margin) / len(self.words))

    def _paint(self, painter: QPainter, margin: float, cell: float) -> None:
        colours = self._theme.colours
        metrics = QFontMetricsF(self._small_font())
        painter.setFont(self._small_font())
        for (row, column), cosine in np.ndenumerate(self.cosines):
            box = QRectF(margin + column * cell, margin + row * cell, cell - 1, cell - 1)
            hue = colours.accent if cosine > 0 else colours.contrast
            painter.fillRect(box, mixed(colours.surface, hue, abs(cosine)))
            if cell > metrics.horizontalAdvance("-.00") + 1:
                painter.setPen(QColor(colours.on_accent if abs(cosine) > 0.68 else colours.text))
                figure = f"{cosine:.2f}".replace("0.", ".").replace("1.00", "1")
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, figure)
        painter.setPen(QColor(colours.text))
        shown = [metrics.elidedText(word, Qt.TextElideMode.ElideRight, margin - 4) for word in self.words]
        for place, word in enumerate(shown):
            painter.drawText(QRectF(0, margin + place * cell, margin - 4, cell), RIGHT, word)
        painter.rotate(-90)
        for place, word in enumerate(shown):
            painter.drawText(QRectF(4 - margin, margin + place * cell, margin, cell), LEFT, word)

    def _cell_at(self, point: QPointF) -> list[int]:
        """The row and the column, as far as the point is on them."""
        places = (int((at - self._margin) // self._cell) for at in (point.y(), point.x()))
        return [place for place in places if 0 <= place < len(self.words)]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        text = ""
        if len(found := self._cell_at(event.position())) == 2:
            text = f"{self.words[found[0]]}, {self.words[found[1]]}: {self.cosines[found[0], found[1]]:.3f}"
        QToolTip.showText(event.globalPosition().toPoint(), tooltip(text), self)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (found := self._cell_at(event.position())):
            self.picked.emit(self.words[found[0]])
