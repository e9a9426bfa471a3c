"""A panel's view and query as text, for a tour. The text may come from any file, so reading it never fails."""

import math
from collections.abc import Mapping
from typing import Protocol, runtime_checkable

from explorer.questions.finding import Finding

State = Mapping[str, str]


@runtime_checkable
class Restorable(Protocol):
    def state(self) -> dict[str, str]: ...

    def restore(self, state: State) -> None: ...


@runtime_checkable
class Steppable(Protocol):
    """A panel that a presenter's clicker steps through, before the tour moves on."""

    def advance(self, direction: int) -> bool:
        """Take one step forward (1) or back (-1). Return False if there is none that way."""


@runtime_checkable
class ShowsFindings(Protocol):
    def turn_to(self, finding: Finding) -> bool:
        """Turn to the page for this finding. Return False if the panel has none."""


@runtime_checkable
class ShowsWords(Protocol):
    """A panel that answers the stage's search box itself, in place of the map."""

    def show_word(self, word: str) -> bool:
        """Show the word on the page in view. Return False if that page can't."""


def number(state: State, key: str, low: float, high: float, default: float) -> float:
    try:
        value = float(state.get(key, ""))
    except ValueError:
        return default
    return default if math.isnan(value) else min(high, max(low, value))
