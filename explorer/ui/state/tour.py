"""The workspace's tour."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from explorer.workspace.tours import Step, Tour


class TourState(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.steps: Tour = ()

    def set(self, steps: Sequence[Step]) -> None:
        if tuple(steps) != self.steps:
            self.steps = tuple(steps)
            self.changed.emit()

    def adopt(self, steps: Tour, replacing: bool) -> None:
        """Steps from a file, after the others or in their place."""
        self.set(steps if replacing else [*self.steps, *(step for step in steps if step not in self.steps)])
