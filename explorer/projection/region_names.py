"""Names a map's regions: after their most telling words or items, the words of their texts, or their category."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from os.path import commonprefix

import numpy as np

from explorer.base.arrays import Array, largest
from explorer.base.settings import AUTO
from explorer.projection.point_map import PointMap
from explorer.sources.prose.wrapping import HAN
from explorer.spaces.bins import class_column
from explorer.spaces.kinds import WORDS
from explorer.spaces.space import Space, unit_rows
from explorer.spaces.word_vectors import WordVectors
from explorer.tables.column import NUMBERS, Column
from explorer.text import chinese
from explorer.text.salience import says_little
from explorer.text.stop_words import GENERAL
from explorer.text.subject_words import weight_by_spelling
from explorer.text.tokenizer import JOINER

_SAMPLE = 20_000  # points that the map's mean is taken from
_MOST_MEMBERS = 4000  # of a region, that are looked at
_MOST_TEXTS = 300  # of a region, that are read
_LONGEST_TEXT = 300  # characters that are read of each
_MOST_TRIED = 40  # of the most typical words
_WORDS_IN_NAME = 3
_FEWEST_JUDGED = 30  # of a group's commonest words, which show whether it has a subject
_MOST_JUDGED = 200
_LEAST_TELLING = 0.25  # the share of them that must be able to name one
_LEADING = 20  # the most salient words of a text
_LEAST_TYPICAL = 0.3  # the cosine of a word in a name with its group, both taken from the map's mean
_LEAST_SHARE = 0.06  # of a region's texts must have a word, for it to be in the name
_WORD = re.compile(rf"{chinese.HAN_RUN.pattern}|[^\W\d_{HAN}]+(?:[-'’][^\W\d_{HAN}]+)*")

Names = dict[int, tuple[str, ...]]  # by the regions' numbers
Members = Mapping[int, Array]  # the rows of each region, the largest region first


@dataclass(frozen=True)
class Region:
    number: int
    labels: tuple[str, ...]
    middle: tuple[float, float]
    size: int

    @property
    def name(self) -> str:
        return " · ".join(self.labels)


def name_regions(point_map: PointMap, space: Space, automatic: bool = True) -> list[Region]:
    """List the regions that the user has named, and then the others that something sets apart, largest first."""
    found = _automatic_names(point_map, space) if automatic else []
    renamed = []
    for number, name in point_map.names.items():
        if len(points := point_map.positions[point_map.regions == number]):
            renamed.append(Region(number, (name,), _middle(points), len(points)))
    return renamed + [region for region in found if region.number not in point_map.names]


def _automatic_names(point_map: PointMap, space: Space) -> list[Region]:
    sizes = np.bincount(point_map.regions)
    numbers = [number for number in np.argsort(-sizes, kind="stable").tolist() if sizes[number]]
    places = {number: np.flatnonzero(point_map.regions == number) for number in numbers}
    rows = point_map.rows
    members = {number: rows[each] for number, each in places.items()}
    if isinstance(space, WordVectors):
        mean = space.unit_of(_sample(rows, _SAMPLE)).mean(0)
        names = {number: distinctive_words(space, each, mean) for number, each in members.items()}
    else:
        labels = space.own_table.column_or_empty(space.label_column or "")
        if labels_repeat(space) and labels.has_value.any():
            return _by_category(labels, point_map)
        names = _by_words(labels, members)
        classes = class_column(space)
        if classes is not None and 2 * len(names) < len(members):
            return _by_category(classes, point_map)
    return [
        Region(number, names[number], _middle(point_map.positions[places[number]]), len(places[number]))
        for number in numbers
        if names.get(number)
    ]


def labels_repeat(space: Space) -> bool:
    """Tell whether the labels name classes, or are missing, and so say little of any one point."""
    if isinstance(space, WordVectors):
        return False
    return 2 * len(space.own_table.column_or_empty(space.label_column or "").written) <= len(space)


def _sample(rows: Array, most: int) -> Array:
    return rows[:: 1 + len(rows) // most]


def _middle(points: Array) -> tuple[float, float]:
    """Find the point nearest to the median, so that the name of a bent region lies on it."""
    x, y = points[np.abs(points - np.median(points, 0)).sum(1).argmin()].tolist()
    return x, y


def distinctive_words(space: WordVectors, rows: Array, mean: Array | None = None) -> tuple[str, ...]:
    """Choose salient words that lie the way in which these rows differ from the `mean` of the map.

    There are none if the rows have too few words that could name a subject, as a group of function words has.
    """
    frequent = max(1, space.frequent(AUTO))
    if mean is None:
        mean = space.unit_of(_sample(np.arange(frequent), _SAMPLE)).mean(0)
    centre = space.unit_of(_sample(rows, _MOST_MEMBERS)).mean(0) - mean
    candidates = rows[:_MOST_MEMBERS]
    if space.salience is None:  # then the order of the rows has to do
        weights = np.arange(20, 20 + len(candidates)) ** -0.2
    else:
        if candidates[0] < frequent:
            candidates = candidates[candidates < frequent]
        weights = space.salience[candidates] ** 0.6
    typical = np.maximum(unit_rows(space.unit_of(candidates) - mean) @ unit_rows(centre), 0)
    scores = typical * weights
    if space.kind is not WORDS:
        return _unlike([space.label(row) for row in candidates[largest(scores, _MOST_TRIED)].tolist()])
    commonest = _sample(rows[: max(_FEWEST_JUDGED, len(rows) // 3)], _MOST_JUDGED).tolist()
    has_subject = np.mean([_can_name(space, row) for row in commonest]) >= _LEAST_TELLING
    is_eligible = np.full(len(candidates), has_subject)
    if space.salience is not None:  # the text's own heroes may name a group that is otherwise plain
        is_eligible |= np.isin(candidates, largest(space.salience, _LEADING))
        is_eligible &= typical >= _LEAST_TYPICAL
    ranked = candidates[is_eligible][largest(scores[is_eligible], _MOST_TRIED)].tolist()
    return _unlike([space.label(row) for row in ranked if _can_name(space, row)])


def _can_name(space: WordVectors, row: int) -> bool:
    """Rule out function words, fillers, numbers and possessives, and in English adverbs and past tenses too."""
    word = space.vocabulary.simplified[row].lower()
    if " " in word:  # a title
        return True
    weight = weight_by_spelling(word.split(JOINER)[-1])  # which leaves out the Mrs of Mrs Weston
    if word in GENERAL or not weight:
        return False
    return weight == 1 or bool(chinese.HAN_RUN.match(word)) or row in space.name_rows


def _unlike(words: list[str]) -> tuple[str, ...]:
    """Keep the first few words, passing over any that looks like a form of one before it, as taxes does of tax."""
    kept: list[str] = []
    for word in words:
        is_new = all(len(commonprefix([word, other])) < min(5, len(word), len(other)) for other in kept)  # noqa: RUF071
        if is_new and len(kept) < _WORDS_IN_NAME:
            kept.append(word)
    return tuple(kept)


def _by_category(column: Column, point_map: PointMap) -> list[Region]:
    """Name each category in the region that has most of it, if it is far commoner there than elsewhere.

    Two categories may share a region, so each name lies among its own points.
    """
    codes = point_map.of_mapped(column.codes)
    totals = np.bincount(codes, minlength=len(column.written))
    sizes = np.bincount(point_map.regions)
    counts = np.array([np.bincount(codes[point_map.regions == n], minlength=len(totals)) for n in range(len(sizes))])
    homes = counts.argmax(0)
    at_home = counts.max(0)
    share = at_home / np.maximum(1, sizes[homes])
    elsewhere = (totals - at_home) / np.maximum(1, len(codes) - sizes[homes])
    named: dict[str, Region] = {}
    distinctive = np.flatnonzero((share > elsewhere + 0.25) & column.has_value)
    for cell in sorted(distinctive.tolist(), key=lambda cell: -at_home[cell]):
        name = " ".join(column.written[cell].split())
        if column.kind == NUMBERS:
            name = " ".join([*column.name.split(), name])
        positions = point_map.positions[(codes == cell) & (point_map.regions == homes[cell])]
        named.setdefault(name, Region(int(homes[cell]), (name,), _middle(positions), len(positions)))
    return list(named.values())


def _words_of(text: str) -> set[str]:
    words = set[str]()
    for run in _WORD.findall(text[:_LONGEST_TEXT].lower()):
        words.update(chinese.usual_words(run) if chinese.HAN_RUN.match(run) else [run])
    return words


def _by_words(labels: Column, members: Members) -> Names:
    """Rank words by p log(p / q), where p of the region's texts have the word, and q of the others' do."""
    texts = {number: _sample(rows, _MOST_TEXTS).tolist() for number, rows in members.items()}
    counts = {
        number: Counter(word for row in rows for word in _words_of(labels.cell(row))) for number, rows in texts.items()
    }
    totals = sum(counts.values(), Counter[str]())
    all_texts = sum(map(len, texts.values()))
    names: Names = {}
    for number, here in counts.items():
        size = len(texts[number])
        taken = {name[0] for name in names.values()}
        scores = {}
        for word, count in here.items():
            share = count / size
            elsewhere = (totals[word] - count + 1) / (all_texts - size + 1)
            by_chance = size * elsewhere + 4 * math.sqrt(size * elsewhere) + 2
            is_distinctive = share >= max(_LEAST_SHARE, 2 * elsewhere) and count >= by_chance
            if is_distinctive and word not in taken and not says_little(word):
                scores[word] = share * math.log(share / elsewhere)
        if scores:
            names[number] = _unlike(sorted(scores, key=lambda word: (-scores[word], word)))
    return names
