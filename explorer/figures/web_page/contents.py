"""Chooses what of a map goes onto its web page, and lists that for the user."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import listed, tr, with_semicolons
from explorer.figures.map.colouring import Colouring
from explorer.figures.map.scene import make_scene
from explorer.figures.map.style import MapStyle, make_style
from explorer.figures.map.topic_layer import place_topics
from explorer.projection.point_map import PointMap
from explorer.questions.shareable import NeutralNames
from explorer.runs.mapping import part_of
from explorer.sources.resolve import shown_name
from explorer.spaces.space import Space
from explorer.spaces.word_vectors import WordVectors
from explorer.tables.conditions import Among, Condition
from explorer.tables.table import Table
from explorer.text.corpus import Corpus
from explorer.text.shareable import Disclosure, RareWords, fewest_uses, reads_samples

NEIGHBOURS = 10
_MOST_ROWS = 100_000  # with their cells. A browser would choke on more


@dataclass(frozen=True, eq=False)
class PageContents:
    style: MapStyle
    title: str
    table: Table | None = None  # the cells for the cards, a row for each place
    where: str = ""  # the filter, as the page states it
    stays: tuple[str, ...] = ()

    @property
    def disclosure(self) -> Disclosure:
        template = "{count} {points}, each with its place, its colour and its {neighbours} nearest neighbours"
        goes = [tr("The title “{title}”", title=self.title)]
        goes.append(tr(template, count=len(self.style.scene), neighbours=NEIGHBOURS))
        if self.table is not None and self.table.names:
            goes.append(tr("Their cells in these columns: {names}", names=", ".join(self.table.names)))
        if topics := self.style.colouring.topics:
            names = list(dict.fromkeys(placed.topic.name for placed in topics.coarse + topics.fine))
            goes.append(tr("The names of the topics: {names}", names=with_semicolons(names)))
        if self.where:
            goes.append(tr("The filter: {where}", where=self.where))
        if colouring := self.style.colouring.title:
            names = [colouring, *(name for _, name in self.style.colouring.keys)]
            goes.append(tr("The legend: {names}", names=listed(names, len(names))))
        return Disclosure(tuple(goes), self.stays)


def page_contents(
    style: MapStyle,
    space: Space,
    corpus: Corpus,
    run_name: str,
    *,
    map_name: str = "",
    public: bool = False,
    conditions: Sequence[Condition | Among] = (),
) -> PageContents:
    """Leave out of a map the rows that fail the `conditions`, and what could give away the text of the `corpus`.

    A text that is `public` or a sample hides nothing, nor does an imported table. `map_name` is that of a map of
    isolated points.
    """
    point_map = style.scene.point_map
    meets = np.ones(len(space), bool)
    for condition in conditions:
        meets &= condition.test(space.table.find(condition.column, run_name))[0]
    places = np.flatnonzero(point_map.of_mapped(meets))
    if not len(places):
        raise LexiscopeError("The filter leaves nothing on the map. Change it, or clear it.")
    stays = [tr("The vectors") if corpus.is_of_points else tr("The text and the vectors")]
    if conditions:
        stays.append(tr("The {points} that the filter leaves out: {count}", count=int((~meets).sum())))
        map_name = ""  # which may be made of their labels

    if not (public or corpus.is_of_points or reads_samples(corpus.arguments)):
        return _private_contents(style, space, RareWords(corpus), places, stays, run_name, map_name)
    if len(places) > _MOST_ROWS and not isinstance(space, WordVectors):
        stays.append(tr("{count} more {points}, as the page has room for a sample", count=len(places) - _MOST_ROWS))
        places = np.sort(np.random.default_rng(0).choice(places, _MOST_ROWS, replace=False))
    title = run_name if corpus.is_of_points else tr("{run}: {text}", text=shown_name(corpus.name), run=run_name)
    colouring = _colouring_of(style.colouring, places)
    if space.topics is not None:
        colouring = replace(colouring, topics=place_topics(part_of(point_map, places), space.topics))
    part = _style_of(style, space, places, colouring)
    where = "; ".join(map(_stated, conditions))
    return PageContents(part, map_name or title, space.table.take(point_map.rows[places]), where, tuple(stays))


def _stated(condition: Condition | Among) -> str:
    """Write a condition, but not the values that it rules out, which belong to rows that stay behind."""
    rules_out = condition.negated if isinstance(condition, Among) else condition.sign == "!="
    return f"{condition.column}≠…" if rules_out else str(condition)


def _private_contents(
    style: MapStyle, space: Space, rare: RareWords, meeting: Array, stays: list[str], run_name: str, map_name: str
) -> PageContents:
    """Keep the frequent words among the places that meet the filter, with no cells and no names of files."""
    places = _shareable_places(style.scene.point_map, space, rare)
    places = places[np.isin(places, meeting)]
    if not len(places):
        raise LexiscopeError(
            "Every {point} of this map is so rare that it could give the text away. Map commoner {points}, or say "
            "that the text is public, which on the command line is --public."
        )
    colouring = _colouring_of(style.colouring, places)
    keys = [(shade, _masked_key(key, rare)) for shade, key in colouring.keys]
    masked = replace(colouring, title=rare.masked_quotes(colouring.title), keys=keys)
    names = NeutralNames()
    names.of(rare.corpus.name, tr("Text"))
    title = rare.masked_name(map_name) if map_name else names.within(run_name)
    stays = [*stays, tr("The names of files, and the filters")]
    if left_out := len(meeting) - len(places):
        template = "{count} of the map's {points}, which occur fewer than {least} times or in fewer than three passages"
        stays.append(tr(template, count=left_out, least=fewest_uses(rare.corpus)))
    if style.scene.point_map.names:
        style = replace(style, scene=make_scene(style.scene.point_map.with_names_changed(rare.masked_name), space))
    return PageContents(_style_of(style, space, places, masked), title, stays=tuple(stays))


def _shareable_places(point_map: PointMap, space: Space, rare: RareWords) -> Array:
    """Choose the points that may go. Any label but a frequent word's could quote the text, if there is one."""
    if not isinstance(space, WordVectors):
        if rare.corpus.tokens:
            raise LexiscopeError(
                "This map's labels could give the text away. To export it, say that the text is public, which on the "
                "command line is --public."
            )
        return np.arange(len(point_map))
    rows = point_map.rows.tolist()
    places = np.flatnonzero(~rare.is_rare[point_map.rows]).tolist()
    if space.counted:  # an older workspace has words of equal count in the order of the text
        places.sort(key=lambda place: (-space.vocabulary.counts[rows[place]], space.label(rows[place])))
    return np.array(places, np.int64)


def _style_of(style: MapStyle, space: Space, places: Array, colouring: Colouring) -> MapStyle:
    """Make a style of some places alone, so that no other point gives a region its name."""
    scene = style.scene
    if not np.array_equal(places, np.arange(len(scene))):
        scene = make_scene(part_of(scene.point_map, places), space)
    return make_style(scene, colouring, style)


def _colouring_of(colouring: Colouring, places: Array) -> Colouring:
    shades = colouring.shades[places]
    new_place = np.full(len(colouring.shades), -1)
    new_place[places] = np.arange(len(places))
    leading = new_place[colouring.leading]
    keys = [(shade, key) for shade, key in colouring.keys if shade in shades]
    return Colouring(shades, colouring.title, colouring.ends, keys, leading[leading >= 0])


def _masked_key(key: str, rare: RareWords) -> str:
    """Mask the name in a key, and keep the size that follows a list's in brackets."""
    name, bracket, size = key.rpartition(" (")
    return rare.masked_name(name) + bracket + size if bracket and size[:1].isdigit() else rare.masked_name(key)
