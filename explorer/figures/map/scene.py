"""A map made ready for drawing. This is done on a worker, so that a frame has little left to do."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array, offsets
from explorer.base.messages import shortened
from explorer.projection.point_map import PointMap
from explorer.projection.regions import Region, name_regions
from explorer.spaces.word_vectors import WordVectors

STRETCH = 1.45  # pixels across for each one down: a map's axes mean nothing, and labels need the width
_LONGEST_LABEL, _LONGEST_TITLE = 28, 22  # characters
_FEWEST_NAMED = 400  # words. On a smaller map there is room for the words themselves


@dataclass(frozen=True, eq=False)
class Scale:
    """For a map whose positions are measurements."""

    units: Array  # (2): the map's, for each of the measure's, across and down
    margins: Array | None = None  # (words, 2): half of each position's interval, in the measure's units


@dataclass(frozen=True, eq=False)
class Scene:
    point_map: PointMap
    labels: Sequence[str]  # one for each place on the map
    alphabet: str  # the characters of the labels
    letters: Array  # the labels one after another, as indices into the alphabet
    starts: Array  # of each label in the letters
    bounds: Array  # (2, 2): the corners of a box around all but stray points
    regions: Sequence[Region] = ()
    axes: Sequence[str] = ()  # what lies to the left, right, bottom and top, where directions mean something
    salience: Array | None = None  # of each word. The highest are labelled first
    scale: Scale | None = None

    def __len__(self) -> int:
        return len(self.labels)

    def label_widths(self, advances: Sequence[float]) -> Array:
        """From the width of each character of the alphabet."""
        return np.add.reduceat(np.array(advances, np.float32)[self.letters], self.starts)


@dataclass(frozen=True)
class Mark:
    """A word that is singled out. It needn't be one of the map's."""

    label: str
    place: int | None
    position: tuple[float, float]


def followed_marks(marks: Sequence[Mark], words: int) -> Sequence[Mark]:
    """Those that a replay of the first `words` has a place for: none, unless the selected word is one."""
    followed = [mark for mark in marks if mark.place is not None and mark.place < words]
    return followed if followed[:1] == list(marks[:1]) else ()


def label(word: str) -> str:
    """A long title loses any bracket at its end, and then its middle: its last word often tells it from its like."""
    if len(word) > _LONGEST_TITLE and " " in word:
        word = re.sub(r"(?<=\S) \([^()]*\)$", "", word)
        head, _, last = word.rpartition(" ")
        if len(word) > _LONGEST_TITLE and len(last) < _LONGEST_TITLE // 2:
            return f"{head[: _LONGEST_TITLE - len(last) - 1].rstrip()}…{last}"
    return shortened(word, _LONGEST_LABEL)


def is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


def make_scene(point_map: PointMap, vectors: WordVectors, axes: Sequence[str] = ()) -> Scene:
    words = [vectors.words[row] for row in point_map.rows.tolist()]
    labels = [label(word) for word in words]
    codes = np.frombuffer("".join(labels).encode("utf-32-le", "replace"), np.uint32)
    used = np.bincount(codes) > 0
    low, high = np.quantile(point_map.positions, [0.004, 0.996], axis=0)
    slack = np.inf if axes or len(words) < _FEWEST_NAMED else 0.1 * (high - low)
    bounds = np.maximum(low - slack, point_map.positions.min(0)), np.minimum(high + slack, point_map.positions.max(0))
    named = point_map.kept is not None and len(words) >= _FEWEST_NAMED  # names would flicker during training
    salience = vectors.vocabulary.salience
    return Scene(
        point_map,
        words,
        "".join(map(chr, np.flatnonzero(used))),
        (np.cumsum(used, dtype=np.int32) - 1)[codes],
        offsets(np.array([len(text) for text in labels]))[:-1],
        np.array(bounds),
        name_regions(point_map, vectors) if named else (),
        axes,
        None if axes or salience is None else point_map.of_mapped(salience),
    )


def mark_rows(point_map: PointMap, vectors: WordVectors, rows: Sequence[int]) -> list[Mark]:
    return [
        Mark(vectors.words[row], point_map.place_of(row), tuple(point_map.position_of(row, vectors).tolist()))
        for row in rows
    ]
