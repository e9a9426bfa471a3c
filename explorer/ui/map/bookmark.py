"""A view of the map as text, for a tour.

The view is tied to a point and measured against the whole map, so that it shows the same in a window of any size,
and after the map has been laid out again. A map of isolated points isn't saved with its run, so it goes along whole.
"""

import base64
import json
from dataclasses import asdict
from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.figures.map.camera import Camera
from explorer.projection.point_map import PointMap
from explorer.projection.regions import REGIONS
from explorer.projection.settings import LIVE, PCA, UMAP, MapSettings
from explorer.spaces.space import Space
from explorer.spaces.word_lists import match_words
from explorer.tables.conditions import SIGNS, Among, Condition
from explorer.tables.intervals import Bound
from explorer.ui.map.canvas import MOST_ZOOM, MapCanvas
from explorer.ui.state.panel_state import State, number
from explorer.ui.state.selection import Conditions

_MOST_NAMED = 10_000  # rows
_FARTHEST = 1000.0  # on a map whose points lie at a mean square distance of 1


def view_of(canvas: MapCanvas) -> dict[str, str]:
    if canvas.painter is None or canvas.aim is None:
        return {}
    scene = canvas.painter.scene
    offsets = np.array([canvas.aim.x, canvas.aim.y]) - scene.point_map.positions
    place = canvas.marks[0].place if canvas.marks and canvas.shows(canvas.marks[0]) else None
    anchor = scene.mark(int(np.linalg.norm(offsets, axis=1).argmin()) if place is None else place)
    across, down = offsets[anchor.place].tolist()
    zoom = canvas.aim.scale / canvas.fitting().scale
    view = {"anchor": anchor.label, "across": f"{across:.7g}", "down": f"{down:.7g}", "zoom": f"{zoom:.7g}"}
    is_unique = len(scene.measured) == len(scene) and scene.labels.count(anchor.label) == 1
    return view if is_unique else view | {"anchor_row": str(anchor.row)}


def camera_for(state: State, canvas: MapCanvas) -> Camera | None:
    """Read a view back. If the point that it was tied to is gone, give None, which shows the whole map."""
    if canvas.painter is None or "anchor" not in state:
        return None
    scene = canvas.painter.scene
    place = scene.point_map.place_of(int(number(state, "anchor_row", 0, 2**62, 0)))
    if place is None or scene.labels[place] != state["anchor"]:
        place = next((each for each in scene.measured.tolist() if scene.labels[each] == state["anchor"]), None)
    if place is None:
        return None
    x, y = scene.mark(place).position
    across, down = (number(state, key, -_FARTHEST, _FARTHEST, 0) for key in ("across", "down"))
    return Camera(x + across, y + down, number(state, "zoom", 0.5, MOST_ZOOM, 1) * canvas.fitting().scale)


def written_rows(rows: Array, space: Space) -> str:
    """Write rows by their names, which find them in another run too. Very many are written as a bit for each row."""
    if len(rows) <= _MOST_NAMED:
        return json.dumps([space.name(row) for row in rows.tolist()], ensure_ascii=False)
    chosen = np.zeros(len(space), bool)
    chosen[rows] = True
    return json.dumps({"rows": len(space), "bits": base64.b64encode(np.packbits(chosen).tobytes()).decode()})


def read_rows(text: str, space: Space) -> Array:
    try:
        record = json.loads(text)
        if not isinstance(record, dict):
            return np.array(match_words([str(name) for name in record], space)[0], np.int64)
        if record["rows"] == len(space):
            bits = np.frombuffer(base64.b64decode(record["bits"]), np.uint8)
            return np.flatnonzero(np.unpackbits(bits)[: len(space)])
    except (ValueError, TypeError, KeyError, RecursionError):
        pass
    return np.empty(0, np.int64)


def written_conditions(conditions: Conditions) -> str:
    return json.dumps([asdict(each) for each in conditions], ensure_ascii=False)


def read_conditions(text: str) -> Conditions:
    try:
        return tuple(map(_read_condition, json.loads(text)))
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return ()


def _read_condition(record: dict[str, Any]) -> Condition | Among:
    if "cells" in record:
        return Among(str(record["column"]), tuple(map(str, record["cells"])), bool(record["negated"]))
    if record["sign"] not in SIGNS:
        raise ValueError("there is no such sign")
    fields = str(record["column"]), record["sign"], str(record["operand"])
    return Bound(*fields, float(record["edge"])) if "edge" in record else Condition(*fields)


def written_map(point_map: PointMap, space: Space) -> str:
    columns = point_map.rows.tolist(), point_map.positions.tolist(), point_map.regions.tolist()
    places = {space.name(row): [x, y, region] for row, (x, y), region in zip(*columns, strict=True)}
    return json.dumps({"stage": point_map.stage, "places": places}, ensure_ascii=False)


def read_map(text: str, space: Space) -> PointMap | None:
    """Read a map back, with those of its points that this space has."""
    try:
        record = json.loads(text)
        known = {space.row_with_name(name): place for name, place in record["places"].items()}
        known.pop(None, None)
        places = np.array(list(known.values()), np.float64).reshape(len(known), 3)
        stage = record["stage"] if record["stage"] in (UMAP, PCA) else LIVE
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        return None
    if not known or not (np.abs(places) < _FARTHEST).all():
        return None
    regions = np.clip(places[:, 2], 0, REGIONS - 1).astype(np.uint8)
    return PointMap(places[:, :2].astype(np.float32), regions, stage, MapSettings(layout=stage), np.array(list(known)))
