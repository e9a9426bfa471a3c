"""The commands that ask about words: their vectors, and their places in the text."""

from argparse import Namespace

from explorer.analysis import passages as occurrences
from explorer.cli.arguments import about_items, chosen_run, chosen_vectors, show_ranked
from explorer.cli.console import Console, columns


def neighbours(options: Namespace, console: Console) -> None:
    vectors = chosen_vectors(options, console)
    found = vectors.neighbours(options.word, options.top, min_count=options.min_count)
    show_ranked(found, vectors.vocabulary, console)


def analogy(options: Namespace, console: Console) -> None:
    vectors, words = chosen_vectors(options, console), (options.a, options.b, options.c)
    found = vectors.analogy(*words, options.top, method=options.method)
    if note := vectors.barred_winner(*words, options.method):
        console.show(note)
    if options.expect is None:
        show_ranked(found, vectors.vocabulary, console)
        return
    ranked = dict(enumerate(found, 1))
    rank = vectors.analogy_rank(*words, options.expect, method=options.method)
    ranked[rank] = vectors.analogy(*words, rank, method=options.method)[-1]
    more = dict(zip(ranked, about_items([each.word for each in ranked.values()], vectors.vocabulary), strict=True))
    console.result(
        [answer._asdict() | more[n] | {"rank": n, "expected": n == rank} for n, answer in ranked.items()],
        columns(
            (f"{n:,}", word, f"{score:.4g}", *more[n].values(), "expected" * (n == rank))
            for n, (word, score) in ranked.items()
        ),
    )


def arithmetic(options: Namespace, console: Console) -> None:
    vectors = chosen_vectors(options, console)
    show_ranked(vectors.arithmetic(" ".join(options.sum), options.top), vectors.vocabulary, console)


def passages(options: Namespace, console: Console) -> None:
    corpus = chosen_run(options, console).corpus
    found = occurrences.passages(corpus, options.word, top=options.top, near=options.near, reporter=console.reporter)
    lines = [f"{each.document}: {each.before}[{each.word}]{each.after}" for each in found.passages]
    console.result(
        {"total": found.total, "passages": [each._asdict() for each in found.passages]},
        [*lines, f"{len(lines):,} of {found.total:,}"],
    )


def contexts(options: Namespace, console: Console) -> None:
    corpus = chosen_run(options, console).corpus
    found = occurrences.shared_contexts(corpus, options.a, options.b, top=options.top, reporter=console.reporter)
    rows = [(word, f"{first:,}", f"{second:,}") for word, first, second in found]
    console.result([each._asdict() for each in found], columns([("near", options.a, options.b), *rows]))
