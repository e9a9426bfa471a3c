"""The compiled half of a frame: choosing labels, and drawing every dot straight into pixels.

Qt takes a tenth of a second to draw 100,000 round dots. Screen positions are (points, 2) float32.
"""

import math

import numpy as np

from explorer.base.arrays import Array
from explorer.base.kernels import inlined, kernel

CELL = 3  # pixels: the side of a square of the grid that records where labels lie
UNDER_LABEL = 0.22  # of a dot's opacity
FULL_WEIGHT = 32  # of a dot in a pile. A faint one weighs 1, so that a crowd of those hides no other
_SLACK = 0.5  # pixels: two labels at one dot, above and below, touch


@kernel
def choose_labels(
    screen: Array,
    widths: Array,
    height: float,
    below: Array,
    due: Array,
    boxes: Array,
    fixed: int,
    taken: Array,
    chosen: Array,
) -> int:
    """Fill `chosen` with those of the `due` points whose labels are in view and overlap nothing.

    A label is centred just above its dot, or `below` it. `boxes` has rows of left, top, right and bottom: first
    the `fixed` ones that are in the way, then the labels'. They are all marked in `taken`.
    """
    count = fixed
    for turn in range(len(due)):
        point = due[turn]
        x = screen[point, 0]
        y = screen[point, 1] + height * below[point]
        half = widths[point] / 2
        free = -half < x < taken.shape[1] * CELL + half and 0 < y < taken.shape[0] * CELL + height
        for other in range(count if free else 0):
            box = boxes[other]
            free &= x + half <= box[0] or y - _SLACK <= box[1] or x - half >= box[2] or y - height + _SLACK >= box[3]
        if free and count < len(boxes):
            boxes[count, 0] = x - half
            boxes[count, 1] = y - height
            boxes[count, 2] = x + half
            boxes[count, 3] = y
            chosen[count - fixed] = point
            count += 1
    for other in range(count):
        box = boxes[other]
        for row in range(max(0, int(box[1] / CELL) + 1), min(taken.shape[0], int(box[3] / CELL))):
            for column in range(max(0, int(box[0] / CELL)), min(taken.shape[1], int(box[2] / CELL) + 1)):
                taken[row, column] = 1
    return count - fixed


@inlined
def _blended(old: int, colour: int, ink: int) -> int:
    """Blend a colour into a pixel, with `ink` out of 256. Red and blue are mixed in one multiplication."""
    mixed = ((old & 0xFF00FF) * (256 - ink) + (colour & 0xFF00FF) * ink) & 0xFF00FF00
    mixed |= ((old & 0xFF00) * (256 - ink) + (colour & 0xFF00) * ink) & 0xFF0000
    return 0xFF000000 | mixed >> 8


@kernel
def draw_dots(
    screen: Array, colours: Array, radius: float, opacity: float, taken: Array, ratio: float, pixels: Array
) -> None:
    """Blend a disc of 0xAARRGGBB for each point into `pixels`. One that lies under a label is faint."""
    rows, columns = pixels.shape
    reach = radius * ratio + 0.5
    tiny = reach < 1.25  # one pixel with the same amount of ink, which is several times quicker
    for point in range(len(screen) - 1, -1, -1):  # the first rows on top
        x = screen[point, 0] * ratio
        y = screen[point, 1] * ratio
        if not (-reach < x < columns + reach and -reach < y < rows + reach):
            continue
        row = int(screen[point, 1] / CELL)
        column = int(screen[point, 0] / CELL)
        covered = 0 <= row < taken.shape[0] and 0 <= column < taken.shape[1] and taken[row, column]
        strength = (colours[point] >> 24) * opacity * (UNDER_LABEL if covered else 1.0)
        if tiny:
            if 0 <= x < columns and 0 <= y < rows:
                ink = int(min(256, strength * reach**3))
                pixels[int(y), int(x)] = _blended(pixels[int(y), int(x)], colours[point], ink)
            continue
        for row in range(max(0, int(y - reach + 0.5)), min(rows, int(y + reach + 0.5))):
            for column in range(max(0, int(x - reach + 0.5)), min(columns, int(x + reach + 0.5))):
                inside = reach - math.sqrt((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2)
                ink = int(strength * min(1.0, max(0.0, inside)))
                pixels[row, column] = _blended(pixels[row, column], colours[point], ink)


@kernel
def pile_dots(positions: Array, view: Array, colours: Array, piles: Array) -> None:
    """Add each point to its pixel of `piles`, which holds weighted sums of red, green and blue, and the weight.

    The `view` has the pixel of the map's origin, and then the pixels to a unit across and down.
    """
    rows, columns, _ = piles.shape
    origin_x, origin_y, across, down = view[0], view[1], view[2], view[3]
    for point in range(len(positions)):
        x = origin_x + across * positions[point, 0]
        y = origin_y + down * positions[point, 1]
        if 0 <= x < columns and 0 <= y < rows:
            colour = colours[point]
            weight = FULL_WEIGHT if colour >> 24 == 0xFF else 1
            pile = piles[np.uint32(y), np.uint32(x)]
            pile[0] += np.float32(weight * (colour >> 16 & 0xFF))
            pile[1] += np.float32(weight * (colour >> 8 & 0xFF))
            pile[2] += np.float32(weight * (colour & 0xFF))
            pile[3] += np.float32(weight)


@kernel
def draw_piles(piles: Array, inks: Array, taken: Array, pixels: Array) -> None:
    """Blend the mean colour of each pile into its pixel, with the ink for its weight, and empty the pile."""
    for row in range(len(piles)):
        for column in range(piles.shape[1]):
            pile = piles[row, column]
            if pile[3] == 0:
                continue
            colour = 0
            for channel in range(3):
                colour = colour << 8 | min(0xFF, int(pile[channel] / pile[3]))
                pile[channel] = 0
            ink = inks[min(int(pile[3]), len(inks) - 1)]
            if taken[row // CELL, column // CELL]:
                ink *= UNDER_LABEL
            pixels[row, column] = _blended(pixels[row, column], colour, int(ink))
            pile[3] = 0


@kernel
def find_in_view(screen: Array, shown: Array, width: int, height: int, found: Array) -> int:
    """List the `shown` points that are in view, and count them. It gives up when `found` is full."""
    count = 0
    for point in range(len(screen)):
        if (0 <= screen[point, 0] < width) & (0 <= screen[point, 1] < height) & shown[point]:
            found[count] = point
            count += 1
            if count == len(found):
                break
    return count


def compile_for_large_maps() -> None:
    """Compile on a worker the kernels that only a large map needs, so that its first frame doesn't have to."""
    screen = np.empty((0, 2), np.float32)
    piles = np.zeros((1, 1, 4), np.float32)
    pile_dots(screen, np.zeros(4), np.empty(0, np.uint32), piles)
    draw_piles(piles, np.zeros(1, np.float32), np.zeros((1, 1), np.uint8), np.zeros((1, 1), np.uint32))
    find_in_view(screen, np.empty(0, bool), 1, 1, np.empty(1, np.int64))
