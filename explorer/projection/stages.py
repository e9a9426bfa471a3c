"""How a map comes about: it follows vectors in training, settles on the final ones, and umap-learn finishes it.

A large map settles on a sample, which is its first picture. Our own kernel then lays out every point from there.
It lays out documents and passages too, in one step, since that takes less time than loading umap-learn.
"""

from dataclasses import replace

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.models.task import FOLLOWED_WORDS
from explorer.projection import regions
from explorer.projection.neighbours import graph_of
from explorer.projection.point_map import FEWEST_FOR_UMAP, JUDGED, MOST_FOR_UMAP, Graph, PointMap, aligned
from explorer.projection.settings import LIVE, PCA, UMAP, MapSettings, places_to_keep
from explorer.projection.umap_process import UmapProcess
from explorer.projection.unit_vectors import unit_vectors
from explorer.spaces.space import Space, unit_rows
from explorer.spaces.texts import TextSpace
from explorer.spaces.word_vectors import WordVectors

_FOLLOWED = MapSettings(FOLLOWED_WORDS)
_FOLLOWING_EPOCHS = 30
_FIRST_PICTURE = 10_000  # points
_LANDMARKS = 2500  # points of the first picture, beside which the others start
_IMPORTED_MIN_DISTANCE = 0.3  # with less, a tight class shrinks to a few dots, which hide its wrong labels
_SETTLING_EPOCHS = 300
_SETTLING_STEPS = 1_500_000  # points times epochs. A larger map gets fewer epochs, as it is only umap-learn's start


class LiveMap:
    """Follows vectors as they change, each time going on from the last positions."""

    def __init__(self) -> None:
        self.positions: Array | None = None  # in the layout's own units
        self.latest: PointMap | None = None

    def follow(self, space: Space, reporter: Reporter) -> PointMap:
        from explorer.projection import layout
        from explorer.projection.graph import nearest

        unit = unit_rows(space.matrix[: len(_FOLLOWED.rows(space))])
        graph = nearest(unit, reporter)
        positions = layout.starting_positions(unit, graph, self.positions)
        layout.improve(positions, graph, _FOLLOWING_EPOCHS, reporter)
        level = aligned(positions, self.latest.positions if self.latest else None)
        numbers = regions.follow_regions(level, self.latest.regions if self.latest else None)
        self.positions = positions
        self.latest = PointMap(level, numbers, LIVE, _FOLLOWED)
        return self.latest


def settle_map(
    space: Space,
    settings: MapSettings,
    reporter: Reporter,
    *,
    chosen: Array | None = None,
    live: LiveMap | None = None,
    like: PointMap | None = None,
) -> PointMap:
    """Map the `chosen` rows, or else those that the space offers. For UMAP this gives only the live stage.

    It goes on from a `live` map, or is rotated to lie `like` another map of the same vectors.
    """
    from explorer.projection import layout
    from explorer.projection.graph import neighbours_kept

    rows = settings.rows(space) if chosen is None else chosen[space.usable[chosen]]
    if not len(rows):
        raise LexiscopeError("Every one of these vectors is zero or not finite, so there is nothing to map.")
    earlier = live.latest if live and live.latest else like
    start = live.positions if live else None
    lie_like = earlier.positions if earlier else None
    sampled_from = None
    if len(rows) > MOST_FOR_UMAP and settings.layout != PCA:
        sampled_from = rows
        sample = places_to_keep(space, len(rows), _FIRST_PICTURE)
        rows = rows[sample]
        start = _of_sample(start, sample)
        if not (earlier and np.array_equal(earlier.rows, rows)):
            lie_like = _of_sample(lie_like, sample)
    unit = unit_vectors(space, rows)
    graph = _graph(space, rows, settings, like, reporter)
    stage = PCA if settings.layout == PCA else LIVE
    if settings.layout == PCA:
        positions = layout.principal_components(unit)
    elif isinstance(space, TextSpace) and settings.layout == UMAP and sampled_from is None:
        positions = _lay_out_texts(space, unit[:], graph, settings, reporter)
        stage = UMAP
    else:
        positions = layout.starting_positions(unit[:], graph, start)
        is_final = settings.layout == LIVE and sampled_from is None
        epochs = _SETTLING_EPOCHS if is_final else _SETTLING_STEPS // len(unit)
        layout.improve(positions, graph.first(settings.neighbours), min(_SETTLING_EPOCHS, max(40, epochs)), reporter)
    positions = aligned(positions, lie_like, 1 if settings.layout == PCA else 0.3)
    settled = PointMap(
        positions,
        regions.find_regions(positions, unit),
        stage,
        settings,
        None if chosen is None and _are_first(rows) else rows,
        neighbours_kept(positions, graph, reporter),
        graph,
        sampled_from,
    )
    if sampled_from is not None and settings.layout == LIVE:  # which has no later stage
        return _with_every_point(settled, sampled_from, space, reporter)
    return settled


def _lay_out_texts(space: Space, unit: Array, graph: Graph, settings: MapSettings, reporter: Reporter) -> Array:
    from explorer.projection import layout
    from explorer.projection.large_layout import lay_out

    positions = layout.starting_positions(unit, graph)
    if len(unit) < FEWEST_FOR_UMAP:
        layout.improve(positions, graph, _SETTLING_EPOCHS, reporter)
        return positions
    layout.improve(positions, graph.first(settings.neighbours), _FOLLOWING_EPOCHS, reporter)
    settings = _with_min_distance(settings, len(unit), space)
    settings = replace(settings, neighbours=min(settings.neighbours, len(unit)))
    return lay_out(aligned(positions, None), graph, settings, reporter)


def needs_umap_learn(space: Space, settings: MapSettings) -> bool:
    if settings.layout != UMAP or isinstance(space, TextSpace):
        return False
    return len(settings.rows(space)) <= MOST_FOR_UMAP


def finish_map(draft: PointMap, space: Space, process: UmapProcess, reporter: Reporter) -> PointMap:
    """Lay out the points by UMAP, all of them if the draft has a sample, and rotate the map to lie like the draft."""
    from explorer.projection.graph import neighbours_kept

    if draft.finished:
        return draft
    rows = draft.rows if draft.sampled_from is None else draft.sampled_from
    if len(rows) > MOST_FOR_UMAP:
        return _with_every_point(draft, rows, space, reporter).named_like(draft)
    graph = _graph(space, rows, draft.settings, draft, reporter)
    settings = _with_min_distance(draft.settings, len(rows), space)
    positions = process.project(*graph.first(settings.neighbours), draft.positions, settings, reporter)
    lost = ~np.isfinite(positions).all(1)  # umap-learn gives NaN for a point that it finds no place for
    positions[lost] = np.nan_to_num(positions[graph.neighbours[lost, 1:]], posinf=0, neginf=0).mean(1)
    positions = aligned(positions, draft.positions)
    kept = neighbours_kept(positions, graph, reporter)
    numbers = regions.find_regions(positions, unit_vectors(space, rows))
    return replace(draft, positions=positions, regions=numbers, stage=UMAP, kept=kept).named_like(draft)


def _with_min_distance(settings: MapSettings, points: int, space: Space) -> MapSettings:
    """Choose an automatic minimum distance. The fewer the points, the more room each has for its label."""
    if settings.min_distance is not None:
        return settings
    least = 0 if isinstance(space, WordVectors) else _IMPORTED_MIN_DISTANCE
    return replace(settings, min_distance=float(np.interp(np.log(points), np.log([150, 2000]), [0.9, least])))


def _with_every_point(draft: PointMap, rows: Array, space: Space, reporter: Reporter) -> PointMap:
    """Start each of the rows beside the most similar landmark of the draft, and lay them all out."""
    from explorer.projection.graph import neighbours_kept
    from explorer.projection.large_layout import lay_out
    from explorer.projection.search import Best, closest

    settings = draft.settings
    graph = _graph(space, rows, settings, None, reporter)
    unit = unit_vectors(space, rows)
    landmarks = np.random.default_rng(0).permutation(len(draft))[:_LANDMARKS]
    placing = Message("Placing every {point}")
    beside = closest(unit, space.unit_of(draft.rows[landmarks]), Best(len(rows), 1), reporter, placing).candidates
    start = draft.positions[landmarks[beside[:, 0]]]
    positions = aligned(lay_out(start, graph, settings, reporter), start)
    is_whole = _are_first(rows) and np.array_equal(rows, settings.rows(space))
    kept = neighbours_kept(positions, graph, reporter)
    return PointMap(
        positions,
        regions.find_regions(positions, unit),
        settings.layout,
        settings,
        None if is_whole else rows,
        kept,
        graph,
    )


def judged(point_map: PointMap, space: Space, reporter: Reporter) -> PointMap:
    """Count the neighbours that a map keeps, if that isn't known, as in a workspace of version 1."""
    from explorer.projection.graph import neighbours_kept

    if point_map.kept is not None:
        return point_map
    graph = graph_of(space, point_map.rows, JUDGED + 1, reporter)
    return replace(point_map, kept=neighbours_kept(point_map.positions, graph, reporter), graph=graph)


def _graph(space: Space, rows: Array, settings: MapSettings, known: PointMap | None, reporter: Reporter) -> Graph:
    count = min(len(rows), max(JUDGED + 1, settings.neighbours))
    if known and known.graph and np.array_equal(known.rows, rows) and known.graph.neighbours.shape[1] >= count:
        return known.graph
    return graph_of(space, rows, count, reporter)


def _are_first(rows: Array) -> bool:
    return np.array_equal(rows, np.arange(len(rows)))


def _of_sample(positions: Array | None, sample: Array) -> Array | None:
    """Turn the positions of a map's first points into those of the first points of a sample of its places."""
    if positions is None or sample[0] >= len(positions):
        return None
    return np.asarray(positions[sample[sample < len(positions)]])
