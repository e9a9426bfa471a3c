"""A map made ready for drawing. This is done on a worker, so that a frame has little left to do."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

import numpy as np

from explorer.base.arrays import Array, offsets
from explorer.base.messages import shortened
from explorer.projection.point_map import PointMap
from explorer.projection.region_names import Region, labels_repeat, name_regions
from explorer.projection.settings import places_to_keep
from explorer.spaces.space import Query, Space
from explorer.spaces.word_vectors import WordVectors

STRETCH = 1.45  # pixels across for each one down: a map's axes mean nothing, and labels need the width
_LONGEST_LABEL, _LONGEST_TITLE = 28, 22  # characters
_LONGEST_SPLIT = 80  # characters. A longer label is a text, whose last word tells nothing
_REPEATS_APART = 7  # the sparseness of labels that repeat
_TEXTS_APART, _DOCUMENTS_APART = 2.5, 1.5
_MOST_MEASURED = 20_000  # labels, unless they are words, whose strings exist anyway
_FEWEST_NAMED = 400  # points. On a smaller map there is room for their own labels


@dataclass(frozen=True, eq=False)
class Scale:
    """Relates a map whose positions are measurements to the units of the measure."""

    units: Array  # (2): the map's, for each of the measure's, across and down
    margins: Array | None = None  # (points, 2): half of each position's interval, in the measure's units


@dataclass(frozen=True)
class Mark:
    """A point that is singled out. One that isn't mapped has no place, and a query that is no point has no row."""

    label: str  # no two marks of a map have the same
    row: int | None
    place: int | None
    position: tuple[float, float]


class LazyLabels(Sequence[str]):
    """The labels of a large map, each fetched when it is asked for."""

    def __init__(self, space: Space, rows: Array) -> None:
        self._space = space
        self._rows = rows

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, place: int) -> str: ...
    @overload
    def __getitem__(self, place: slice) -> "LazyLabels": ...
    def __getitem__(self, place: int | slice) -> "str | LazyLabels":
        if isinstance(place, slice):
            return LazyLabels(self._space, self._rows[place])
        return self._space.label(int(self._rows[place]))


@dataclass(frozen=True, eq=False)
class Scene:
    point_map: PointMap
    labels: Sequence[str]  # one for each place on the map
    measured: Array  # the places whose labels compete for room: all, or a sample. The others show only from close by
    alphabet: str  # the characters of the measured labels
    letters: Array  # those labels one after another, as indices into the alphabet
    starts: Array  # of each label in the letters
    bounds: Array  # (2, 2): the corners of a box around all but stray points
    regions: Sequence[Region] = ()
    axes: Sequence[str] = ()  # what lies to the left, right, bottom and top, where directions mean something
    salience: Array | None = None  # of each point. The highest are labelled first
    scale: Scale | None = None
    sparseness: float = 1.0  # how many times farther apart the labels lie than they have to

    def __len__(self) -> int:
        return len(self.labels)

    def mark(self, place: int) -> Mark:
        chosen = self.point_map.chosen
        row = place if chosen is None else int(chosen[place])
        return Mark(self.labels[place], row, place, tuple(self.point_map.positions[place].tolist()))

    def label_widths(self, advances: Sequence[float]) -> Array:
        """Add up each label's width from those of the characters of the alphabet. One that isn't measured has 0."""
        widths = np.zeros(len(self), np.float32)
        widths[self.measured] = np.add.reduceat(np.array(advances, np.float32)[self.letters], self.starts)
        return widths


def followed_marks(marks: Sequence[Mark], places: int) -> Sequence[Mark]:
    """Keep the marks that a replay of the first `places` follows, or none if it doesn't follow the selected one."""
    followed = [mark for mark in marks if mark.place is not None and mark.place < places]
    return followed if followed[:1] == list(marks[:1]) else ()


def label(text: str) -> str:
    """Shorten a label. A title loses any bracket at its end and then its middle, as its last word often matters."""
    if _LONGEST_TITLE < len(text) <= _LONGEST_SPLIT and " " in text and not text.endswith("…"):
        text = re.sub(r"(?<=\S) \([^()]*\)$", "", text)
        head, _, last = text.rpartition(" ")
        if len(text) > _LONGEST_TITLE and len(last) < _LONGEST_TITLE // 2:
            return f"{head[: _LONGEST_TITLE - len(last) - 1].rstrip()}…{last}"
    return shortened(text, _LONGEST_LABEL)


def is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


def make_scene(point_map: PointMap, space: Space, axes: Sequence[str] = ()) -> Scene:
    labels: Sequence[str] = LazyLabels(space, point_map.rows)
    if isinstance(space, WordVectors) or len(labels) <= _MOST_MEASURED:
        labels = list(labels)
        measured = np.arange(len(labels))
    else:
        measured = places_to_keep(space, len(labels), _MOST_MEASURED)
    if len(labels) > _MOST_MEASURED:
        from explorer.figures.map.labels_and_dots import compile_for_large_maps

        compile_for_large_maps()
    drawn = [label(labels[place]) for place in measured.tolist()]
    codes = np.frombuffer("".join(drawn).encode("utf-32-le", "replace"), np.uint32)
    used = np.bincount(codes) > 0
    low, high = np.quantile(point_map.positions, [0.004, 0.996], axis=0)
    slack = np.inf if axes or len(labels) < _FEWEST_NAMED else 0.1 * (high - low)
    bounds = np.maximum(low - slack, point_map.positions.min(0)), np.minimum(high + slack, point_map.positions.max(0))
    named = point_map.kept is not None and space.topics is None  # names would flicker during training
    return Scene(
        point_map,
        labels,
        measured,
        "".join(map(chr, np.flatnonzero(used))),
        (np.cumsum(used, dtype=np.int32) - 1)[codes],
        offsets(np.array([len(text) for text in drawn]))[:-1],
        np.array(bounds),
        name_regions(point_map, space, automatic=len(labels) >= _FEWEST_NAMED) if named else (),
        axes,
        None if axes or space.salience is None else point_map.of_mapped(space.salience),
        sparseness=_sparseness(point_map, space),
    )


def _sparseness(point_map: PointMap, space: Space) -> float:
    """Thin out labels that repeat, and long texts, which would bury the points and tell little."""
    if isinstance(space, WordVectors):
        return 1.0
    if space.topics is not None:  # these wait for a close view anyway
        return _DOCUMENTS_APART
    lengths = [len(space.label(row)) for row in point_map.rows[:: 1 + len(point_map) // 200].tolist()]
    most = _REPEATS_APART if labels_repeat(space) else _TEXTS_APART if np.median(lengths) > _LONGEST_TITLE else 1
    return float(np.clip(len(point_map) ** 0.5 / 5, 1, most))


def mark_query(point_map: PointMap, space: Space, query: Query) -> Mark:
    place = None if query.row is None else point_map.place_of(query.row)
    position = point_map.position_for(query.direction, space) if place is None else point_map.positions[place]
    return Mark(query.label, query.row, place, tuple(position.tolist()))


def mark_rows(point_map: PointMap, space: Space, rows: Sequence[int]) -> list[Mark]:
    return [mark_query(point_map, space, space.query_of(row)) for row in rows]
