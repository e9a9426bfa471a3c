"""Gradient steps on one prediction: the vectors turn, the probabilities change, and the loss falls."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from explorer.base.arrays import Array
from explorer.base.messages import format_probability, tr
from explorer.explanations.walkthrough import Walkthrough
from explorer.figures.colours import mixed
from explorer.figures.diagrams.frame import Summary, draw_headings
from explorer.figures.diagrams.layout import cell, columns, headed, rows
from explorer.figures.diagrams.sketch import BODY, CENTRE, LARGE, RIGHT, SMALL, Sketch
from explorer.models.trace import Descent, FullSoftmax, TraceStep, Window

EQUATION = "θ ← θ − η ∂loss / ∂θ"
_MOST_FOLLOWED = 6
_WIDEST_TURN = math.radians(60)  # as drawn


def summarise_descent(descent: Descent, updates: int) -> Summary:
    first, now = (f"{descent.losses[at]:.2f}" for at in (0, updates))
    if updates:
        result = tr("After step {count}, the loss has gone from {first} to {now}.", count=updates, first=first, now=now)
    else:
        result = tr("Before any step, the loss is {loss}.", loss=first)
    story = tr(
        "A step moves every weight θ a little way against the gradient of the loss, at the learning rate η = {rate}. "
        "This is a copy of the weights, so the run stays as it is. Real training takes one step and moves on.",
        rate=descent.rate,
    )
    return Summary(result, story)


def draw_descent(
    sketch: Sketch, box: QRectF, walk: Walkthrough, step: TraceStep, descent: Descent, updates: float
) -> None:
    top, body = headed(box)
    plane, _, table, _, losses = columns(body, 38, 2, 37, 3, 20)
    times = _magnification(descent)
    template = (
        "Angles between v and each u, with changes drawn × {times}" if times > 1 else "Angles between v and each u"
    )
    draw_headings(sketch, top, CENTRE, (plane, tr(template, times=times)), (losses, tr("Loss after each step")))
    _draw_vectors(sketch, plane, descent, updates)
    _draw_table(sketch, table, top, walk, step, descent, round(updates))
    _draw_losses(sketch, losses, descent.losses, round(updates))


def _angles(vectors: Array, other: Array) -> Array:
    lengths = np.linalg.norm(vectors, axis=-1) * np.linalg.norm(other, axis=-1)
    return np.asarray(np.arccos(np.clip((vectors * other).sum(-1) / (lengths + 1e-12), -1, 1)))


def _magnification(descent: Descent) -> int:
    """Choose how much to enlarge the changes of angle, since a turn too small to see changes a probability greatly."""
    angles = _angles(descent.outputs[:, :_MOST_FOLLOWED], descent.hidden[:, None])
    largest = max(np.abs(angles - angles[0]).max(), 1e-2)
    return max(1, int(_WIDEST_TURN / largest))


def _tips(descent: Descent) -> Array:
    """Place the tips of v and of each u in the complex plane. The vectors that v is pulled towards lie above it."""
    outputs = descent.outputs[:, :_MOST_FOLLOWED]
    angles = _angles(outputs, descent.hidden[:, None])
    sides = np.where(descent.signs[:_MOST_FOLLOWED] > 0, 1, -1)
    angles = angles[0] + _magnification(descent) * (angles - angles[0])
    v_angle = sides[0] * (angles[0, :1] - angles[:, :1]) / 2  # v and the first u meet half way
    u_lengths = np.linalg.norm(outputs, axis=-1)
    v_length = np.linalg.norm(descent.hidden, axis=-1, keepdims=True)
    v = v_length / (v_length.max() or 1) * np.exp(1j * v_angle)
    u = u_lengths / (u_lengths.max() or 1) * np.exp(1j * (v_angle + sides * angles))
    return np.hstack([v, u])  # (1 + updates, 1 + followed)


def _ink(sketch: Sketch, sign: float) -> str:
    return sketch.target if sign > 0 else sketch.colours.muted


def _draw_vectors(sketch: Sketch, box: QRectF, descent: Descent, updates: float) -> None:
    tips = _tips(descent)
    x = np.append(tips.real, 0)
    y = np.append(tips.imag, 0)
    scale = min((box.width() - 44) / (np.ptp(x) or 1), (box.height() - 40) / (np.ptp(y) or 1))
    middle = complex(x.max() + x.min(), y.max() + y.min()) / 2

    def point(tip: complex) -> QPointF:
        return box.center() + QPointF((tip - middle).real, -(tip - middle).imag) * scale

    inks = [sketch.colours.accent, *(_ink(sketch, sign) for sign in descent.signs)]
    labels: list[QRectF] = []
    for number, (path, ink) in reversed(list(enumerate(zip(tips.T, inks, strict=False)))):
        now = complex(np.interp(updates, np.arange(len(path)), path))
        pale = mixed(sketch.colours.surface, ink, 0.25)
        sketch.arrow(point(0), point(path[0]), colour=pale)
        sketch.line(*map(point, [*path[: math.floor(updates) + 1], now]), colour=pale, width=3)
        sketch.arrow(point(0), point(now), colour=ink, width=2.5 if number < 2 else 1.4)
        label = QRectF(0, 0, 14, 16)
        outwards = 12 / scale * now / (abs(now) or 1)
        label.moveCenter(point(now + outwards))
        if number > 1 and any(label.intersects(other) for other in labels):
            continue
        labels.append(label)
        sketch.text(label, str(number) if number else "v", CENTRE, BODY if number else LARGE, ink, bold=number < 2)


def _draw_table(
    sketch: Sketch, box: QRectF, top: QRectF, walk: Walkthrough, step: TraceStep, descent: Descent, updates: int
) -> None:
    numbers, words, before, _, bars, now = columns(box, 6, 31, 19, 4, 21, 19)
    is_sigmoid = isinstance(step, Window) and not isinstance(step.output, FullSoftmax)
    sketch.caption(cell(before, top), tr("At first"), RIGHT)
    sketch.formula(cell(bars.united(now), top), "σ(u · v)" if is_sigmoid else "P(w)", RIGHT, SMALL + 4)
    lines = rows(box, min(_MOST_FOLLOWED, len(descent.signs)), 44)
    for number, (line, sign) in enumerate(zip(lines, descent.signs, strict=False)):
        name = walk.vocabulary.label(descent.words[number]) if descent.words else tr("fork {number}", number=number + 1)
        first, latest = descent.probabilities[[0, updates], number].tolist()
        sketch.text(cell(numbers, line), str(number + 1), colour=_ink(sketch, sign))
        sketch.word(cell(words, line), name, "target" if sign > 0 else "noise")
        sketch.text(cell(before, line), format_probability(first), RIGHT, colour=sketch.colours.muted)
        sketch.bar(cell(bars, line), latest, _ink(sketch, sign))
        sketch.text(cell(now, line), format_probability(latest), RIGHT, bold=sign > 0)


def _draw_losses(sketch: Sketch, box: QRectF, losses: Array, updates: int) -> None:
    count = max(5, updates + 1)
    floor = box.bottom() - 22
    scale = (box.height() - 50) / (losses.max() or 1)
    for number, column in enumerate(columns(box, *[1] * count)):
        sketch.caption(QRectF(column.left(), floor + 2, column.width(), 18), str(number), CENTRE)
        if number <= updates:
            bar = QRectF(column.left() + 2, floor - losses[number] * scale, column.width() - 4, losses[number] * scale)
            sketch.box(bar, sketch.colours.accent if number == updates else sketch.colours.tint, radius=2)
            if count == 5 or number in (0, updates):
                figure = QRectF(column.center().x() - 20, bar.top() - 20, 40, 18)
                sketch.text(figure, f"{losses[number]:.2f}", CENTRE, SMALL + 1, bold=number == updates)
