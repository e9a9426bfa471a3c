"""The n-gram's diagram: a row for each context, from the longest down, and the sum of what they add."""

from PySide6.QtCore import QPointF, QRectF

from explorer.base.messages import format_probability, shortened, tr
from explorer.explanations.walkthrough import Walkthrough
from explorer.figures.diagrams.frame import Summary, draw_headings, draw_ranked, next_word_result
from explorer.figures.diagrams.layout import cell, columns, headed, rows
from explorer.figures.diagrams.sketch import BODY, CENTRE, LEFT, RIGHT, SMALL, Sketch
from explorer.models.trace import Counting, Share


def summarise_counting(walk: Walkthrough, step: Counting) -> Summary:
    longest = step.shares[0]
    if not longest.total:
        story = tr("The training text never has this context, so its own counts say nothing.")
    else:
        story = tr(
            "The training text has this word after this context {count} of {total} times.",
            count=longest.followers[0][1],
            total=longest.total,
        )
    if len(step.shares) > 1:
        story += " " + tr("Each context passes some weight down to a shorter one, so that no word gets 0.")
    if any(share.continuations for share in step.shares):
        story += " " + (
            tr("Shorter contexts use continuation counts: how many different words came before, rather than how often.")
        )
    return Summary(next_word_result(walk, step), story)


def draw_counting(sketch: Sketch, box: QRectF, walk: Walkthrough, step: Counting) -> None:
    top, body = headed(box)
    context, _, seen, _, weight, times, estimate, adds, _, likely = columns(body, 16, 1, 29, 1, 7, 2, 22, 7, 3, 17)
    draw_headings(sketch, top, RIGHT, (context, tr("Context h")), (weight, tr("Weight")), (adds, tr("Adds")))
    draw_headings(
        sketch,
        top,
        LEFT,
        (seen, tr("What followed it, with counts c")),
        (estimate, tr("Its own estimate")),
        (likely, tr("Likeliest next words")),
    )
    height = min(64, (body.height() - 30) / len(step.shares))
    lines = rows(QRectF(body.left(), body.top(), body.width(), height * len(step.shares)), len(step.shares), height)
    for line, share in zip(lines, step.shares, strict=True):
        sketch.line(line.topLeft(), QPointF(adds.right(), line.top()), colour=sketch.colours.border, width=1)
        ink = "" if share.value else sketch.colours.muted
        _draw_context(sketch, cell(context, line), walk, share)
        _draw_followers(sketch, cell(seen, line, 46), walk, share)
        sketch.text(cell(weight, line), format_probability(share.weight), RIGHT, colour=ink)
        sketch.caption(cell(times, line), "×", CENTRE)
        sketch.text(cell(estimate, line), share.arithmetic, colour=ink)
        sketch.text(cell(adds, line), format_probability(share.value), RIGHT, colour=ink)
        if line is not lines[-1] and height > 40:
            x = weight.right() - 5
            sketch.arrow(QPointF(x, line.center().y() + 12), QPointF(x, line.center().y() + height - 12))
    total = QRectF(body.left(), lines[-1].bottom() + 2, body.width(), 30)
    sketch.line(lines[-1].bottomLeft(), QPointF(adds.right(), lines[-1].bottom()), colour=sketch.colours.faint)
    sketch.formula(cell(estimate, total).adjusted(0, 0, -8, 0), "P(w | h) =", RIGHT)
    sketch.text(cell(adds, total), format_probability(step.probability), RIGHT, BODY + 1, sketch.target, bold=True)
    if len(lines) == 1 and step.shares[0].total:
        _draw_chart(sketch, QRectF(QPointF(seen.left(), total.bottom()), estimate.bottomRight()), walk, step.shares[0])
    likely.setHeight(min(likely.height(), 8 * 32))
    draw_ranked(sketch, rows(likely, 8, 32), walk, step.ranked)


def _draw_chart(sketch: Sketch, box: QRectF, walk: Walkthrough, share: Share) -> None:
    """Draw the counts as bars, in the room that a smoothing with a single context leaves."""
    most = max(count for _, count in share.followers)
    floor = box.bottom() - 24
    for number, (column, (word, count)) in enumerate(zip(columns(box, *[1] * 7), share.followers, strict=False)):
        height = max(2, (box.height() - 54) * count / most)
        bar = QRectF(column.left() + 10, floor - height, column.width() - 20, height)
        sketch.box(bar, sketch.colours.border if number else sketch.target, radius=3)
        sketch.text(QRectF(column.left(), bar.top() - 20, column.width(), 20), f"{count:,}", CENTRE, BODY - 1)
        name = QRectF(column.left() + 2, floor, column.width() - 4, 24)
        sketch.text(name, walk.vocabulary.label(word), CENTRE, bold=not number)


def _draw_context(sketch: Sketch, box: QRectF, walk: Walkthrough, share: Share) -> None:
    if not share.context:
        sketch.text(box, tr("any word alike") if share.context is None else tr("no context"), RIGHT)
        return
    words = [walk.vocabulary.label(word) for word in share.context]
    text = " ".join(words)
    while len(words) > 1 and sketch.width(text, SMALL - 1) > box.width() - 8:  # the nearest words matter most
        del words[0]
        text = " ".join(["…", *words])
    box.setLeft(max(box.left(), box.right() - sketch.width(text) - 18))
    sketch.word(box, text, "given")


def _draw_followers(sketch: Sketch, box: QRectF, walk: Walkthrough, share: Share) -> None:
    if share.context is None:
        sketch.caption(box, tr("{count} possible tokens", count=share.total))
        return
    if not share.total:
        sketch.caption(box, tr("never seen in the training text"))
        return
    if box.height() > 38:
        totals = tr("{total} in all; different words: {distinct}", total=share.total, distinct=share.distinct)
        sketch.caption(QRectF(box.left(), box.bottom() - 17, box.width(), 17), totals)
        box = box.adjusted(0, 1, 0, -19)
    box = cell(box, box, 25)
    x = box.left()
    for number, (word, count) in enumerate(share.followers):
        text = f"{shortened(walk.vocabulary.label(word), 19)}  {count:,}"
        width = min(box.width(), sketch.width(text, BODY - 1, not number) + 14)
        if x + width > box.right() + 1:
            break
        sketch.word(QRectF(x, box.top(), width, box.height()), text, "plain" if number else "target", BODY - 1)
        x += width + 4
