"""What is drawn at the edges of the view: the key to the colours, and the ends of axes."""

import math
from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from explorer.figures.colours import Colours
from explorer.figures.map.colouring import SHADES, Colouring, palette
from explorer.figures.map.label_boxes import bold, resized

_PADDING = 6
_MOST_KEYS = 12  # in a corner
_SMALLEST = 0.8  # of the usual size of type
_WIDEST_SHARE = 0.35  # of the map's width, for the legend beside it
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
            for shade, name in _counted_keys(colouring)[:_MOST_KEYS]
        ]
        widths = [metrics.horizontalAdvance(name) + line for _, name in self.keys]
        ramp_width = max(8 * line, metrics.horizontalAdvance("    ".join(self._ends))) if self._ends else 0
        ramp_lines = 1.7 if self._ends else 0
        width = max(metrics.horizontalAdvance(self.title), ramp_width, *widths) + 2 * _PADDING + 1
        height = line * (bool(self.title) + len(self.keys) + ramp_lines) + 2 * _PADDING
        self.box = QRectF(0.5, size.height() - round(height) - 0.5, round(width), round(height))

    def paint(self, painter: QPainter, colours: Colours, fills: Sequence[QColor]) -> None:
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
            step = line.width() / SHADES
            for place, colour in enumerate(fills[:SHADES]):
                painter.fillRect(QRectF(line.x() + place * step, line.y() + 2, step + 0.5, self._line / 2), colour)
            line.translate(0, 0.7 * self._line)
            painter.drawText(line, _LEFT, self._ends[0])
            painter.drawText(line, _RIGHT, self._ends[1])
            line.translate(0, self._line)
        for shade, name in self.keys:
            painter.setPen(QPen(fills[shade], self._line / 2, c=Qt.PenCapStyle.RoundCap))
            painter.drawPoint(QPointF(line.x() + self._line / 3, line.center().y()))
            painter.setPen(QColor(colours.text))
            painter.drawText(line.adjusted(self._line, 0, 0, 0), _LEFT, name)
            line.translate(0, self._line)


def _counted_keys(colouring: Colouring) -> list[tuple[int, str]]:
    counts = colouring.counts
    return [(shade, f"{name} ({counts[shade]:,})" if counts else name) for shade, name in colouring.keys]


class SideLegend:
    """The categories of a column with their counts. It has a strip beside the map, so it hides no point."""

    def __init__(self, colouring: Colouring, font: QFont, size: QSize) -> None:
        """`size` is that of the map and the legend together. Where that is low, the type shrinks and then wraps."""
        self._colouring = colouring
        lines = len(colouring.keys) + 1
        room = max(1, size.height() - 2 * _PADDING)
        shrinking = min(1.0, max(_SMALLEST, room / lines / QFontMetricsF(font).height()))
        self._font = resized(font, shrinking)
        self._metrics = metrics = QFontMetricsF(self._font)
        columns = math.ceil((lines - 1) / max(1, int(room / metrics.height() + 0.5) - 1))
        rows = math.ceil((lines - 1) / columns)
        line = min(1.3 * metrics.height(), room / (rows + 1))
        # The width is the same under any filter, so that a click never moves the map.
        counts = max(metrics.horizontalAdvance(f"{count:,}") for count in colouring.counts.values())
        names = max(metrics.horizontalAdvance(name) for _, name in colouring.keys)
        title = QFontMetricsF(bold(self._font)).horizontalAdvance(colouring.title) + 2 * _PADDING
        wanted = max(names + counts + 2.4 * metrics.height(), title / columns)
        width = min(wanted, 13 * metrics.height(), _WIDEST_SHARE * size.width() / columns)
        self.width = math.ceil(columns * width + 2 * _PADDING)
        self._title_box = QRectF(_PADDING + 3, _PADDING, columns * width - 3, line)
        self.boxes = {
            shade: QRectF(_PADDING + place // rows * width, _PADDING + (1 + place % rows) * line, width, line)
            for place, (shade, _) in enumerate(colouring.keys)
        }

    def paint(self, painter: QPainter, colours: Colours, chosen: Collection[int] = ()) -> None:
        """Under a filter the counts are of the points that meet it, and a category with none has an empty ring."""
        colouring = self._colouring
        fills = palette(colouring, colours)
        counts = colouring.passing or colouring.counts
        radius = 0.3 * self._metrics.height()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(bold(self._font))
        painter.setPen(QColor(colours.muted))
        _draw_elided(painter, self._title_box, colouring.title, QFontMetricsF(bold(self._font)))
        painter.setFont(self._font)
        for shade, name in colouring.keys:
            box = self.boxes[shade]
            if shade in chosen:
                painter.fillRect(box, QColor(colours.tint))
            painter.setPen(QPen(QColor(fills[shade]), 1.5))
            painter.setBrush(QColor(fills[shade] if counts[shade] else colours.surface))
            painter.drawEllipse(QPointF(box.x() + 4 + radius, box.center().y()), radius, radius)
            text_box = box.adjusted(2 * radius + 10, 0, -3, 0)
            count = f"{counts[shade]:,}"
            painter.setPen(QColor(colours.muted))
            painter.drawText(text_box, _RIGHT, count)
            painter.setPen(QColor(colours.text if counts[shade] else colours.muted))
            text_box.adjust(0, 0, -self._metrics.horizontalAdvance(count) - 4, 0)
            _draw_elided(painter, text_box, name, self._metrics)


def _draw_elided(painter: QPainter, box: QRectF, text: str, metrics: QFontMetricsF) -> None:
    elided = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, box.width())
    painter.drawText(box, _LEFT | Qt.TextFlag.TextDontClip, elided)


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
