"""Which part of a map is in view."""

from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QPointF, QSize

from explorer.base.arrays import Array
from explorer.figures.map.scene import STRETCH


@dataclass(frozen=True)
class Camera:
    x: float  # the map's point at the middle of the view
    y: float
    scale: float  # pixels for one unit of the map, downwards

    @classmethod
    def fitting(cls, bounds: Array, size: QSize) -> "Camera":
        room = np.array([max(size.width() - 90, 40) / STRETCH, max(size.height() - 40, 40)])
        scale = float((room / np.maximum(bounds[1] - bounds[0], 0.2)).min())
        x, y = bounds.mean(0).tolist()
        return cls(x, y - 7 / scale, scale)

    def to_screen(self, positions: Array, size: QSize) -> Array:
        screen = np.array(positions, np.float32, order="C")
        pairs = screen.view(np.complex64)  # numpy is slow on rows of 2
        pairs -= np.complex64(self.x, self.y)
        screen *= np.float32(self.scale)
        screen[:, 0] *= np.float32(STRETCH)
        pairs += np.complex64(size.width() / 2, size.height() / 2)
        return screen

    def point(self, x: float, y: float, size: QSize) -> QPointF:
        return QPointF(
            (x - self.x) * self.scale * STRETCH + size.width() / 2, (y - self.y) * self.scale + size.height() / 2
        )

    def moved(self, pixels: QPointF) -> "Camera":
        return replace(self, x=self.x + pixels.x() / self.scale / STRETCH, y=self.y + pixels.y() / self.scale)

    def towards(self, end: "Camera", share: float) -> "Camera":
        """Go a share of the way. The view's height changes evenly, which keeps the point that is zoomed into still."""
        first, last = (np.array([each.x, each.y, 1 / each.scale]) for each in (self, end))
        x, y, height = (first + share * (last - first)).tolist()
        return Camera(x, y, 1 / height)
