"""What the legend and the bar charts share: a painted list of a column's categories, which filter when clicked."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QToolTip, QWidget

from explorer.base.messages import tr
from explorer.spaces.bins import Categories
from explorer.ui.state.app import App
from explorer.ui.widgets.basics import native_keys, tooltip

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_ADDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


class CategoryPicker(QWidget):
    """The arrow keys move among the categories, Space or Enter is a click, and Escape clears the column's filter."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self.categories: Categories | None = None
        self._current = 0  # the place of the keyboard among the boxes
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        app.theme.changed.connect(self.update)
        app.selection.filter_changed.connect(self.update)

    def boxes(self) -> Mapping[int, QRectF]:
        """Say where each bin is drawn."""
        raise NotImplementedError

    def described(self, number: int) -> str:
        """Give a bin's whole name and its count."""
        raise NotImplementedError

    def chosen(self) -> set[int]:
        return self.categories.chosen(self._app.selection.conditions) if self.categories else set()

    def paint_focus(self, painter: QPainter) -> None:
        if self.hasFocus() and (number := self._current_bin()) is not None:
            painter.setPen(QColor(self._app.theme.colours.accent))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(self.boxes()[number].adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)

    def _current_bin(self) -> int | None:
        numbers = list(self.boxes())
        return numbers[self._current % len(numbers)] if numbers else None

    def _bin_at(self, point: QPointF) -> int | None:
        return next((number for number, box in self.boxes().items() if box.contains(point)), None)

    def _click(self, number: int | None, modifiers: Qt.KeyboardModifier) -> None:
        selection = self._app.selection
        if self.categories and number is not None:
            conditions = self.categories.after_click(number, selection.conditions, bool(modifiers & _ADDING))
            selection.filter_column(self.categories.column, conditions)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._click(self._bin_at(event.position()), event.modifiers())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _STEPS:
            self._current += _STEPS[key]
            if (number := self._current_bin()) is not None:
                self.setAccessibleDescription(self.described(number))
            self.update()
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._click(self._current_bin(), event.modifiers())
        elif key == Qt.Key.Key_Escape and self.categories and self.chosen():
            self._app.selection.filter_column(self.categories.column, [])
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (number := self._bin_at(QPointF(event.pos()))) is not None:
            keys = native_keys("Ctrl+A").removesuffix("A").removesuffix("+")
            advice = tr("Click to filter, and again to clear. Hold {key} for several.", key=keys)
            QToolTip.showText(event.globalPos(), tooltip(f"{self.described(number)}\n{advice}"), self)
            return True
        return super().event(event)
