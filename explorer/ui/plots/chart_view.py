"""A chart as a plot: pyqtgraph has the axes, and `ChartPainter` draws the rest over them."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QMouseEvent, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsWidget, QStyleOptionGraphicsItem, QWidget

from explorer.figures.axis_ranges import limits, on_axis
from explorer.figures.charts.painter import ChartPainter
from explorer.questions.finding import Chart, Lead
from explorer.ui.plots.base import Plot
from explorer.ui.theme import Theme

_LONGEST_TICK = 14  # lines' heights


class _Overlay(QGraphicsWidget):
    def __init__(self, plot: "ChartView") -> None:
        super().__init__(plot.plotItem)
        self._frame = plot.plotItem
        self._view = plot.getViewBox()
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


class ChartView(Plot):
    picked = Signal(str)  # a point's label
    led = Signal(object)  # the Lead of a point that was clicked

    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__(theme, name)
        self.chart: Chart | None = None
        self._overlay = _Overlay(self)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the focus and the menu are its holder's
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.restyle()

    def show_chart(self, chart: Chart | None) -> None:
        self.chart = chart
        self.restyle()

    def restyle(self) -> None:
        chart = self.chart or Chart("", "", "", ())
        metrics = QFontMetricsF(self.font())
        self.style_axes(chart.across, chart.up)
        marks = self._overlay.marks = ChartPainter(chart, self.font(), self.colours, self._theme.weight)
        self.plotItem.layout.setContentsMargins(1, marks.top_margin, marks.right_margin, 1)
        self.getAxis("bottom").whole = chart.whole_x
        styles = {series.style for series in chart.series}
        runs_across = bool(styles & {"bars", "ranges"})
        has_words = "words" in styles
        self.showGrid(x=runs_across, y=not runs_across and not has_words, alpha=0.15)
        for side, label, names, log in (
            ("bottom", chart.across, chart.x_names, chart.log_x),
            ("left", chart.up, chart.y_names, chart.log_y),
        ):
            axis = self.getAxis(side)
            room = _LONGEST_TICK * metrics.height()
            self.showAxis(side, bool(label or names))
            axis.showLabel(bool(label))
            axis.setLogMode(log)
            ticks = [metrics.elidedText(name, Qt.TextElideMode.ElideRight, room) for name in names.values()]
            axis.name_ticks(dict(zip(on_axis(list(names), log).tolist(), ticks, strict=True)))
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
        if not marks or event.button() != Qt.MouseButton.LeftButton:
            return
        if lead := self._lead_at(event.position()):
            self.led.emit(lead)
        elif words := [word for word, box in marks.label_boxes.items() if box.contains(event.position())]:
            self.picked.emit(words[0])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        is_over_lead = self._lead_at(event.position()) is not None
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if is_over_lead else Qt.CursorShape.ArrowCursor)

    @property
    def leads(self) -> list[tuple[QRectF, Lead]]:
        return self._overlay.marks.leads if self._overlay.marks else []

    def _lead_at(self, point: QPointF) -> Lead | None:
        """Of points that overlap, the nearest."""
        near = [((box.center() - point).manhattanLength(), lead) for box, lead in self.leads if box.contains(point)]
        return min(near, key=lambda each: each[0])[1] if near else None
