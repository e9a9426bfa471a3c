"""The workspace's tour, and the edits to it that can be undone."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from explorer.workspace.tours import Step, Tour

_MOST_UNDONE = 100


class TourState(QObject):
    changed = Signal()
    replaced = Signal()  # by another workspace's

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.steps: Tour = ()
        self._earlier: deque[tuple[Tour, int]] = deque(maxlen=_MOST_UNDONE)  # each with the place that was edited
        self._typing_at: int | None = None

    def set(self, steps: Sequence[Step]) -> None:
        if tuple(steps) != self.steps:
            self.steps = tuple(steps)
            self.changed.emit()

    def adopt(self, steps: Tour, replacing: bool) -> None:
        """Steps from a file, after the others or in their place."""
        if replacing:
            self._earlier.clear()
            self._typing_at = None
            self.replaced.emit()
            self.set(steps)
        else:
            self.splice(len(self.steps), 0, *(step for step in steps if step not in self.steps))

    def splice(self, place: int, removed: int, *added: Step) -> None:
        self._edit([*self.steps[:place], *added, *self.steps[place + removed :]], place)

    def move(self, place: int, to: int) -> None:
        steps = list(self.steps)
        steps.insert(to, steps.pop(place))
        self._edit(steps, place)

    def write_caption(self, place: int, caption: str) -> None:
        """A stretch of typing is undone as one."""
        steps = [*self.steps[:place], replace(self.steps[place], caption=caption), *self.steps[place + 1 :]]
        if self._typing_at == place:
            self.set(steps)
        elif tuple(steps) != self.steps:
            self._edit(steps, place)
            self._typing_at = place

    def rename_run(self, old: str, new: str) -> None:
        def renamed(steps: Tour) -> Tour:
            return tuple(replace(step, run=new) if step.run == old else step for step in steps)

        self._earlier = deque(((renamed(steps), place) for steps, place in self._earlier), _MOST_UNDONE)
        self.set(renamed(self.steps))

    def _edit(self, steps: Sequence[Step], place: int) -> None:
        if tuple(steps) != self.steps:
            self._earlier.append((self.steps, place))
            self._typing_at = None
            self.set(steps)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> int:
        """Returns the place that had been edited."""
        (self.steps, place), self._typing_at = self._earlier.pop(), None
        self.changed.emit()
        return place
