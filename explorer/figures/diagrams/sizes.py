"""Diagrams of a text's own numbers: the table of n-grams, and co-occurrence counts."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF

from explorer.base.messages import tr
from explorer.explanations.chain_rule import power_of_ten
from explorer.explanations.cooccurrence import RADIUS, Cooccurrence
from explorer.explanations.scale import Order
from explorer.figures.colours import mixed
from explorer.figures.diagrams.frame import Summary, draw_header
from explorer.figures.diagrams.layout import cell, columns, headed, rows
from explorer.figures.diagrams.one_hot import EQUATION, draw_angle
from explorer.figures.diagrams.sketch import BODY, CENTRE, LARGE, RIGHT, Sketch

HEADER = 62
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def _large(number: int) -> str:
    if number < 10**9:
        return f"{number:,}"
    digits, power = f"{number:.1e}".split("e")
    return f"{digits} × 10{str(int(power)).translate(_RAISED)}"


def draw_bar(sketch: Sketch, box: QRectF, share: float, colour: str) -> None:
    sketch.box(QRectF(box.left(), box.top(), max(2, share * box.width()), box.height()), colour, radius=2)


def summarise_growth(orders: Sequence[Order]) -> Summary:
    trigrams = orders[2]
    result = tr(
        "The table of trigrams has {cells} cells, and the text fills {seen} of them.",
        cells=_large(trigrams.possible),
        seen=trigrams.seen,
    )
    story = tr(
        "Each further word of context multiplies the table by the vocabulary, but a text can't fill more cells than "
        "it has tokens. So the longer the n-gram, the more often new text asks for a cell that is empty."
    )
    return Summary(result, story)


def draw_growth(sketch: Sketch, page: QRectF, orders: Sequence[Order]) -> None:
    details = tr(
        "V = {size} with <unk> and </s>, in {tokens} training tokens", size=orders[0].possible, tokens=orders[0].tokens
    )
    draw_header(sketch, page, tr("The table outgrows the text"), details, ["V × V × … × V"])
    top, body = headed(page.adjusted(0, HEADER, 0, 0))
    names, bars, possible, seen, filled, _, gaps, unseen = columns(body, 7, 23, 14, 11, 14, 4, 20, 7)
    sketch.caption(cell(bars, top), tr("Logarithmic scale"))
    sketch.text(cell(possible, top), tr("Possible"), RIGHT, bold=True)
    sketch.text(cell(seen, top), tr("In the text"), RIGHT, colour=sketch.colours.accent, bold=True)
    sketch.text(cell(filled, top), tr("Share filled"), RIGHT, bold=True)
    sketch.text(cell(gaps.united(unseen), top), tr("Held-out n-grams never seen"), CENTRE, bold=True)
    longest = math.log(orders[-1].possible)
    for line, each in zip(rows(body, len(orders), 70), orders, strict=True):
        sketch.text(cell(names, line), f"n = {each.order}", size=LARGE)
        draw_bar(sketch, cell(bars, line, 30), math.log(each.possible) / longest, sketch.colours.border)
        draw_bar(sketch, cell(bars, line, 30), math.log(max(1, each.seen)) / longest, sketch.colours.accent)
        sketch.text(cell(possible, line), _large(each.possible), RIGHT, LARGE)
        sketch.text(cell(seen, line), f"{each.seen:,}", RIGHT, LARGE, sketch.colours.accent)
        share = power_of_ten(math.log10(each.seen / each.possible)) if each.seen else "0"
        sketch.text(cell(filled, line), share, RIGHT, LARGE)
        if each.unseen is None:
            sketch.caption(cell(gaps.united(unseen), line), tr("nothing is held out"), CENTRE)
        else:
            sketch.bar(cell(gaps, line), each.unseen, sketch.colours.contrast)
            sketch.text(cell(unseen, line), f"{each.unseen:.0%}", RIGHT, LARGE, bold=True)


def summarise_cooccurrence(found: Cooccurrence) -> Summary:
    first, second, cosine = max(found.cosines, key=lambda pair: pair[2])
    result = tr(
        "Each row is a vector. Over these columns, “{first}” and “{second}” have cosine {cosine}.",
        first=first,
        second=second,
        cosine=f"{cosine:.2f}",
    )
    story = tr(
        "The whole table has {size} columns, and these are the most telling for these words. An embedding does the "
        "same job with a short vector of learned numbers.",
        size=found.size,
    )
    return Summary(result, story)


def draw_cooccurrence(sketch: Sketch, page: QRectF, found: Cooccurrence) -> None:
    colours = sketch.colours
    details = tr("How often each column is within {radius} words of the row", radius=RADIUS)
    draw_header(sketch, page, tr("Co-occurrence counts as vectors"), details, [EQUATION])
    body = page.adjusted(0, HEADER, 0, 0)
    table = QRectF(body.left(), body.top(), body.width(), 0.5 * body.height())
    lower = body.adjusted(0, table.height() + 10, 0, 0)
    names, _, cells = columns(table, 13, 1, 86)
    top, *lines = rows(table, 1 + len(found.words), 50)
    bands = columns(cells, *[1] * len(found.contexts))
    for band, context in zip(bands, found.contexts, strict=True):
        sketch.text(cell(band, top), context, CENTRE, BODY + 1)
    for line, word, counts in zip(lines, found.words, found.counts.tolist(), strict=True):
        sketch.word(cell(names, line, 34), word, "given", BODY + 1)
        for band, count in zip(bands, counts, strict=True):
            square = cell(band, line, 44).adjusted(1, 0, -1, 0)
            share = count / max(1, *counts)
            sketch.box(square, mixed(colours.raised, colours.accent, share), radius=3)
            ink = colours.on_accent if share > 0.6 else colours.text if count else colours.muted
            sketch.text(square, f"{count:,}", CENTRE, LARGE, ink)
    sketch.text(cell(names, lower), tr("Cosines"), CENTRE, colour=colours.muted)
    for space, pair in zip(columns(cell(cells, lower, 190), *[1] * len(found.cosines)), found.cosines, strict=True):
        draw_angle(sketch, space, *pair)
