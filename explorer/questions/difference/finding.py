"""What differs between two runs: each point's neighbours in both, two maps, and the figures for each class."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar, overload

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import labelled, paragraph, tr
from explorer.formats.printout import Printout, columns
from explorer.formats.tables import Cell
from explorer.projection.regions import REGIONS
from explorer.questions.difference.matching import Matching
from explorer.questions.finding import Chart, Report, Series
from explorer.questions.neighbourhoods import MAPPED, WordFinding
from explorer.questions.shareable import Shareable
from explorer.spaces.kinds import POINTS, Kind
from explorer.text.stop_words import COMMON

Entry = TypeVar("Entry")
_MOST_CLASSES_PRINTED = 30
_NEIGHBOURS_PRINTED = 3  # unless one row is asked for


class _Computed(Sequence[Entry]):
    """A list whose entries are made when they are read, since there may be a million."""

    def __init__(self, keys: Array, make: Callable[[int], Entry]) -> None:
        self._keys = keys
        self._make = make

    def __len__(self) -> int:
        return len(self._keys)

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | Sequence[Entry]:
        if isinstance(index, slice):
            return _Computed(self._keys[index], self._make)
        return self._make(int(self._keys[index]))


@dataclass(frozen=True, eq=False)
class Classes:
    column: str
    names: tuple[str, ...]  # an empty one is for the points that have no class
    of_place: Array  # each point's number among the names

    def name_of(self, place: int) -> str:
        return self.names[int(self.of_place[place])]


class ClassChange(NamedTuple):
    name: str
    rows: int
    shared: float  # of their neighbours, the share that both runs give them
    first_purity: float  # of their neighbours in the first run, the share that is of this class
    second_purity: float


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class Difference(WordFinding):
    """Words and items are known by their `words`. Other points have a `matching` in place of those."""

    names: tuple[str, str]
    positions: Array  # (2, mapped points, 2)
    regions: Array  # on the first map
    matching: Matching | None = None
    sample: Array | None = None  # the places that are mapped, in rising order, unless they are the first ones
    losses: Array | None = None  # in the second run, by how much a point's old neighbours are less alike than its new
    classes: Classes | None = None
    run_ids: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        count = len(self.compared)
        mapped = len(self.mapped)
        self._require((self.positions, (2, mapped, 2)), (self.regions, (mapped,)), (self.neighbours[:, 0, 0], (2,)))
        _require_below(self.regions, REGIONS)
        _require_below(self.mapped, count)
        if self.losses is not None:
            self._require((self.losses, (count,)))
        if self.classes:
            self._require((self.classes.of_place, (count,)))
            _require_below(self.classes.of_place, len(self.classes.names))

    @cached_property
    def compared(self) -> Sequence[str]:
        if self.matching is None:
            return self.words
        return _Computed(np.arange(self.matching.rows.shape[1]), self.matching.name)

    def _places_named(self, word: str) -> list[int]:
        return self.matching.places_named(word) if self.matching else super()._places_named(word)

    @property
    def point_kind(self) -> Kind:
        return POINTS if self.matching else super().point_kind

    @property
    def title(self) -> str:
        return tr("{first} against {second}", first=self.names[0], second=self.names[1])

    @property
    def mapped(self) -> Array:
        """The place of each point on the maps."""
        return np.arange(min(MAPPED, len(self.words))) if self.sample is None else self.sample

    def on_map(self, places: Sequence[int] | Array) -> Array:
        """Give the numbers on the maps of those places that are mapped, in the order given."""
        return np.searchsorted(self.mapped, np.asarray(places)[np.isin(places, self.mapped)])

    @cached_property
    def overlap(self) -> Array:
        return self.shared(0, 1)

    @property
    def chance(self) -> float:
        """The overlap to expect if the second run's neighbours were drawn at random."""
        return float(self.neighbours.shape[2] / max(self.neighbours.shape[2], len(self._all_words) - 1))

    @cached_property
    def _ranked(self) -> Array:
        """The places by rising overlap. Of equal ones, the greater loss is first, or else the more frequent word.

        Stop words wait behind, as their neighbours mean little.
        """
        ties = np.array([word.lower() in COMMON for word in self.words]) if self.losses is None else -self.losses
        return np.lexsort((ties, self.overlap))

    def most_different(self, top: int = 20) -> list[tuple[str, float]]:
        """List the points whose neighbours changed most, with the share of them that both runs give."""
        return [(self.compared[place], float(self.overlap[place])) for place in self._ranked[: top or None].tolist()]

    @cached_property
    def by_class(self) -> list[ClassChange]:
        """The figures for each class, beginning with the one whose neighbours changed most."""
        if self.classes is None:
            return []
        own = self.classes.of_place
        sizes = np.bincount(own)
        purities = [(own[neighbours] == own[:, None]).mean(1) for neighbours in self.neighbours]
        means = np.array([np.bincount(own, values) for values in (self.overlap, *purities)]) / np.maximum(sizes, 1)
        return [
            ClassChange(self.classes.names[number], int(sizes[number]), *means[:, number].tolist())
            for number in np.argsort(means[0], kind="stable").tolist()
            if sizes[number] and self.classes.names[number]
        ]

    @property
    def summary(self) -> str:
        overall = tr(
            "On average they agree on {share} of {a_point}'s {count} nearest, among {words} {points} that both know.",
            share=f"{self.overlap.mean():.0%}",
            count=self.neighbours.shape[2],
            words=len(self.compared),
        )
        said = [overall, tr("Chance would give {share}.", share=f"{100 * self.chance:.3g}%")]
        if self.classes and self.by_class:
            sizes = [each.rows for each in self.by_class]
            first = np.average([each.first_purity for each in self.by_class], weights=sizes)
            second = np.average([each.second_purity for each in self.by_class], weights=sizes)
            template = "Neighbours with the same “{column}”: {first} in the first run, {second} in the second."
            said.append(tr(template, column=self.classes.column, first=f"{first:.0%}", second=f"{second:.0%}"))
        return paragraph(*said, *(self.matching.sentences() if self.matching else ()))

    def report(self, word: str | None = None) -> Report:
        facts: dict[str, Any] = {"runs": list(self.names), "shared": float(self.overlap.mean()), "chance": self.chance}
        header = ["word"]
        if self.matching:
            facts |= {"compared": len(self.compared), "matched_by": self.matching.id_column or None}
            header = ["row", "second_row", "label"]
        if self.classes:
            facts |= {"by": self.classes.column, "classes": [each._asdict() for each in self.by_class]}
            header.append("class")
        places = np.array([self.find(word)]) if word else self._ranked
        return Report(self.summary, facts, (*header, "shared", "first", "second"), _Computed(places, self._cells))

    def _cells(self, place: int) -> Sequence[Cell]:
        cells: list[Cell] = [self.compared[place]]
        if self.matching:
            cells = [*self.matching.rows[:, place].tolist(), self.compared[place].rpartition("#")[0].strip()]
        if self.classes:
            cells.append(self.classes.name_of(place))
        between = "; " if self.matching else ", "
        lists = [[self._all_words[each] for each in side if each >= 0] for side in self.neighbours[:, place].tolist()]
        return [*cells, float(self.overlap[place]), *map(between.join, lists)]

    def printed(self, word: str | None = None, top: int = 0) -> Printout:
        """Print each row above its neighbours, as their labels are too long for one line, and then the classes."""
        printout = super().printed(word, top)
        if self.matching is None:
            return printout
        lines = [self.title, self.summary]
        for place in [self.find(word)] if word else self._ranked[: top or None].tolist():
            pairs = ([self._all_words[each] for each in pair] for pair in self.neighbours[:, place].T.tolist())
            heading = labelled(self.compared[place], f"{self.overlap[place]:.0%}")
            shown = list(pairs) if word else list(pairs)[:_NEIGHBOURS_PRINTED]
            lines += ["", heading, *(f"  {line}" for line in columns([self.names, *shown]))]
        if self.classes and not word:
            table = [[self.classes.column, *ClassChange._fields[1:]]]
            for each in self.by_class[:_MOST_CLASSES_PRINTED]:
                table.append([each.name, f"{each.rows:,}", *(f"{share:.2f}" for share in each[2:])])
            lines += ["", *columns(table)]
        return printout._replace(lines=lines)

    def method(self) -> str:
        how = tr("The ten nearest neighbours of each {point}, by cosine, were compared between the runs.")
        return paragraph(how, self.summary)

    def shared_fields(self, allowed: Shareable) -> dict[str, Any] | None:
        places = self.shared_places(allowed)
        if any(place >= MAPPED for place in places[:MAPPED]):  # each of the first words needs a place on the maps
            places = [place for place in places if place < MAPPED]
        if not places:
            return None
        return self.shared_neighbours(allowed, places) | {
            "names": tuple(map(allowed.names.within, self.names)),
            "positions": self.positions[:, places[:MAPPED]],
            "regions": self.regions[places[:MAPPED]],
        }

    def chart(self, word: str | None = None) -> Chart:
        """Put the two maps next to each other, with one point's neighbours on each."""
        place = self.find(word) if word else int(self._ranked[0])
        series = []
        step = 1.1 * float(np.ptp(self.positions[..., 0]))
        for side, name in enumerate(self.names):
            x = self.positions[side, :, 0] + side * step
            y = -self.positions[side, :, 1]
            marked = self.on_map([place, *self.neighbours[side, place]])
            labels = [self.compared[each] for each in self.mapped[marked].tolist()]
            series += [
                Series("", x.tolist(), y.tolist(), "cloud"),
                Series(name, x[marked].tolist(), y[marked].tolist(), "points", labels=labels, colour=side),
            ]
        return Chart(tr("Neighbours of “{word}”", word=self.compared[place]), "", "", series)


def _require_below(numbers: Array, limit: int) -> None:
    if numbers.dtype.kind not in "iu" or not 0 <= numbers.min() <= numbers.max() < limit:
        raise ValueError("a number is out of range")
