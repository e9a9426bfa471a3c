"""Diagrams of word2vec's savings: what a prediction costs, how negatives are drawn, and what subsampling keeps."""

import math

from PySide6.QtCore import QRectF

from explorer.base.messages import tr
from explorer.figures.colours import mixed
from explorer.figures.diagrams.frame import Summary, draw_header
from explorer.figures.diagrams.layout import cell, columns, rows
from explorer.figures.diagrams.sizes import HEADER, draw_bar
from explorer.figures.diagrams.sketch import CENTRE, LARGE, RIGHT, Sketch
from explorer.models.output_costs import Costs

_NAME, _FIGURE = 22, 32  # sizes of type
_ACROSS, _DOWN = 25, 4  # squares, which stand for a hundred uses of a word


def percent(share: float) -> str:
    """Write a share with two significant digits."""
    decimals = max(0, 1 - math.floor(math.log10(100 * share))) if share else 0
    return f"{share:.{decimals}%}"


def summarise_costs(costs: Costs) -> Summary:
    result = tr(
        "For one example the full softmax scores {softmax} vectors, the tree about {tree}, and negative "
        "sampling {sampling}.",
        softmax=costs.softmax,
        tree=round(costs.tree),
        sampling=costs.sampling,
    )
    story = tr(
        "The softmax's cost grows with the vocabulary, and the tree's with its logarithm. That of negative sampling "
        "stays the same."
    )
    return Summary(result, story)


def draw_costs(sketch: Sketch, page: QRectF, costs: Costs) -> None:
    equation = "P(w | v) = exp(u_{w} · v) / Σ_{k} exp(u_{k} · v)"
    draw_header(sketch, page, tr("What a prediction costs"), tr("Dot products for one training example"), [equation])
    body = page.adjusted(0, HEADER, 0, 0)
    names, figures, _, bars = columns(body, 26, 14, 2, 58)
    objectives = (
        (tr("Full softmax"), costs.softmax, tr("every word of the vocabulary")),
        (tr("Hierarchical softmax"), round(costs.tree), tr("the forks on a word's path down the tree, on average")),
        (tr("Negative sampling"), costs.sampling, tr("the true word and {count} negatives", count=costs.sampling - 1)),
    )
    for line, (name, cost, meaning) in zip(rows(body, 3, 110), objectives, strict=True):
        upper, lower = rows(line, 2, 38)
        sketch.text(cell(names, upper), name, size=_NAME)
        sketch.text(cell(figures, upper), f"{cost:,}", RIGHT, _FIGURE, bold=True)
        draw_bar(sketch, cell(bars, upper, 36), cost / max(costs.softmax, costs.sampling), sketch.colours.accent)
        sketch.text(cell(bars, lower), meaning, size=LARGE, colour=sketch.colours.muted)


def summarise_negatives(costs: Costs) -> Summary:
    frequent = costs.words[0]
    rare = costs.words[-1]
    result = tr(
        "The power multiplies the share of “{frequent}” by {less}, and that of “{rare}” by {more}.",
        frequent=frequent.word,
        less=f"{frequent.noise / frequent.share:.2g}",
        rare=rare.word,
        more=f"{rare.noise / rare.share:.2g}",
    )
    story = tr("Negatives are drawn by their counts to a power. Below 1, it gives rare words more than their share.")
    return Summary(result, story)


def draw_negatives(sketch: Sketch, page: QRectF, costs: Costs) -> None:
    colours = sketch.colours
    exponent = costs.settings.negative_exponent
    power = "3/4" if exponent == 0.75 else f"{exponent:g}"
    equation = f"P(w) = c(w)^{{{power}}} / Σ_{{k}} c(k)^{{{power}}}"
    draw_header(sketch, page, tr("How negatives are drawn"), tr("Each word's bars have their own scale"), [equation])
    body = page.adjusted(0, HEADER, 0, 0)
    words, _, names, figures, _, bars, factors = columns(body, 16, 2, 21, 13, 2, 32, 14)
    for line, each in zip(rows(body, len(costs.words), 110), costs.words, strict=True):
        sketch.word(cell(words, line, 46), each.word, "given", _NAME)
        shares = (
            (tr("Its share of the text"), each.share, colours.faint),
            (tr("Of the negatives"), each.noise, colours.accent),
        )
        for half, (name, share, colour) in zip(rows(line.adjusted(0, 8, 0, -8), 2, 34), shares, strict=True):
            sketch.text(cell(names, half), name, size=LARGE)
            sketch.text(cell(figures, half), percent(share), RIGHT, _NAME, bold=True)
            draw_bar(sketch, cell(bars, half, 28), share / max(each.share, each.noise), colour)
        sketch.text(cell(factors, line), f"× {each.noise / each.share:.2g}", RIGHT, _FIGURE, colours.accent, bold=True)


def summarise_subsampling(costs: Costs) -> Summary:
    result = tr("Training keeps {kept} of the whole text in each epoch.", kept=percent(costs.kept))
    story = tr("Subsampling skips uses of the commonest words at random, and chooses afresh in each epoch.")
    return Summary(result, story)


def draw_subsampling(sketch: Sketch, page: QRectF, costs: Costs) -> None:
    colours = sketch.colours
    title = tr("What subsampling keeps")
    draw_header(sketch, page, title, tr("Of 100 uses of a word, the filled ones are kept"), [_chance_of_keeping(costs)])
    body = page.adjusted(0, HEADER, 0, 0)
    words, shares, _, squares, figures = columns(body, 16, 19, 1, 50, 14)
    for line, each in zip(rows(body, len(costs.words), 110), costs.words, strict=True):
        sketch.word(cell(words, line, 46), each.word, "given", _NAME)
        sketch.formula(cell(shares, line), f"f = {percent(each.share)}", CENTRE, _NAME)
        side = min(squares.width() / _ACROSS, (line.height() - 16) / _DOWN)
        for use in range(_ACROSS * _DOWN):
            across, down = divmod(use, _DOWN)
            top = line.center().y() + (down - _DOWN / 2) * side
            square = QRectF(squares.left() + across * side, top, side - 3, side - 3)
            is_kept = use < round(100 * each.kept)
            sketch.box(square, colours.accent if is_kept else mixed(colours.surface, colours.faint, 0.25), radius=2)
        sketch.text(cell(figures, line), percent(each.kept), RIGHT, _FIGURE, colours.accent, bold=True)


def _chance_of_keeping(costs: Costs) -> str:
    settings = costs.settings
    if not settings.subsample:
        return "P = 1"
    chance = "√(t / f) + t / f" if settings.subsample_formula == "word2vec" else "√(t / f)"
    return f"P = min(1, {chance}),   t = {settings.subsample:.2g}"
