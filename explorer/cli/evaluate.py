"""The command that gives one run one measure."""

import math
from argparse import Namespace
from dataclasses import asdict
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.cli.console import Console, Shown, columns
from explorer.cli.findings import Destinations
from explorer.evaluation.measures import (
    ANALOGIES,
    BITS,
    BLANKS,
    MINIMAL_PAIRS,
    PAIRS,
    PERPLEXITY,
    RECALL,
    Measure,
)
from explorer.evaluation.results import Result
from explorer.evaluation.text_scores import evaluate_text
from explorer.evaluation.word_sets import ANALOGY_WORDS, answer_analogies
from explorer.questions import evaluation
from explorer.workspace.files import find_run


def evaluate(options: Namespace, console: Console) -> None:
    measure = _measure(options)
    destinations = Destinations(options, console)
    reporter = console.reporter
    usual = options.words == ANALOGY_WORDS or measure.kind != ANALOGIES
    if not (kept := options.save or options.out) and measure.kind == PERPLEXITY:
        run = find_run(destinations.runs(), options.run)
        figures = asdict(evaluate_text(run, options.text, carry=not options.no_carry, reporter=reporter))
        figures = {name: value for name, value in figures.items() if value is not None}
        console.result(figures, _lines(figures))
        return
    if kept and (not usual or (options.no_carry and measure.kind == PERPLEXITY)):
        raise LexiscopeError(
            "Findings are all measured alike, so that they compare. "
            "Leave out --words and --no-carry, or --save and --out."
        )
    run = find_run(destinations.runs(), options.run)
    if usual:
        found = evaluation.evaluate(run, measure, vectors=options.vectors, reporter=reporter)
        destinations.deliver(found, _shown(found, measure, options.misses, console))
    else:
        vectors = run.vectors_of(options.vectors, reporter=reporter)
        result = answer_analogies(vectors, measure.source or None, options.words, reporter)
        console.result(*_shown(result, measure, options.misses, console))


def _measure(options: Namespace) -> Measure:
    if options.analogies is not None:
        return Measure(ANALOGIES, options.analogies)
    if options.pairs is not None:
        return Measure(PAIRS, options.pairs)
    if options.minimal_pairs is not None:
        return Measure(MINIMAL_PAIRS, options.minimal_pairs)
    if options.bits is not None:
        return Measure(BITS, options.bits)
    if options.recall is not None:
        return Measure(RECALL, top=options.recall)
    return Measure(BLANKS) if options.blanks else Measure(PERPLEXITY, options.text or "")


def _shown(found: Result, measure: Measure, with_misses: bool, console: Console) -> Shown:
    if not found.answered and measure.kind != PERPLEXITY:
        console.note("None could be answered, because each has a word that isn't in the vocabulary.")
    if measure.kind in (ANALOGIES, PAIRS) and not measure.source:
        console.note("This is the built-in set, which is small and model-written.")
    if isinstance(found, evaluation.Evaluation) and found.caveat:
        console.note(found.caveat)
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
    lines = _lines(data)
    if found.overlap is not None:  # the caveat has said it in words
        data["overlap"] = found.overlap
    if isinstance(found, evaluation.Evaluation) and found.standings:
        report = found.report()
        own = found.standings[0]
        data |= {"ndcg": own.ndcg.value, "coverage": own.coverage.value, "scored_by": str(own.detail)}
        data["methods_compared"] = [dict(zip(report.header, row, strict=True)) for row in report.rows]
        lines += ["", *columns([("", f"recall@{measure.top}", "NDCG", "coverage", ""), *found.standing_rows()])]
    if found.sections:
        data["sections"] = [
            {"section": s.name, "accuracy": s.accuracy, "correct": s.correct, "answered": s.answered, "total": s.total}
            for s in found.sections
        ]
        rows = [(s.name, measure.shown(s.accuracy), f"{s.answered:,} of {s.total:,}") for s in found.sections]
        lines += ["", *columns([("section", "right", "answered"), *rows])] * (len(rows) > 1)
    if with_misses:
        header = "section", "question", "expected", "given"
        misses = [(s.name, " ".join(miss[:3]), *miss[3:]) for s in found.sections for miss in s.misses]
        misses += [("", each.question, each.expected, each.given) for each in found.examples if not each.right]
        data["misses"] = [dict(zip(header, miss, strict=True)) for miss in misses]
        lines += ["", *columns(row[not found.sections :] for row in (header, *misses))]
    return data, lines


def _lines(data: dict[str, Any]) -> list[str]:
    return columns((name, _figure(name, value)) for name, value in data.items())


def _figure(name: str, value: float | None) -> str:
    if value is None or math.isnan(value):
        return "–"
    if name == "overlap":
        return f"{value:.1%} of the test text is also in the training text"
    return f"{value:.6g}" if isinstance(value, float) else f"{value:,}"
