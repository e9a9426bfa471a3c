"""Trains once for each value of a setting and each seed, and keeps the scores rather than the runs."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from explorer.base.errors import DivergedError, LexiscopeError, StoppedError
from explorer.base.estimates import NO_INTERVAL, Estimate, Interval
from explorer.base.messages import Message, labelled, tr
from explorer.base.reporter import Reporter
from explorer.evaluation.items.standings import Standing
from explorer.evaluation.measures import ANALOGIES, BITS, BLANKS, HELD_OUT, PAIRS, PERPLEXITY, RECALL, Measure
from explorer.evaluation.sets import read_questions
from explorer.questions.finding import Chart, Finding, Report, Series
from explorer.questions.neighbourhoods import step_of
from explorer.questions.parts import share_of
from explorer.questions.provenance import ModelFacts, Provenance
from explorer.questions.shareable import Shareable
from explorer.questions.sweep.plans import (
    MODEL,
    READY_MADE,
    SHARE,
    SweepPlan,
    Value,
    find_variable,
    value_label,
    variables,
    written,
)
from explorer.runs.run import Run
from explorer.runs.training import check_memory, fit_run, has_counts_for
from explorer.sources.resolve import shown_name
from explorer.text.corpus import Corpus

_ENOUGH_ANALOGIES = 300


@dataclass(frozen=True)
class Trial:
    value: Value
    line: Value | None
    seed: int
    score: float  # NaN if training diverged
    seconds: float
    questions: int = 0  # or pairs, that the score rests on. 0 for a perplexity
    margin: float = 0.0  # half its 95% interval, had other questions been drawn
    interval: Interval | None = None  # earlier versions kept only the margin

    @property
    def ends(self) -> Interval:
        return self.interval or (max(0.0, self.score - self.margin), min(1.0, self.score + self.margin))


class Point(NamedTuple):
    value: Value
    line: Value | None
    mean: float
    deviation: float  # the standard deviation over the seeds; NaN for one seed
    seeds: int
    seconds: float
    questions: int
    margin: float
    low: float  # the ends of the seeds' intervals, averaged; NaN for a perplexity
    high: float


@dataclass(frozen=True, eq=False, kw_only=True)
class Sweep(Finding):
    plan: SweepPlan
    measure: Measure
    text: str
    trials: tuple[Trial, ...] = ()
    baseline: float | None = None
    rivals: tuple[Standing, ...] = ()  # item-kNN and EASE

    def __post_init__(self) -> None:
        self.plan.checked()

    @property
    def planned(self) -> int:
        return self.plan.seeds * len(self.plan.points())

    @property
    def title(self) -> str:
        plan = self.plan
        varied = ", ".join(tr(find_variable(plan.model, name).label) for name in (plan.setting, plan.by) if name)
        model = "" if MODEL in (plan.setting, plan.by) else value_label(find_variable(plan.model, MODEL), plan.model)
        return " · ".join(filter(None, (varied, model, shown_name(self.text))))

    def points(self) -> list[Point]:
        found = []
        for value, line in self.plan.points():
            if trials := [trial for trial in self.trials if (trial.value, trial.line) == (value, line)]:
                scores = [t.score for t in trials]
                seconds = float(np.mean([t.seconds for t in trials]))
                spread = np.std(scores, ddof=1) if len(trials) > 1 and np.isfinite(scores).all() else math.nan
                questions = max(t.questions for t in trials)
                low, high = np.mean([t.ends for t in trials], axis=0).tolist() if questions else (math.nan, math.nan)
                sampling = questions, max(t.margin for t in trials), low, high
                found.append(Point(value, line, float(np.mean(scores)), float(spread), len(trials), seconds, *sampling))
        return found

    def estimate(self, point: Point) -> Estimate | None:
        if not point.questions:
            return None
        return Estimate(point.mean, point.questions, (point.low, point.high), self.measure.is_share)

    def label(self, point: Point) -> str:
        named = ((self.plan.setting, point.value), (self.plan.by, point.line))
        return ", ".join(value_label(find_variable(self.plan.model, n), v) for n, v in named if v is not None)

    def _ranked(self) -> list[Point]:
        sign = 1 if self.measure.higher_is_better else -1
        return sorted((p for p in self.points() if math.isfinite(p.mean)), key=lambda p: -sign * p.mean)

    def best(self) -> dict[str, Any]:
        """Return the arguments with which `train` makes a run of the best settings."""
        plan = self.plan
        ranked = self._ranked()
        if not ranked:
            raise LexiscopeError("No setting of this sweep has a score yet. Let it run, or try other values.")
        varied = {plan.setting: ranked[0].value} | ({plan.by: ranked[0].line} if plan.by else {})
        by_epochs = {"seconds": 0} if "epochs" in varied else {}
        chosen = {MODEL: plan.model, "preset": plan.preset, **plan.settings, **by_epochs, **varied}
        return {name: value for name, value in chosen.items() if name != SHARE}

    @property
    def summary(self) -> str:
        points = self.points()
        said = [tr("{done} of {planned} runs.", done=len(self.trials), planned=self.planned)]
        if ranked := self._ranked():
            across = find_variable(self.plan.model, self.plan.setting)
            best = self.label(ranked[0])
            best = f"{tr(across.label)} {best}" if across.kind in (int, float) else best
            estimate = self.estimate(ranked[0])
            score = str(estimate or self.measure.shown(ranked[0].mean))
            said.append(tr("Best: {value}, at {score}.", value=best, score=score))
            if estimate and estimate.caution:
                said.append(estimate.caution)
            if not estimate and (self.measure.is_share or self.measure.kind == PAIRS):
                said.append(tr(NO_INTERVAL))
        if len(ranked) > 1 and abs(ranked[0].mean - ranked[1].mean) < ranked[0].deviation + ranked[1].deviation:
            said.append(tr("Its lead is within the spread between seeds."))
        elif len(ranked) > 1 and abs(ranked[0].mean - ranked[1].mean) < ranked[0].margin:
            said.append(tr("Its lead is within the sampling error."))
        if ranked and ranked[0].questions:
            said.append(tr("The bars are 95% intervals for the luck of which pairs or questions were asked."))
        elif any(point.seeds > 1 for point in points):
            said.append(tr("Bars show one standard deviation."))
        if any(math.isinf(point.mean) for point in points):
            said.append(tr("Infinite perplexity isn't drawn: something unseen had probability 0."))
        if any(math.isnan(point.mean) for point in points):
            said.append(tr("A missing point diverged, or could answer nothing."))
        return " ".join(said)

    def report(self, word: str | None = None) -> Report:
        plan = self.plan
        varied = ["seconds_given" if name == "seconds" else name for name in (plan.setting, plan.by) if name]
        figures = ["mean", "deviation", "seeds", "seconds"]
        if any(trial.questions for trial in self.trials):
            figures += ["questions", "margin", "low", "high"]
        header = [*varied, *figures]
        fields = ["value", "line", *figures] if plan.by else ["value", *figures]
        rows = [[getattr(point, name) for name in fields] for point in self.points()]
        facts: dict[str, Any] = {"measure": self.measure.name, "baseline": self.baseline, "planned": self.planned}
        facts |= {"best": self.best()} if self._ranked() else {}
        return Report(self.summary, facts | {"trials": [vars(trial) for trial in self.trials]}, header, rows)

    def method(self) -> str:
        plan = self.plan
        varied = [(name, values) for name, values in ((plan.setting, plan.values), (plan.by, plan.lines)) if name]
        tried = "; ".join(
            labelled(tr(find_variable(plan.model, n).label), ", ".join(map(written, v))) for n, v in varied
        )
        template = "These settings were varied: {tried}. Each was scored by {measure} (seeds: {seeds})."
        return tr(template, tried=tried, seeds=plan.seeds, measure=self.measure.label) + " " + self.summary

    @property
    def revision(self) -> str:
        """A sweep keeps its id as it grows."""
        return f"{self.id}-{len(self.trials)}"

    def asked(self) -> dict[str, Any]:
        plan = self.plan
        return {
            "vary": plan.setting,
            "tried": ",".join(map(written, plan.values)),
            "by": plan.by,
            "lines": ",".join(map(written, plan.lines)),
            "seeds": plan.seeds,
            "model": plan.model,
            "preset": plan.preset,
            "measure": self.measure.portable_name,
            **plan.settings,
        }

    def shared_fields(self, allowed: Shareable) -> dict[str, Any]:
        renamed = {"text": allowed.names.of(self.text), "measure": allowed.measure(self.measure)}
        return self.fields("plan", "trials", "baseline", "rivals") | renamed

    def chart(self, word: str | None = None) -> Chart:
        plan = self.plan
        measure = self.measure
        points = self.points()
        across = find_variable(plan.model, plan.setting)
        scale = 100 if measure.is_share else 1
        numeric = across.kind in (int, float)
        places = {value: float(value if numeric else place) for place, value in enumerate(plan.values)}
        counts = sorted({point.questions for point in points} - {0})
        series = []
        for colour, line in enumerate(plan.lines or (None,)):
            on_line = sorted((p for p in points if p.line == line), key=lambda p: places[p.value])
            name = "" if line is None else value_label(find_variable(plan.model, plan.by), line)
            x = [places[p.value] for p in on_line]
            y = [scale * p.mean for p in on_line]
            drawn = Series(name, x, y, "line" if numeric else "points", colour=colour)
            if counts:
                series.append(replace(drawn, intervals=[(scale * p.low, scale * p.high) for p in on_line]))
            else:
                series.append(replace(drawn, errors=[scale * p.deviation for p in on_line]))
        low = min(places.values())
        high = max(places.values())
        if self.baseline is not None:
            series.append(Series(measure.baseline_name, [low, high], [scale * self.baseline] * 2, "level"))
        for number, rival in enumerate(self.rivals, 1):
            series.append(Series(rival.name(), [low, high], [scale * rival.recall.value] * 2, "level", colour=number))
        names = {place: value_label(across, value) for value, place in places.items()}
        up = f"{measure.label}, %" if measure.is_share else measure.label
        log_x = numeric and 0 < 12 * low <= high
        title = self.title
        if counts:
            count = tr("{low} to {high}", low=counts[0], high=counts[-1]) if len(counts) > 1 else counts[0]
            title = tr("{measure}, n = {count}", measure=title, count=count)
        return Chart(title, tr(across.label), up, series, names, log_x=log_x, log_y=measure.kind == PERPLEXITY)


def sweep(
    corpus: Corpus,
    setting: str,
    values: Iterable[Value] | None = None,
    *,
    model: str | None = None,
    seeds: int | None = None,
    by: tuple[str, Iterable[Value]] | None = None,
    measure: Measure | str | None = None,
    preset: str | None = None,
    reporter: Reporter | None = None,
    _watch: Callable[[Sweep], None] | None = None,
    **settings: Any,
) -> Sweep:
    """Vary a setting of the model, `share` or `model`. Without `values`, `setting` names a ready-made sweep."""
    if values is None and setting not in READY_MADE:
        raise LexiscopeError(
            "Give values for “{name}”, or choose a ready-made sweep: {names}.",
            name=setting,
            names=", ".join(READY_MADE),
        )
    plan = READY_MADE[setting][1] if values is None else SweepPlan("skipgram", setting, tuple(values))
    if "epochs" in settings:  # a plan's time would overrule them
        settings = {"seconds": 0.0} | settings
    given: dict[str, Any] = {"model": model, "seeds": seeds, "preset": preset, "settings": plan.settings | settings}
    given |= {"by": by[0], "lines": tuple(by[1])} if by else {}
    plan = replace(plan, **{name: value for name, value in given.items() if value is not None})
    return run_sweep(corpus, plan, Measure.of(measure) if measure else None, reporter or Reporter(), _watch)


def run_sweep(
    corpus: Corpus,
    plan: SweepPlan,
    measure: Measure | None,
    reporter: Reporter,
    watch: Callable[[Sweep], None] | None = None,
) -> Sweep:
    """Each seed goes through all the values, so the plot has its shape early. Stopping keeps the finished trials."""
    found = _prepared(corpus, plan.checked(), measure)
    plan, counted_share = found.plan, 0.0
    last_counted: Run | None = None
    for number, (seed, (value, line)) in enumerate((s, p) for s in range(plan.seeds) for p in plan.points()):
        if watch:
            watch(found)
        entry, options, share = plan.trial(corpus, value, line, seed)
        stage = Message("Run {number} of {planned}", number=number + 1, planned=found.planned)
        text = last_counted.corpus if last_counted and share == counted_share else share_of(corpus, share)
        earlier = last_counted if last_counted and has_counts_for(last_counted, text, entry, options) else None
        try:
            step = step_of(reporter, number, found.planned, stage)
            run = fit_run(text, entry, options, {}, earlier, step, None)
            reporter.check()
            result = found.measure.take(replace(run, corpus=corpus), reporter.relaying(lambda _: None))
            rivals = found.measure.beside_baselines(result, corpus, step).standings[2:]
        except DivergedError:
            found = replace(found, trials=(*found.trials, Trial(value, line, seed + 1, math.nan, 0.0)))
            continue
        except StoppedError:
            if not found.trials:
                raise
            break
        if run.trained.count_tables and not earlier:
            last_counted, counted_share = run, share
        trial = Trial(value, line, seed + 1, result.value, run.seconds)
        if (estimate := found.measure.estimate(result)) and not math.isnan(estimate.value):
            trial = replace(trial, questions=estimate.count, margin=estimate.margin, interval=estimate.interval)
        found = replace(found, trials=(*found.trials, trial), baseline=result.baseline, rivals=rivals)
    return found


def _prepared(corpus: Corpus, plan: SweepPlan, measure: Measure | None) -> Sweep:
    """Make the empty sweep, and refuse before the first trial whatever would go wrong with one."""
    trials = [plan.trial(corpus, value, line, 0) for value, line in plan.points()]
    for entry, options, _ in trials:
        check_memory(corpus, entry, options)
    for name in {plan.setting, plan.by} - {"", SHARE, MODEL}:
        variable = variables(plan.model)[name]
        values = [options.values() for _, options, _ in trials]
        if variable.when and not any(name in of_trial and variable.applies(of_trial) for of_trial in values):
            raise LexiscopeError(
                "{label} has an effect only when {other} is {value}. Set that first.",
                label=tr(variable.label),
                other=variable.when[0],
                value=str(variable.when[1][0]),
            )
    predicts = all(entry.predicts_next for entry, _, _ in trials)
    measure = measure or _usual_measure(corpus, predicts)
    if measure.kind == HELD_OUT or (measure.kind in (PERPLEXITY, BITS) and not predicts):
        raise LexiscopeError("{measure} can't rank these runs. Choose another score.", measure=measure.label)
    measure.check(corpus)
    seeded = any("seed" in options.values() for _, options, _ in trials)
    provenance = Provenance.of_text(corpus, ModelFacts(trials[0][0].name, trials[0][1].values()))
    plan = plan if seeded else replace(plan, seeds=1)
    return Sweep(plan=plan, measure=measure, text=corpus.name, provenance=provenance)


def _usual_measure(corpus: Corpus, predicts: bool) -> Measure:
    """Choosing a setting is tuning, so it is scored on the validation text."""
    if corpus.has_items or predicts:
        return Measure(RECALL if corpus.has_items else PERPLEXITY).for_tuning()
    questions: Sequence[list[str]] = [
        each for section in read_questions(None, corpus.vocabulary).values() for each in section
    ]
    known = sum(all(corpus.vocabulary.count(word) >= 20 for word in question) for question in questions)
    return Measure(ANALOGIES if known >= _ENOUGH_ANALOGIES or not len(corpus.validation) else BLANKS).for_tuning()
