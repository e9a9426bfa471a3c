"""One run's result on one measure, as a finding."""

import math
from dataclasses import dataclass

import numpy as np

from explorer.analysis.evaluation.measures import ANALOGIES, PAIRS, PERPLEXITY, Measure
from explorer.analysis.evaluation.results import RatedPair, Result
from explorer.analysis.findings import Chart, Finding, Report, Series
from explorer.analysis.provenance import WORKSPACE, Provenance
from explorer.base.commands import flags
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.formats.tables import Cell
from explorer.runs.run import Run


@dataclass(frozen=True, eq=False, kw_only=True)
class Evaluation(Result, Finding):
    measure: Measure
    run: str  # its id
    run_name: str
    vectors: str = ""  # their kind, if it isn't the run's default

    def __post_init__(self) -> None:
        if not 0 <= self.answered <= self.total or (self.measure.is_share and abs(self.value - 0.5) > 0.5):
            raise ValueError("the figures can't be")

    @property
    def title(self) -> str:
        return f"{self.run_name}: {self.measure.label}"

    @property
    def summary(self) -> str:
        measure, counts = self.measure, {"answered": self.answered, "total": self.total}
        value = measure.shown(self.value)
        if not self.total:
            return value
        if not self.answered:
            return tr("None of the {total} could be answered: each has a word that the run lacks.", total=self.total)
        if measure.kind == ANALOGIES:
            return tr(
                "{value} right, of the {answered} of {total} questions whose words it knows.", value=value, **counts
            )
        if measure.kind == PAIRS:
            return tr(
                "Spearman's correlation is {value}, on the {answered} of {total} pairs that it knows.",
                value=value,
                **counts,
            )
        if measure.kind == PERPLEXITY:
            own = tr(
                "Perplexity {value}, on {total} tokens, of which {answered} are in the vocabulary.",
                value=value,
                **counts,
            )
        else:
            error = f"{196 * math.sqrt(self.value * (1 - self.value) / self.answered):.1f}"
            own = tr(
                "{value} right (± {error}), on {answered} of {total} questions.", value=value, error=error, **counts
            )
        if self.baseline is None:
            return own
        return own + " " + tr("{name}: {value}.", name=measure.baseline_name, value=measure.shown(self.baseline))

    def report(self, word: str | None = None) -> Report:
        facts: dict[str, Cell] = {"run": self.run_name, "measure": self.measure.kind, "value": self.value}
        facts |= {"baseline": self.baseline, "answered": self.answered, "total": self.total}
        if self.sections:
            rows = [(s.name, s.accuracy, s.correct, s.answered, s.total) for s in self.sections]
            return Report(self.summary, facts, ("section", "accuracy", "correct", "answered", "total"), rows)
        if self.pairs:
            pairs = [(pair.a, pair.b, pair.rating, pair.cosine) for pair in self.pairs]
            return Report(self.summary, facts, ("a", "b", "rating", "cosine"), pairs)
        return Report(self.summary, facts, list(facts), [list(facts.values())])

    def method(self) -> str:
        return tr("The measure was {measure}.", measure=self.measure.label) + " " + self.summary

    def command(self, provenance: Provenance) -> list[str]:
        if not self.vectors:
            return ["compare", WORKSPACE, self.run_name, "--measure", self.measure.portable_name]
        source = self.measure.portable_name.partition(":")[2]
        chosen = flags({"run": self.run_name, "vectors": self.vectors})
        return ["evaluate", WORKSPACE, *chosen, f"--{self.measure.kind}", *filter(None, [source])]

    def chart(self, word: str | None = None) -> Chart:
        measure, scale = self.measure, 100 if self.measure.is_share else 1
        if measure.kind == PAIRS:
            ranked = self.disputed_pairs()
            labels = [f"{pair.a} – {pair.b}" for pair in ranked[:8]]
            points = Series("", [p.rating for p in ranked], [p.cosine for p in ranked], "points", labels=labels)
            return Chart(
                self.title,
                tr("People's rating") if measure.source else tr("Model-written rating"),
                tr("Cosine"),
                [points],
            )
        bars = [(each.name or tr("All"), each.accuracy) for each in self.sections if each.answered]
        if not self.sections:
            bars = [(self.run_name, self.value), *([(measure.baseline_name, self.baseline)] if self.baseline else [])]
        heights = [-float(place) for place in range(len(bars))]
        labels = [measure.shown(value) for _, value in bars]
        series = Series("", [scale * value for _, value in bars], heights, "bars", labels=labels)
        across = tr("Right (%)") if measure.is_share else measure.label
        return Chart(self.title, across, "", [series], y_names=dict(zip(heights, dict(bars), strict=False)))

    def disputed_pairs(self) -> list[RatedPair]:
        """First those whose places by rating and by cosine lie farthest apart."""
        places = np.array([(pair.rating, pair.cosine) for pair in self.pairs]).reshape(-1, 2).argsort(0).argsort(0)
        return [self.pairs[number] for number in np.argsort(-np.abs(places[:, 0] - places[:, 1]), kind="stable")]


def evaluate(
    run: Run, measure: Measure | str, *, vectors: str | None = None, reporter: Reporter | None = None
) -> Evaluation:
    """`measure` is analogies, pairs, perplexity, blanks or recall@K. The first three take a file: `pairs:FILE`."""
    measure = Measure.of(measure)
    found = measure.take(run, reporter or Reporter(), vectors)
    other = vectors if measure.kind in (ANALOGIES, PAIRS) and vectors != run.vector_kind() else None
    provenance = Provenance.of_runs([run])
    return Evaluation(
        **vars(found), measure=measure, run=run.id, run_name=run.name, vectors=other or "", provenance=provenance
    )
