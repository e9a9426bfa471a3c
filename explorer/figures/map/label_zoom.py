"""The zoom at which each label appears.

A label waits until it has parted from every label that comes before it and would be showing. So
the important ones come first, zooming in only adds labels, and panning changes none. Lengths are in
ems, and a scale is ems for one unit of the map, so the result holds for any size of type.
"""

import numpy as np

from explorer.base.arrays import Array
from explorer.base.kernels import inlined, kernel
from explorer.figures.map.scene import STRETCH

_RELUCTANCE = 1.5  # how many times sooner a label must appear below its dot, to go there
_GAP, _HEIGHT = 0.8, 1.7  # the room between two labels, and the height of one with its dot
_LEVELS = 16  # of scale, each twice the one before, from 1. A label that needs more is never shown


def reveal_scales(positions: Array, widths: Array, order: Array) -> tuple[Array, Array]:
    """Give each label's scale, and whether it goes below its dot, which it does if it appears much sooner there.

    A label of no width never appears.
    """
    order = order[widths[order] > 0]
    points = positions[order] * np.array([STRETCH, 1], np.float32)
    widths = widths[order] + np.float32(_GAP)
    # The widest label sets the size of the search's cells, so a few long ones are taken for shorter. A frame
    # leaves out whatever then overlaps.
    widths = np.minimum(widths, np.sort(widths)[-1 - len(widths) // 20_000 * 200])
    scales = np.empty(len(order), np.float32)
    below = np.empty(len(order), np.int8)
    heads = np.full(1 << (8 * len(order)).bit_length(), -1, np.int32)
    _reveal(points, widths, heads, np.empty(_LEVELS * len(order), np.int32), scales, below)
    all_scales = np.full(len(positions), np.inf, np.float32)
    all_below = np.zeros(len(positions), np.int8)
    all_scales[order] = scales
    all_below[order] = below
    return all_scales, all_below


@inlined
def _parting(across: float, down: float, width: float, drop: int) -> float:
    """Give the scale from which two labels are apart. One's dot is `down` from the other, and it is `drop` lower."""
    if drop and drop * down >= 0:
        return 0.0
    return min(width / (abs(across) + 1e-12), (1 + abs(drop)) * _HEIGHT / (abs(down) + 1e-12))


@inlined
def _slot(level: int, column: float, row: float, slots: int) -> int:
    return (int(np.floor(column)) * 73856093 + int(np.floor(row)) * 19349663 + level * 83492791) & (slots - 1)


@kernel
def _reveal(points: Array, widths: Array, heads: Array, links: Array, scales: Array, below: Array) -> None:
    """Each level has a hashed grid of the labels that show at it, with cells twice as large as a label's reach."""
    widest = 0.0
    for point in range(len(points)):
        widest = max(widest, widths[point])
    for point in range(len(points)):
        x = points[point, 0] / (2 * widest)
        y = points[point, 1] / (4 * _HEIGHT)
        if_above = 1.0
        if_below = 1.0
        level = _LEVELS - 1
        while level >= 0 and min(if_above, if_below * _RELUCTANCE) < (2 << level) * _RELUCTANCE:
            for corner in range(4):
                column = x * (1 << level) + corner % 2 - 0.5
                row = y * (1 << level) + corner // 2 - 0.5
                entry = heads[_slot(level, column, row, len(heads))]
                while entry >= 0:
                    other = entry // _LEVELS
                    across = points[point, 0] - points[other, 0]
                    down = points[point, 1] - points[other, 1]
                    width = (widths[point] + widths[other]) / 2
                    over = _parting(across, down, width, 0 - below[other])
                    under = _parting(across, down, width, 1 - below[other])
                    if_above = max(if_above, over * (over > scales[other]))
                    if_below = max(if_below, under * (under > scales[other]))
                    entry = links[entry]
            level -= 1
        below[point] = if_below * _RELUCTANCE < if_above
        needed = if_below if below[point] else if_above
        scales[point] = needed if needed < 1 << _LEVELS else np.inf
        for level in range(_LEVELS):
            if needed < 2 << level:
                slot = _slot(level, x * (1 << level), y * (1 << level), len(heads))
                links[point * _LEVELS + level] = heads[slot]
                heads[slot] = point * _LEVELS + level
