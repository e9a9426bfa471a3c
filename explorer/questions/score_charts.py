"""The line of a score that was followed during training, with the band of its interval."""

import math

from explorer.base.estimates import NO_INTERVAL
from explorer.base.messages import in_english, tr
from explorer.evaluation.measures import BITS, HELD_OUT, PERPLEXITY, Measure
from explorer.questions.finding import Series
from explorer.runs.tracking import ScoreCurve


def score_series(score: ScoreCurve, name: str = "", colour: int | None = None) -> list[Series]:
    drawn = [(x, y) for x, y in score.points if math.isfinite(y)]
    line = Series(name, [x for x, _ in drawn], [y for _, y in drawn], colour=colour)
    if not score.estimates:
        return [line]
    values = [each.value for each in score.estimates.values()]
    intervals = [each.interval for each in score.estimates.values()]
    return [Series("", list(score.estimates), values, "band", colour=colour, intervals=intervals), line]


def score_note(score: ScoreCurve) -> str:
    """Say where the score stands, and how far to trust it. A perplexity or a loss needs no note."""
    if score.latest:
        return str(score.latest)
    with in_english():
        losses = tuple(Measure(kind).label.partition(" (")[0] for kind in (PERPLEXITY, BITS, HELD_OUT))
    return "" if score.label.startswith(losses) else tr(NO_INTERVAL)
