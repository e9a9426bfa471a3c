"""What the colours of a map's words stand for. A shade is a place in a palette, whatever the theme."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import tr, translatable
from explorer.projection.point_map import JUDGED, PointMap
from explorer.projection.regions import HUES
from explorer.sources.items.titles import categories_of
from explorer.spaces.word_lists import WordList, match_words
from explorer.spaces.word_vectors import WordVectors

MODES = {
    "region": translatable("Colour by region"),
    "frequency": translatable("Colour by frequency"),
    "similarity": translatable("Colour by similarity"),
    "names": translatable("Colour the names"),
    "lists": translatable("Colour by word list"),
    "kept": translatable("Colour by neighbours kept"),
}
CATEGORY = "category"  # a further mode, for items that have categories
NONE = HUES  # the shade of a word that the colouring says nothing about


@dataclass(frozen=True, eq=False)
class Colouring:
    shades: Array  # uint8, one for each place
    title: str = ""  # of the legend. Without one, the colours are the regions'
    ends: tuple[str, str] | None = None  # for a ramp: what its first and last shades mean
    keys: Sequence[tuple[int, str]] = ()  # for categories: each shade's name
    leading: Array = field(default_factory=lambda: np.empty(0, np.int64))  # places that are labelled first


def colour_points(
    point_map: PointMap,
    vectors: WordVectors,
    mode: str,
    word: str | None = None,
    lists: Sequence[WordList] = (),
    name_rows: Sequence[int] = (),
) -> Colouring:
    blank = np.full(len(point_map), NONE, np.uint8)
    if mode == CATEGORY and (categories := vectors.vocabulary.catalogue.categories):
        return _by_category(point_map, categories_of(categories))
    if mode == "frequency" and not vectors.vocabulary.counted:
        ranks = -np.log1p(point_map.rows)
        return Colouring(
            _ramp(ranks, ranks.min(), np.quantile(ranks, 0.995)), tr("Place in the file"), (tr("last"), tr("first"))
        )
    if mode == "frequency":
        counts = np.maximum(point_map.of_mapped(vectors.vocabulary.counts), 1)
        low = int(counts.min())
        high = int(np.quantile(counts, 0.995))
        ends = f"{low:,}", f"{high:,}+"
        return Colouring(_ramp(np.log(counts), np.log(low), np.log(high)), tr("Count in the text"), ends)
    if mode == "kept":
        if point_map.kept is None:
            return Colouring(blank, tr("Neighbours kept are counted after training"))
        return Colouring(
            _ramp(point_map.kept, 0, 1),
            tr("Of its {count} true neighbours, kept", count=JUDGED),
            (tr("none"), tr("all")),
        )
    if mode == "similarity":
        if word is None or (row := vectors.vocabulary.row_of(word)) is None:
            return Colouring(blank, tr("Select a word, to colour by similarity to it"))
        cosines = point_map.of_mapped(vectors.unit) @ vectors.unit[row]
        order = np.argsort(-cosines)
        most, least = cosines[order[[min(len(order) - 1, 1 + len(order) // 500), len(order) // 4]]].tolist()
        title = tr("Cosine with “{word}”", word=vectors.words[row])
        ends = (f"{least:.2f}", f"≥ {most:.2f}")
        shades = np.where(cosines < least, blank, _ramp(cosines, least, most))
        return Colouring(shades, title, ends, leading=order[: len(order) // 100])
    if mode == "names":
        places = np.flatnonzero(np.isin(point_map.rows, name_rows))
        blank[places] = 0
        keys = [(0, tr("{shown} of {total}", shown=len(places), total=len(name_rows)))]
        return Colouring(blank, tr("Names"), keys=keys if len(name_rows) else [], leading=places)
    if mode == "lists":
        return _by_lists(point_map, vectors, lists)
    return Colouring(point_map.regions % HUES)


def _ramp(values: Array, low: float, high: float) -> Array:
    return np.asarray(np.clip((values - low) / max(high - low, 1e-9) * HUES, 0, HUES - 1), np.uint8)


def _by_category(point_map: PointMap, categories: Sequence[Sequence[str]]) -> Colouring:
    """An item in several of the largest takes the colour of the smallest of those, which says most about it."""
    own = [categories[row] for row in point_map.rows.tolist()]
    sizes = Counter(name for names in own for name in names)
    largest = {name: shade for shade, (name, _) in enumerate(sizes.most_common(HUES))}
    shades = [max((largest[name] for name in names if name in largest), default=NONE) for names in own]
    title = tr("Category (the {count} largest)" if len(sizes) > HUES else "Category", count=HUES)
    return Colouring(np.array(shades, np.uint8), title, keys=[(shade, name) for name, shade in largest.items()])


def _by_lists(point_map: PointMap, vectors: WordVectors, lists: Sequence[WordList]) -> Colouring:
    """A word in several lists takes the colour of the first."""
    by_row = np.full(len(vectors), NONE, np.uint8)
    keys = []
    for number, each in reversed(list(enumerate(lists))):
        rows = match_words(each.words, vectors.vocabulary)[0]
        by_row[rows] = number % HUES
        mapped = tr("{shown} of {total}", shown=int(np.isin(rows, point_map.rows).sum()), total=len(each.words))
        keys.append((number % HUES, f"{each.name} ({mapped})"))
    shades = point_map.of_mapped(by_row)
    title = tr("Word lists") if lists else tr("No lists yet: lasso some words, or type them under Lists")
    return Colouring(shades, title, keys=keys[::-1], leading=np.flatnonzero(shades != NONE))


def only(colouring: Colouring, places: Array) -> Colouring:
    """The same, with all other words grey."""
    shades = np.full_like(colouring.shades, NONE)
    shades[places] = np.where(colouring.shades[places] == NONE, 0, colouring.shades[places])
    return replace(colouring, shades=shades, leading=places)
