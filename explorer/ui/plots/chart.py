"""The place of a chart in a panel. The window has a dozen, so pyqtgraph's view is made only when one is needed."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from explorer.base.messages import tr
from explorer.figures.charts.curves import training_chart
from explorer.figures.charts.ranges import height_of_rows
from explorer.figures.export.figure import SMALLEST
from explorer.models.registry import ModelEntry
from explorer.questions.finding import Chart
from explorer.runs.run import Curves
from explorer.ui.theme import Theme
from explorer.ui.widgets.basics import set_name
from explorer.ui.wording import Text

if TYPE_CHECKING:
    from explorer.figures.charts.view import ChartView


class ChartPlot(QWidget):
    picked = Signal(str)  # a point's label
    led = Signal(object)  # the Lead of a point that was clicked

    def __init__(self, theme: Theme, name: Text) -> None:
        super().__init__(focusPolicy=Qt.FocusPolicy.StrongFocus)
        set_name(self, name)
        self._name = name
        self.chart: Chart | None = None
        self._theme = theme
        self.setMinimumSize(200, 140)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        theme.changed.connect(self.restyle)

    @cached_property
    def view(self) -> "ChartView":
        from explorer.figures.charts.view import ChartView

        view = ChartView(self.chart, self._theme.look)
        set_name(view, self._name)
        view.setParent(self)
        view.picked.connect(self.picked)
        view.led.connect(self.led)
        view.resize(self.size())
        view.show()
        return view

    @property
    def _has_view(self) -> bool:
        return "view" in vars(self)

    @property
    def blank(self) -> bool:
        return self.chart is None or not self.chart.series

    @property
    def rows_height(self) -> int:
        return height_of_rows(self.chart, self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return QSize(600, 480)

    def natural_size(self) -> QSize:
        return SMALLEST.expandedTo(self.size()).expandedTo(QSize(0, self.rows_height))

    def show_chart(self, chart: Chart | None) -> None:
        self.chart = chart
        self.setAccessibleDescription(chart.title if chart else "")
        self.restyle()

    def restyle(self) -> None:
        if self._has_view:
            self.view.show_chart(self.chart, self._theme.look)

    def draw(self, painter: QPainter, size: QSize) -> None:
        self.view.draw(painter, size)

    def showEvent(self, event: QShowEvent) -> None:
        self.view.resize(self.size())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._has_view:
            self.view.resize(self.size())


class CurvePlot(ChartPlot):
    """Shows a run's curves, with a cursor that follows the replay."""

    scrubbed = Signal(float)  # the user has dragged the cursor to this epoch

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("Training curves"))
        self.setMinimumSize(0, 0)
        self._epoch: float | None = None

    @cached_property
    def epoch_line(self) -> Any:
        import pyqtgraph

        line = pyqtgraph.InfiniteLine(movable=True)
        line.sigDragged.connect(lambda: self.scrubbed.emit(line.value()))
        self.view.addItem(line, ignoreBounds=True)
        return line

    def restyle(self) -> None:
        super().restyle()
        self.show_epoch(self._epoch)

    def show_epoch(self, epoch: float | None) -> None:
        self._epoch = epoch
        if self._has_view or epoch is not None:
            self.epoch_line.setPen(self._theme.colours.text, width=2 * self._theme.weight)
            self.epoch_line.setHoverPen(self._theme.colours.accent, width=4 * self._theme.weight)
            self.epoch_line.setVisible(epoch is not None)
            self.epoch_line.setValue(epoch or 0)

    def show_curves(self, entry: ModelEntry, curves: Curves) -> None:
        if (chart := training_chart(entry, curves)) != self.chart:
            self.show_chart(chart)
