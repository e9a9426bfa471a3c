"""The plot of a run's training and held-out curves."""

import math

import numpy as np
import pyqtgraph
from PySide6.QtCore import Signal

from explorer.base.messages import tr
from explorer.models.registry import ModelEntry
from explorer.runs.run import Curves
from explorer.ui.theme import Theme
from explorer.ui.widgets.plot import Plot


def _names() -> dict[str, str]:
    return {
        "training": tr("Training"),
        "held-out": tr("Held-out"),
        "rate-halved": tr("Rate halved"),
        "all-held-out": tr("All held-out text"),
    }


class CurvePlot(Plot):
    scrubbed = Signal(float)  # the user has dragged the cursor to this epoch

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("Training curves"))
        self._entry: ModelEntry | None = None
        self._listed: list[str] = []
        self._legend = pyqtgraph.LegendItem(colCount=4)
        self._legend.setParentItem(self.plotItem)
        self._legend.anchor((1, 0), (1, 0), (-4, -8))
        self.lines = {name: self.plot(antialias=True) for name in _names()}
        self.epoch_line = pyqtgraph.InfiniteLine(movable=True)
        self.epoch_line.sigDragged.connect(lambda: self.scrubbed.emit(self.epoch_line.value()))
        self.addItem(self.epoch_line, ignoreBounds=True)
        self.show_epoch(None)

    @property
    def blank(self) -> bool:
        return self._entry is None or not self._listed

    def show_epoch(self, epoch: float | None) -> None:
        self.epoch_line.setVisible(epoch is not None)
        self.epoch_line.setValue(epoch or 0)

    def restyle(self) -> None:
        colours, weight = self._theme.colours, self._theme.weight
        self.epoch_line.setPen(colours.text, width=2 * weight)
        self.epoch_line.setHoverPen(colours.accent, width=4 * weight)
        self.style_axes(*((tr(self._entry.x_axis), tr(self._entry.y_axis)) if self._entry else ("", "")))
        by_order = self._entry is not None and self._entry.x_axis == "Order"
        self.getAxis("bottom").whole = by_order
        for name, colour in (("training", colours.accent), ("held-out", colours.contrast)):
            line = self.lines[name]
            line.setPen(pyqtgraph.mkPen(colour, width=2 * weight))
            line.setSymbol("o" if by_order or name == "held-out" else None)
            line.setSymbolSize((7 if by_order else 4) * weight)
            line.setSymbolPen(None)
            line.setSymbolBrush(colour)
        for name, symbol, colour in (("rate-halved", "t", colours.text), ("all-held-out", "d", colours.contrast)):
            marks = self.lines[name]
            marks.setPen(None)
            marks.setSymbol(symbol)
            marks.setSymbolPen(None)
            marks.setSymbolBrush(colour)
        self._legend.setLabelTextColor(colours.text)
        self._legend.setLabelTextSize(f"{self.fontInfo().pointSizeF():.0f}pt")
        self.plotItem.layout.setContentsMargins(1, 1.2 * self.fontMetrics().height(), 1, 1)  # the legend's own strip
        self._listed = []
        self._legend.clear()
        self._list_lines()

    def _list_lines(self) -> None:
        drawn = [name for name, line in self.lines.items() if line.xData is not None and len(line.xData)]
        if drawn != self._listed:
            self._listed = drawn
            self._legend.clear()
            for name in drawn:
                self._legend.addItem(self.lines[name], _names()[name])

    def show_curves(self, entry: ModelEntry, curves: Curves) -> None:
        for name, line in self.lines.items():
            points = np.array([point for point in curves.get(name, ()) if 0 < point[1] < math.inf]).reshape(-1, 2)
            if not np.array_equal(line.yData, points[:, 1]):
                line.setData(points[:, 0], points[:, 1])
        if entry is not self._entry:
            self._entry = entry
            self.setLogMode(y=entry.y_axis == "Perplexity")
            self.restyle()
        self._list_lines()
        # The untrained model's loss would flatten the rest, so the line from it enters from above.
        shown = [y for name in self.lines for x, y in curves.get(name, ()) if x > 0 and 0 < y < math.inf]
        if len(shown) > 8 and entry.x_axis == "Epoch":
            limits = np.array([min(shown), max(shown)])
            self.enableAutoRange(x=True)
            self.setYRange(*(np.log10(limits) if entry.y_axis == "Perplexity" else limits), padding=0.08)
        elif curves:
            self.enableAutoRange()
        else:
            self.setRange(xRange=(0, 1), yRange=(1, 3))
