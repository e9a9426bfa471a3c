"""What the app's pyqtgraph plots have in common."""

import html
import math
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

import pyqtgraph
from PySide6.QtCore import QEvent, QRectF, QSize
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPicture
from PySide6.QtWidgets import QApplication, QFrame

from explorer.figures.colours import Colours
from explorer.figures.export.figure import scale_of
from explorer.ui.theme import Theme

_BORDER = 6  # pixels around the plot, in a picture


class _Enlarging(QPainter):
    """pyqtgraph's pens are measured in the device's pixels, and would be hairlines in a large picture."""

    def __init__(self, picture: QPicture, scale: float) -> None:
        super().__init__(picture)
        self._scale = scale

    def setPen(self, pen: Any) -> None:
        if isinstance(pen, QPen) and pen.isCosmetic():
            pen = QPen(pen)
            pen.setWidthF((pen.widthF() or 1) * self._scale)
        super().setPen(pen)


class _Axis(pyqtgraph.AxisItem):  # type: ignore[misc]
    """Round numbers on a log scale too, and none between the whole numbers where those are orders."""

    whole = False
    zoom = 1.0  # of the type
    _names: Mapping[float, str] = MappingProxyType({})

    def name_ticks(self, names: Mapping[float, str]) -> None:
        """In place of numbers. Across, a name that would touch the one before it is left out."""
        self._names, self.picture = names, None
        if self.orientation == "bottom":
            self.setStyle(hideOverlappingLabels=not names)  # or the first would go, for reaching past the corner
        self.setTicks([list(names.items())] if names and self.orientation == "left" else None)

    def _named_ticks(self, low: float, high: float, size: float) -> list[float]:
        metrics = QFontMetricsF(self.style["tickFont"])
        kept = []
        edge = -math.inf
        for place in sorted(self._names):
            middle = size * (place - low) / (high - low)
            half = metrics.horizontalAdvance(self._names[place] + " ") / 2
            if middle - half >= edge:
                kept.append(place)
                edge = middle + half
        return kept

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> Any:
        if self._names:
            return [self._names.get(value, "") for value in values]
        return super().tickStrings(values, scale, spacing)

    def paint(self, painter: QPainter, *others: Any) -> None:
        if not isinstance(painter, _Enlarging):
            super().paint(painter, *others)
        elif specs := self.generateDrawSpecs(painter):  # pyqtgraph would use a painter of its own
            self.drawPicture(painter, *specs)

    def tickValues(self, low: float, high: float, size: float) -> Any:
        if self._names:
            return [(1, self._named_ticks(low, high, size))]
        if self.whole:
            return [(1, list(range(math.ceil(low), min(math.floor(high), math.ceil(low) + 50) + 1)))]
        size /= self.zoom
        if not self.logMode:
            return super().tickValues(low, high, size)[:2]
        room = max(1, size / (22 if self.orientation == "left" else 50))
        for steps in ((1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8), (1, 1.5, 2, 3, 5, 7), (1, 2, 5), (1, 3), (1,)):
            places = [
                power + math.log10(step)
                for power in range(max(-9, math.floor(low)), min(40, math.ceil(high)))
                for step in steps
            ]
            if len(places := [place for place in places if low <= place <= high]) <= room:
                break
        places = places[:: math.ceil(len(places) / room) or 1]
        return [(1, places if len(places) > 1 else _round_places(low, high, room))]

    def logTickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        return [f"{10**value:,.10g}" for value in values]


def _round_places(low: float, high: float, room: float) -> list[float]:
    """Evenly spaced numbers, for a log axis too short to hold two of its usual ones."""
    if not -40 < low < high - 1e-8 < 40:
        return []
    least = 10**low
    most = 10**high
    gap = (most - least) / min(max(room, 3), 6)
    step = next(step for each in (1, 2, 5, 10) if (step := each * 10 ** math.floor(math.log10(gap))) >= gap)
    return [math.log10(n * step) for n in range(math.ceil(least / step), math.floor(most / step) + 1)]


class Plot(pyqtgraph.PlotWidget):  # type: ignore[misc]
    """pyqtgraph reads axis labels and legends as HTML, so text is escaped for them."""

    def __init__(self, theme: Theme, name: str) -> None:
        # pyqtgraph's own menu leads to an SVG exporter that crashes on this Qt.
        super().__init__(axisItems={side: _Axis(side) for side in ("left", "bottom")}, enableMenu=False)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.showGrid(y=True, alpha=0.15)
        self._theme = theme
        for side in ("left", "bottom"):
            self.getAxis(side).enableAutoSIPrefix(False)
        theme.changed.connect(self.restyle)

    @property
    def colours(self) -> Colours:
        return self._theme.colours

    def restyle(self) -> None:
        raise NotImplementedError

    def style_axes(self, across: str, up: str) -> None:
        self.setBackground(self.colours.surface)
        for side, text in (("bottom", across), ("left", up)):
            axis = self.getAxis(side)
            axis.zoom = self._theme.zoom
            axis.setPen(self.colours.muted, width=self._theme.weight)
            axis.setTickFont(self.font())
            axis.label.setFont(self.font())
            axis.setTextPen(self.colours.muted)
            axis.setLabel(html.escape(text), color=self.colours.muted)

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
                with _Enlarging(picture, scale_of(painter)) as recorder:
                    recorder.setFont(self.font())
                    scene.render(recorder, whole, whole)
        finally:
            for item in items:
                item.setExportMode(False)
            self._lay_out_in(shown)
        painter.fillRect(whole, QColor(self.colours.surface))
        painter.drawPicture(0, 0, picture)

    def _lay_out_in(self, box: QRectF) -> None:
        self.plotItem.setGeometry(box)
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.scene().prepareForPaint()
