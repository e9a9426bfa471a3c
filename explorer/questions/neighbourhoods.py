"""What the studies of neighbours share: lists of nearest words, and training on the side."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Event, Progress, Reporter
from explorer.formats.tables import Cell
from explorer.questions.finding import Finding, Report
from explorer.questions.shareable import Shareable

WORDS, NEIGHBOURS = 10_000, 10
MAPPED = 3000


@dataclass(frozen=True, eq=False, kw_only=True)
class WordFinding(Finding):
    """A finding about each of some words, in several sets of vectors."""

    knows_words = True
    words: tuple[str, ...]  # most frequent first
    neighbours: Array  # (sets of vectors, words, NEIGHBOURS): places among the words, nearest first, or -1
    other_words: tuple[str, ...] = ()  # that are only neighbours. Their places follow those of the words

    def __post_init__(self) -> None:
        shape, places = self.neighbours.shape, self.neighbours
        if len(shape) != 3 or shape[0] < 2 or shape[1] != len(self.compared) or places.dtype.kind != "i":
            raise ValueError("the neighbours don't fit the words")
        if not -1 <= places.min() <= places.max() < len(self._all_words):
            raise ValueError("a neighbour isn't among the words")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.title!r}: {len(self.compared):,} {self.point_kind.name}>"

    @property
    def compared(self) -> Sequence[str]:
        """The name of each point that was compared."""
        return self.words

    def _require(self, *shapes: tuple[Array, tuple[int, ...]]) -> None:
        if any(array.shape != shape or not np.isfinite(array).all() for array, shape in shapes):
            raise ValueError("an array doesn't fit the words")

    @cached_property
    def _all_words(self) -> Sequence[str]:
        return self.words + self.other_words if self.other_words else self.compared

    @cached_property
    def _places(self) -> dict[str, int]:
        return {word: place for place, word in enumerate(self.words)}

    @cached_property
    def _folded_places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for place, word in enumerate(self.words):
            places.setdefault(word.casefold(), []).append(place)
        return places

    def _places_named(self, word: str) -> list[int]:
        typed = word.strip()
        return [self._places[typed]] if typed in self._places else self._folded_places.get(typed.casefold(), [])

    def place_of(self, word: str | None) -> int | None:
        places = self._places_named(word or "")
        return places[0] if len(places) == 1 else None

    def find(self, word: str) -> int:
        if len(places := self._places_named(word)) > 1:
            spellings = "; ".join(self.compared[place] for place in places)
            raise LexiscopeError("“{word}” could be any of: {words}. Give one of them.", word=word, words=spellings)
        if (place := self.place_of(word)) is None:
            raise LexiscopeError(
                "“{word}” isn't among the {count} {points} that were compared. Try a more frequent one.",
                word=word,
                count=len(self.compared),
            )
        return place

    def neighbours_of(self, word: str) -> list[list[str]]:
        """In each set of vectors."""
        lists = self.neighbours[:, self.find(word)].tolist()
        return [[self._all_words[place] for place in places if place >= 0] for places in lists]

    def top_rows(self, report: Report, word: str | None, top: int) -> Sequence[Sequence[Cell]]:
        return report.rows if word else report.rows[: top or None]

    def shared_places(self, allowed: Shareable) -> list[int]:
        """List the places of the words that may go into a shared copy, in the order that they have there."""
        places = [place for place, word in enumerate(self.words) if word in allowed.ranks]
        return sorted(places, key=lambda place: allowed.ranks[self.words[place]])

    def shared_neighbours(self, allowed: Shareable, places: list[int]) -> dict[str, Any]:
        """Return this class's fields for some of the words. A rare neighbour still counts, but loses its spelling."""
        all_words = self._all_words
        neighbours = self.neighbours[:, places]
        others = sorted(set(np.unique(neighbours).tolist()) - {-1, *places}, key=all_words.__getitem__)
        named = [place for place in others if all_words[place] in allowed.ranks]
        rare = sorted(set(others) - set(named))
        new_places = np.full(len(all_words) + 1, -1, np.int32)  # the last entry serves -1, which is no neighbour
        new_places[[*places, *named, *rare]] = np.arange(len(places) + len(others))
        stand_ins = [f"(rare {number + 1})" for number in range(len(rare))]
        return {
            "words": tuple(all_words[place] for place in places),
            "other_words": (*(all_words[place] for place in named), *stand_ins),
            "neighbours": new_places[neighbours],
        }

    def shared(self, first: int, second: int) -> Array:
        """For each word, the share of its neighbours in one set that it also has in another."""
        one, other = self.neighbours[first], self.neighbours[second]
        return np.asarray((one[:, :, None] == other[:, None]).any(2).mean(1))


def nearest_places(unit: Array, reporter: Reporter, frequent: int | None = None) -> Array:
    """Find each word's nearest among the first `frequent` words, or among all."""
    from explorer.projection.graph import nearest_among

    allowed = np.arange(len(unit)) < (frequent or len(unit))
    places, _ = nearest_among(unit, allowed, reporter, NEIGHBOURS)
    return places.astype(np.int16)


def step_of(reporter: Reporter, number: int, steps: int, stage: Message) -> Reporter:
    """For one of several steps of a job, counted from 0. Its progress becomes the job's, and its notes are dropped."""

    def relay(event: Event) -> None:
        if isinstance(event, Progress):
            fraction = (number + (event.fraction or 0)) / steps
            reporter.post(replace(event, stage=stage, fraction=fraction, seconds_left=None))

    reporter.post(Progress(stage, number / steps))
    return reporter.relaying(relay)
