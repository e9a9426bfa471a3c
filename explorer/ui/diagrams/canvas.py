"""A widget that draws a diagram in a sketch's units, scaled to the font and to the room that there is."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QFontInfo, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from explorer.figures.diagrams.sketch import BODY, Sketch
from explorer.ui.theme import Theme

MARGIN = 8
_MOST = QSize(1320, 680)  # a page is never spread over more
_MOST_GROWTH = 1.75  # of the text over the widget's font, where there is room


class Diagram(QWidget):
    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__()
        self._theme = theme
        self.setAccessibleName(name)
        self.setMinimumSize(200, 120)
        theme.changed.connect(self.update)

    def least_size(self) -> QSize:
        """A page is never laid out in less."""
        raise NotImplementedError

    def _draw_page(self, sketch: Sketch, page: QRectF) -> None:
        raise NotImplementedError

    def scale_in(self, size: QSize) -> float:
        wanted = QFontInfo(self.font()).pixelSize() / BODY * _MOST_GROWTH
        least = self.least_size()
        return max(0.01, min(wanted, size.width() / least.width(), size.height() / least.height()))

    def draw(self, painter: QPainter, size: QSize) -> None:
        scale = self.scale_in(size)
        width = size.width() / scale
        height = size.height() / scale
        page = QRectF(0, 0, min(width, _MOST.width()) - 2 * MARGIN, min(height, _MOST.height()) - MARGIN)
        page.moveCenter(QPointF(width / 2, height / 2))
        painter.save()
        try:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            self._draw_page(Sketch(painter, self.font(), self._theme.colours), page)
        finally:
            painter.restore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter, self.size())
