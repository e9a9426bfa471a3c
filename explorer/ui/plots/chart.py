"""The place of a chart in a panel. The window has a dozen, so pyqtgraph's view is made only when one is needed."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from explorer.figures.export.figure import SMALLEST
from explorer.questions.finding import Chart
from explorer.ui.theme import Theme

if TYPE_CHECKING:
    from explorer.ui.plots.chart_view import ChartView


class ChartPlot(QWidget):
    picked = Signal(str)  # a point's label
    led = Signal(object)  # the Lead of a point that was clicked

    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__(accessibleName=name, focusPolicy=Qt.FocusPolicy.StrongFocus)
        self.chart: Chart | None = None
        self._theme = theme
        self._view: ChartView | None = None
        self.setMinimumSize(200, 140)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def view(self) -> "ChartView":
        if self._view is None:
            self._view = self.make_view()
        return self._view

    def make_view(self) -> "ChartView":
        from explorer.ui.plots.chart_view import ChartView

        view = ChartView(self._theme, self.accessibleName())
        view.setParent(self)
        view.picked.connect(self.picked)
        view.led.connect(self.led)
        view.resize(self.size())
        view.show_chart(self.chart)
        view.show()
        return view

    @property
    def blank(self) -> bool:
        return self.chart is None or not self.chart.series

    @property
    def rows_height(self) -> int:
        """What it needs for no two of its rows to touch."""
        rows = self.chart.rows if self.chart else 0
        return int((1.12 * rows + 6.5) * self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return QSize(600, 480)

    def natural_size(self) -> QSize:
        return SMALLEST.expandedTo(self.size()).expandedTo(QSize(0, self.rows_height))

    def show_chart(self, chart: Chart | None) -> None:
        self.chart = chart
        self.setAccessibleDescription(chart.title if chart else "")
        if self._view or self.isVisible():
            self.view.show_chart(chart)

    def restyle(self) -> None:
        self.view.restyle()

    def draw(self, painter: QPainter, size: QSize) -> None:
        self.view.draw(painter, size)

    def showEvent(self, event: QShowEvent) -> None:
        self.view.resize(self.size())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._view:
            self._view.resize(self.size())
