"""How a map comes about: it follows vectors in training, settles on the final ones, and umap-learn finishes it."""

from dataclasses import replace

import numpy as np

from explorer.base.arrays import Array
from explorer.base.reporter import Reporter
from explorer.projection import regions
from explorer.projection.point_map import JUDGED, Graph, PointMap, aligned
from explorer.projection.settings import FOLLOWED_WORDS, LIVE, PCA, UMAP, MapSettings
from explorer.projection.umap_process import UmapProcess
from explorer.spaces.space import Space, unit_rows

_FOLLOWED = MapSettings(FOLLOWED_WORDS)
_FOLLOWING_EPOCHS = 30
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

    rows = settings.rows(space) if chosen is None else chosen
    are_first_rows = chosen is None and rows.max() == len(rows) - 1
    unit = space.unit_of(slice(len(rows)) if are_first_rows else rows)
    graph = _graph(unit, settings, like, reporter)
    if settings.layout == PCA:
        positions = layout.principal_components(unit)
    else:
        positions = layout.starting_positions(unit, graph, live.positions if live else None)
        epochs = _SETTLING_EPOCHS if settings.layout == LIVE else _SETTLING_STEPS // len(unit)
        layout.improve(positions, graph.first(settings.neighbours), min(_SETTLING_EPOCHS, max(40, epochs)), reporter)
    earlier = live.latest if live and live.latest else like
    positions = aligned(positions, earlier.positions if earlier else None, 1 if settings.layout == PCA else 0.3)
    return PointMap(
        positions,
        regions.find_regions(positions, unit),
        PCA if settings.layout == PCA else LIVE,
        settings,
        None if are_first_rows else rows,
        neighbours_kept(positions, graph, reporter),
        graph,
    )


def finish_map(draft: PointMap, space: Space, process: UmapProcess, reporter: Reporter) -> PointMap:
    """Have umap-learn map the same points, and rotate its map to lie like the live one."""
    from explorer.projection.graph import neighbours_kept

    if draft.finished:
        return draft
    unit = draft.unit_vectors(space)
    graph = _graph(unit, draft.settings, draft, reporter)
    positions = process.project(*graph.first(draft.settings.neighbours), draft.positions, draft.settings, reporter)
    lost = ~np.isfinite(positions).all(1)  # umap-learn gives NaN for a point that it finds no place for
    positions[lost] = np.nan_to_num(positions[graph.neighbours[lost, 1:]], posinf=0, neginf=0).mean(1)
    positions = aligned(positions, draft.positions)
    kept = neighbours_kept(positions, graph, reporter)
    return replace(draft, positions=positions, regions=regions.find_regions(positions, unit), stage=UMAP, kept=kept)


def judged(point_map: PointMap, space: Space, reporter: Reporter) -> PointMap:
    """Count the neighbours that a map keeps, if that isn't known, as in a workspace of version 1."""
    from explorer.projection.graph import nearest, neighbours_kept

    if point_map.kept is not None:
        return point_map
    graph = nearest(point_map.unit_vectors(space), reporter)
    return replace(point_map, kept=neighbours_kept(point_map.positions, graph, reporter), graph=graph)


def _graph(unit: Array, settings: MapSettings, known: PointMap | None, reporter: Reporter) -> Graph:
    from explorer.projection.graph import nearest

    count = min(len(unit), max(JUDGED + 1, settings.neighbours))
    if known and known.graph and len(known) == len(unit) and known.graph.neighbours.shape[1] >= count:
        return known.graph
    return nearest(unit, reporter, count)
