"""A chart as a plot: pyqtgraph has the axes, and `ChartPainter` draws the rest over them."""

import numpy as np
from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QMouseEvent, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsWidget, QStyleOptionGraphicsItem, QWidget

from explorer.analysis.findings import Chart
from explorer.rendering.axis_ranges import limits, on_axis
from explorer.ui.plots.base import Plot
from explorer.ui.plots.chart_painter import ChartPainter
from explorer.ui.theme import Theme

_LONGEST_TICK = 14  # lines' heights


class _Overlay(QGraphicsWidget):
    def __init__(self, plot: "ChartPlot") -> None:
        super().__init__(plot.plotItem)
        self._frame, self._view = plot.plotItem, plot.getViewBox()
        self.marks: ChartPainter | None = None
        self.setZValue(10)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsFocusable, False)
        self._frame.geometryChanged.connect(self._fit)

    def _fit(self) -> None:
        self.resize(self._frame.size())

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        if self.marks:
            self.marks.paint(painter, QRectF(self.rect()), QRectF(self._view.geometry()))


class ChartPlot(Plot):
    picked = Signal(str)  # a point's label

    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__(theme, name)
        self.chart: Chart | None = None
        self._overlay = _Overlay(self)
        self.setMinimumSize(200, 140)
        self.restyle()

    @property
    def blank(self) -> bool:
        return self.chart is None or not self.chart.series

    def show_chart(self, chart: Chart | None) -> None:
        self.chart = chart
        self.setAccessibleDescription(chart.title if chart else "")
        self.restyle()

    def restyle(self) -> None:
        chart, metrics = self.chart or Chart("", "", "", ()), QFontMetricsF(self.font())
        self.style_axes(chart.across, chart.up)
        marks = self._overlay.marks = ChartPainter(chart, self.font(), self.colours, self._theme.weight)
        self.plotItem.layout.setContentsMargins(1, marks.top_margin, marks.right_margin, 1)
        self.getAxis("bottom").whole = chart.whole_x
        has_bars = any(series.style == "bars" for series in chart.series)
        self.showGrid(x=has_bars, y=not has_bars, alpha=0.15)
        for side, label, names, log in (
            ("bottom", chart.across, chart.x_names, chart.log_x),
            ("left", chart.up, chart.y_names, chart.log_y),
        ):
            axis, room = self.getAxis(side), _LONGEST_TICK * metrics.height()
            self.showAxis(side, bool(chart.across or chart.up))
            axis.showLabel(bool(label))
            axis.setLogMode(log)
            ticks = [metrics.elidedText(name, Qt.TextElideMode.ElideRight, room) for name in names.values()]
            axis.setTicks([list(zip(on_axis(list(names), log).tolist(), ticks, strict=True))] if names else None)
            if side == "left":
                axis.setWidth(max(map(metrics.horizontalAdvance, ticks)) + 12 if names else None)
        across, up = np.array(limits(chart)).tolist()
        self.setRange(xRange=across, yRange=up, padding=0)
        self._overlay.update()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and "_overlay" in vars(self):
            self.restyle()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        marks = self._overlay.marks
        for word, box in marks.label_boxes.items() if marks and event.button() == Qt.MouseButton.LeftButton else ():
            if box.contains(event.position()):
                self.picked.emit(word)
                return
