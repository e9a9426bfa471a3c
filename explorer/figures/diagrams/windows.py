"""The diagram of CBOW and skip-gram: the window's vector on the left, and its objective on the right."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from explorer.base.messages import format_probability, tr
from explorer.explanations.walkthrough import Walkthrough
from explorer.figures.diagrams.frame import Summary, draw_headings
from explorer.figures.diagrams.layout import above, below, cell, columns, headed, left_of, right_of, rows
from explorer.figures.diagrams.sketch import BODY, CENTRE, RIGHT, SMALL, Sketch, limit_of, signed
from explorer.models.trace import FullSoftmax, Negatives, TreePath, Window

_LOWEST_ROW = 22


def summarise_window(walk: Walkthrough, step: Window) -> Summary:
    word = walk.word_at(step.target)
    centre = walk.word_at(step.centre)
    loss = f"{step.loss:.2f}"
    output = step.output
    if step.target == step.centre:
        result = tr("The context predicts “{word}” with a loss of {loss}.", word=word, loss=loss)
    else:
        result = tr("“{centre}” predicts “{word}” with a loss of {loss}.", centre=centre, word=word, loss=loss)
    if isinstance(output, Negatives):
        story = tr(
            "Negative sampling scores only the true word and {count} others, drawn by their counts to the power "
            "{exponent}. Training pushes its sigmoid towards 1, and theirs towards 0.",
            count=len(output.words) - 1,
            exponent=output.exponent,
        )
    elif isinstance(output, TreePath):
        story = tr(
            "Hierarchical softmax scores the {nodes} forks on the word's path down a Huffman tree, rather than all "
            "{words} words. The branches' probabilities multiply to {probability}.",
            nodes=len(output.signs),
            words=len(walk.vocabulary),
            probability=format_probability(math.exp(-step.loss)),
        )
    else:
        story = tr(
            "The full softmax scores all {words} words for every example, which is why it is slow. "
            "This one has rank {rank}.",
            words=len(walk.vocabulary),
            rank=output.ranks[0],
        )
    if step.kept < 0.995:
        percent = float(f"{100 * step.kept:.2g}")
        story += " " + tr("Subsampling keeps “{word}” only {percent}% of the time.", word=centre, percent=percent)
    return Summary(result, story)


def draw_window(sketch: Sketch, box: QRectF, walk: Walkthrough, step: Window) -> None:
    averaged = step.target == step.centre
    inputs, _, outputs = columns(box, 31, 5, 64) if averaged else columns(box, 17, 6, 77)
    hidden = (_draw_mean if averaged else _draw_centre)(sketch, inputs, walk, step)
    if isinstance(step.output, TreePath):
        sketch.arrow(
            right_of(hidden, 8), QPointF(outputs.left() - 8, hidden.center().y()), colour=sketch.colours.accent, width=2
        )
        _draw_tree(sketch, outputs, step.output, walk.word_at(step.target))
    else:
        for line in _draw_targets(sketch, outputs, walk, step, step.output):
            sketch.line(right_of(hidden), left_of(line))


def _draw_centre(sketch: Sketch, box: QRectF, walk: Walkthrough, step: Window) -> QRectF:
    top, body = headed(box)
    sketch.caption(top, tr("Centre word"), CENTRE)
    hidden = cell(body, body, min(body.width(), body.height() - 116))
    word = QRectF(body.left(), hidden.top() - 54, body.width(), 28)
    sketch.word(word, walk.word_at(step.centre), "given")
    sketch.arrow(below(word), above(hidden))
    sketch.grid(hidden, step.hidden, limit_of(step.hidden))
    sketch.caption(QRectF(body.left(), hidden.bottom() + 4, body.width(), 18), tr("its input vector v"), CENTRE)
    return hidden


def _draw_mean(sketch: Sketch, box: QRectF, walk: Walkthrough, step: Window) -> QRectF:
    top, body = headed(box)
    words, _, vectors, _, mean = columns(body, 33, 2, 29, 10, 26)
    draw_headings(sketch, top, CENTRE, (words.united(vectors), tr("Context and input vectors")), (mean, tr("Mean v")))
    hidden = cell(mean, body, 1.4 * mean.width())
    limit = limit_of(step.vectors)
    lines = rows(body, min(len(step.given), int(body.height() // _LOWEST_ROW)), 42)
    if left_out := len(step.given) - len(lines):
        sketch.caption(cell(words.united(vectors), lines.pop()), tr("and {count} more", count=left_out + 1), CENTRE)
    for line, place, vector in zip(lines, step.given, step.vectors, strict=False):
        sketch.word(cell(words, line), walk.word_at(place), "given")
        sketch.strip(strip := cell(vectors, line, 22), vector, limit)
        sketch.line(right_of(strip, 2), left_of(hidden, 2))
    sketch.grid(hidden, step.hidden, limit_of(step.hidden))
    return hidden


def _draw_targets(
    sketch: Sketch, box: QRectF, walk: Walkthrough, step: Window, output: Negatives | FullSoftmax
) -> list[QRectF]:
    """Draw a row for each word that is scored, and return the rows."""
    top, body = headed(box)
    vectors, _, words, scores, _, bars, numbers, last = columns(body, 20, 1.5, 23, 11, 3, 19, 12, 11)
    sampled = isinstance(output, Negatives)
    sketch.caption(cell(vectors, top), tr("Output vectors u"), CENTRE)
    sketch.caption(cell(words, top), tr("True word, negatives") if sampled else tr("Every word"), CENTRE)
    sketch.formula(cell(scores, top), "u · v", RIGHT, SMALL + 4)
    sketch.formula(cell(numbers, top), "σ(u · v)" if sampled else "P(w | v)", RIGHT, SMALL + 4)
    sketch.caption(cell(last, top), tr("Loss") if sampled else tr("Rank"), RIGHT)
    count = min(len(output.vectors), int(body.height() // _LOWEST_ROW) - 1)
    *lines, closing = rows(body, count + 1, 44)
    order = list(range(count)) if isinstance(output, Negatives) else np.argsort(output.ranks[:count]).tolist()
    limit = limit_of(output.vectors)
    longest = 1 if sampled else float(output.probabilities.max())
    for line, row in zip(lines, order, strict=True):
        probability = float(output.probabilities[row])
        sketch.strip(cell(vectors, line, 22), output.vectors[row], limit)
        sketch.word(cell(words, line), walk.vocabulary.label(output.words[row]), "noise" if row else "target")
        sketch.text(cell(scores, line), signed(output.scores[row]), RIGHT)
        sketch.bar(cell(bars, line), probability / longest, sketch.colours.faint if row else sketch.target)
        sketch.text(cell(numbers, line), f"{probability:.3f}" if sampled else format_probability(probability), RIGHT)
        if isinstance(output, FullSoftmax):
            sketch.text(cell(last, line), f"{output.ranks[row]:,}", RIGHT)
        elif row and output.words[row] == output.words[0]:
            sketch.caption(cell(last, line), tr("skipped"), RIGHT)
        else:
            sketch.text(cell(last, line), f"{output.losses[row]:.2f}", RIGHT)
    sketch.line(closing.topLeft(), closing.topRight(), colour=sketch.colours.border, width=1)
    if others := (len(output.words) if sampled else len(walk.vocabulary)) - count:
        sketch.caption(cell(words, closing), tr("and {count} more", count=others), CENTRE)
    if sampled:
        sketch.text(cell(bars.united(numbers), closing), tr("Sum"), RIGHT, colour=sketch.colours.muted)
        sketch.text(cell(last, closing), f"{step.loss:.2f}", RIGHT, bold=True)
    elif others:
        rest = max(0, 1 - float(output.probabilities[:count].sum()))
        sketch.text(cell(numbers, closing), format_probability(rest), RIGHT, colour=sketch.colours.muted)
    return lines


def _short(value: float, digits: int, tight: bool) -> str:
    text = f"{value:.{digits}f}".replace("-", "−")
    return text.removeprefix("0") if tight and digits > 1 else text


def _draw_subtree(sketch: Sketch, fork: QPointF, branch: QPointF, width: float, size: float) -> None:
    """Draw the branch that isn't taken, with a few of its forks: more for a larger `size`, from 0 to 1."""
    sketch.line(fork, fork + branch, colour=sketch.colours.faint, width=1)
    tips = [fork + branch]
    for level in range(math.ceil(3 * size)):
        spread = min(0.45 * abs(branch.y()), 0.5 * width) / 2**level
        branches = [(tip, tip + QPointF(width / 3, side * spread)) for tip in tips for side in (-1, 1)]
        for start, end in branches:
            sketch.line(start, end, colour=sketch.colours.faint, width=1)
        tips = [end for _, end in branches]
    for tip in tips:
        sketch.box(QRectF(tip.x() - 1.5, tip.y() - 1.5, 3, 3), sketch.colours.muted, radius=1.5)


def _draw_tree(sketch: Sketch, box: QRectF, path: TreePath, word: str) -> None:
    """Draw a word's path down the Huffman tree, from left to right, above the numbers of each fork."""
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
    sizes, scores, chances = rows(table, 3, 22)
    sketch.caption(cell(names, sizes), tr("Words left"), RIGHT)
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
    tight = pitch < 46
    size = SMALL if tight else BODY - 1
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
        sketch.text(cell(column, sizes), count, CENTRE, size, colours.muted)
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
