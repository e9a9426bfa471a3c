"""The legend beside a map that is coloured by a column's categories. A click on it filters."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from explorer.base.messages import labelled, shortened, tr
from explorer.figures.map.colouring import Colouring
from explorer.figures.map.label_boxes import resized
from explorer.figures.map.legend import SideLegend
from explorer.ui.state.app import App
from explorer.ui.widgets.basics import set_name
from explorer.ui.widgets.category_picker import CategoryPicker

_LONGEST_TIP = 300  # characters of a category's name


class LegendView(CategoryPicker):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        set_name(self, tr("Legend"))
        self._colouring: Colouring | None = None
        self._legend: SideLegend | None = None
        self.hide()

    def show_colouring(self, colouring: Colouring | None) -> None:
        """List a colouring's categories, or take no room if it isn't by a column's."""
        self.categories = colouring.categories if colouring else None
        self._colouring = colouring if self.categories else None
        self._arrange()
        self.setVisible(self.categories is not None)
        self.update()

    def _arrange(self) -> None:
        self._legend = None
        if self._colouring:
            room = QSize((self.parentWidget() or self).width(), self.height())
            self._legend = SideLegend(self._colouring, resized(self.font(), 0.95), room)
            self.setFixedWidth(self._legend.width)

    def boxes(self) -> Mapping[int, QRectF]:
        return self._legend.boxes if self._legend else {}

    def described(self, number: int) -> str:
        assert self._colouring
        name = shortened(dict(self._colouring.keys)[number], _LONGEST_TIP)
        total = self._colouring.counts[number]
        if passing := self._colouring.passing:
            return labelled(name, tr("{shown} of {total}", shown=passing[number], total=total))
        return labelled(name, total)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self._arrange()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = self._app.theme.colours
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.surface))
            if self._legend:
                self._legend.paint(painter, colours, self.chosen())
                self.paint_focus(painter)
