"""What the diagrams share: the title and equations, the sentence, the likeliest words, and the closing lines."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt

from explorer.base.messages import format_probability, tr
from explorer.explanations.walkthrough import Walkthrough
from explorer.figures.colours import mixed
from explorer.figures.diagrams.layout import cell, columns, left_of, right_of, rows
from explorer.figures.diagrams.sketch import BODY, CENTRE, LARGE, RIGHT, SMALL, Role, Sketch
from explorer.models.trace import NextWord, RankedWord, TraceStep, Window

_GAP = 7  # between words
_WIDEST_WORD = 170
STORY_HEIGHT = 34


class Summary(NamedTuple):
    result: str
    story: str


def draw_header(sketch: Sketch, page: QRectF, title: str, details: str, equations: Sequence[str]) -> None:
    names, maths = columns(QRectF(page.left(), page.top(), page.width(), 50), 2, 3)
    first, second = rows(names, 2, 23)
    sketch.text(first, title, size=LARGE + 1, bold=True)
    sketch.text(second, details, size=BODY - 1, colour=sketch.colours.muted)
    for line, equation in zip(rows(maths, len(equations), 25), equations, strict=True):
        sketch.formula(line, equation, RIGHT, LARGE + 1)


def draw_headings(sketch: Sketch, line: QRectF, align: Qt.AlignmentFlag, *headings: tuple[QRectF, str]) -> None:
    """Write each heading where its column crosses the line."""
    for column, text in headings:
        sketch.caption(cell(column, line), text, align)


def draw_footer(sketch: Sketch, page: QRectF, summary: Summary, key: bool) -> None:
    height = 34 + STORY_HEIGHT if summary.story else 34
    box = QRectF(page.left(), page.bottom() - height, page.width(), height)
    sketch.box(box, sketch.colours.window, radius=8)
    sketch.text(QRectF(box.left() + 12, box.top() + 5, box.width() - 134, 24), summary.result, size=BODY + 1, bold=True)
    sketch.paragraph(box.adjusted(12, 29, -12, -4), summary.story, BODY - 1, sketch.colours.muted)
    if key:
        sketch.key(QRectF(box.right() - 108, box.top() + 5, 96, 24))


def draw_sentence(sketch: Sketch, box: QRectF, walk: Walkthrough, step: TraceStep) -> dict[int, QRectF]:
    """Draw as many words as fit around the current one, mark the window, and return each word's box by its place."""
    if isinstance(step, Window):
        places = range(len(walk.words))
        focus = step.centre
        window = [step.centre, *step.context]
    else:
        places = range(-1, len(walk.words) + 1)
        focus = step.target
        window = list(step.given)
    for size in range(BODY + 2, SMALL - 1, -1):
        widths = {p: min(_WIDEST_WORD, sketch.width(walk.word_at(p), size, True) + 18) + _GAP for p in places}
        if sum(widths.values()) <= box.width() - 50:
            break
    shown = []
    room = box.width() - 50
    for place in sorted(places, key=lambda p: abs(p - focus) + abs(p - step.target)):
        if (room := room - widths[place]) < 0:
            break
        shown.append(place)
    boxes = {}
    x = box.center().x() - (sum(widths[place] for place in shown) - _GAP) / 2
    for place in sorted(shown):
        boxes[place] = QRectF(x, box.top() + 5, widths[place] - _GAP, 28)
        x += widths[place]
    if inside := [box for place, box in boxes.items() if place in window]:
        span = inside[0].united(inside[-1])
        wash = mixed(sketch.colours.surface, sketch.colours.tint, 0.45)
        sketch.box(span.adjusted(-4, -5, 4, 5), wash, mixed(wash, sketch.colours.accent, 0.45), 9)
        label = QRectF(0, inside[0].bottom() + 6, 400, 17)
        label.moveLeft(min(max(box.left() - 100, span.center().x() - 200), box.right() - 300))
        sketch.text(label, _window_name(step), CENTRE, SMALL, sketch.colours.accent)
    for place, where in boxes.items():
        role: Role = "given" if place in step.given else "plain" if place in window else "idle"
        sketch.word(where, walk.word_at(place), "target" if place == step.target else role, size)
        if walk.unknown_at(place):
            sketch.line(left_of(where, -6), right_of(where, -6), colour=sketch.colours.danger)
    for end, side in ((places[0], boxes[min(shown)].left() - 26), (places[-1], boxes[max(shown)].right() + 6)):
        if end not in boxes:
            sketch.caption(QRectF(side, box.top() + 5, 20, 28), "…", CENTRE)
    return boxes


def _window_name(step: TraceStep) -> str:
    if not isinstance(step, Window):
        return tr("what the model sees")
    if step.radius is None:
        return tr("the whole sentence is the context")
    if step.drawn_up_to:
        return tr("radius {radius}, drawn from 1 to {most}", radius=step.radius, most=step.drawn_up_to)
    return tr("radius {radius}", radius=step.radius)


def draw_ranked(
    sketch: Sketch, lines: Sequence[QRectF], walk: Walkthrough, ranked: Sequence[RankedWord], size: int = BODY
) -> None:
    """Draw the likeliest words, always with the true one among them, each on a bar of its probability."""
    shown = sorted(ranked[: len(lines)], key=lambda guess: guess.rank)
    for line, guess in zip(lines, shown, strict=False):
        true = guess is ranked[0]
        box = cell(line, line, 28)
        length = max(2, box.width() * guess.probability / (shown[0].probability or 1))
        filled = QRectF(box.left(), box.top(), length, box.height())
        sketch.box(
            filled, mixed(sketch.colours.surface, sketch.target if true else sketch.colours.faint, 0.3), radius=4
        )
        if true:
            sketch.box(box, edge=sketch.target, radius=4)
        number = format_probability(guess.probability)
        inner = box.adjusted(6, 0, -5, 0)
        sketch.text(inner, number, RIGHT, size - 1, "" if true else sketch.colours.muted)
        inner.setRight(inner.right() - sketch.width(number, size - 1) - 4)
        sketch.text(inner, walk.vocabulary.label(guess.word), size=size, bold=true)


def next_word_result(walk: Walkthrough, step: NextWord) -> str:
    word = walk.label_at(step.target)
    if not step.probability:
        return tr("“{word}” gets probability 0, and so does the whole sentence.", word=word)
    return tr(
        "“{word}” gets probability {probability}: rank {rank} of {outcomes}.",
        word=word,
        probability=format_probability(step.probability),
        rank=step.ranked[0].rank,
        outcomes=walk.vocabulary.outcomes,
    )
