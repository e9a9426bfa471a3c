"""A bar for each smoothing, which shows how it shares the probability between seen and unseen words."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF

from explorer.base.messages import format_probability, tr
from explorer.explanations.count_table import MovedMass
from explorer.figures.colours import mixed
from explorer.figures.diagrams.layout import cell, columns, headed, rows
from explorer.figures.diagrams.sketch import BODY, CENTRE, LARGE, LEFT, RIGHT, SMALL, Sketch


def draw_mass(sketch: Sketch, page: QRectF, mass: MovedMass, titles: Mapping[str, str], chosen: str) -> None:
    colours = sketch.colours
    after = tr("After “{context}”, which occurs {total} times", context=mass.context, total=mass.total)
    title = after if mass.context else tr("With no context")
    sketch.text(QRectF(page.left(), page.top(), page.width(), 32), title, LEFT, LARGE, bold=True)
    top, body = headed(page.adjusted(0, 36, 0, 0))
    names, _, bars, unseen, word = columns(body, 17, 1, 54, 7, 21)
    sketch.text(cell(bars, top), tr("{count} words that have followed it", count=mass.seen), colour=colours.accent)
    never = tr("{count} that never have", count=mass.unseen)
    sketch.text(cell(bars.united(unseen), top), never, RIGHT, colour=sketch.target)
    given = f" | {mass.context}" if mass.context else ""
    sketch.text(cell(word, top).adjusted(10, 0, 0, 0), f"P({mass.word}{given})", RIGHT)
    blues = [mixed(colours.surface, colours.accent, share) for share in (0.5, 0.4, 0.3)][: len(mass.followers)]
    fills = [*blues, mixed(colours.surface, colours.accent, 0.18), sketch.target]
    labels = [*mass.followers, tr("the other seen words"), ""]
    for line, (smoothing, shares) in zip(rows(body, len(mass.shares), 52), mass.shares.items(), strict=True):
        bold = smoothing == chosen
        track = cell(bars, line, 36)
        sketch.text(cell(names, line), titles[smoothing], RIGHT, bold=bold)
        x = track.left()
        for share, fill, label in zip(shares.tolist(), fills, labels, strict=True):
            part = QRectF(x, track.top(), max(0, share * track.width() - 1), track.height())
            sketch.box(part, fill, radius=0)
            if sketch.width(label, SMALL) + 2 < part.width():
                sketch.text(part, label, CENTRE, SMALL)
            x += share * track.width()
        sketch.text(cell(unseen, line), f"{shares[-1]:.1%}", RIGHT, BODY, sketch.target, bold=True)
        probability = mass.probabilities[smoothing]
        ink = "" if probability else colours.danger
        sketch.text(cell(word, line), format_probability(probability), RIGHT, BODY, ink, bold)
