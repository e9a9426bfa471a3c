"""A word's path down the Huffman tree, from left to right, above the numbers of each fork."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from explorer.base.messages import format_probability, tr
from explorer.figures.diagrams.layout import cell, headed, rows
from explorer.figures.diagrams.sketch import BODY, CENTRE, RIGHT, SMALL, Sketch
from explorer.models.trace import TreePath


def _short(value: float, digits: int, tight: bool) -> str:
    text = f"{value:.{digits}f}".replace("-", "−")
    return text.removeprefix("0") if tight and digits > 1 else text


def _draw_subtree(sketch: Sketch, fork: QPointF, branch: QPointF, width: float, size: float) -> None:
    """The branch that isn't taken, with a few of its own forks: more of them for a larger `size`, from 0 to 1."""
    sketch.line(fork, fork + branch, colour=sketch.colours.faint, width=1)
    tips = [fork + branch]
    depth = math.ceil(3 * size)
    for level in range(depth):
        step = width / 3
        spread = min(0.45 * abs(branch.y()), 0.5 * width) / 2**level
        branches = [(tip, tip + QPointF(step, side * spread)) for tip in tips for side in (-1, 1)]
        for start, end in branches:
            sketch.line(start, end, colour=sketch.colours.faint, width=1)
        tips = [end for _, end in branches]
    for tip in tips:
        sketch.box(QRectF(tip.x() - 1.5, tip.y() - 1.5, 3, 3), sketch.colours.muted, radius=1.5)


def draw_tree(sketch: Sketch, box: QRectF, path: TreePath, word: str) -> None:
    top, body = headed(box)
    colours = sketch.colours
    forks = len(path.signs)
    title = tr("In the Huffman tree, “{word}” has the code {code}", word=word, code=path.code)
    sketch.text(top, title, CENTRE, BODY + 1, bold=True)
    leaf = min(130, sketch.width(word, bold=True) + 20)
    names = QRectF(body.left(), body.top(), 68, body.height())
    pitch = min(110, (body.width() - names.width() - leaf - 4) / (forks + 0.5))
    left = names.right() + 4 + pitch / 2
    table = QRectF(body.left(), body.bottom() - 66, body.width(), 66)
    below, scores, chances = rows(table, 3, 22)
    sketch.caption(cell(names, below), tr("Words left"), RIGHT)
    sketch.formula(cell(names, scores), "u · v", RIGHT, BODY + 1)
    sketch.formula(cell(names, chances), "σ(±u · v)", RIGHT, BODY + 1)

    # A branch 1, whose sign is +, goes up. A branch 0 goes down.
    levels = np.concatenate([[0], np.cumsum(-path.signs)])
    reach = np.concatenate([levels, levels[:-1] + 0.7 * path.signs])
    room = QRectF(body.left(), body.top() + 16, body.width(), table.top() - body.top() - 38)
    rise = min(46, room.height() / float(np.ptp(reach)))
    middle = room.center().y() - rise * float(reach.max() + reach.min()) / 2
    points = [QPointF(left + number * pitch, middle + rise * float(level)) for number, level in enumerate(levels)]
    most_digits = np.log(path.words_below[0])
    size, tight = (SMALL, True) if pitch < 46 else (BODY - 1, False)
    for number, point in enumerate(points[:-1]):
        sign = float(path.signs[number])
        chance = float(path.probabilities[number])
        sketch.line(point, QPointF(point.x(), table.top()), colour=colours.raised, width=1)
        aside = int(path.words_below[number] - (path.words_below[number + 1] if number + 1 < forks else 1))
        _draw_subtree(sketch, point, QPointF(0.3 * pitch, 0.7 * sign * rise), 0.5 * pitch, np.log(aside) / most_digits)
        sketch.line(point, points[number + 1], colour=colours.accent, width=1.5 + 3.5 * chance)
        column = QRectF(point.x() - pitch / 2 + 1, 0, pitch - 2, 0)
        words = int(path.words_below[number])
        count = f"{words / 1000:.0f}k" if words >= (1000 if tight else 100_000) else f"{words:,}"
        sketch.text(cell(column, below), count, CENTRE, size, colours.muted)
        sketch.text(cell(column, scores), _short(path.scores[number], 1 if tight else 2, tight), CENTRE, size)
        sketch.text(cell(column, chances), _short(chance, 2, tight), CENTRE, size, colours.accent, bold=True)
    radius = min(9, 0.3 * pitch)
    for point, digit in zip(points, path.code, strict=False):
        node = QRectF(point.x() - radius, point.y() - radius, 2 * radius, 2 * radius)
        sketch.box(node, colours.surface, colours.accent, radius)
        sketch.text(node.translated(0, -0.5), digit, CENTRE, SMALL, colours.accent, bold=True)
    sketch.line(table.topLeft(), table.topRight(), colour=colours.border, width=1)
    sketch.word(QRectF(points[-1].x() - 2, points[-1].y() - 14, leaf, 28), word, "target")
    product = QRectF(points[-1].x() - pitch / 2, 0, leaf + pitch / 2, 0)
    sketch.text(
        cell(product, chances),
        f"→ {format_probability(float(path.probabilities.prod()))}",
        CENTRE,
        BODY,
        sketch.target,
        bold=True,
    )
