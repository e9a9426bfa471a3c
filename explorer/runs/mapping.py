"""A run's map, for callers that can wait for it. The window takes the same steps one by one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.formats.tables import write_csv
from explorer.projection.point_map import PointMap
from explorer.projection.regions import name_regions
from explorer.projection.replay import Replay, lay_out_replay
from explorer.projection.settings import LIVE, UMAP, MapSettings
from explorer.projection.stages import finish_map, judged, settle_map
from explorer.projection.umap_process import UmapProcess
from explorer.runs.run import Run
from explorer.spaces.word_vectors import WordVectors


def map_of(run: Run, vectors: str | None, settings: Mapping[str, Any], reporter: Reporter) -> PointMap:
    """It is kept with the run, and reused."""
    options = MapSettings.from_values(settings)
    words, layout = options.words, options.layout
    has_other_settings = bool(settings.keys() - {"words", "layout"})
    kind = run.vector_kind(vectors)
    found = run.vectors_of(vectors, reporter=reporter)
    saved = run.maps.get(kind)
    fits = (
        saved is not None
        and len(saved) == options.size(found.vocabulary)
        and (saved.stage, layout) in ((layout, layout), (LIVE, UMAP))
        and (
            replace(saved.settings, words=words, layout=layout) == options
            or (saved.kept is None and not has_other_settings)
        )
    )
    with UmapProcess() as process:
        if saved and fits:
            point_map = judged(replace(saved, settings=replace(saved.settings, layout=layout)), found, reporter)
        else:
            if layout == UMAP:
                process.start()  # it loads while the neighbours are found
            point_map = settle_map(found, options, reporter)
        try:
            point_map = finish_map(point_map, found, process, reporter)
        except LexiscopeError as error:
            reporter.post(error.message)
    run.maps[kind] = point_map
    return point_map


def why_no_replay(run: Run, kind: str) -> str:
    if run.snapshots is None:
        return tr("This run has no snapshots of its training. NNLM, RNNLM, CBOW and skip-gram runs record them.")
    if kind != run.vector_kind():
        return tr(
            "The snapshots are of one kind of vectors. Choose “{kind}”.", kind=tr(run.vector_kinds[run.vector_kind()])
        )
    return ""


def make_replay(run: Run, point_map: PointMap, reporter: Reporter) -> Replay:
    assert run.snapshots is not None
    last_epoch = max((points[-1][0] for points in run.curves.values() if points), default=0.0)
    return lay_out_replay(run.snapshots, last_epoch, run.vectors.unit, point_map, reporter)


def write_map_csv(point_map: PointMap, vectors: WordVectors, path: PathLike) -> None:
    names = {region.number: " ".join(region.words) for region in name_regions(point_map, vectors.titled)}
    regions = point_map.regions.tolist()
    identities = vectors.vocabulary.identities(point_map.rows.tolist())
    columns = (
        identities.pop("word"),
        *point_map.positions.T.tolist(),
        point_map.of_mapped(vectors.vocabulary.counts).tolist(),
        regions,
        [names[region] for region in regions],
        [None] * len(point_map) if point_map.kept is None else point_map.kept.tolist(),
    )
    named = dict(zip(("word", "x", "y", "count", "region", "region_name", "kept"), columns, strict=True))
    named |= identities
    write_csv(path, list(named), zip(*named.values(), strict=True))
