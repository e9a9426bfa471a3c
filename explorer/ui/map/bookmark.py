"""A view of the map as text, for a tour.

The view is tied to a word and measured against the whole map, so that it shows the same words in a window of any size,
and after the map has been laid out again. A map of isolated words isn't saved with its run, so it goes along whole.
"""

import json

import numpy as np

from explorer.base.arrays import Array
from explorer.figures.map.camera import Camera
from explorer.projection.point_map import PointMap
from explorer.projection.regions import REGIONS
from explorer.projection.settings import LIVE, PCA, UMAP, MapSettings
from explorer.spaces.word_lists import match_words
from explorer.spaces.word_vectors import WordVectors
from explorer.ui.map.canvas import MOST_ZOOM, MapCanvas
from explorer.ui.state.panel_state import State, number

_FARTHEST = 1000.0  # on a map whose words lie at a mean square distance of 1


def view_of(canvas: MapCanvas, word: str | None) -> dict[str, str]:
    if canvas.painter is None or canvas.aim is None:
        return {}
    scene, aim = canvas.painter.scene, canvas.aim
    offsets = np.array([aim.x, aim.y]) - scene.point_map.positions
    in_view = word in scene.labels and canvas.marks and canvas.shows(canvas.marks[0])
    place = scene.labels.index(word) if in_view else int(np.linalg.norm(offsets, axis=1).argmin())
    across, down = offsets[place].tolist()
    zoom = aim.scale / canvas.fitting().scale
    return {"anchor": scene.labels[place], "across": f"{across:.7g}", "down": f"{down:.7g}", "zoom": f"{zoom:.7g}"}


def camera_for(state: State, canvas: MapCanvas) -> Camera | None:
    """None, for the whole map, if the word that it was tied to is gone."""
    if canvas.painter is None or state.get("anchor") not in (scene := canvas.painter.scene).labels:
        return None
    x, y = scene.point_map.positions[scene.labels.index(state["anchor"])].tolist()
    across, down = (number(state, key, -_FARTHEST, _FARTHEST, 0) for key in ("across", "down"))
    return Camera(x + across, y + down, number(state, "zoom", 0.5, MOST_ZOOM, 1) * canvas.fitting().scale)


def written_rows(rows: Array, vectors: WordVectors) -> str:
    return json.dumps([vectors.words[row] for row in rows.tolist()], ensure_ascii=False)


def read_rows(text: str, vectors: WordVectors) -> list[int]:
    try:
        return match_words([str(word) for word in json.loads(text)], vectors.vocabulary)[0]
    except (ValueError, TypeError, RecursionError):
        return []


def written_map(point_map: PointMap, vectors: WordVectors) -> str:
    columns = point_map.rows.tolist(), point_map.positions.tolist(), point_map.regions.tolist()
    places = {vectors.words[row]: [x, y, region] for row, (x, y), region in zip(*columns, strict=True)}
    return json.dumps({"stage": point_map.stage, "places": places}, ensure_ascii=False)


def read_map(text: str, vectors: WordVectors) -> PointMap | None:
    """Of those of its words that these vectors have."""
    try:
        record = json.loads(text)
        known = {word: place for word, place in record["places"].items() if word in vectors.vocabulary.index}
        places = np.array(list(known.values()), np.float64).reshape(len(known), 3)
        stage = record["stage"] if record["stage"] in (UMAP, PCA) else LIVE
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        return None
    if not known or not (np.abs(places) < _FARTHEST).all():
        return None
    rows = np.array([vectors.vocabulary.index[word] for word in known])
    regions = np.clip(places[:, 2], 0, REGIONS - 1).astype(np.uint8)
    return PointMap(places[:, :2].astype(np.float32), regions, stage, MapSettings(layout=stage), rows)
