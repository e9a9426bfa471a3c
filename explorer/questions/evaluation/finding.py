"""One run's result on one measure, as a finding."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from explorer.base.estimates import Estimate, Interval
from explorer.base.messages import paragraph, tr, translatable, with_semicolons
from explorer.base.reporter import Reporter
from explorer.evaluation.items.standings import Standing
from explorer.evaluation.measures import ANALOGIES, BITS, MINIMAL_PAIRS, PAIRS, PERPLEXITY, RECALL, Measure
from explorer.evaluation.results import RatedPair, Result
from explorer.formats.tables import Cell
from explorer.models.registry import PRETRAINED
from explorer.questions.finding import Chart, Finding, Report, Series
from explorer.questions.provenance import Provenance
from explorer.questions.question import Question
from explorer.questions.registry import find_question
from explorer.questions.shareable import Shareable
from explorer.runs.run import Run
from explorer.sources.settings import BY_TIME, LAST_ITEM, SPREAD
from explorer.text.repeats import IN_TEST

_SPLITS = {
    SPREAD: translatable("Baskets from all through the log were held out."),
    BY_TIME: translatable("The latest baskets were held out."),
    LAST_ITEM: translatable("Each user's last item was held out, and asked for with the rest of their history."),
}
_WILSON = translatable("The interval is Wilson's.")
_INTERVALS = {
    PAIRS: translatable("The interval is from Fisher's transformation, with a variance of (1 + r²/2) / (n − 3)."),
    ANALOGIES: translatable(
        "The interval is Wilson's, widened by a jackknife over the word pairs that questions share."
    ),
}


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
    def estimate(self) -> Estimate | None:
        return self.measure.estimate(self)

    @property
    def interval(self) -> Interval | None:
        """The 95% interval of the value. A perplexity or a loss has none."""
        return self.estimate.interval if self.estimate else None

    @property
    def summary(self) -> str:
        return paragraph(self._figures, *doubts(self, self.measure), self.caveat)

    @property
    def caveat(self) -> str:
        is_pretrained = self.provenance and any(each.model == PRETRAINED.name for each in self.provenance.models)
        if is_pretrained:
            return tr("A pretrained model may have seen this test when it was trained.")
        return "" if self.overlap is None else tr(IN_TEST, share=f"{self.overlap:.1%}")

    @property
    def _figures(self) -> str:
        measure = self.measure
        counts = {"answered": self.answered, "total": self.total}
        value = measure.shown(self.value)
        if not self.total:
            return value
        if not self.answered:
            return tr("None of the {total} could be answered: each has a word that the run lacks.", total=self.total)
        if measure.kind == PAIRS and math.isnan(self.value):
            return tr("It knows {answered} of the {total} pairs, which give no correlation.", **counts)
        if self.estimate:
            value = tr("{value} (95% interval {support})", value=value, support=self.estimate.span)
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
        if measure.kind == BITS:
            template = "{value} bits per character, on {answered} of {total} sentences, with no rare word."
            return tr(template, value=value, **counts)
        if measure.kind == MINIMAL_PAIRS:
            template = "It prefers the good sentence in {value} of {total} pairs. Guessing would get 50%."
            tied = tr("In {count} it can't tell them apart, as it lacks their words.", count=self.ties)
            return paragraph(tr(template, value=value, **counts), tied if self.ties else "")
        if measure.kind == PERPLEXITY:
            score = tr(
                "Perplexity {value}, on {total} tokens, of which {answered} are in the vocabulary.",
                value=value,
                **counts,
            )
        else:
            score = tr("{value} right, on {answered} of {total} questions.", value=value, **counts)
        if self.standings:
            return paragraph(score, *self._about_recall())
        if self.baseline is None:
            return score
        return score + " " + tr("{name}: {value}.", name=measure.baseline_name, value=measure.shown(self.baseline))

    def _about_recall(self) -> Iterator[str]:
        of_run, popular, *_ = self.standings
        if self.answered < self.total:
            yield tr("The rest can't be asked, as an item is unknown, is rated low or is in its basket twice.")
        yield tr("This scores the run's recommendations by {how}.", how=of_run.detail)
        for each in self.standings[1:]:
            yield tr("{name}: {value}.", name=each.name(), value=self.measure.shown(each.recall.value))
        best = max(self.standings, key=lambda each: each.recall.value)
        if best is not of_run:
            template = "{name} scores highest. To use it, choose it as the method when you recommend or export."
            yield tr(template, name=best.name())
        if of_run.recall.interval[0] <= popular.recall.value:
            yield tr("The run isn't clearly better than suggesting the most chosen items to everyone.")

    def report(self, word: str | None = None) -> Report:
        facts: dict[str, Cell] = {"run": self.run_name, "measure": self.measure.kind, "value": self.value}
        facts |= {"baseline": self.baseline, "answered": self.answered, "total": self.total}
        if self.interval:
            facts["low"], facts["high"] = self.interval
        if self.overlap is not None:
            facts["overlap"] = self.overlap
        if self.standings:
            header = [
                "method",
                "detail",
                *(name + end for name in self.standings[0].figures for end in ("", "_low", "_high")),
            ]
            return Report(self.summary, facts, header, list(map(_standing_row, self.standings)))
        if self.sections:
            rows = [(s.name, s.accuracy, s.correct, s.answered, s.total, *s.estimate.interval) for s in self.sections]
            return Report(
                self.summary, facts, ("section", "accuracy", "correct", "answered", "total", "low", "high"), rows
            )
        if self.pairs:
            pairs = [(pair.a, pair.b, pair.rating, pair.cosine) for pair in self.pairs]
            return Report(self.summary, facts, ("a", "b", "rating", "cosine"), pairs)
        return Report(self.summary, facts, list(facts), [list(facts.values())])

    def method(self) -> str:
        named = tr("The measure was {measure}.", measure=self.measure.label)
        if not self.standings:
            how = _INTERVALS.get(self.measure.kind, _WILSON) if self.estimate else ""
            if self.measure.kind == ANALOGIES and self.effective is None:
                how = _WILSON
            return paragraph(named, self.summary, how and tr(how))
        asked = tr(
            "An item of a held-out basket or visit was hidden, and counted as right if it was among those that the "
            "others suggested. The methods were {methods}.",
            methods=with_semicolons(f"{each.name(self.run_name)} ({each.detail})" for each in self.standings),
        )
        return paragraph(named, self._split(), asked, self.summary)

    def _split(self) -> str:
        settings = self.provenance.texts[0].settings if self.provenance else {}
        split = settings.get("split", "")
        if split == LAST_ITEM and settings.get("rating_column") not in (None, "none"):
            return tr("Each user's last liked item was held out, and asked for with the rest of their history.")
        is_split = split == LAST_ITEM or settings.get("holdout")  # and not tested on a file of its own
        return tr(_SPLITS[split]) if is_split and split in _SPLITS else ""

    @property
    def run_id(self) -> str:
        return self.run

    @property
    def subject(self) -> str:
        return repr((self.run, self.vectors, self.measure))

    def repeated_by(self) -> Question[Any]:
        """Only `compare` takes every measure, and only `evaluate` takes a kind of vectors."""
        return find_question("evaluation" if self.vectors else "comparison")

    def asked(self) -> dict[str, Any]:
        if not self.vectors:
            return {"measures": [self.measure.portable_name]}
        value = self.measure.top if self.measure.kind == RECALL else self.measure.portable_name.partition(":")[2]
        return {"vectors": self.vectors, self.measure.kind.replace("-", "_"): value or True}

    def shared_fields(self, allowed: Shareable) -> dict[str, Any]:
        figures = self.fields(
            "value", "answered", "total", "effective", "basis", "baseline", "overlap", "ties", "standings"
        )
        sections = tuple(
            replace(section, misses=tuple(miss for miss in section.misses if allowed.may_go(*miss)))
            for section in self.sections
        )
        return figures | {
            "measure": allowed.measure(self.measure),
            "run": self.run,
            "run_name": allowed.names.within(self.run_name),
            "vectors": self.vectors,
            "sections": sections,
            "pairs": tuple(pair for pair in self.pairs if allowed.may_go(pair.a, pair.b)),
        }

    def chart(self, word: str | None = None) -> Chart:
        measure = self.measure
        scale = 100 if self.measure.is_share else 1
        if measure.kind == PAIRS:
            ranked = self.disputed_pairs()
            labels = [f"{pair.a} – {pair.b}" for pair in ranked[:8]]
            points = Series("", [p.rating for p in ranked], [p.cosine for p in ranked], "points", labels=labels)
            return Chart(
                self._scored_title,
                tr("People's rating") if measure.source else tr("Model-written rating"),
                tr("Cosine"),
                [points],
            )
        if self.standings:
            names = {-float(place): each.name(self.run_name) for place, each in enumerate(self.standings)}
            intervals = [(100 * low, 100 * high) for low, high in (each.recall.interval for each in self.standings)]
            points = Series(
                "", [100 * e.recall.value for e in self.standings], list(names), "ranges", intervals=intervals
            )
            span = 0, 1.08 * max(high for _, high in intervals)
            return Chart(self.title, tr("Right (%)"), "", [points], y_names=names, x_span=span, rows=len(names))
        if measure.kind in (ANALOGIES, MINIMAL_PAIRS):
            return self._sections_chart()
        bars = [(self.run_name, self.value), *([(measure.baseline_name, self.baseline)] if self.baseline else [])]
        heights = [-float(place) for place in range(len(bars))]
        labels = [measure.shown(value) for _, value in bars]
        series = Series("", [scale * value for _, value in bars], heights, "bars", labels=labels)
        across = tr("Right (%)") if measure.is_share else measure.label
        names = {height: name for height, (name, _) in zip(heights, bars, strict=True)}
        return Chart(self._scored_title, across, "", [series], y_names=names)

    @property
    def _scored_title(self) -> str:
        """The title with the score, for a chart that may be seen without the summary."""
        return f"{self.title} · {self.estimate}" if self.estimate else self.title

    def _sections_chart(self) -> Chart:
        sections = [each for each in self.sections if each.answered]
        names = {
            -float(place): tr("{measure}, n = {count}", measure=each.name or tr("All"), count=each.answered)
            for place, each in enumerate(sections)
        }
        intervals = [(100 * low, 100 * high) for low, high in (each.estimate.interval for each in sections)]
        points = Series("", [100 * each.accuracy for each in sections], list(names), "ranges", intervals=intervals)
        across = tr("Right (%), with its 95% interval")
        return Chart(self.title, across, "", [points], y_names=names, x_span=(-2, 102), rows=len(names))

    def standing_rows(self) -> list[list[str]]:
        """Write the run's and the baselines' figures as they are shown."""
        return [
            [
                each.name(self.run_name),
                *(f"{f.value:.1%} ± {100 * f.margin:.1f}" for f in each.figures.values()),
                f"   {each.detail}",
            ]
            for each in self.standings
        ]

    def disputed_pairs(self) -> list[RatedPair]:
        """Order the pairs, beginning with those whose places by rating and by cosine lie farthest apart."""
        places = np.array([(pair.rating, pair.cosine) for pair in self.pairs]).reshape(-1, 2).argsort(0).argsort(0)
        return [self.pairs[number] for number in np.argsort(-np.abs(places[:, 0] - places[:, 1]), kind="stable")]


def doubts(result: Result, measure: Measure) -> list[str]:
    """Say in words what a score's count and interval leave open."""
    estimate = measure.estimate(result)
    if estimate is None or not estimate.count:
        return []
    low, high = estimate.interval
    said = [estimate.caution] if estimate.caution else []
    if measure.kind == PAIRS and low <= 0 <= high:
        said.append(tr("The interval includes 0, so the vectors may not agree with the ratings at all."))
    if measure.kind == ANALOGIES and result.effective is None:
        said.append(tr("An earlier version made this result, so its interval is too narrow: it ignores shared words."))
    return said


def _standing_row(standing: Standing) -> list[Cell]:
    figures = (number for figure in standing.figures.values() for number in (figure.value, *figure.interval))
    return [standing.method, str(standing.detail), *figures]


def evaluate(
    run: Run, measure: Measure | str, *, vectors: str | None = None, reporter: Reporter | None = None
) -> Evaluation:
    """Take one measure of a run. `measure` is a Measure or its name, such as `blanks`, `recall@5` or `pairs:FILE`."""
    measure = Measure.of(measure)
    reporter = reporter or Reporter()
    reporter.check()
    found = measure.beside_baselines(measure.take(run, reporter, vectors), run.corpus, reporter)
    other = measure.vectors_asked(run, vectors)
    provenance = Provenance.of_runs([run])
    return Evaluation(
        **vars(found), measure=measure, run=run.id, run_name=run.name, vectors=other, provenance=provenance
    )
