"""Returning to an earlier view of the map: by Back and Forward as in a browser, or to a state that a tour saved."""

from dataclasses import dataclass

from explorer.figures.map.camera import Camera
from explorer.figures.map.style import MapStyle
from explorer.ui.map import bookmark
from explorer.ui.map.canvas import MapCanvas
from explorer.ui.state.app import App
from explorer.ui.state.maps import MapState
from explorer.ui.state.panel_state import State
from explorer.workspace.tours import NEAR_WORD

_LONGEST = 100


@dataclass
class Stop:
    shown: MapState
    selected: str | None
    aim: Camera | None = None  # the view as it was left


class Trail:
    def __init__(self, first: Stop) -> None:
        self._stops = [first]
        self._place = 0

    @property
    def here(self) -> Stop:
        return self._stops[self._place]

    def visit(self, stop: Stop) -> None:
        self._stops = [*self._stops[: self._place + 1], stop][-_LONGEST:]
        self._place = len(self._stops) - 1

    def can_go(self, steps: int) -> bool:
        return 0 <= self._place + steps < len(self._stops)

    def go(self, steps: int) -> None:
        self._place += steps


class Revisit:
    """Restores a saved state a stage at a time, since the space, the map and the colours each come from a worker."""

    def __init__(self, app: App, canvas: MapCanvas) -> None:
        self._app = app
        self._canvas = canvas
        self.wanted: State = {}  # what is still to be shown
        app.runs.chosen.connect(self._give_up)
        canvas.explored.connect(self._give_up)

    def _give_up(self) -> None:
        self.wanted = {}

    def state(self) -> dict[str, str]:
        maps = self._app.maps
        view = self._app.view
        selection = self._app.selection
        space = view.space
        found = bookmark.view_of(self._canvas)
        if space is not None and maps.scene and maps.shown is not maps.whole:
            found |= {"name": maps.shown.name, "isolated": bookmark.written_map(maps.scene.point_map, space)}
        if space is not None and len(selection.rows):
            found["lassoed"] = bookmark.written_rows(selection.rows, space)
        if selection.conditions:
            found["filter"] = bookmark.written_conditions(selection.conditions)
        if view.points:
            found["points"] = view.points
        if view.selected and not view.word:  # the step itself keeps a word
            found["point"] = view.selected
        return found | ({"replay": "yes"} if self._app.replayer.opened else {})

    def restore(self, state: State) -> None:
        maps = self._app.maps
        self.wanted = {"view": "", **state}  # never empty
        self._app.replayer.close()
        self._app.selection.clear_filter()
        self._show_points(state.get("points"))
        if maps.shown is not maps.whole:
            maps.show(maps.whole)
        maps.accept_offer()  # which is the map that gets saved

    def _show_points(self, points: str | None) -> None:
        view = self._app.view
        if view.run is not None:
            default = next(iter(view.run.spaces), None)
            wanted = points if points in view.run.spaces else default
            if wanted != (view.points or default):
                view.choose_points(wanted)

    def arrive(self, style: MapStyle) -> bool:
        """Go on, now that `style` is on the canvas. Tell whether the view is to fly to the selected point."""
        maps = self._app.maps
        space = self._app.view.space
        state = self.wanted
        if not state or space is None or style.scene is not maps.scene:
            return False
        if isolated := bookmark.read_map(state.get("isolated", ""), space):
            self.wanted = {**state, "isolated": ""}
            maps.adopt(state.get("name", "")[:80], isolated)
            return False
        self._give_up()
        maps.note_exploring()
        self._app.selection.choose(bookmark.read_rows(state.get("lassoed", ""), space))
        self._app.selection.set_filter(bookmark.read_conditions(state.get("filter", "")))
        if (row := space.row_with_name(state.get("point", ""))) is not None:
            self._app.view.select_row(row)
        if state.get("replay"):
            self._app.replayer.open()
        if state["view"] == NEAR_WORD and self._app.view.row is not None:
            return True
        self._canvas.glide_to(bookmark.camera_for(state, self._canvas))
        return False
