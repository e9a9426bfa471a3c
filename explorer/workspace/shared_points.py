"""What a shared copy keeps of imported points: the vectors, the map, and the columns that sort rows into classes."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from explorer.base.messages import tr
from explorer.models.imported_points import ImportedPoints
from explorer.projection.point_map import PointMap
from explorer.projection.settings import MapSettings
from explorer.questions.shareable import plain_settings
from explorer.runs.points import run_of_points
from explorer.runs.run import Run
from explorer.tables.column import CATEGORIES, NUMBERS, Column
from explorer.tables.table import Table
from explorer.text.shareable import FEWEST_USES

_MOST_CLASSES = 100
_LONGEST_CLASS = 40  # characters. A longer cell is a text, however often it recurs
_LEAST_SHARE = 0.8  # of a column's filled cells that must be classes, for it to go


def shared_points(run: Run, name: str) -> Run:
    assert isinstance(run.trained, ImportedPoints)
    columns = [_classes_of(column) for column in run.trained.table]
    table = Table(tuple(column for column in columns if column is not None), len(run.trained.table))
    label_column = run.label_column if run.label_column in table.names else None
    shared = run_of_points(run.trained.matrix, table, label_column, name)
    return replace(shared, id=run.id, maps={key: _shared_map(point_map) for key, point_map in run.maps.items()})


def _classes_of(column: Column) -> Column | None:
    """Make a column anew from the short values that several rows have, or give None if it isn't one of classes."""
    if column.kind not in (CATEGORIES, NUMBERS) or column.is_id:
        return None
    common = np.flatnonzero(column.has_value & (column.counts >= FEWEST_USES))
    if len(common) > _MOST_CLASSES:
        return None
    places = [place for place in common.tolist() if len(column.written[place]) <= _LONGEST_CLASS]
    if not places or column.counts[places].sum() < _LEAST_SHARE * column.counts[column.has_value].sum():
        return None
    new_codes = np.zeros(len(column.written), np.int32)
    new_codes[places] = np.arange(1, len(places) + 1)
    written = ["", *(column.written[place] for place in places)]
    return Column(column.name, written, new_codes[column.codes], column.settled_rules)


def _shared_map(point_map: PointMap) -> PointMap:
    settings = MapSettings.from_values(plain_settings(MapSettings, point_map.settings.values()))
    return PointMap(point_map.positions, point_map.regions, point_map.stage, settings, point_map.chosen, point_map.kept)


def what_goes(original: Run, shared: Run) -> Iterator[str]:
    space = shared.space()
    yield tr(
        "Of “{name}”, renamed “{new_name}”: all {count} vectors and their map. Someone who has the model that made "
        "them can work out much of what they were made from.",
        name=original.name,
        new_name=shared.name,
        count=len(space),
    )
    for column in space.table:
        template = "Its column “{column}”, with the values that at least {least} rows have: {values}."
        yield tr(template, column=column.name, least=FEWEST_USES, values=", ".join(column.written[1:]))


def what_stays(original: Run, shared: Run) -> Iterator[str]:
    left = [name for name in original.space().own_table.names if name not in shared.space().table.names]
    template = "Of “{name}”: the names of its files, all rarer values, and these columns: {columns}."
    yield tr(template, name=original.name, columns=", ".join(left) or "–")
