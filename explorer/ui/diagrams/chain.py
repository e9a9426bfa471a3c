"""The chain rule: a sentence's probability term by term, and then its perplexity."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize

from explorer.base.messages import format_probability, tr
from explorer.explanations.chain_rule import Chain, Factor, power_of_ten
from explorer.figures.colours import mixed
from explorer.figures.diagrams.sketch import BODY, CENTRE, LEFT, RIGHT, Sketch
from explorer.ui.diagrams.canvas import Diagram
from explorer.ui.theme import Theme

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
    return "∞" if math.isinf(value := chain.perplexity) else f"{value:,.1f}" if value < 1e5 else f"{value:.1e}"


class ChainDiagram(Diagram):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("The chain rule"))
        self.chains: Sequence[Chain] = ()
        self.remark = ""  # in the place of the equation

    def show_chains(self, chains: Sequence[Chain], remark: str = "") -> None:
        self.chains, self.remark = chains, remark
        products = (" × ".join(map(term, each.factors)) + f" = {power_of_ten(each.log10)}" for each in chains)
        self.setAccessibleDescription(" ".join([*products, remark]).strip())
        self.update()

    @property
    def blank(self) -> bool:
        return not self.chains

    def least_size(self) -> QSize:
        return QSize(940 if self._theme.presenting else 640, 60 + 100 * max(1, len(self.chains)))

    def _draw_page(self, sketch: Sketch, page: QRectF) -> None:
        top = QRectF(page.left(), page.top(), page.width(), 32)
        room = page.adjusted(0, 38, 0, 0)
        if self.remark:
            sketch.paragraph(top, self.remark, BODY, sketch.colours.muted)
        elif self.chains:
            sketch.formula(top, _EQUATION, CENTRE, 20)
        for size, on_one_line in _LAYOUTS:
            wrapped = [_wrapped(sketch, chain, size, room.width()) for chain in self.chains]
            heights = [size * (_HEADING + len(lines) * (_CARD + _GAP) + _RESULT) for lines in wrapped]
            if sum(heights) <= room.height() and not (on_one_line and any(len(lines) > 1 for lines in wrapped)):
                break
        air = max(0, room.height() - sum(heights)) / (len(heights) + 1)
        y = room.top() + air
        for chain, lines, height in zip(self.chains, wrapped, heights, strict=True):
            _draw_chain(sketch, QRectF(room.left(), y, room.width(), height), chain, lines, size)
            y += height + air


def _value(factor: Factor) -> str:
    return " = ".join(filter(None, (factor.arithmetic, format_probability(factor.probability))))


def _wrapped(sketch: Sketch, chain: Chain, size: int, width: float) -> list[list[tuple[Factor, float]]]:
    """The factors of each line, with the widths of their cards."""
    lines: list[list[tuple[Factor, float]]] = [[]]
    used = 0.0
    for factor in chain.factors[:_MOST_FACTORS]:
        own = max(sketch.width(term(factor), size), sketch.width(_value(factor), size, bold=True)) + 0.8 * size
        if lines[-1] and used + own + size * _SIGN > width:
            lines.append([])
            used = 0
        lines[-1].append((factor, own))
        used += own + size * _SIGN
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
            left_to_draw = left_to_draw - 1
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
    """From the right: its value, the exponent, and the product that is raised to it."""
    for text, own_size, lift, bold in (
        (f" = {_perplexity(chain)}", size + 1, 0, True),
        (f"−1/{len(chain.factors)}", 0.75 * size, 0.45 * size, False),
        (f"{tr('Perplexity')} = ({power_of_ten(chain.log10)})", size, 0, False),
    ):
        sketch.text(box.translated(0, -lift), text, RIGHT, own_size, ink, bold)
        box = box.adjusted(0, 0, -sketch.width(text, own_size, bold) - 1, 0)
