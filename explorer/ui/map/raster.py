"""The compiled half of a frame: choosing labels, and drawing every dot straight into pixels.

Qt takes a tenth of a second to draw 100,000 round dots. Screen positions are (words, 2) float32.
"""

import math

from explorer.base.arrays import Array
from explorer.base.kernels import kernel

CELL = 3  # pixels: the side of a square of the grid that records where labels lie


@kernel
def choose_labels(screen: Array, widths: Array, height: float, first: Array, taken: Array, chosen: Array) -> int:
    """Fill `chosen` with words whose labels don't overlap: from `first`, then by frequency.

    A label is centred just above its dot. One in `first` needs less room than a new one, so that
    the labels of the last frame hold their places.
    """
    count = 0
    for turn in range(len(first) + len(screen)):
        word = first[turn] if turn < len(first) else turn - len(first)
        x, y, half = screen[word, 0], screen[word, 1], widths[word] / 2
        if not (-half < x < taken.shape[1] * CELL + half and 0 < y < taken.shape[0] * CELL + height):
            continue
        if turn >= len(first) and not (half < x < taken.shape[1] * CELL - half and height < y < taken.shape[0] * CELL):
            continue  # a new label appears only where all of it shows
        across, down = (0, 0) if turn < len(first) else (3 * CELL, CELL)
        left, right = (
            max(0, int((x - half - across) / CELL)),
            min(taken.shape[1], int((x + half + across) / CELL) + 1),
        )
        top, bottom = max(0, int((y - height - down) / CELL)), min(taken.shape[0], int((y + down) / CELL) + 1)
        free = left < right and top < bottom and not taken[(top + bottom) // 2, (left + right) // 2]
        for row in range(top, bottom if free else top):
            for column in range(left, right):
                free &= taken[row, column] == 0
        if not free:
            continue
        for row in range(max(0, int((y - height) / CELL)), min(taken.shape[0], int(y / CELL) + 1)):
            for column in range(max(0, int((x - half) / CELL)), min(taken.shape[1], int((x + half) / CELL) + 1)):
                taken[row, column] = 1
        chosen[count] = word
        count += 1
        if count == len(chosen):
            break
    return count


@kernel
def draw_dots(
    screen: Array, colours: Array, radius: float, opacity: float, taken: Array, ratio: float, pixels: Array
) -> None:
    """Blend a disc for each word into 0xffRRGGBB `pixels`. One that lies under a label is faint."""
    rows, columns = pixels.shape
    reach = radius * ratio + 0.5
    for word in range(len(screen) - 1, -1, -1):  # frequent words on top
        x, y = screen[word, 0] * ratio, screen[word, 1] * ratio
        if not (-reach < x < columns + reach and -reach < y < rows + reach):
            continue
        row, column = int(screen[word, 1] / CELL), int(screen[word, 0] / CELL)
        covered = 0 <= row < taken.shape[0] and 0 <= column < taken.shape[1] and taken[row, column]
        strength = 256 * opacity * (0.3 if covered else 1.0)
        red_blue, green = colours[word] & 0xFF00FF, colours[word] & 0xFF00
        for row in range(max(0, int(y - reach + 0.5)), min(rows, int(y + reach + 0.5))):
            for column in range(max(0, int(x - reach + 0.5)), min(columns, int(x + reach + 0.5))):
                inside = reach - math.sqrt((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2)
                new = int(strength * min(1.0, max(0.0, inside)))
                old = pixels[row, column]
                mixed = ((old & 0xFF00FF) * (256 - new) + red_blue * new) & 0xFF00FF00
                mixed |= ((old & 0xFF00) * (256 - new) + green * new) & 0xFF0000
                pixels[row, column] = 0xFF000000 | mixed >> 8
