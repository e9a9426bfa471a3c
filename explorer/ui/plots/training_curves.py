"""The chart of a run's curves, with a cursor that follows the replay."""

import pyqtgraph
from PySide6.QtCore import Signal

from explorer.analysis.training_chart import training_chart
from explorer.base.messages import tr
from explorer.models.registry import ModelEntry
from explorer.runs.run import Curves
from explorer.ui.plots.chart import ChartPlot
from explorer.ui.theme import Theme


class CurvePlot(ChartPlot):
    scrubbed = Signal(float)  # the user has dragged the cursor to this epoch

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("Training curves"))
        self.setMinimumSize(0, 0)
        self.epoch_line = pyqtgraph.InfiniteLine(movable=True)
        self.epoch_line.sigDragged.connect(lambda: self.scrubbed.emit(self.epoch_line.value()))
        self.addItem(self.epoch_line, ignoreBounds=True)
        theme.changed.connect(self._style_cursor)
        self._style_cursor()
        self.show_epoch(None)

    def _style_cursor(self) -> None:
        self.epoch_line.setPen(self.colours.text, width=2 * self._theme.weight)
        self.epoch_line.setHoverPen(self.colours.accent, width=4 * self._theme.weight)

    def show_epoch(self, epoch: float | None) -> None:
        self.epoch_line.setVisible(epoch is not None)
        self.epoch_line.setValue(epoch or 0)

    def show_curves(self, entry: ModelEntry, curves: Curves) -> None:
        if (chart := training_chart(entry, curves)) != self.chart:
            self.show_chart(chart)
