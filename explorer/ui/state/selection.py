"""The rows that are selected, and the filter, which all panels share. Both belong to the space on show."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Signal

from explorer.base.arrays import Array
from explorer.base.reporter import Reporter
from explorer.spaces.space import Space
from explorer.tables.conditions import Among, Condition
from explorer.ui.jobs import Jobs, Latest, explained
from explorer.ui.state.view import View

Conditions = tuple[Condition | Among, ...]


class Selection(QObject):
    """A group of rows, such as a lasso's. The one point whose card and neighbours show is the view's `row`."""

    changed = Signal()
    filter_changed = Signal()  # `conditions` and `shown` agree again
    filter_refused = Signal(str)  # why. The filter stays as it was

    def __init__(self, jobs: Jobs, view: View) -> None:
        super().__init__(jobs)
        self._view = view
        self.rows: Array = np.empty(0, np.int64)  # in rising order
        self.conditions: Conditions = ()  # which must all hold
        self.shown: Array | None = None  # a mask of the rows that meet them, or None without a filter
        self._applied: Conditions = ()  # those that `shown` was worked out from
        self._filtering = Latest(jobs)
        view.vocabulary_changed.connect(self._forget)
        view.vectors_changed.connect(lambda: self._forget() if view.space is None else None)

    def choose(self, rows: Sequence[int] | Array) -> None:
        """Select these rows in place of the others. No rows clear the selection."""
        chosen = np.unique(np.asarray(rows, np.int64))
        if not np.array_equal(chosen, self.rows):
            self.rows = chosen
            self.changed.emit()

    def filter_column(self, name: str, conditions: Sequence[Condition | Among]) -> None:
        """Replace the conditions on one column, and keep those on the others."""
        others = [each for each in self.conditions if each.column != name]
        self.set_filter([*others, *conditions])

    def clear_filter(self) -> None:
        self.set_filter(())

    def set_filter(self, conditions: Sequence[Condition | Among]) -> None:
        """Replace the whole filter. The rows that meet it are found on a worker."""
        space = self._view.space
        self._filtering.cancel()
        if conditions and space is not None:
            self.conditions = tuple(conditions)
            self._filtering.ask(partial(_meeting, space, self.conditions), self._show, self._refuse)
        elif self.conditions or self.shown is not None:
            self.conditions = ()
            self._show(None)

    def _show(self, shown: Array | None) -> None:
        self.shown = shown
        self._applied = self.conditions
        self.filter_changed.emit()

    def _refuse(self, error: Exception) -> None:
        self.conditions = self._applied
        self.filter_refused.emit(explained(error))

    def _forget(self) -> None:
        self.choose(())
        self.clear_filter()


def _meeting(space: Space, conditions: Conditions, reporter: Reporter) -> Array:
    shown = np.ones(len(space), bool)
    for condition in conditions:
        reporter.check()
        column = space.table.find(condition.column, space.kind.noun("Points"))
        shown &= condition.test(column)[0]
    return shown
