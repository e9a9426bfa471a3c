"""The chart of a run's curves, with a cursor that follows the replay."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from explorer.base.messages import tr
from explorer.figures.charts.training import training_chart
from explorer.models.registry import ModelEntry
from explorer.runs.run import Curves
from explorer.ui.plots.chart import ChartPlot
from explorer.ui.theme import Theme

if TYPE_CHECKING:
    from explorer.ui.plots.chart_view import ChartView


class CurvePlot(ChartPlot):
    scrubbed = Signal(float)  # the user has dragged the cursor to this epoch

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("Training curves"))
        self.setMinimumSize(0, 0)
        self._epoch: float | None = None

    def make_view(self) -> "ChartView":
        import pyqtgraph

        view = super().make_view()
        self.epoch_line = pyqtgraph.InfiniteLine(movable=True)
        self.epoch_line.sigDragged.connect(lambda: self.scrubbed.emit(self.epoch_line.value()))
        view.addItem(self.epoch_line, ignoreBounds=True)
        self._theme.changed.connect(self._show_cursor)
        self._show_cursor()
        return view

    def _show_cursor(self) -> None:
        colours, weight = self._theme.colours, self._theme.weight
        self.epoch_line.setPen(colours.text, width=2 * weight)
        self.epoch_line.setHoverPen(colours.accent, width=4 * weight)
        self.epoch_line.setVisible(self._epoch is not None)
        self.epoch_line.setValue(self._epoch or 0)

    def show_epoch(self, epoch: float | None) -> None:
        self._epoch = epoch
        if self._view:
            self._show_cursor()

    def show_curves(self, entry: ModelEntry, curves: Curves) -> None:
        if (chart := training_chart(entry, curves)) != self.chart:
            self.show_chart(chart)
