"""A chart as a plot: pyqtgraph has the axes, and `ChartPainter` draws the rest over them."""

import html
from collections.abc import Mapping

import pyqtgraph
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPicture
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsWidget, QStyleOptionGraphicsItem, QWidget

from explorer.figures.charts.axis_item import AxisItem, ExportPainter
from explorer.figures.charts.painter import ChartPainter
from explorer.figures.charts.ranges import limits, on_axis
from explorer.figures.colours import Look
from explorer.questions.finding import Chart, Lead

_LONGEST_TICK = 14  # lines' heights
_BORDER = 6  # pixels around the plot, in a picture


class _Overlay(QGraphicsWidget):
    marks: ChartPainter

    def __init__(self, frame: pyqtgraph.PlotItem) -> None:
        super().__init__(frame)
        self._frame = frame
        self.setZValue(10)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        frame.geometryChanged.connect(self._fit)

    def _fit(self) -> None:
        self.resize(self._frame.size())

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        self.marks.paint(painter, QRectF(self.rect()), QRectF(self._frame.getViewBox().geometry()))


class ChartView(pyqtgraph.PlotWidget):  # type: ignore[misc]
    """Draws a chart into a file without being shown, or on screen inside a widget that holds it."""

    picked = Signal(str)  # a point's label
    led = Signal(object)  # the Lead of a point that was clicked

    def __init__(self, chart: Chart | None, look: Look) -> None:
        # pyqtgraph's own menu leads to an SVG exporter that crashes on this Qt.
        super().__init__(axisItems={side: AxisItem(side) for side in ("left", "bottom")}, enableMenu=False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the focus and the menu are its holder's
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._overlay = _Overlay(self.plotItem)
        self.show_chart(chart, look)

    def show_chart(self, chart: Chart | None, look: Look) -> None:
        self._chart = chart = chart or Chart("", "", "", ())
        self._look = look
        self.setBackground(look.colours.surface)
        marks = self._overlay.marks = ChartPainter(chart, self.font(), look.colours, look.weight)
        self.plotItem.layout.setContentsMargins(1, marks.top_margin, marks.right_margin, 1)
        self.getAxis("bottom").whole = chart.whole_x
        styles = {series.style for series in chart.series}
        runs_across = bool(styles & {"bars", "ranges"})
        self.showGrid(x=runs_across, y=not runs_across and "words" not in styles, alpha=0.15)
        self._show_axis("bottom", chart.across, chart.x_names, chart.log_x)
        self._show_axis("left", chart.up, chart.y_names, chart.log_y)
        across, up = limits(chart)
        self.setRange(xRange=across, yRange=up, padding=0)
        self._overlay.update()

    def _show_axis(self, side: str, label: str, names: Mapping[float, str], log: bool) -> None:
        muted = self._look.colours.muted
        axis = self.getAxis(side)
        axis.enableAutoSIPrefix(False)
        axis.zoom = self._look.zoom
        axis.setPen(muted, width=self._look.weight)
        axis.setTickFont(self.font())
        axis.label.setFont(self.font())
        axis.setTextPen(muted)
        axis.setLabel(html.escape(label), color=muted)  # pyqtgraph reads it as HTML
        self.showAxis(side, bool(label or names))
        axis.showLabel(bool(label))
        axis.setLogMode(log)
        metrics = QFontMetricsF(self.font())
        room = _LONGEST_TICK * metrics.height()
        ticks = [metrics.elidedText(name, Qt.TextElideMode.ElideRight, room) for name in names.values()]
        axis.name_ticks(dict(zip(on_axis(list(names), log).tolist(), ticks, strict=True)))
        if side == "left":
            axis.setWidth(max(map(metrics.horizontalAdvance, ticks)) + 12 if names else None)

    def draw(self, painter: QPainter, size: QSize) -> None:
        scene = self.scene()
        shown = self.plotItem.geometry()
        whole = QRectF(0, 0, size.width(), size.height())
        items = [item for item in scene.items() if hasattr(item, "setExportMode")]
        try:
            for item in items:
                item.setExportMode(True, {"antialias": True})
            for _ in range(2):  # an axis learns how much room its numbers need by drawing them
                self._lay_out_in(whole.adjusted(_BORDER, _BORDER, -_BORDER, -_BORDER))
                picture = QPicture()  # in which a symbol that resets the transform leaves the caller's alone
                with ExportPainter(picture) as recorder:
                    recorder.setFont(self.font())
                    scene.render(recorder, whole, whole)
        finally:
            for item in items:
                item.setExportMode(False)
            self._lay_out_in(shown)
        painter.fillRect(whole, QColor(self._look.colours.surface))
        painter.drawPicture(0, 0, picture)

    def _lay_out_in(self, box: QRectF) -> None:
        self.plotItem.setGeometry(box)
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.scene().prepareForPaint()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and "_look" in vars(self):
            self.show_chart(self._chart, self._look)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() != Qt.MouseButton.LeftButton:
            return
        words = [word for word, box in self._overlay.marks.label_boxes.items() if box.contains(event.position())]
        if lead := self._lead_at(event.position()):
            self.led.emit(lead)
        elif words:
            self.picked.emit(words[0])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        is_over_lead = self._lead_at(event.position()) is not None
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if is_over_lead else Qt.CursorShape.ArrowCursor)

    @property
    def leads(self) -> list[tuple[QRectF, Lead]]:
        return self._overlay.marks.leads

    def _lead_at(self, point: QPointF) -> Lead | None:
        """Find what a click here leads to. Where points overlap, the nearest counts."""
        near = [((box.center() - point).manhattanLength(), lead) for box, lead in self.leads if box.contains(point)]
        return min(near, key=lambda each: each[0])[1] if near else None
