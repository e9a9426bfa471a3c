"""The NNLM's diagram, layer by layer, and the RNNLM's, unrolled in time."""

from PySide6.QtCore import QPointF, QRectF

from explorer.base.messages import tr
from explorer.explanations.walkthrough import Walkthrough
from explorer.figures.colours import mixed
from explorer.figures.diagrams.layout import above, below, cell, columns, headed, left_of, right_of, rows
from explorer.figures.diagrams.sketch import BODY, CENTRE, RIGHT, SMALL, Sketch, limit_of
from explorer.models.trace import FeedForward, Recurrence
from explorer.ui.panels.how.frame import Summary, draw_ranked, next_word_result

_STEP_WIDTH = 150
_STEP_GAP = 26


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
    sketch.caption(cell(words, top), tr("Window"), CENTRE)
    sketch.caption(cell(vectors, top), tr("Embeddings C(w)"), CENTRE)
    sketch.caption(cell(joined, top).adjusted(-45, 0, 45, 0), tr("Joined x"), CENTRE)
    sketch.caption(cell(hidden, top), tr("Hidden layer h"), CENTRE)
    sketch.caption(cell(likely, top), tr("Softmax"), CENTRE)
    limit = limit_of(step.embeddings)
    lines = rows(body.adjusted(0, 0, 0, -20 * step.direct), len(step.window), 80)
    for line, word, vector in zip(lines, step.window, step.embeddings, strict=True):
        name = cell(words, line, 28)
        strip = cell(vectors, line, 28)
        sketch.word(name, walk.vocabulary.label(word), "given")
        sketch.arrow(right_of(name), left_of(strip))
        sketch.strip(strip, vector, limit)
        part = QRectF(joined.left(), line.top(), joined.width(), line.height() - 1)
        wash = sketch.colours.window
        sketch.shape(strip.topRight(), part.topLeft(), part.bottomLeft(), strip.bottomRight(), colour=wash)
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
    story = tr(
        "The network reads “{word}” and mixes it into its state. Those {units} numbers are all that it remembers of "
        "the sentence, and the next word is predicted from them alone.",
        word=walk.label_at(step.target - 1),
        units=len(step.state),
    )
    if "c" in step.inner:
        story = tr(
            "The network reads “{word}”. Gates between 0 and 1 decide what its memory keeps, what it takes in, and "
            "what it shows as the state. The next word is predicted from that state's {units} numbers.",
            word=walk.label_at(step.target - 1),
            units=len(step.state),
        )
    return Summary(next_word_result(walk, step), story)


def draw_recurrence(sketch: Sketch, box: QRectF, walk: Walkthrough, step: Recurrence) -> None:
    steps = [each for each in walk.steps if isinstance(each, Recurrence)]
    names = QRectF(box.left(), box.top(), 104, box.height())
    room = box.adjusted(names.width() + 46, 0, -6, 0)
    count = min(len(steps), int((room.width() + _STEP_GAP) // _STEP_WIDTH))
    first = max(0, min(step.target - count + 2, len(steps) - count))
    pitch = min(1.5 * _STEP_WIDTH, (room.width() + _STEP_GAP) / count)
    word, vector, inner, state, likely = _bands(box.adjusted(0, 5, 0, -4), len(step.inner))
    titles = {"f": tr("Forget gate f"), "i": tr("Input gate i"), "o": tr("Output gate o"), "c": tr("Memory c")}
    titles |= {"r": tr("Reset gate r"), "z": tr("Update gate z")}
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
    """The heights of the word, its embedding, the gates, the state and the next words."""
    gap = max(12, box.height() / 22)
    gate = max(14, box.height() / 22)
    word = QRectF(box.left(), box.top(), box.width(), 27)
    vector = QRectF(box.left(), word.bottom() + gap, box.width(), gate + 3)
    inner = [QRectF(box.left(), vector.bottom() + gap + n * gate, box.width(), gate) for n in range(gates)]
    top = vector.bottom() + gap + gates * gate
    spare = box.bottom() - top - gap
    state = QRectF(box.left(), top, box.width(), spare * (0.4 if gates > 2 else 0.46))
    return word, vector, inner, state, QRectF(box.left(), state.bottom() + gap, box.width(), spare - state.height())
