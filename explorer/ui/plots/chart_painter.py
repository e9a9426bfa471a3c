"""A chart's title, legend, series and labels. Nothing here reads text as HTML."""

from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from explorer.analysis.findings import Chart, Series
from explorer.base.arrays import Array
from explorer.rendering.axis_ranges import error_ends, limits, on_axis
from explorer.rendering.colours import Colours, mixed
from explorer.rendering.scene import label
from explorer.ui.map.label_boxes import arrange_label_boxes, bold
from explorer.ui.plots.arrows import paint_arrow

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_ROUND = Qt.PenCapStyle.RoundCap
_LONGEST_KEY, _LONGEST_STRIP = 12, 22  # in lines' heights: of a name in the legend, and of a legend on one line
_MOST_DOTTED = 30  # points of a line


class ChartPainter:
    def __init__(self, chart: Chart, font: QFont, colours: Colours, weight: float) -> None:
        self._chart, self._font, self._colours, self._weight = chart, font, colours, weight
        self._metrics, self._limits = QFontMetricsF(font), limits(chart)
        self._line = line = self._metrics.height()
        self._keys = [
            (self._metrics.elidedText(s.name, Qt.TextElideMode.ElideMiddle, _LONGEST_KEY * line), number)
            for number, s in enumerate(chart.series)
            if s.name
        ]
        self._key_widths = [self._metrics.horizontalAdvance(name) + 2.3 * line for name, _ in self._keys]
        self._in_strip = sum(self._key_widths) <= _LONGEST_STRIP * line
        self._title_height = 1.3 * line if chart.title else 0
        strip_height = 1.3 * line if self._keys and self._in_strip else 0
        self.top_margin = self._title_height + strip_height + 0.2 * line
        self.right_margin = line if self._in_strip else max(self._key_widths)
        self._area = QRectF()
        self.label_boxes: dict[str, QRectF] = {}

    def paint(self, painter: QPainter, whole: QRectF, area: QRectF) -> None:
        self._area = area
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(heavy := bold(self._font))
        painter.setPen(QColor(self._colours.text))
        title = QFontMetricsF(heavy).elidedText(self._chart.title, Qt.TextElideMode.ElideRight, whole.width() - 8)
        painter.drawText(QRectF(4, 0, whole.width(), 1.3 * self._line), _LEFT, title)
        painter.setFont(self._font)
        self._paint_legend(painter)
        painter.save()
        painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        for number, series in enumerate(self._chart.series):
            self._paint_series(painter, series, self._pen(number))
        self._paint_labels(painter)
        painter.restore()

    def _pen(self, number: int) -> QPen:
        """Once the colours are used up, they come again with dashes."""
        series, colours = self._chart.series[number], self._colours
        rounds, place = divmod(series.colour or 0, len(colours.categories))
        plain = {"level": colours.muted, "arrows": colours.text, "cloud": mixed(colours.muted, colours.surface, 0.72)}
        colour = plain.get(series.style, colours.categories[place] if series.name else colours.accent)
        dashed = series.style == "level" or rounds % 2
        return QPen(QColor(colour), 2 * self._weight, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)

    def _points(self, x: Array, y: Array) -> list[QPointF | None]:
        ((left, right), (bottom, top)), area = self._limits, self._area
        across = area.left() + (x - left) / (right - left) * area.width()
        down = area.bottom() - (y - bottom) / (top - bottom) * area.height()
        return [None if np.isnan(a + b) else QPointF(a, b) for a, b in zip(across.tolist(), down.tolist(), strict=True)]

    def _places(self, series: Series) -> list[QPointF | None]:
        return self._points(on_axis(series.x, self._chart.log_x), on_axis(series.y, self._chart.log_y))

    def _paint_series(self, painter: QPainter, series: Series, pen: QPen) -> None:
        places = self._places(series)
        points = [point for point in places if point is not None]
        if series.style == "bars":
            self._paint_bars(painter, series, places, pen.color())
            return
        painter.setPen(pen)
        if series.style in ("line", "level") and len(points) > 1:
            painter.drawPolyline(points)
        for start, end in zip(points, points[1:] if series.style == "arrows" else (), strict=False):
            paint_arrow(painter, QLineF(start, end), pen.color(), self._weight)
        painter.setPen(QPen(pen.color(), 1.3 * self._weight))
        x, cap = on_axis(series.x, self._chart.log_x), QPointF(4 * self._weight, 0)
        for low, high in zip(*(self._points(x, end) for end in error_ends(series, self._chart.log_y)), strict=True):
            if low is not None and high is not None:
                painter.drawLines([QLineF(low, high), QLineF(low - cap, low + cap), QLineF(high - cap, high + cap)])
        many, colour = len(points) > _MOST_DOTTED, pen.color()
        if points and series.style != "level" and not (many and series.style == "line"):
            colour.setAlphaF(0.6 if many and series.style == "points" else 1)
            size = 3.5 if series.style == "cloud" else 5 if many else 7
            painter.setPen(QPen(colour, size * self._weight, c=_ROUND))
            painter.drawPoints(points)

    def _paint_bars(self, painter: QPainter, series: Series, places: list[QPointF | None], colour: QColor) -> None:
        bottom, top = self._limits[1]
        height = min(2 * self._line, 0.7 * self._area.height() / (top - bottom))
        for number, end in enumerate(places):
            if end is None:
                continue
            corner = QPointF(self._area.left(), end.y() - height / 2)
            painter.fillRect(QRectF(corner, end + QPointF(0, height / 2)), colour)
            for text in series.labels[number : number + 1]:
                width = self._metrics.horizontalAdvance(text) + 10
                inside = end.x() + width > self._area.right()
                box = QRectF(end.x() - width * inside, end.y() - self._line, width, 2 * self._line)
                painter.setPen(QColor(self._colours.on_accent if inside else self._colours.text))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def _arrowheads(self) -> list[QRectF]:
        """No label may cover one, or the arrow would lose its direction."""
        boxes, reach = [], QPointF(4, 4) * self._weight
        for series in self._chart.series:
            points = [point for point in self._places(series) if point is not None] if series.style == "arrows" else []
            for start, end in pairwise(points):
                if length := QLineF(start, end).length():
                    middle = end + (start - end) * (10 * self._weight / length)
                    boxes.append(QRectF(middle - reach, middle + reach))
        return boxes

    def _paint_labels(self, painter: QPainter) -> None:
        self.label_boxes = {}
        taken = self._arrowheads()
        for number, series in enumerate(self._chart.series):
            strong, named = series.style == "arrows", zip(series.labels, self._places(series), strict=False)
            points = {word: point for word, point in named if point is not None and series.style != "bars"}
            font, colour = bold(self._font) if strong else self._font, self._pen(number).color()
            label_boxes = arrange_label_boxes(points, font, None, self._area, taken=taken)
            painter.setFont(font)
            for word, box in label_boxes.items():
                painter.setPen(QPen(colour, 1, Qt.PenStyle.DotLine))
                painter.drawLine(points[word], box.center())
            for word, box in label_boxes.items():
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour if strong else QColor(mixed(colour.name(), self._colours.surface, 0.78)))
                painter.drawRoundedRect(box, 5, 5)
                painter.setPen(QColor(self._colours.surface if strong else self._colours.text))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label(word))
            taken += label_boxes.values()
            self.label_boxes |= {} if strong else label_boxes

    def _paint_legend(self, painter: QPainter) -> None:
        line = self._line
        at = (
            QPointF(6, self._title_height + 0.65 * line)
            if self._in_strip
            else QPointF(self._area.right() + 0.5 * line, self._area.top() + line / 2)
        )
        for (name, number), width in zip(self._keys, self._key_widths, strict=True):
            pen, is_points = self._pen(number), self._chart.series[number].style == "points"
            painter.setPen(QPen(pen.color(), 7 * self._weight, c=_ROUND) if is_points else pen)
            painter.drawLine(
                at + QPointF(0.6 * line * is_points, 0), at + QPointF((0.61 if is_points else 1.1) * line, 0)
            )
            painter.setPen(QColor(self._colours.text))
            painter.drawText(QRectF(at.x() + 1.4 * line, at.y() - line / 2, width, line), _LEFT, name)
            at += QPointF(width, 0) if self._in_strip else QPointF(0, 1.2 * line)
