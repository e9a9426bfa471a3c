"""Chooses what of a map goes onto its web page, and lists that for the user."""

from dataclasses import dataclass, replace

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import listed, tr
from explorer.figures.map.colouring import Colouring
from explorer.figures.map.scene import make_scene
from explorer.figures.map.style import MapStyle, make_style
from explorer.figures.web_page.writing import NEIGHBOURS
from explorer.projection.point_map import PointMap
from explorer.questions.shareable import NeutralNames
from explorer.sources.resolve import shown_name
from explorer.spaces.space import Space
from explorer.spaces.word_vectors import WordVectors
from explorer.text.corpus import Corpus
from explorer.text.shareable import Disclosure, RareWords, fewest_uses, reads_samples


@dataclass(frozen=True, eq=False)
class PageContents:
    style: MapStyle
    title: str
    disclosure: Disclosure


def page_contents(
    style: MapStyle, space: Space, corpus: Corpus, run_name: str, *, map_name: str = "", public: bool = False
) -> PageContents:
    """Leave out of a map what could give away the `corpus` that it was made from, unless that is `public` or a sample.

    `map_name` is that of a map of isolated points.
    """
    if public or reads_samples(corpus.arguments):
        title = map_name or tr("{run}: {text}", text=shown_name(corpus.name), run=run_name)
        return PageContents(style, title, Disclosure(_goes(style, title), (tr("The text and the vectors"),)))

    rare = RareWords(corpus)
    places = _shareable_places(style.scene.point_map, space, rare)
    left_out = len(style.scene) - len(places)
    scene = style.scene
    if not np.array_equal(places, np.arange(len(scene))):
        scene = make_scene(_part_of(scene.point_map, places), space)
    shared = make_style(scene, _colouring_of(style.colouring, places, rare), style)
    names = NeutralNames()
    names.of(corpus.name)
    title = rare.masked_name(map_name) if map_name else names.within(run_name)
    stays = [tr("The text and the vectors"), tr("The names of files, and the filters")]
    if left_out:
        template = "{count} of the map's {points}, which occur fewer than {least} times or in fewer than three passages"
        stays.append(tr(template, count=left_out, least=fewest_uses(corpus)))
    return PageContents(shared, title, Disclosure(_goes(shared, title), tuple(stays)))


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


def _part_of(point_map: PointMap, places: Array) -> PointMap:
    if not len(places):
        raise LexiscopeError(
            "Every {point} of this map is so rare that it could give the text away. Map commoner {points}, or say "
            "that the text is public, which on the command line is --public."
        )
    return replace(
        point_map,
        positions=point_map.positions[places],
        regions=point_map.regions[places],
        chosen=point_map.rows[places],
        kept=None if point_map.kept is None else point_map.kept[places],
        graph=None,
    )


def _colouring_of(colouring: Colouring, places: Array, rare: RareWords) -> Colouring:
    shades = colouring.shades[places]
    new_place = np.full(len(colouring.shades), -1)
    new_place[places] = np.arange(len(places))
    leading = new_place[colouring.leading]
    keys = [(shade, _masked_key(key, rare)) for shade, key in colouring.keys if shade in shades]
    title = rare.masked_quotes(colouring.title)
    return replace(colouring, shades=shades, title=title, keys=keys, leading=leading[leading >= 0])


def _masked_key(key: str, rare: RareWords) -> str:
    """Mask the name in a list's key, and keep the size that follows it in brackets."""
    name, bracket, size = key.rpartition(" (")
    return rare.masked_name(name) + bracket + size


def _goes(style: MapStyle, title: str) -> tuple[str, ...]:
    template = "{count} {points}, each with its place, its colour and its {neighbours} nearest neighbours"
    goes = [tr("The title “{title}”", title=title), tr(template, count=len(style.scene), neighbours=NEIGHBOURS)]
    if colouring := style.colouring.title:
        names = [colouring, *(name for _, name in style.colouring.keys)]
        goes.append(tr("The legend: {names}", names=listed(names, len(names))))
    return tuple(goes)
