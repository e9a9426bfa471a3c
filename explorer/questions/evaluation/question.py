"""How a command asks for one measure of one run, and how it prints the figures."""

import math
from dataclasses import asdict, dataclass
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.estimates import FEWEST, Interval
from explorer.base.reporter import Reporter
from explorer.base.settings import Argument, Settings, setting
from explorer.evaluation.measures import ANALOGIES, BITS, BLANKS, MINIMAL_PAIRS, PAIRS, PERPLEXITY, RECALL, Measure
from explorer.evaluation.results import Result
from explorer.evaluation.text_scores import evaluate_text
from explorer.evaluation.word_sets import ANALOGY_WORDS, answer_analogies
from explorer.formats.printout import Printout, columns
from explorer.questions.evaluation.finding import Evaluation, doubts, evaluate
from explorer.questions.question import Needs, Question, Values, vectors_setting
from explorer.runs.run import Run


def _against(label: str, about: str, placeholder: str, bare: str | None = None) -> Any:
    return setting(None, label, about, is_file=True, argument=Argument(placeholder=placeholder, bare=bare))


@dataclass(frozen=True)
class EvaluationSettings(Settings):
    vectors: str | None = vectors_setting()
    text: str | None = _against("Perplexity", "Perplexity on this text.", "TEXT")
    analogies: str | None = _against(
        "Analogies", "Accuracy on lines of: a b c answer. Without a file, a built-in set.", "FILE", bare=""
    )
    pairs: str | None = _against(
        "Word pairs", "Correlation with lines of: word word rating. Without a file, a built-in set.", "FILE", bare=""
    )
    bits: str | None = _against(
        "Bits per character", "Bits per character, by default on the test text.", "TEXT", bare=""
    )
    minimal_pairs: str | None = _against("Minimal pairs", "Accuracy on a file or a folder of BLiMP or SLING.", "FILE")
    blanks: bool = setting(False, "Blanks", "Accuracy on blanks in the held-out test text.")
    recall: int | None = setting(
        None,
        "Recall",
        "Recall@K of hidden items. K is 10 unless it is given.",
        raised="More suggestions count as right.",
        argument=Argument(placeholder="K", bare=10),
    )
    words: int = setting(
        ANALOGY_WORDS,
        "Words",
        "Analogies use this many of the most frequent words. 0 means all.",
        raised="More questions can be asked, and each has more wrong answers.",
    )
    no_carry: bool = setting(False, "Fresh sentences", "Start every sentence afresh.")
    misses: bool = setting(False, "Wrong answers", "List the wrong answers.")


def _compute(run: Run, *, reporter: Reporter, kept: bool = True, **values: Any) -> Evaluation | Printout:
    """A result that isn't kept may be measured in other ways than findings are, and is then only printed."""
    asked = EvaluationSettings(**values)
    measure = _measure(asked)
    if not kept and measure.kind == PERPLEXITY:
        figures = asdict(evaluate_text(run, asked.text, carry=not asked.no_carry, reporter=reporter))
        figures = {name: value for name, value in figures.items() if value is not None}
        return Printout(figures, _lines(figures))
    other_words = measure.kind == ANALOGIES and asked.words != ANALOGY_WORDS
    if kept and (other_words or (measure.kind == PERPLEXITY and asked.no_carry)):
        raise LexiscopeError(
            "Findings are all measured alike, so that they compare. "
            "Leave out --words and --no-carry, or --save and --out."
        )
    if not other_words:
        return evaluate(run, measure, vectors=asked.vectors, reporter=reporter)
    vectors = run.vectors_of(asked.vectors, reporter=reporter)
    return _figures(answer_analogies(vectors, measure.source or None, asked.words, reporter), measure, asked.misses)


def _measure(asked: EvaluationSettings) -> Measure:
    files = {ANALOGIES: asked.analogies, PAIRS: asked.pairs, MINIMAL_PAIRS: asked.minimal_pairs, BITS: asked.bits}
    for kind, source in files.items():
        if source is not None:
            return Measure(kind, source)
    if asked.recall is not None:
        return Measure(RECALL, top=asked.recall)
    return Measure(BLANKS) if asked.blanks else Measure(PERPLEXITY, asked.text or "")


def _printed(found: Evaluation, values: Values) -> Printout:
    data, lines, notes = _figures(found, found.measure, values["misses"])
    if found.standings:
        report = found.report()
        of_run = found.standings[0]
        data |= {"ndcg": of_run.ndcg.value, "coverage": of_run.coverage.value, "scored_by": str(of_run.detail)}
        data["methods_compared"] = [dict(zip(report.header, row, strict=True)) for row in report.rows]
        table = columns([("", f"recall@{found.measure.top}", "NDCG", "coverage", ""), *found.standing_rows()])
        lines = [*lines, "", *table]
    return Printout(data, lines, [*notes, found.caveat])


def _figures(found: Result, measure: Measure, with_misses: bool) -> Printout:
    notes = doubts(found, measure)
    if not found.answered and measure.kind != PERPLEXITY:
        notes.append("None could be answered, because each has a word that isn't in the vocabulary.")
    if measure.kind in (ANALOGIES, PAIRS) and not measure.source:
        notes.append("This is the built-in set, which is small and model-written.")
    correct = sum(each.correct for each in found.sections)
    coverage = {"answered": found.answered, "total": found.total}
    figures: dict[str, dict[str, Any]] = {
        PERPLEXITY: {"perplexity": found.value, "tokens": found.total, "unknown": found.total - found.answered},
        ANALOGIES: {"accuracy": found.value, "correct": correct, **coverage},
        BITS: {"bits_per_character": found.value, **coverage},
        MINIMAL_PAIRS: {"accuracy": found.value, "correct": correct, "ties": found.ties, **coverage},
        PAIRS: {"spearman": found.value, **coverage},
        BLANKS: {"accuracy": found.value, "baseline": found.baseline, **coverage},
        RECALL: {"recall": found.value, "baseline": found.baseline, "top": measure.top, **coverage},
    }
    data = figures[measure.kind]
    rows = [(name, _figure(name, value)) for name, value in data.items()]
    if estimate := measure.estimate(found):
        data["interval"] = estimate.interval
        data["too_few"] = estimate.count < FEWEST
        rows.insert(1, ("95% interval", _span(estimate.interval)))
    lines = columns(rows)
    if found.overlap is not None:  # the caveat has said it in words
        data["overlap"] = found.overlap
    if found.sections:
        data["sections"] = [
            {
                "section": s.name,
                "accuracy": s.accuracy,
                "correct": s.correct,
                "answered": s.answered,
                "total": s.total,
                "interval": s.estimate.interval,
            }
            for s in found.sections
        ]
        table = [
            (s.name, measure.shown(s.accuracy), s.estimate.span, f"{s.answered:,} of {s.total:,}")
            for s in found.sections
        ]
        if len(table) > 1:
            lines += ["", *columns([("section", "right", "95% interval", "answered"), *table])]
    if with_misses:
        header = "section", "question", "expected", "given"
        misses = [(s.name, " ".join(miss[:3]), *miss[3:]) for s in found.sections for miss in s.misses]
        misses += [("", each.question, each.expected, each.given) for each in found.examples if not each.right]
        data["misses"] = [dict(zip(header, miss, strict=True)) for miss in misses]
        first_column = 0 if found.sections else 1
        lines += ["", *columns(row[first_column:] for row in (header, *misses))]
    return Printout(data, lines, notes)


def _lines(data: dict[str, Any]) -> list[str]:
    return columns((name, _figure(name, value)) for name, value in data.items())


def _span(interval: Interval) -> str:
    low, high = interval
    return "–" if math.isnan(low) else f"{low:.3f} to {high:.3f}"


def _figure(name: str, value: float | None) -> str:
    if value is None or math.isnan(value):
        return "–"
    if name == "overlap":
        return f"{value:.1%} of the test text is also in the training text"
    return f"{value:.6g}" if isinstance(value, float) else f"{value:,}"


QUESTION = Question(
    name="evaluate",
    summary="Measure a run; by default, on its held-out test text.",
    needs=Needs.RUN,
    settings=EvaluationSettings,
    compute=_compute,
    finding=Evaluation,
    one_of=("text", "analogies", "pairs", "bits", "minimal_pairs", "blanks", "recall"),
    printed=_printed,
    takes=("kept",),
)
