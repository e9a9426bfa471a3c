"""The networks' diagrams: the NNLM layer by layer, the RNNLM unrolled in time, and a Transformer's attention."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from explorer.base.arrays import Array
from explorer.base.messages import format_probability, tr
from explorer.explanations.walkthrough import Walkthrough
from explorer.figures.colours import mixed
from explorer.figures.diagrams.frame import Summary, draw_headings, draw_ranked, next_word_result
from explorer.figures.diagrams.layout import above, below, cell, columns, headed, left_of, right_of, rows
from explorer.figures.diagrams.sketch import BODY, CENTRE, LEFT, RIGHT, SMALL, Sketch, limit_of
from explorer.models.trace import Attention, FeedForward, Recurrence

_STEP_WIDTH = 150
_STEP_GAP = 26
_MOST_LAYERS = 12  # whose predictions are listed
_MOST_NAMED = 14  # words in the large table of attention
_NAME_WIDTH = 104


def summarise_feed_forward(walk: Walkthrough, step: FeedForward) -> Summary:
    story = tr(
        "Each word of the window looks up its {dimensions} numbers in the table C. Joined, they feed {units} hidden "
        "units, which give every token a score. The softmax turns the scores into probabilities.",
        dimensions=step.embeddings.shape[1],
        units=len(step.hidden),
    )
    return Summary(next_word_result(walk, step), story)


def draw_feed_forward(sketch: Sketch, box: QRectF, walk: Walkthrough, step: FeedForward) -> None:
    top, body = headed(box)
    words, _, vectors, _, joined, first, hidden, second, likely = columns(body, 12, 4, 22, 6, 3, 9, 17, 9, 19)
    draw_headings(
        sketch,
        top,
        CENTRE,
        (words, tr("Window")),
        (vectors, tr("Embeddings C(w)")),
        (joined.adjusted(-45, 0, 45, 0), tr("Joined x")),
        (hidden, tr("Hidden layer h")),
        (likely, tr("Softmax")),
    )
    limit = limit_of(step.embeddings)
    lines = rows(body.adjusted(0, 0, 0, -20 if step.direct else 0), len(step.window), 80)
    for line, word, vector in zip(lines, step.window, step.embeddings, strict=True):
        name = cell(words, line, 28)
        strip = cell(vectors, line, 28)
        sketch.word(name, walk.vocabulary.label(word), "given")
        sketch.arrow(right_of(name), left_of(strip))
        sketch.strip(strip, vector, limit)
        part = QRectF(joined.left(), line.top(), joined.width(), line.height() - 1)
        sketch.shape(
            strip.topRight(), part.topLeft(), part.bottomLeft(), strip.bottomRight(), colour=sketch.colours.window
        )
        sketch.strip(part, vector, limit, upright=True)
    x = QRectF(joined.left(), lines[0].top(), joined.width(), lines[-1].bottom() - lines[0].top())
    units = cell(hidden, x.adjusted(0, -100, 0, 100), min(hidden.width(), body.height() - 50))
    sketch.grid(units, step.hidden, 1)
    for start, gap, end, name_of_weights in ((x, first, units, "H"), (units, second, cell(likely, x), "U")):
        sketch.arrow(right_of(start, 8), left_of(end, 8), colour=sketch.colours.accent, width=2)
        sketch.formula(cell(gap, x).translated(0, -16), name_of_weights, CENTRE)
    if step.direct:
        y = body.bottom() - 6
        sketch.arrow(below(x), QPointF(x.center().x(), y), QPointF(likely.left() - 8, y), colour=sketch.colours.accent)
        sketch.formula(QRectF(second.left(), y - 24, second.width(), 22), "W", CENTRE)
    draw_ranked(sketch, rows(likely, 8, 34), walk, step.ranked)


def summarise_recurrence(walk: Walkthrough, step: Recurrence) -> Summary:
    if "c" in step.inner:  # an LSTM's memory cell
        template = (
            "The network reads “{word}”. Gates between 0 and 1 decide what its memory keeps, what it takes in, and "
            "what it shows as the state. The next word is predicted from that state's {units} numbers."
        )
    else:
        template = (
            "The network reads “{word}” and mixes it into its state. Those {units} numbers are all that it remembers "
            "of the sentence, and the next word is predicted from them alone."
        )
    story = tr(template, word=walk.label_at(step.target - 1), units=len(step.state))
    return Summary(next_word_result(walk, step), story)


def draw_recurrence(sketch: Sketch, box: QRectF, walk: Walkthrough, step: Recurrence) -> None:
    steps = [each for each in walk.steps if isinstance(each, Recurrence)]
    names = QRectF(box.left(), box.top(), _NAME_WIDTH, box.height())
    room = box.adjusted(names.width() + 46, 0, -6, 0)
    count = min(len(steps), int((room.width() + _STEP_GAP) // _STEP_WIDTH))
    first = max(0, min(step.target - count + 2, len(steps) - count))
    pitch = min(1.5 * _STEP_WIDTH, (room.width() + _STEP_GAP) / count)
    word, vector, inner, state, likely = _bands(box.adjusted(0, 5, 0, -4), len(step.inner))
    titles = {
        "f": tr("Forget gate f"),
        "i": tr("Input gate i"),
        "o": tr("Output gate o"),
        "c": tr("Memory c"),
        "r": tr("Reset gate r"),
        "z": tr("Update gate z"),
    }
    bands = [(word, tr("Word")), (vector, tr("Embedding x")), (state, tr("Hidden state s")), (likely, tr("Next word"))]
    for band, title in (*bands, *zip(inner, map(titles.__getitem__, step.inner), strict=True)):
        sketch.caption(cell(names, band), title, RIGHT)
    start = cell(QRectF(names.right() + 8, 0, 12, 0), state, 200)
    if first:
        sketch.caption(start, "…", CENTRE)
    else:
        sketch.strip(start, steps[0].before, 1, upright=True)
        sketch.formula(QRectF(start.left() - 8, start.bottom(), 28, 18), "s_{0}", CENTRE, BODY + 1)
    for number, each in enumerate(steps[first : first + count]):
        column = QRectF(room.left() + number * pitch, box.top(), pitch - _STEP_GAP, box.height())
        ink = sketch.colours.accent if each is step else ""
        if each is step:
            sketch.box(column.adjusted(-6, 0, 6, 0), mixed(sketch.colours.surface, sketch.colours.tint, 0.45), radius=9)
        name = cell(column, word)
        strip = cell(column, vector)
        units = cell(column, state, 200)
        sketch.arrow(left_of(units, _STEP_GAP - 3), left_of(units, 2), colour=ink, width=2 if ink else 1.3)
        if each.target > step.target:
            sketch.word(name, walk.label_at(each.target - 1), "idle")
            sketch.box(units, edge=sketch.colours.border)
            continue
        sketch.word(name, walk.label_at(each.target - 1), "given" if each is step else "plain")
        sketch.arrow(below(name), above(strip), colour=ink)
        sketch.strip(strip, each.embedding, limit_of(each.embedding))
        sketch.arrow(below(strip), above(cell(column, inner[0]) if inner else units), colour=ink)
        for band, values in zip(inner, each.inner.values(), strict=True):
            sketch.strip(cell(column, band), values, 1)
        sketch.grid(units, each.state, 1)
        ranked = cell(column, likely, 200)
        sketch.arrow(below(units), above(ranked, 0), colour=ink)
        lines = rows(ranked, int(ranked.height() // 20), 26)
        draw_ranked(sketch, lines, walk, each.ranked, SMALL if lines[0].height() < 24 else BODY - 1)


def _bands(box: QRectF, gates: int) -> tuple[QRectF, QRectF, list[QRectF], QRectF, QRectF]:
    """Cut the box into a band each for the word, its embedding, the gates, the state and the next words."""
    gap = max(12, box.height() / 22)
    gate = max(14, box.height() / 22)
    word = QRectF(box.left(), box.top(), box.width(), 27)
    vector = QRectF(box.left(), word.bottom() + gap, box.width(), gate + 3)
    inner = [QRectF(box.left(), vector.bottom() + gap + n * gate, box.width(), gate) for n in range(gates)]
    top = vector.bottom() + gap + gates * gate
    spare = box.bottom() - top - gap
    state = QRectF(box.left(), top, box.width(), spare * (0.4 if gates > 2 else 0.46))
    return word, vector, inner, state, QRectF(box.left(), state.bottom() + gap, box.width(), spare - state.height())


def _is_masked(step: Attention) -> bool:
    """Tell whether later words are hidden, as in GPT. BERT hides only the word that it predicts."""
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
    draw_headings(
        sketch,
        top,
        CENTRE,
        (
            table,
            tr("Layer {layer}, head {head}: a row attends to the columns", layer=walk.layer + 1, head=walk.head + 1),
        ),
        (heads, tr("All heads of layer {layer}", layer=walk.layer + 1)),
        (layers, tr("What each layer would predict")),
    )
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
    grid = box.adjusted(_NAME_WIDTH, 18, 0, 0)
    lines = rows(grid, len(shown), grid.height())
    bands = columns(grid, *[1] * len(shown))
    _draw_weights(sketch, grid, shown, _is_masked(step))
    for place, (line, band) in enumerate(zip(lines, bands, strict=True), first - 1):
        name = _name(walk, step, place)
        is_reader = place == step.reader
        size = min(BODY, line.height() - 2)
        sketch.text(QRectF(box.left(), line.top(), _NAME_WIDTH - 6, line.height()), name, RIGHT, size, bold=is_reader)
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
    """Draw each layer's likeliest word, and the probability that it would give the true one."""
    count = len(step.by_layer)
    chosen = np.unique(np.linspace(0, count - 1, min(count, _MOST_LAYERS)).round().astype(int)).tolist()
    number, guess, bar, figure = columns(box, 2, 6, 4, 5)
    heading, *lines = rows(box, len(chosen) + 1, 30)
    sketch.caption(cell(guess, heading), tr("likeliest"))
    sketch.text(cell(bar.united(figure), heading), f"P({walk.label_at(step.target)})", RIGHT, SMALL, sketch.target)
    most = max(each[0].probability for each in step.by_layer) or 1
    for line, layer in zip(lines, chosen, strict=True):
        true = step.by_layer[layer][0]
        best = min(step.by_layer[layer], key=lambda each: each.rank)
        sketch.caption(cell(number, line), str(len(step.weights) - count + layer + 1))
        sketch.text(cell(guess, line), walk.vocabulary.label(best.word), LEFT, BODY - 1, bold=best is true)
        sketch.bar(cell(bar, line), true.probability / most, sketch.target)
        sketch.text(cell(figure, line), format_probability(true.probability), RIGHT, BODY - 2)
