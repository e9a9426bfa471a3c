"""The widgets that show a few words' vectors, as arrows and as a heat map of cosines, and let a word be picked."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from explorer.base.arrays import Array
from explorer.base.messages import Message
from explorer.figures.charts.arrows import ArrowPainter
from explorer.figures.charts.heat_map import HeatMapPainter
from explorer.spaces.planes import Arrows
from explorer.ui.theme import Theme
from explorer.ui.widgets.basics import set_name, tooltip


class ArrowPlot(QWidget):
    picked = Signal(str)

    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__(accessibleName=name)
        self.setMinimumHeight(9 * self.fontMetrics().height())
        self._theme = theme
        self.arrows: Arrows | None = None

    def show_arrows(self, arrows: Arrows | None) -> None:
        self.arrows = arrows
        self.setAccessibleDescription(", ".join(arrows.words) if arrows else "")
        self.update()

    @property
    def blank(self) -> bool:
        return self.arrows is None

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter, self.size())

    def draw(self, painter: QPainter, size: QSize) -> None:
        if self.arrows:
            ArrowPainter(self.arrows, self.font(), size).paint(painter, self._theme.colours, self._theme.weight)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.arrows and event.button() == Qt.MouseButton.LeftButton:
            boxes = ArrowPainter(self.arrows, self.font(), self.size()).label_boxes
            if words := [word for word, box in boxes.items() if box.contains(event.position())]:
                self.picked.emit(words[0])


class HeatMap(QWidget):
    picked = Signal(str)

    def __init__(self, theme: Theme) -> None:
        super().__init__(mouseTracking=True)
        set_name(self, Message("Similarities of the chosen {points}"))
        self.setMinimumHeight(8 * self.fontMetrics().height())
        self._theme = theme
        self.show_cosines((), np.empty((0, 0)))

    def show_cosines(self, words: Sequence[str], cosines: Array) -> None:
        self.words = words
        self.cosines = cosines
        self.update()

    @property
    def blank(self) -> bool:
        return not self.words

    def _cells(self) -> HeatMapPainter:
        return HeatMapPainter(self.words, self.cosines, self.font(), self.size())

    def natural_size(self) -> QSize:
        return self._cells().natural_size()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._cells().paint(painter, self._theme.colours)

    def draw(self, painter: QPainter, size: QSize) -> None:
        self._cells().paint_centred(painter, self._theme.colours, size)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        text = ""
        if len(found := self._cells().cell_at(event.position())) == 2:
            row, column = found
            text = f"{self.words[row]}, {self.words[column]}: {self.cosines[row, column]:.3f}"
        QToolTip.showText(event.globalPosition().toPoint(), tooltip(text), self)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (found := self._cells().cell_at(event.position())):
            self.picked.emit(self.words[found[0]])
