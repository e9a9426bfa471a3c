"""The chain rule: a sentence's probability term by term, and then its perplexity."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF

from explorer.base.messages import format_probability, tr
from explorer.explanations.chain_rule import Chain, Factor, power_of_ten
from explorer.figures.colours import mixed
from explorer.figures.diagrams.sketch import BODY, CENTRE, LEFT, RIGHT, Sketch

_EQUATION = "P(w_{1} … w_{n}) = P(w_{1}) × P(w_{2} | w_{1}) × P(w_{3} | w_{1} w_{2}) × …"
_MOST_FACTORS, _MOST_CONTEXT, _LONGEST_WORD = 30, 4, 24
# Sizes of type, and whether each product has to fit on one line. The first that fits is taken.
_LAYOUTS = *((size, True) for size in range(24, 12, -1)), *((size, False) for size in range(20, 7, -1))
_HEADING, _CARD, _GAP, _RESULT, _SIGN = 1.9, 3.5, 0.4, 2.5, 1.2  # in sizes of the type


def term(factor: Factor) -> str:
    context = list(factor.context)
    if len(context) > _MOST_CONTEXT:
        context = [context[0], "…", *context[-2:]]
    word, *context = (each[:_LONGEST_WORD] for each in (factor.word, *context))
    return f"P({word} | {' '.join(context)})" if context else f"P({word})"


def what_it_sees(chain: Chain) -> str:
    length = chain.context_length
    if length is None or length >= len(chain.factors) > 4:
        return tr("sees all the words before")
    if length < 2:
        return tr("sees the one word before" if length else "sees no word before")
    return tr("sees the {count} words before", count=length)


def _perplexity(chain: Chain) -> str:
    if math.isinf(chain.perplexity):
        return "∞"
    return f"{chain.perplexity:,.1f}" if chain.perplexity < 1e5 else f"{chain.perplexity:.1e}"


def draw_chains(sketch: Sketch, page: QRectF, chains: Sequence[Chain], remark: str) -> None:
    """Draw each model's product of probabilities under the equation, or under a `remark` in its place."""
    top = QRectF(page.left(), page.top(), page.width(), 32)
    room = page.adjusted(0, 38, 0, 0)
    if remark:
        sketch.paragraph(top, remark, BODY, sketch.colours.muted)
    elif chains:
        sketch.formula(top, _EQUATION, CENTRE, 20)
    for size, on_one_line in _LAYOUTS:
        wrapped = [_wrapped(sketch, chain, size, room.width()) for chain in chains]
        heights = [size * (_HEADING + len(lines) * (_CARD + _GAP) + _RESULT) for lines in wrapped]
        if sum(heights) <= room.height() and not (on_one_line and any(len(lines) > 1 for lines in wrapped)):
            break
    air = max(0, room.height() - sum(heights)) / (len(heights) + 1)
    y = room.top() + air
    for chain, lines, height in zip(chains, wrapped, heights, strict=True):
        _draw_chain(sketch, QRectF(room.left(), y, room.width(), height), chain, lines, size)
        y += height + air


def _value(factor: Factor) -> str:
    return " = ".join(filter(None, (factor.arithmetic, format_probability(factor.probability))))


def _wrapped(sketch: Sketch, chain: Chain, size: int, width: float) -> list[list[tuple[Factor, float]]]:
    """Break the product into lines, and list each line's factors with the widths of their cards."""
    lines: list[list[tuple[Factor, float]]] = [[]]
    used = 0.0
    for factor in chain.factors[:_MOST_FACTORS]:
        card = max(sketch.width(term(factor), size), sketch.width(_value(factor), size, bold=True)) + 0.8 * size
        if lines[-1] and used + card + size * _SIGN > width:
            lines.append([])
            used = 0
        lines[-1].append((factor, card))
        used += card + size * _SIGN
    return lines


def _draw_chain(sketch: Sketch, box: QRectF, chain: Chain, lines: list[list[tuple[Factor, float]]], size: int) -> None:
    colours = sketch.colours
    heading = QRectF(box.left(), box.top(), box.width(), size * _HEADING)
    sketch.text(heading, chain.name, LEFT, size, bold=True)
    beside = heading.adjusted(sketch.width(chain.name, size, bold=True) + size, 0, 0, 0)
    sketch.text(beside, what_it_sees(chain), LEFT, size - 1, colours.muted)
    y = heading.bottom()
    left_to_draw = len(chain.factors)
    for line in lines:
        x = box.left()
        for factor, width in line:
            card = QRectF(x, y, width, size * _CARD)
            left_to_draw -= 1
            ink = colours.accent if factor.probability else colours.danger
            sketch.box(card, mixed(colours.surface, ink, 0.09), "" if factor.probability else ink)
            sketch.text(card.adjusted(0, 0.2 * size, 0, -1.6 * size), term(factor), CENTRE, size)
            sketch.text(card.adjusted(0, 1.6 * size, 0, -0.2 * size), _value(factor), CENTRE, size, ink, bold=True)
            if left_to_draw:
                sign = "…" if factor is lines[-1][-1][0] else "×"
                sketch.text(QRectF(card.right(), y, size * _SIGN, card.height()), sign, CENTRE, size, colours.muted)
            x += width + size * _SIGN
        y += size * (_CARD + _GAP)
    result = QRectF(box.left(), y, box.width(), size * (_RESULT - 0.6))
    product = power_of_ten(chain.log10)
    ink = colours.danger if math.isinf(chain.log10) else ""
    sketch.text(result, f"= {product}", LEFT, size + 1, ink, bold=True)
    _draw_perplexity(sketch, result, chain, size, ink)


def _draw_perplexity(sketch: Sketch, box: QRectF, chain: Chain, size: int, ink: str) -> None:
    """Write the perplexity from the right: its value, the exponent, and the product that is raised to it."""
    for text, part_size, lift, bold in (
        (f" = {_perplexity(chain)}", size + 1, 0, True),
        (f"−1/{len(chain.factors)}", 0.75 * size, 0.45 * size, False),
        (f"{tr('Perplexity')} = ({power_of_ten(chain.log10)})", size, 0, False),
    ):
        sketch.text(box.translated(0, -lift), text, RIGHT, part_size, ink, bold)
        box = box.adjusted(0, 0, -sketch.width(text, part_size, bold) - 1, 0)
