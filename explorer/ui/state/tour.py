"""The workspace's tours, the one that is open, and the edits to them that can be undone."""

from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from explorer.base.messages import tr
from explorer.runs.run import unused_name
from explorer.workspace.tours import Step, Tour, newest_tour, repeated_tour, tour_named, tour_names, tour_replaced

_MOST_UNDONE = 100


class TourState(QObject):
    changed = Signal()
    replaced = Signal()  # by another workspace's
    switched = Signal()  # another tour is open

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.all: Tour = ()  # the steps of every tour
        self.name = ""  # of the open one
        self._earlier: deque[tuple[Tour, str, int]] = deque(maxlen=_MOST_UNDONE)  # with where each was edited
        self._typing_at: int | None = None

    @property
    def steps(self) -> Tour:
        return tour_named(self.all, self.name)

    @property
    def names(self) -> dict[str, str]:
        """Each tour's name maps to the label that it is shown by. A tour with no steps lasts only while it is open."""
        return {name: name or tr("My tour") for name in (*tour_names(self.all), self.name)}

    def set(self, steps: Sequence[Step]) -> None:
        if tuple(steps) != self.all:
            self.all = tuple(steps)
            self.changed.emit()

    def open(self, name: str) -> None:
        if name != self.name:
            self.name, self._typing_at = name, None
            self.switched.emit()

    def open_new(self) -> None:
        self.open(unused_name(tr("New tour"), self.names))

    def rename(self, wanted: str) -> None:
        name = unused_name(" ".join(wanted.split()), (each for each in self.names if each != self.name))
        renamed = [replace(step, tour=name) if step.tour == self.name else step for step in self.all]
        self._earlier.append((self.all, self.name, 0))
        self.name = name
        self.all = tuple(renamed)
        self.changed.emit()

    def adopt(self, steps: Tour, replacing: bool) -> None:
        """Add steps from a file or a lesson, after the others or in their place."""
        if replacing:
            self._earlier.clear()
            self._typing_at = None
            self.replaced.emit()
            self.open(newest_tour(steps))
            self.set(steps)
            return
        added = tuple(step for step in steps if step not in self.all)
        # Undoing an earlier edit must not take these steps away.
        self._earlier = deque(((before + added, name, place) for before, name, place in self._earlier), _MOST_UNDONE)
        self.set(self.all + added)

    def drop_repeat(self, name: str, new_runs: Collection[str]) -> None:
        """Let a tour take the place of an earlier one that it only repeats or completes. The step on show stays."""
        if (earlier := repeated_tour(self.all, name, new_runs)) is not None:
            if self.name == name:
                self.name = earlier
            self.set(tour_replaced(self.all, earlier, name))

    def splice(self, place: int, removed: int, *added: Step) -> None:
        self._edit([*self.steps[:place], *added, *self.steps[place + removed :]], place)

    def delete(self, places: Collection[int]) -> None:
        self._edit([step for place, step in enumerate(self.steps) if place not in places], min(places))

    def move(self, places: Sequence[int], to: int) -> None:
        """Move the steps at these places so that they stand together, with the first at `to`."""
        others = [step for place, step in enumerate(self.steps) if place not in places]
        self._edit([*others[:to], *(self.steps[place] for place in places), *others[to:]], places[0])

    def write(self, place: int, written: Step) -> None:
        """Replace a step by one with other texts. A stretch of typing in one step is undone as one edit."""
        steps = list(self.steps)
        steps[place] = written
        if self._typing_at == place:
            self.set(self._with_open_tour(steps))
        elif tuple(steps) != self.steps:
            self._edit(steps, place)
            self._typing_at = place

    def rename_run(self, old: str, new: str) -> None:
        def renamed(steps: Tour) -> Tour:
            return tuple(replace(step, run=new) if step.run == old else step for step in steps)

        self._earlier = deque(((renamed(steps), name, place) for steps, name, place in self._earlier), _MOST_UNDONE)
        self.set(renamed(self.all))

    def _with_open_tour(self, steps: Sequence[Step]) -> Tour:
        tours = {name: tour_named(self.all, name) for name in self.names}
        tours[self.name] = tuple(replace(step, tour=self.name) for step in steps)
        return tuple(step for tour in tours.values() for step in tour)

    def _edit(self, steps: Sequence[Step], place: int) -> None:
        if (edited := self._with_open_tour(steps)) != self.all:
            self._earlier.append((self.all, self.name, place))
            self._typing_at = None
            self.set(edited)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> int:
        """Undo the latest edit, and return the place of the step that it changed."""
        self.all, name, place = self._earlier.pop()
        self._typing_at = None
        self.open(name)
        self.changed.emit()
        return place
