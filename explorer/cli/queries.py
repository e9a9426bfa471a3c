"""The commands that ask a saved run something."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from explorer.analysis import texts
from explorer.analysis.count_table import count_table
from explorer.analysis.word_sets import evaluate_analogies, evaluate_pairs
from explorer.base.errors import LexiscopeError
from explorer.base.files import check_writable
from explorer.base.messages import format_duration, format_probability
from explorer.cli.console import Console, columns
from explorer.cli.graphics import require_graphics
from explorer.cli.making import summary
from explorer.runs.exchange import export_arpa
from explorer.runs.mapping import make_map, write_map_csv
from explorer.runs.run import Run
from explorer.runs.sentences import Prediction, Score, explain
from explorer.vectors.word_vectors import Neighbour, WordVectors
from explorer.workspace.archive import is_archive
from explorer.workspace.files import find_run, load_runs


def _run(options: Namespace, console: Console) -> Run:
    return find_run(load_runs(options.file, reporter=console.reporter), options.run)


def _vectors(options: Namespace, console: Console) -> WordVectors:
    return _run(options, console).vectors_of(options.vectors, reporter=console.reporter)


def _ranked(found: Sequence[Neighbour | Prediction], console: Console) -> None:
    console.result([each._asdict() for each in found], columns((word, f"{value:.4g}") for word, value in found))


def _check_output(options: Namespace) -> None:
    out = Path(options.out)
    check_writable(out)
    if out.exists() and is_archive(out):
        raise LexiscopeError("“{path}” is a workspace, so it won't be overwritten. Choose another name.", path=str(out))
    for source in (Path(getattr(options, name)) for name in ("file", "sentences") if hasattr(options, name)):
        if out.exists() and source.exists() and out.samefile(source):
            raise LexiscopeError("“{path}” is also the input. Choose another name to write to.", path=str(out))


def runs(options: Namespace, console: Console) -> None:
    found = load_runs(options.file, reporter=console.reporter)
    rows = [(r.name, r.model, r.entry.details(r.options), r.corpus.name, format_duration(r.seconds)) for r in found]
    console.result([summary(run) for run in found], columns(rows))


def neighbours(options: Namespace, console: Console) -> None:
    _ranked(_vectors(options, console).neighbours(options.word, options.top), console)


def analogy(options: Namespace, console: Console) -> None:
    vectors, words = _vectors(options, console), (options.a, options.b, options.c)
    found = vectors.analogy(*words, options.top)
    if note := vectors.barred_winner(*words):
        console.show(note)
    _ranked(found, console)


def predict(options: Namespace, console: Console) -> None:
    _ranked(_run(options, console).predict(options.prefix, options.top), console)


def fill(options: Namespace, console: Console) -> None:
    _ranked(_run(options, console).fill(options.sentence, options.top), console)


def generate(options: Namespace, console: Console) -> None:
    run = _run(options, console)
    words = run.generate(options.prefix, temperature=options.temperature, seed=options.seed, words=options.words)
    vocabulary = run.corpus.vocabulary
    console.result({"words": words}, [vocabulary.tokenizer.written([*vocabulary.split(options.prefix), *words])])


def _score_data(found: Score) -> dict[str, Any]:
    data: dict[str, Any] = {"tokens": [token._asdict() for token in found.tokens]}
    if found.perplexity is not None:
        data |= {"log10_probability": found.log10_probability, "perplexity": found.perplexity}
    return data


def score(options: Namespace, console: Console) -> None:
    run = _run(options, console)
    found = run.score(options.sentence)
    data, lines = _score_data(found), []
    rows = columns((t.token, format_probability(t.probability), "unknown" * t.unknown) for t in found.tokens)
    for position, row in enumerate(rows):
        lines.append(row)
        if options.explain:
            console.reporter.check()
            why = explain(run.trained, run.corpus.vocabulary, options.sentence, position, top=5)
            data["tokens"][position] |= {
                "terms": [
                    {"source": str(term.source), "arithmetic": term.arithmetic, "value": term.value}
                    for term in why.terms
                ],
                "expected": [each._asdict() for each in why.expected],
            }
            lines += columns(("  ", str(t.source), t.arithmetic, f"= {t.value:.4g}") for t in why.terms)
            lines.append("    expected: " + ", ".join(f"{word} {format_probability(p)}" for word, p in why.expected))
    if found.perplexity is None:
        lines.append("These are context fits. CBOW and skip-gram give no sentence probability.")
    else:
        lines.append(f"log10 probability {found.log10_probability:.4f}, perplexity {found.perplexity:.2f}")
    console.result(data, lines)


def score_file(options: Namespace, console: Console) -> None:
    if options.out:
        _check_output(options)
    rows = texts.score_file([_run(options, console)], options.sentences, reporter=console.reporter)
    lines = columns(("–" if r.score.perplexity is None else f"{r.score.perplexity:.2f}", r.sentence) for r in rows)
    if options.out:
        texts.write_scores(rows, options.out)
        lines = [f"Wrote {len(rows):,} sentences to {options.out}."]
    console.result([{"sentence": row.sentence} | _score_data(row.score) for row in rows], lines)


def counts(options: Namespace, console: Console) -> None:
    table = count_table(_run(options, console), options.words, order=options.order, smoothing=options.smoothing)
    data = {name: value if isinstance(value, list) else value.tolist() for name, value in vars(table).items()}
    lines = []
    for title, shown in (("counts", str), ("probabilities", format_probability)):
        rows = ([context, *map(shown, row)] for context, row in zip(table.contexts, data[title], strict=True))
        lines += [*columns([[title, *table.words], *rows]), ""]
    console.result(data, lines[:-1])


def evaluate(options: Namespace, console: Console) -> None:
    reporter = console.reporter
    if options.analogies:
        data = asdict(
            evaluate_analogies(_vectors(options, console), options.analogies, words=options.words, reporter=reporter)
        )
    elif options.pairs:
        data = asdict(evaluate_pairs(_vectors(options, console), options.pairs))
    else:
        data = asdict(
            texts.evaluate_text(_run(options, console), options.text, carry=not options.no_carry, reporter=reporter)
        )
    if data.get("answered") == 0:
        console.note("None could be answered, because each has a word that isn't in the vocabulary.")
    console.result(
        data,
        columns((name, f"{value:.6g}" if isinstance(value, float) else f"{value:,}") for name, value in data.items()),
    )


def draw_map(options: Namespace, console: Console) -> None:
    out = Path(options.out)
    if (suffix := out.suffix.lower()) not in (".csv", ".png"):
        raise LexiscopeError("A map can't be written as “{name}”. End the name with .csv or .png.", name=out.name)
    _check_output(options)
    if suffix == ".png":
        require_graphics(on_screen=False)
    run = _run(options, console)
    word_map = make_map(
        run, words=options.words, vectors=options.vectors, layout=options.layout, reporter=console.reporter
    )
    if suffix == ".csv":
        write_map_csv(word_map, run.corpus.vocabulary, out)
    else:
        from explorer.ui.map.picture import write_map_png

        write_map_png(word_map, run.corpus.vocabulary, out, console.reporter)
    console.result(
        {"words": len(word_map), "layout": word_map.stage}, [f"Wrote a map of {len(word_map):,} words to {out}."]
    )


def export(options: Namespace, console: Console) -> None:
    _check_output(options)
    export_arpa(_run(options, console), options.out, reporter=console.reporter)
    console.result({"format": options.format}, [f"Wrote {options.out}."])
