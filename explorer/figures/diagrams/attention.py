"""One word's way through an attention head, drawn from left to right a stage at a time."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from explorer.base.messages import tr
from explorer.explanations.attention import KEYS, MASK, OUTPUT, QUERY, SOFTMAX, Followed
from explorer.explanations.walkthrough import Walkthrough
from explorer.figures.diagrams.frame import Summary
from explorer.figures.diagrams.layout import cell, columns, left_of, right_of, rows
from explorer.figures.diagrams.sketch import BODY, CENTRE, RIGHT, Role, Sketch, limit_of, signed

_MOST_ROWS = 12
_LATER_ROWS = 2  # that are kept in a long sentence, to show the mask


def _has_biases(found: Followed) -> bool:
    return bool(found.biases[np.isfinite(found.biases)].any())


def equations(found: Followed) -> list[str]:
    scores = "q · k / √d + b" if _has_biases(found) else "q · k / √d"
    return [
        "q = W_{Q} x,   k_{j} = W_{K} x_{j},   v_{j} = W_{V} x_{j}",
        f"a = softmax({scores} + mask),   z = Σ_{{j}} a_{{j}} v_{{j}}",
    ]


def summarise_stage(walk: Walkthrough, found: Followed, stage: int) -> Summary:
    results = {
        QUERY: tr(
            "1. “{word}” makes a query q of {size} numbers: what it is looking for.",
            word=walk.label_at(found.row - 1),
            size=len(found.query),
        ),
        KEYS: tr("2. Every word offers a key k. The better it matches the query, the higher its score."),
        MASK: tr("3. The mask sets the scores of later words to −∞, so that the model can't look ahead."),
        SOFTMAX: tr(
            "4. The softmax turns the scores into weights that add up to 100%. “{word}” gets {share}.",
            word=walk.label_at(int(found.weights.argmax()) - 1),
            share=f"{found.weights.max():.0%}",
        ),
        OUTPUT: tr(
            "5. The output z is the weighted sum of the values v. “{word}” takes {share} of it from “{other}”.",
            word=walk.label_at(found.row - 1),
            share=f"{found.weights.max():.0%}",
            other=walk.label_at(int(found.weights.argmax()) - 1),
        ),
    }
    if _has_biases(found):
        results[KEYS] = tr(
            "2. Each word's score is how well its key k matches the query, plus a bias for its distance."
        )
    story = tr(
        "Three learned matrices turn each word's vector x into a query, a key and a value. The outputs of all heads "
        "are joined, projected and added to x, which goes on through the layer. Click a word to follow it."
    )
    return Summary(results[stage], story)


def _rows_shown(found: Followed) -> list[int]:
    """Choose the word itself, the next ones, and the earlier ones that get most attention."""
    near = range(found.row, found.row + 1 + _LATER_ROWS)
    by_merit = sorted(range(len(found.weights)), key=lambda row: (row not in near, -found.weights[row]))
    return sorted(by_merit[:_MOST_ROWS])


def draw_stages(sketch: Sketch, box: QRectF, walk: Walkthrough, found: Followed, stage: int) -> dict[int, QRectF]:
    """Draw the stages up to this one, and return each word's box by the place that it predicts."""
    colours = sketch.colours
    biased = _has_biases(found)
    words, _, keys, products, biases, masked, _, bars, shares, times, values = columns(
        box, 12, 3, 20, 10, 13 if biased else 0, 9, 3, 11, 6, 3, 21
    )
    first = QRectF(box.left(), box.top(), box.width(), 32)
    top = QRectF(box.left(), first.bottom() + 4, box.width(), 24)
    last = QRectF(box.left(), box.bottom() - 30, box.width(), 30)
    shown = _rows_shown(found)
    lines = rows(QRectF(top.bottomLeft(), last.topRight() - QPointF(0, 16)), len(shown), 44)

    def heading(column: QRectF, text: str, of_stage: int) -> None:
        ink = colours.accent if of_stage == stage else colours.text if of_stage < stage else colours.faint
        sketch.text(
            cell(column, top), text, RIGHT if column in (products, biases, masked) else CENTRE, BODY, ink, bold=True
        )

    heading(keys, tr("Keys k"), KEYS)
    heading(products, "q · k / √d", KEYS)
    if biased:
        heading(biases, tr("+ distance b"), KEYS)
    heading(masked, tr("Masked"), MASK)
    heading(bars.united(shares), tr("Softmax a"), SOFTMAX)
    heading(values, tr("Values v"), OUTPUT)

    name = cell(words, first, 28)
    query = cell(keys, first)
    sketch.word(name, walk.label_at(found.row - 1), "target")
    sketch.arrow(right_of(name), left_of(query), colour=colours.accent, width=2)
    sketch.strip(query, found.query, limit_of(found.query))
    label = cell(products.united(masked), first).adjusted(10, 0, 0, 0)
    sketch.text(label, tr("Query q"), colour=colours.accent if stage == QUERY else "", bold=True)
    sketch.caption(
        cell(values, first), tr("Layer {layer}, head {head}", layer=walk.layer + 1, head=walk.head + 1), RIGHT
    )

    key_limit = limit_of(found.keys)
    value_limit = limit_of(found.values[: found.row + 1])
    boxes = {}
    for row, line in zip(shown, lines, strict=True):
        is_open = bool(np.isfinite(found.scores[row]))
        is_hidden = stage >= MASK and not is_open
        ink = colours.faint if is_hidden else ""
        role: Role = "target" if row == found.row else "idle" if is_hidden else "plain"
        boxes[row] = cell(words, line)
        sketch.word(boxes[row], walk.label_at(row - 1), role)
        if stage >= KEYS:
            sketch.strip(cell(keys, line, 22), found.keys[row], key_limit)
            sketch.text(cell(products, line), signed(found.products[row]), RIGHT, colour=ink)
            if biased and is_open:
                sketch.text(cell(biases, line), signed(found.biases[row]), RIGHT)
        if stage >= MASK:
            score = signed(found.scores[row]) if is_open else "−∞"
            sketch.text(cell(masked, line), score, RIGHT, colour="" if is_open else colours.danger, bold=not is_open)
        if stage >= SOFTMAX:
            weight = float(found.weights[row])
            sketch.bar(cell(bars, line), weight, colours.accent)
            sketch.text(cell(shares, line), f"{weight:.0%}", RIGHT, colour=ink, bold=row == found.weights.argmax())
        if stage >= OUTPUT and is_open:
            sketch.text(cell(times, line), "×", CENTRE)
            sketch.strip(cell(values, line, 22), found.values[row], value_limit)
    if left_out := len(found.weights) - len(shown):
        rest = tr("and {count} more", count=left_out)
        if stage >= SOFTMAX:
            rest += f" ({np.delete(found.weights, shown).sum():.0%})"
        sketch.caption(cell(words.united(keys), last), rest)
    if stage >= OUTPUT:
        output = cell(values, last)
        lowest = max(line.bottom() for row, line in zip(shown, lines, strict=True) if row <= found.row)
        middle = output.center().x()
        sketch.arrow(QPointF(middle, lowest), QPointF(middle, output.top() - 2), colour=colours.accent, width=2)
        sketch.strip(output, found.output, value_limit)
        sketch.text(
            cell(masked.united(shares), last), tr("Their sum, the output z"), RIGHT, colour=colours.accent, bold=True
        )
    return boxes
