"""A run's map, for callers that can wait for it. The window takes the same steps one by one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.formats.tables import Cell, write_csv
from explorer.projection.point_map import PointMap
from explorer.projection.region_names import name_regions
from explorer.projection.replay import Replay, lay_out_replay
from explorer.projection.settings import LIVE, UMAP, MapSettings
from explorer.projection.stages import finish_map, judged, settle_map
from explorer.projection.umap_process import UmapProcess
from explorer.runs.run import Run
from explorer.spaces.space import Space, joined_columns


def map_of(
    run: Run, vectors: str | None, settings: Mapping[str, Any], reporter: Reporter, points: str | None = None
) -> PointMap:
    """Map one of a run's spaces. The map is kept with the run, and used again under the same settings."""
    options = MapSettings.from_values(settings)
    layout = options.layout
    has_other_settings = bool(settings.keys() - {"words", "layout"})
    key = run.space_key(points, vectors)
    space = run.space(points, vectors, reporter)
    saved = run.saved_map(key, space)
    fits = (
        saved is not None
        and len(saved) == len(options.rows(space))
        and (saved.stage, layout) in ((layout, layout), (LIVE, UMAP))
        and (
            replace(saved.settings, words=options.words, layout=layout) == options
            or (saved.kept is None and not has_other_settings)
        )
    )
    with UmapProcess() as process:
        if saved and fits:
            point_map = judged(replace(saved, settings=replace(saved.settings, layout=layout)), space, reporter)
        else:
            if layout == UMAP:
                process.start()  # it loads while the neighbours are found
            point_map = settle_map(space, options, reporter)
        try:
            point_map = finish_map(point_map, space, process, reporter)
        except LexiscopeError as error:
            reporter.post(error.message)
    run.maps[key] = point_map
    return point_map


def why_no_replay(run: Run, key: str) -> str:
    """Say why the space of this `space_key` has no replay, or give "" if it has one."""
    if run.snapshots is None:
        return tr("This run has no snapshots of its training. NNLM, RNNLM, CBOW and skip-gram runs record them.")
    if key != run.vector_kind():
        return tr(
            "The snapshots are of one kind of vectors. Choose “{kind}”.", kind=tr(run.vector_kinds[run.vector_kind()])
        )
    return ""


def make_replay(run: Run, point_map: PointMap, reporter: Reporter) -> Replay:
    assert run.snapshots is not None
    last_epoch = max((points[-1][0] for points in run.curves.values() if points), default=0.0)
    return lay_out_replay(run.snapshots, last_epoch, run.vectors.unit, point_map, reporter)


def write_map_csv(point_map: PointMap, space: Space, path: PathLike) -> None:
    names = {region.number: " ".join(region.labels) for region in name_regions(point_map, space)}
    regions = point_map.regions.tolist()
    identities = space.identities(point_map.rows.tolist())
    first = next(iter(identities))
    columns: dict[str, Sequence[Cell]] = {first: identities.pop(first)}
    columns["x"], columns["y"] = point_map.positions.T.tolist()
    if space.counts is not None:
        columns["count"] = point_map.of_mapped(space.counts).tolist()
    columns["region"] = regions
    columns["region_name"] = [names.get(region, "") for region in regions]
    columns["kept"] = [None] * len(point_map) if point_map.kept is None else point_map.kept.tolist()
    columns = joined_columns(columns, identities)
    write_csv(path, list(columns), zip(*columns.values(), strict=True))
