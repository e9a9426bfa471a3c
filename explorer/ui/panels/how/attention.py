"""A Transformer's diagram: one head's attention with the mask, its layer's other heads, and each layer's prediction."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from explorer.base.arrays import Array
from explorer.base.messages import format_probability, tr
from explorer.explanations.walkthrough import Walkthrough
from explorer.figures.colours import mixed
from explorer.figures.diagrams.layout import cell, columns, headed, rows
from explorer.figures.diagrams.sketch import BODY, CENTRE, LEFT, RIGHT, SMALL, Sketch
from explorer.models.trace import Attention
from explorer.ui.panels.how.frame import Summary, next_word_result

_MOST_LAYERS = 12  # that are listed
_MOST_NAMED = 14  # places of the large table
_NAMES = 104  # the width of their names


def _is_masked(step: Attention) -> bool:
    """Whether later words are hidden, as in GPT. BERT hides only the word that it predicts."""
    return step.reader < step.target


def _name(walk: Walkthrough, step: Attention, place: int) -> str:
    return "[MASK]" if place == step.target and not _is_masked(step) else walk.label_at(place)


def summarise_attention(walk: Walkthrough, step: Attention) -> Summary:
    shares = step.weights[walk.layer, walk.head, step.reader + 1]
    story = tr(
        "Each word gathers from the words that it attends to. In this head, “{word}” gives {share} of its attention to "
        "“{other}”.",
        word=_name(walk, step, step.reader),
        share=f"{shares.max():.0%}",
        other=_name(walk, step, int(shares.argmax()) - 1),
    )
    if _is_masked(step):
        story += " " + tr("The mask hides the words that come later, so that the model can't look ahead.")
    else:
        story += " " + tr("This model reads both sides, and only the word that it predicts is hidden.")
    return Summary(next_word_result(walk, step), story)


def draw_attention(sketch: Sketch, box: QRectF, walk: Walkthrough, step: Attention) -> None:
    top, body = headed(box)
    table, _, heads, _, layers = columns(body, 47, 2, 22, 2, 27)
    layer = walk.layer + 1
    head = walk.head + 1
    sketch.caption(
        cell(table, top), tr("Layer {layer}, head {head}: a row attends to the columns", layer=layer, head=head), CENTRE
    )
    sketch.caption(cell(heads, top), tr("All heads of layer {layer}", layer=layer), CENTRE)
    sketch.caption(cell(layers, top), tr("What each layer would predict"), CENTRE)
    _draw_table(sketch, table, walk, step)
    _draw_heads(sketch, heads, walk, step)
    _draw_layers(sketch, layers, walk, step)


def _draw_weights(sketch: Sketch, box: QRectF, weights: Array, masked: bool) -> None:
    wide = box.width() / len(weights)
    high = box.height() / len(weights)
    colours = sketch.colours
    gap = 1 if high > 9 else 0
    for (row, column), weight in np.ndenumerate(weights):
        where = QRectF(box.left() + column * wide, box.top() + row * high, wide - gap, high - gap)
        if masked and column > row:
            sketch.box(where, colours.raised, radius=0)
            continue
        sketch.box(where, mixed(colours.surface, colours.accent, 0.04 + 0.96 * weight**0.8), radius=0)
        if weight >= 0.1 and wide > 24 and high > 13:
            ink = colours.on_accent if weight > 0.5 else colours.text
            sketch.text(where, f"{weight:.2f}".removeprefix("0"), CENTRE, SMALL - 1, ink)


def _draw_table(sketch: Sketch, box: QRectF, walk: Walkthrough, step: Attention) -> None:
    weights = step.weights[walk.layer, walk.head]
    first = max(0, min(step.reader + 4 - _MOST_NAMED, len(weights) - _MOST_NAMED))
    shown = weights[first : first + _MOST_NAMED, first : first + _MOST_NAMED]
    grid = box.adjusted(_NAMES, 18, 0, 0)
    lines = rows(grid, len(shown), grid.height())
    bands = columns(grid, *[1] * len(shown))
    _draw_weights(sketch, grid, shown, _is_masked(step))
    for place, (line, band) in enumerate(zip(lines, bands, strict=True), first - 1):
        name = _name(walk, step, place)
        is_reader = place == step.reader
        size = min(BODY, line.height() - 2)
        sketch.text(QRectF(box.left(), line.top(), _NAMES - 6, line.height()), name, RIGHT, size, bold=is_reader)
        sketch.text(QRectF(band.left(), box.top(), band.width() - 2, 16), name, CENTRE, SMALL)
        if is_reader:
            sketch.box(line.adjusted(-1, -1, 0, 0), edge=sketch.colours.text, radius=2)
    if _is_masked(step) and len(shown) > 3:
        middle = grid.topLeft() + QPointF(0.75 * grid.width(), 0.2 * grid.height())
        sketch.text(QRectF(middle.x() - 60, middle.y() - 10, 120, 20), tr("masked"), CENTRE, BODY, sketch.colours.muted)


def _draw_heads(sketch: Sketch, box: QRectF, walk: Walkthrough, step: Attention) -> None:
    heads = step.weights[walk.layer]
    across = math.ceil(math.sqrt(len(heads) * box.width() / box.height()))
    down = math.ceil(len(heads) / across)
    side = min(box.width() / across, box.height() / down)
    corner = box.center() - QPointF(across, down) * side / 2
    for number, weights in enumerate(heads):
        where = QRectF(corner.x() + number % across * side, corner.y() + number // across * side, side, side)
        where.adjust(4, 4, -4, -4)
        _draw_weights(sketch, where, weights, _is_masked(step))
        sketch.box(where, edge=sketch.colours.text if number == walk.head else sketch.colours.border, radius=0)
        sketch.caption(QRectF(where.left(), where.top(), where.width() - 3, 16), str(number + 1), RIGHT)


def _draw_layers(sketch: Sketch, box: QRectF, walk: Walkthrough, step: Attention) -> None:
    """Its likeliest word, and the probability that it would give the true one."""
    count = len(step.by_layer)
    depth = len(step.weights)
    chosen = np.unique(np.linspace(0, count - 1, min(count, _MOST_LAYERS)).round().astype(int)).tolist()
    number, guess, bar, figure = columns(box, 2, 6, 4, 5)
    heading, *lines = rows(box, len(chosen) + 1, 30)
    sketch.caption(cell(guess, heading), tr("likeliest"))
    sketch.text(cell(bar.united(figure), heading), f"P({walk.label_at(step.target)})", RIGHT, SMALL, sketch.target)
    most = max(each[0].probability for each in step.by_layer) or 1
    for line, layer in zip(lines, chosen, strict=True):
        true = step.by_layer[layer][0]
        best = min(step.by_layer[layer], key=lambda each: each.rank)
        sketch.caption(cell(number, line), str(depth - count + layer + 1))
        sketch.text(cell(guess, line), walk.vocabulary.label(best.word), LEFT, BODY - 1, bold=best is true)
        sketch.bar(cell(bar, line), true.probability / most, sketch.target)
        sketch.text(cell(figure, line), format_probability(true.probability), RIGHT, BODY - 2)
