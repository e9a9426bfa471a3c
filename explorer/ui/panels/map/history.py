"""Back and forward, as in a browser."""

from dataclasses import dataclass

from explorer.figures.map.camera import Camera
from explorer.ui.state.maps import MapState

_LONGEST = 100


@dataclass
class Stop:
    shown: MapState
    word: str | None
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
