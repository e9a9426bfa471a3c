"""What the colours of a map's points stand for. A shade is a place in a palette, whatever the theme."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import tr, translatable
from explorer.projection.point_map import JUDGED, PointMap
from explorer.projection.regions import HUES
from explorer.spaces.space import Space
from explorer.spaces.word_lists import WordList, match_words

MODES = {
    "region": translatable("Colour by region"),
    "frequency": translatable("Colour by frequency"),
    "similarity": translatable("Colour by similarity"),
    "names": translatable("Colour the names"),
    "lists": translatable("Colour by list"),
    "kept": translatable("Colour by neighbours kept"),
}
CATEGORY = "category"  # a further mode, for a space that has categories
NONE = HUES  # the shade of a point that the colouring says nothing about


@dataclass(frozen=True, eq=False)
class Colouring:
    shades: Array  # uint8, one for each place
    title: str = ""  # of the legend. Without one, the colours are the regions'
    ends: tuple[str, str] | None = None  # for a ramp: what its first and last shades mean
    keys: Sequence[tuple[int, str]] = ()  # for categories: each shade's name
    leading: Array = field(default_factory=lambda: np.empty(0, np.int64))  # places that are labelled first


def colour_points(
    point_map: PointMap, space: Space, mode: str, selected: int | None = None, lists: Sequence[WordList] = ()
) -> Colouring:
    """Colour a map in one of the `MODES`. `selected` is a row."""
    blank = np.full(len(point_map), NONE, np.uint8)
    if mode == CATEGORY and space.has_categories:
        return _by_category(space.categories_of(point_map.rows))
    if mode == "frequency" and not space.counted:
        ranks = -np.log1p(point_map.rows)
        shades = _ramp(ranks, ranks.min(), np.quantile(ranks, 0.995))
        return Colouring(shades, tr("Place in the file"), (tr("last"), tr("first")))
    if mode == "frequency" and space.counts is not None:
        counts = np.maximum(point_map.of_mapped(space.counts), 1)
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
        if selected is None:
            return Colouring(blank, tr("Select {a_point}, to colour by similarity to it"))
        query = space.query_of(selected)
        cosines = point_map.of_mapped(space.cosines(query.direction))
        order = np.argsort(-cosines)
        most, least = cosines[order[[min(len(order) - 1, 1 + len(order) // 500), len(order) // 4]]].tolist()
        title = tr("Cosine with “{word}”", word=query.label)
        ends = (f"{least:.2f}", f"≥ {most:.2f}")
        shades = np.where(cosines < least, blank, _ramp(cosines, least, most))
        return Colouring(shades, title, ends, leading=order[: len(order) // 100])
    if mode == "names":
        places = np.flatnonzero(np.isin(point_map.rows, space.name_rows))
        blank[places] = 0
        keys = [(0, tr("{shown} of {total}", shown=len(places), total=len(space.name_rows)))]
        return Colouring(blank, tr("Names"), keys=keys if len(space.name_rows) else [], leading=places)
    if mode == "lists":
        return _by_lists(point_map, space, lists)
    return Colouring(point_map.regions % HUES)


def _ramp(values: Array, low: float, high: float) -> Array:
    return np.asarray(np.clip((values - low) / max(high - low, 1e-9) * HUES, 0, HUES - 1), np.uint8)


def _by_category(categories: Sequence[Sequence[str]]) -> Colouring:
    """Colour the largest categories. A point in several takes the smallest of them, which says most about it."""
    sizes = Counter(name for names in categories for name in names)
    largest = {name: shade for shade, (name, _) in enumerate(sizes.most_common(HUES))}
    shades = [max((largest[name] for name in names if name in largest), default=NONE) for names in categories]
    title = tr("Category (the {count} largest)" if len(sizes) > HUES else "Category", count=HUES)
    return Colouring(np.array(shades, np.uint8), title, keys=[(shade, name) for name, shade in largest.items()])


def _by_lists(point_map: PointMap, space: Space, lists: Sequence[WordList]) -> Colouring:
    """A point in several lists takes the colour of the first."""
    by_row = np.full(len(space), NONE, np.uint8)
    keys = []
    for number, each in reversed(list(enumerate(lists))):
        rows = match_words(each.words, space)[0]
        by_row[rows] = number % HUES
        total = max(len(each.words), len(rows))  # a label may stand for many rows
        mapped = tr("{shown} of {total}", shown=int(np.isin(rows, point_map.rows).sum()), total=total)
        keys.append((number % HUES, f"{each.name} ({mapped})"))
    shades = point_map.of_mapped(by_row)
    title = tr("{Point} lists") if lists else tr("No lists yet: lasso some {points}, or type them under Lists")
    return Colouring(shades, title, keys=keys[::-1], leading=np.flatnonzero(shades != NONE))


def only(colouring: Colouring, places: Array) -> Colouring:
    """Turn all points grey but those at these places."""
    shades = np.full_like(colouring.shades, NONE)
    shades[places] = np.where(colouring.shades[places] == NONE, 0, colouring.shades[places])
    return replace(colouring, shades=shades, leading=places)
