"""Analogies beside gensim on the same vectors, and the sweeps and comparisons on real data."""

import statistics
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from gensim.models import KeyedVectors

import explorer
from benchmarks.harness import Bench, timed
from explorer.evaluation.word_sets import ANALOGY_WORDS
from explorer.questions.sweep.study import Sweep
from explorer.text.corpus import Corpus

_PUBLISHED = {(2, "kneser-ney"): 185.705, (3, "kneser-ney"): 148.281, (5, "kneser-ney"): 141.186}  # KenLM's


@cache
def _corpus(text: Path) -> Corpus:
    return explorer.load_corpus(text, tokenizer="whitespace", min_count=5)


def _analogies(bench: Bench, text: str, sets: Sequence[str]) -> None:
    """Times include reading the questions. Each side has run once before it is timed."""
    run = explorer.train(_corpus(bench.file(text)), "cbow", threads=bench.threads)
    peer = KeyedVectors(run.vectors.matrix.shape[1])
    peer.add_vectors(list(run.vectors.words), run.vectors.matrix)
    peer.most_similar(run.vectors.words[0])
    for path in map(bench.file, sets):
        ours = partial(explorer.evaluate, run, f"analogies:{path}")
        found, seconds = ours(), statistics.median(timed(ours)[1] for _ in range(3))
        (_, sections), theirs = timed(partial(peer.evaluate_word_analogies, path, restrict_vocab=ANALOGY_WORDS))
        counts: dict[str, tuple[int, int]] = {}
        for section in sections[:-1]:  # the last is the total
            correct, answered = counts.get(section["section"], (0, 0))
            right = len(section["correct"])
            counts[section["section"]] = correct + right, answered + right + len(section["incorrect"])
        bench.note(f"{path.name}: {found.summary}")
        differing = set(counts.items()) ^ {(each.name, (each.correct, each.answered)) for each in found.sections}
        bench.check(f"sections, of {len(counts)}, whose counts aren't gensim's", len(dict(differing)), most=0)
        bench.check(f"times gensim's speed ({seconds:.2f} s against {theirs:.2f} s)", theirs / seconds, least=4)


def _report(bench: Bench, found: Sweep, seconds: float) -> None:
    shown = found.measure.shown
    bench.note(f"{found.measure.label}, in {seconds:.0f} s. {found.summary}")
    for point in found.points():
        bench.note(f"{found.label(point)}: {shown(point.mean)}" + f" ± {shown(point.deviation)}" * (point.seeds > 1))


def _sweep(bench: Bench, name: str) -> None:
    corpus, measure = explorer.load_corpus(bench.file("wiki8.txt")), f"analogies:{bench.file('questions-words.txt')}"
    work = partial(explorer.sweep, corpus, name, measure=measure, seeds=bench.seeds, threads=bench.threads)
    _report(bench, *timed(work))


def _smoothing(bench: Bench) -> None:
    found, seconds = timed(partial(explorer.sweep, bench.ptb(), "smoothing", measure="perplexity"))
    _report(bench, found, seconds)
    for point in found.points():
        if target := _PUBLISHED.get((point.value, point.line)):
            bench.check(f"{found.label(point)}, against KenLM", point.mean, least=target - 0.01, most=target + 0.01)


ROWS = {
    "english": partial(_analogies, text="wiki8.txt", sets=["questions-words.txt"]),
    "chinese": partial(_analogies, text="peoples-daily.segmented.txt", sets=["CA8-semantic.txt", "ca_translated.txt"]),
    "window": partial(_sweep, name="window"),
    "corpus-size": partial(_sweep, name="corpus-size"),
    "smoothing": _smoothing,
}
