"""The list of a tour's steps, in which they are added, captioned, reordered and deleted."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAction, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QListWidget, QPlainTextEdit, QToolButton, QWidget

from explorer.base.messages import tr
from explorer.ui.layout import PanelLayout
from explorer.ui.panels.runs import DETAIL, TwoLines
from explorer.ui.presenting.captions import LONGEST_CAPTION
from explorer.ui.presenting.tour_player import TourPlayer
from explorer.ui.state.app import App
from explorer.ui.theme import SMALL
from explorer.ui.widgets.basics import STRETCH, Choice, Label, button, column, row, tool_button, tooltip


class _StepList(QListWidget):
    dragged = Signal(int, int)  # from one place to another
    undo_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The tour's steps"))
        self.setItemDelegate(TwoLines(self))
        self.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def dropEvent(self, event: QDropEvent) -> None:
        place = self.currentRow()
        self.blockSignals(True)
        super().dropEvent(event)
        self.blockSignals(False)
        self.dragged.emit(place, self.currentRow())

    def event(self, event: QEvent) -> bool:
        """Here Undo is about steps, where elsewhere it is about runs."""
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo):
            if event.type() == QEvent.Type.KeyPress:
                self.undo_asked.emit()
            event.accept()
            return True
        return super().event(event)


class TourEditor(QWidget):
    closed = Signal()

    def __init__(self, app: App, panels: PanelLayout, player: TourPlayer) -> None:
        super().__init__()
        self._app, self._tour, self._panels, self._player = app, app.tour, panels, player
        self._showing = False
        self.list, self.lead = _StepList(), Choice(tr("What the step shows when presenting"), {})
        self.caption = QPlainTextEdit(placeholderText=tr("Caption"), tabChangesFocus=True)
        self.caption.setAccessibleName(tr("Caption"))
        self.caption.setFixedHeight(4 * self.fontMetrics().height() + 16)
        self.lead.setToolTip(tooltip(tr("When presenting, one panel has the screen. Choose which.")))
        self._hint = Label(tr("Set up a view, then add it as a step. F5 presents."), "muted", wrap=True)
        self.add_button = button(tr("Add this view"), self.add, "primary", tr("Add this view as a step (Ctrl+T)"))
        self.up = self._action(tr("Move up"), "arrow-up", partial(self._move_by, -1), "Ctrl+Up")
        self.down = self._action(tr("Move down"), "arrow-down", partial(self._move_by, 1), "Ctrl+Down")
        self.retake = self._action(tr("Update to this view"), "camera-retake-outline", self._retake, "Ctrl+U")
        self.delete = self._action(tr("Delete the step"), "trash-can-outline", self._delete, "Del", "Backspace")
        self.undo = self._action(tr("Undo"), "undo", self._undo)
        self.tools = {action: QToolButton() for action in self.list.actions()}
        for action, tool in self.tools.items():
            tool.setDefaultAction(action)
            tool.setAccessibleName(action.text())
        self.close_button = tool_button(app.theme, "close", tr("Close the tour's editor"), self.closed.emit)
        heading = row(Label(tr("Tour"), "heading"), STRETCH, *self.tools.values(), self.close_button, spacing=0)
        leading = row(Label(tr("Presents")), self.lead, grow=self.lead)
        parts = heading, self._hint, self.list, self.caption, leading, self.add_button
        self.setLayout(column(*parts, grow=self.list, spacing=SMALL))

        self.list.currentRowChanged.connect(self._picked)
        self.list.clicked.connect(lambda index: self._picked(index.row()))
        self.list.activated.connect(lambda: self.caption.setFocus())
        self.list.dragged.connect(self._move)
        self.list.undo_asked.connect(self.undo.trigger)
        self.caption.textChanged.connect(self._typed)
        self.lead.activated.connect(lambda: player.lead_with(self.lead.value))
        player.moved.connect(self._show)
        self._show()

    def _action(self, text: str, icon: str, do: Callable[[], object], *keys: str) -> QAction:
        action = QAction(text, self, shortcutContext=Qt.ShortcutContext.WidgetShortcut)
        action.setShortcuts([QKeySequence(each) for each in keys])
        action.triggered.connect(lambda: do())
        self._app.theme.decorate(action, icon)
        self.list.addAction(action)
        return action

    def add(self) -> None:
        self._player.add()
        self.caption.setFocus()

    def _picked(self, place: int) -> None:
        if not self._showing and place >= 0:
            self._player.go_to(place)

    def _move_by(self, steps: int) -> None:
        self._move(self.list.currentRow(), self.list.currentRow() + steps)

    def _move(self, place: int, to: int) -> None:
        self._tour.move(place, to)
        self._player.point_at(to)

    def _retake(self) -> None:
        self._player.update()
        self._app.told.emit(tr("The step now has this view."))

    def _delete(self) -> None:
        place = self.list.currentRow()
        self._tour.splice(place, 1)
        self._player.go_to(place)

    def _undo(self) -> None:
        self._player.go_to(self._tour.undo())

    def _typed(self) -> None:
        if not self._showing and self._player.place is not None:
            self._tour.write_caption(self._player.place, self.caption.toPlainText()[:LONGEST_CAPTION])

    def _show(self) -> None:
        steps, place, step = self._tour.steps, self._player.place, self._player.step
        self._showing = True
        while self.list.count() > len(steps):
            self.list.takeItem(self.list.count() - 1)
        self.list.addItems([""] * (len(steps) - self.list.count()))
        for number, each in enumerate(steps):
            caption = " ".join(each.caption[:LONGEST_CAPTION].split()) or tr("No caption")
            self.list.item(number).setText(f"{number + 1}. {caption}")
            self.list.item(number).setData(DETAIL, self._player.describe(each))
        self.list.setCurrentRow(-1 if place is None else place)
        if (caption := step.caption[:LONGEST_CAPTION] if step else "") != self.caption.toPlainText():
            self.caption.setPlainText(caption)
            self.caption.moveCursor(self.caption.textCursor().MoveOperation.End)
        tabs = [tab for tab in self._panels.tabs.values() if step and tab.name in step.tabs]
        self.lead.offer({tab.name: tab.title for tab in tabs})
        self.lead.show_value(step.tabs[0] if step and step.tabs else None)
        self._showing = False
        self._hint.setVisible(not steps)
        for control in (self.caption, self.retake, self.delete):
            control.setEnabled(step is not None)
        self.lead.setEnabled(len(tabs) > 1)
        self.up.setEnabled(bool(place))
        self.down.setEnabled(place is not None and place < len(steps) - 1)
        self.undo.setEnabled(self._tour.can_undo)
