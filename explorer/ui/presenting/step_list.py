"""The list of a tour's steps, several of which can be selected and dragged together."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QListWidget

from explorer.base.messages import tr
from explorer.ui.panels.runs import TwoLines


class StepList(QListWidget):
    dragged = Signal(object, int)  # some places, and where the first of them now is
    undo_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The tour's steps"))
        self.setItemDelegate(TwoLines(self))
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def chosen(self) -> list[int]:
        return sorted(index.row() for index in self.selectedIndexes())

    def choose(self, places: range) -> None:
        for place in range(self.count()):
            self.item(place).setSelected(place in places)

    def dropEvent(self, event: QDropEvent) -> None:
        places = self.chosen
        self.blockSignals(True)
        super().dropEvent(event)
        self.blockSignals(False)
        if places and self.chosen:
            self.dragged.emit(places, self.chosen[0])

    def event(self, event: QEvent) -> bool:
        """Here Undo is about steps, where elsewhere it is about runs."""
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo):
            if event.type() == QEvent.Type.KeyPress:
                self.undo_asked.emit()
            event.accept()
            return True
        return super().event(event)
