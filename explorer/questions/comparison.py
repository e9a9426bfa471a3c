"""Runs in a table. A figure is ranked only among those that mean the same."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.estimates import FEWEST, Estimate
from explorer.base.limits import format_bytes
from explorer.base.messages import Message, format_duration, paragraph, tr, with_semicolons
from explorer.base.reporter import Reporter
from explorer.base.settings import Argument, Settings, describe, setting
from explorer.evaluation.measures import BITS, BLANKS, HELD_OUT, RECALL, Measure, usual_measures
from explorer.evaluation.results import LOSS, TEST, VOCABULARY
from explorer.formats.printout import Printout, columns
from explorer.formats.tables import Cell
from explorer.questions.evaluation.finding import Evaluation, evaluate
from explorer.questions.finding import Chart, Finding, Report, Series
from explorer.questions.provenance import Provenance
from explorer.questions.question import Needs, Question, Values
from explorer.questions.score_charts import score_series
from explorer.questions.sweep.plans import written
from explorer.runs.run import Curves, Run
from explorer.runs.tracking import score_curves
from explorer.sources.resolve import shown_name


@dataclass(frozen=True)
class Standing:
    value: float
    group: str  # a letter, or nothing where all of the column's figures compare
    rank: int  # within the group, from 1. 0: it stands alone, or has no value
    estimate: Estimate | None = None  # with the count and the interval


@dataclass(frozen=True)
class Column:
    measure: Measure
    standings: Sequence[Standing | None]  # for each run
    apart: Sequence[str]  # the respects in which its groups differ

    @property
    def estimates(self) -> list[Estimate]:
        return [each.estimate for each in self.standings if each and each.estimate]

    @property
    def note(self) -> str:
        reasons = {
            LOSS: tr("Each kind of model measures its own loss, on a scale of its own."),
            VOCABULARY: tr("The runs know different words, and one that knows fewer has an easier task."),
            TEST: tr("The runs were tested on different text."),
        }
        apart = tr("{measure}: figures with different letters can't be compared.", measure=self.measure.label)
        return paragraph(apart, *(reasons[each] for each in self.apart)) if self.apart else ""


@dataclass(frozen=True)
class Row:
    id: str
    name: str
    model: str
    text: str
    settings: dict[str, Any]  # those that differ from another run's
    seconds: float
    bytes: int
    curves: Curves
    axes: tuple[str, str]


@dataclass(frozen=True, eq=False, kw_only=True)
class Comparison(Finding):
    """Runs with their scores. It isn't saved, as it follows from the runs and their evaluations."""

    rows: Sequence[Row]
    columns: Sequence[Column]  # the first is what training measured
    evaluations: Sequence[Evaluation]

    @property
    def title(self) -> str:
        return tr("Runs compared")

    def report(self, word: str | None = None) -> Report:
        header = ["run", "model", "text", "settings", "seconds", "bytes"]
        rows: list[list[Cell]] = [
            [r.name, r.model, r.text, " ".join(f"{k}={v}" for k, v in r.settings.items()), r.seconds, r.bytes]
            for r in self.rows
        ]
        for column in self.columns:
            name = column.measure.name
            header += [name, f"{name} group", f"{name} rank"]
            for row, each in zip(rows, column.standings, strict=True):
                row += [each.value, each.group or "A", each.rank or None] if each else [None] * 3
            if column.estimates:
                header += [f"{name} answered", f"{name} low", f"{name} high"]
                for row, each in zip(rows, column.standings, strict=True):
                    row += [each.estimate.count, *each.estimate.interval] if each and each.estimate else [None] * 3
        notes = [column.note for column in self.columns if column.note] + self._about_intervals() + self._baselines()
        notes += dict.fromkeys(each.caveat for each in self.evaluations if each.caveat)
        return Report("\n".join(notes), {"notes": notes}, header, rows)

    def _about_intervals(self) -> list[str]:
        counts = [each.count for column in self.columns for each in column.estimates]
        if not counts:
            return []
        legend = tr("With each score are its 95% interval and n, the number of pairs or questions that it rests on.")
        too_few = tr("A score from fewer than {count} says next to nothing, and isn't ranked.", count=FEWEST)
        return [paragraph(legend, too_few if min(counts) < FEWEST else "")]

    def _baselines(self) -> list[str]:
        """Write a line on the baselines of each set of questions about items."""
        runs: dict[tuple[str, str], list[str]] = {}
        for each in self.evaluations:
            if figures := [
                f"{baseline.name()} {each.measure.shown(baseline.recall.value)}" for baseline in each.standings[1:]
            ]:
                runs.setdefault((each.measure.label, with_semicolons(figures)), []).append(each.run_name)
        template = "{measure}, on the questions of {runs}: {figures}"
        return [tr(template, measure=key[0], runs=", ".join(names), figures=key[1]) for key, names in runs.items()]

    def method(self) -> str:
        return tr("The runs were compared by: {measures}.", measures=", ".join(c.measure.label for c in self.columns))

    def asked(self) -> dict[str, Any]:
        return {"measures": [column.measure.portable_name for column in self.columns[1:]]}

    def to_save(self) -> Sequence[Finding]:
        return self.evaluations

    def charts(self) -> dict[str, Chart]:
        """Curves share a chart only if they share their axes and their meaning."""
        together: dict[tuple[str, str, str], list[Series]] = {}
        for colour, (row, standing) in enumerate(zip(self.rows, self.columns[0].standings, strict=True)):
            points = row.curves["held-out"]
            if drawn := [(x, y) for x, y in points if math.isfinite(y) and x]:
                group = standing.group if standing else shown_name(row.text)
                ends_high = math.isinf(points[-1][1])  # which can't be drawn
                label = tr("{run}, which ends at ∞", run=row.name) if ends_high else row.name
                series = Series(label, [x for x, _ in drawn], [y for _, y in drawn], colour=colour)
                together.setdefault((row.axes[0], row.axes[1], group), []).append(series)
            for score in score_curves(row.curves):
                label = (
                    tr("{measure}, n = {count}", measure=row.name, count=score.latest.count)
                    if score.latest
                    else row.name
                )
                axes = row.axes[0], score.title, shown_name(row.text)
                together.setdefault(axes, []).extend(score_series(score, label, colour))
        charts = {}
        for (across, up, group), lines in sorted(together.items(), key=lambda pair: -_runs_in(pair[1])):
            title = tr("{measure} by {axis}", measure=tr(up), axis=tr(across).lower()) + (
                f" ({group})" if group else ""
            )
            orders = {x: f"{x:g}" for line in lines for x in line.x if across == "Order"}
            charts[title] = Chart(title, tr(across), tr(up), lines, orders, log_y=up == "Perplexity")
        return charts

    def chart(self, word: str | None = None) -> Chart:
        for chart in self.charts().values():
            return chart
        raise LexiscopeError("None of these runs has a held-out curve to draw. Write the table as CSV instead.")


def _runs_in(series: Sequence[Series]) -> int:
    return len({each.colour for each in series})


def compare(
    runs: Sequence[Run],
    measures: Iterable[Measure | str] | None = None,
    *,
    known: Iterable[Finding] = (),
    reporter: Reporter | None = None,
) -> Comparison:
    """Take each measure of each run that it suits, unless it is `known`. By default, take those that need no file."""
    reporter = reporter or Reporter()
    found = Evaluation.among(known)
    chosen = usual_measures(runs) if measures is None else list(map(Measure.of, measures))
    for run, measure in lacking(runs, chosen, found):
        try:
            found.append(evaluate(run, measure, reporter=reporter))
        except LexiscopeError as error:
            if measure.source:
                raise
            reporter.post(Message("{measure} is left out. {cause}", measure=measure.label, cause=str(error)))
    return tabulate(runs, found)


def common_measure(runs: Sequence[Run]) -> Measure | None:
    """Find a measure on which all the runs can be ranked together. Runs on different texts have none."""
    if len({run.corpus.fingerprint for run in runs}) == 1:
        kinds = [BLANKS, RECALL, BITS]
    else:  # the same sentences, perhaps with another vocabulary
        kinds = (
            [BITS]
            if len({(run.corpus.text_hash, run.corpus.tokens, run.corpus.test.tokens) for run in runs}) == 1
            else []
        )
    return next((measure for measure in map(Measure, kinds) if all(map(measure.suits, runs))), None)


def lacking(runs: Sequence[Run], measures: Sequence[Measure], known: Iterable[Evaluation]) -> list[tuple[Run, Measure]]:
    taken = {(each.run, each.measure) for each in known if not each.vectors}
    return [(run, each) for run in runs for each in measures if each.suits(run) and (run.id, each) not in taken]


def tabulate(runs: Sequence[Run], evaluations: Iterable[Evaluation]) -> Comparison:
    held_out = Measure(HELD_OUT)
    ids = {run.id for run in runs}
    latest = {(each.run, each.measure): each for each in evaluations if each.run in ids and not each.vectors}
    taken = {(run.id, held_out): evaluate(run, held_out) for run in runs if held_out.suits(run)} | latest
    measures = dict.fromkeys([held_out, *(measure for _, measure in latest)])
    scores = [_column(measure, [taken.get((run.id, measure)) for run in runs]) for measure in measures]
    rows = [_row(run, runs) for run in runs]
    provenance = Provenance.of_runs(runs) if runs else None
    return Comparison(rows=rows, columns=scores, evaluations=list(latest.values()), provenance=provenance)


def _column(measure: Measure, found: Sequence[Evaluation | None]) -> Column:
    present = [each for each in found if each]
    bases = [each.basis for place, each in enumerate(present) if each.basis not in [e.basis for e in present[:place]]]
    sign = 1 if measure.higher_is_better else -1

    def standing(evaluation: Evaluation) -> Standing:
        rivals = [each.value for each in present if each.basis == evaluation.basis and not math.isnan(each.value)]
        estimate = evaluation.estimate
        is_too_few = estimate is not None and estimate.count < FEWEST
        ranked = len(rivals) > 1 and not math.isnan(evaluation.value) and not is_too_few
        rounds, letter = divmod(bases.index(evaluation.basis), 26)
        group = chr(ord("A") + letter) + str(rounds or "") if len(bases) > 1 else ""
        return Standing(
            evaluation.value,
            group,
            1 + sum(sign * value > sign * evaluation.value for value in rivals) if ranked else 0,
            estimate,
        )

    # Two kinds of loss are taken on different samples as a matter of course, which isn't worth saying.
    alike = [(a, b) for a in bases for b in bases if a.get(LOSS) == b.get(LOSS)]
    apart = [LOSS] if len(alike) < len(bases) ** 2 else []
    apart += [respect for respect in (VOCABULARY, TEST) if any(a.get(respect) != b.get(respect) for a, b in alike)]
    return Column(measure, [standing(each) if each else None for each in found], apart)


def _row(run: Run, runs: Sequence[Run]) -> Row:
    """Settings are set against the runs of the same model, as those of two models hardly correspond."""
    settings = run.settings
    others = [other.settings for other in runs if other.entry is run.entry]
    differing = {
        setting.name: settings[setting.name]
        for setting in describe(run.entry.settings)
        if setting.applies(settings)
        and any(setting.applies(o) and o[setting.name] != settings[setting.name] for o in others)
    }
    size = sum(array.nbytes for array in run.trained.arrays().values())
    axes = run.entry.x_axis.label, run.entry.y_axis.label
    curves = run.curves | {"held-out": _held_out_curve(run)}
    return Row(run.id, run.name, run.model, run.corpus.name, differing, run.seconds, size, curves, axes)


def _held_out_curve(run: Run) -> list[tuple[float, float]]:
    """Return the curve up to the model that was kept, so that it ends at the table's figure.

    A network's curve is of a sample of the validation text, which may be easier or harder than the whole. So it is
    scaled by the ratio of the two perplexities at its end.
    """
    points = list(run.curves.get("held-out", []))
    if not points or run.held_out is None or not run.trained.keeps_best:
        return points
    if whole := run.curves.get("all-held-out"):
        kept = min(range(len(points)), key=lambda place: (abs(points[place][0] - whole[-1][0]), -place))
    else:
        kept = min(range(len(points)), key=lambda place: points[place][1])
    last = points[kept][1]
    return [(x, run.held_out * (y / last)) for x, y in points[: kept + 1]]


def _compute(
    runs: Sequence[Run], measures: Sequence[str], *, reporter: Reporter, known: Iterable[Finding] = ()
) -> Comparison:
    """A file may have changed since it was measured on, so naming it measures anew."""
    chosen = [Measure.of(each) for each in measures]
    if chosen:
        unchanging = [measure for measure in chosen if not measure.source]
        known = [each for each in Evaluation.among(known) if each.measure in unchanging]
    for measure in chosen:
        if not any(map(measure.suits, runs)):
            reporter.post(Message("{measure} suits none of these runs.", measure=measure.label))
    return compare(runs, chosen or None, known=known, reporter=reporter)


def _printed(found: Comparison, values: Values) -> Printout:
    def cell(column: Column, standing: Standing | None) -> str:
        if standing is None:
            return "–"
        rank = f"#{standing.rank}" if standing.rank else ""
        support = f" ({standing.estimate.support})" if standing.estimate else ""
        return f"{column.measure.shown(standing.value)}{support} {standing.group}{rank}".strip()

    rows = [["run", "settings", "time", "size", *(column.measure.label for column in found.columns)]]
    for number, row in enumerate(found.rows):
        settings = " ".join(f"{name}={written(value)}" for name, value in row.settings.items())
        scores = [cell(column, column.standings[number]) for column in found.columns]
        rows.append([row.name, settings, format_duration(row.seconds), format_bytes(row.bytes), *scores])
    return Printout(found.printed().data, [*columns(rows), *found.report().summary.splitlines()])


@dataclass(frozen=True)
class ComparisonSettings(Settings):
    measures: tuple[str, ...] = setting(
        (),
        "Measure",
        "One of analogies, pairs, perplexity, blanks and recall@K. The first three take a file, as in pairs:FILE. "
        "By default, all that need none.",
        argument=Argument("measure", "MEASURE", repeated=True),
    )


QUESTION = Question(
    name="compare",
    summary="Set runs side by side, with their scores.",
    needs=Needs.RUNS,
    settings=ComparisonSettings,
    compute=_compute,
    finding=Comparison,
    printed=_printed,
    takes=("known",),
)
