"""Brings the map back to a saved state, a stage at a time, since vectors, map and colours each come from a worker."""

import numpy as np

from explorer.figures.map.style import MapStyle
from explorer.ui.map import bookmark
from explorer.ui.map.canvas import MapCanvas
from explorer.ui.panels.map.bars import GroupBar
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.workspace.tours import NEAR_WORD


class Revisit:
    def __init__(self, app: App, canvas: MapCanvas, group: GroupBar) -> None:
        self._app, self._canvas, self._group = app, canvas, group
        self.wanted: State = {}  # what is still to be shown
        app.runs.chosen.connect(self._give_up)
        canvas.explored.connect(self._give_up)

    def _give_up(self) -> None:
        self.wanted = {}

    def state(self) -> dict[str, str]:
        maps, vectors = self._app.maps, self._app.view.vectors
        found = bookmark.view_of(self._canvas, self._app.view.word)
        if vectors is not None and maps.scene and maps.shown is not maps.whole:
            found |= {"name": maps.shown.name, "isolated": bookmark.written_map(maps.scene.point_map, vectors)}
        if vectors is not None and self._group.rows is not None:
            found["lassoed"] = bookmark.written_rows(self._group.rows, vectors)
        return found | ({"replay": "yes"} if self._app.replayer.opened else {})

    def restore(self, state: State) -> None:
        maps = self._app.maps
        self.wanted = {"view": "", **state}  # never empty
        self._app.replayer.close()
        if maps.shown is not maps.whole:
            maps.show(maps.whole)
        maps.accept_offer()  # which is the map that gets saved

    def arrive(self, style: MapStyle) -> bool:
        """Go on, now that `style` is on the canvas. True if the view is to fly to the selected word."""
        maps, vectors, state = self._app.maps, self._app.view.vectors, self.wanted
        if not state or vectors is None or style.scene is not maps.scene:
            return False
        if isolated := bookmark.read_map(state.get("isolated", ""), vectors):
            self.wanted = {**state, "isolated": ""}
            maps.adopt(state.get("name", "")[:80], isolated)
            return False
        self._give_up()
        maps.note_exploring()
        if rows := bookmark.read_rows(state.get("lassoed", ""), vectors):
            self._group.hold(np.array(rows), [vectors.words[row] for row in rows])
        if state.get("replay"):
            self._app.replayer.open()
        word = self._app.view.word
        if state["view"] == NEAR_WORD and word is not None and word in vectors:
            return True
        self._canvas.glide_to(bookmark.camera_for(state, self._canvas))
        return False
