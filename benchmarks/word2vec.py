"""CBOW and skip-gram beside gensim in its fastest mode, with the same settings and threads.

Times are of training alone. Ours include the live loss, the held-out curve and snapshots.
"""

import json
import shutil
import sys
import tempfile
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from gensim.models import FastText, Word2Vec

import explorer
from benchmarks.harness import Bench, measured, timed
from explorer.spaces.word_vectors import WordVectors
from explorer.text.corpus import Corpus
from explorer.text.tokenizer import Tokenizer
from explorer.text.vocabulary import Vocabulary

_COMMON = {
    "dimensions": 100,
    "window": 5,
    "negatives": 5,
    "subsample": 1e-4,
    "learning_rate": 0.05,
    "epochs": 5,
    "objective": "negative",
    "trainings": 1,
}
_ENGLISH = ("questions-words.txt", "wordsim353.tsv", "simlex999.txt")
_CHINESE = ("CA8-semantic.txt", "wordsim-297.txt")
_SCALING = """
import json, sys, time, explorer
started = time.perf_counter()
corpus = explorer.load_corpus(sys.argv[1], min_count=int(sys.argv[2]))
run = explorer.train(corpus, "skipgram", epochs=1, subsample=1e-4, threads=int(sys.argv[3]), watch=lambda _: None)
print(json.dumps([time.perf_counter() - started, corpus.tokens, len(corpus.vocabulary)]))
"""


class Result(NamedTuple):
    seconds: float
    scores: np.ndarray  # analogy accuracy, then a correlation for each set of pairs


_SHARED: dict[str, Result] = {}  # gensim's skip-gram run, which the row for the best preset needs too


@cache
def _corpus(text: Path) -> Corpus:
    return explorer.load_corpus(text, tokenizer="whitespace", min_count=5)


def _scores(bench: Bench, vectors: WordVectors, sets: tuple[str, ...]) -> np.ndarray:
    analogies = [explorer.evaluate_analogies(vectors, bench.file(name)) for name in sets[:1]]
    pairs = [explorer.evaluate_pairs(vectors, bench.file(name)) for name in sets[1:]]
    if sets:
        bench.note(", ".join(map(str, [*analogies, *pairs])))
    return np.array([each.accuracy for each in analogies] + [each.spearman for each in pairs])


def _ours(bench: Bench, text: Path, model: str, settings: dict[str, Any], sets: tuple[str, ...]) -> Result:
    run = explorer.train(_corpus(text), model, watch=lambda vectors: None, **{"threads": bench.threads} | settings)
    # gensim also trains on the text that we hold out, so our time is scaled up to the whole.
    return Result(run.seconds * run.corpus.tokens / run.corpus.training.tokens, _scores(bench, run.vectors, sets))


def _gensim(bench: Bench, text: Path, model: str, settings: dict[str, Any], sets: tuple[str, ...]) -> Result:
    hierarchical = settings["objective"] == "hierarchical"
    peer = (FastText if settings.get("subwords") else Word2Vec)(
        vector_size=settings["dimensions"],
        window=settings["window"],
        sample=settings["subsample"],
        alpha=settings["learning_rate"],
        negative=0 if hierarchical else settings["negatives"],
        hs=int(hierarchical),
        sg=int(model == "skipgram"),
        min_count=5,
        workers=bench.threads,
        seed=settings["seed"],
    )
    peer.build_vocab(corpus_file=str(text))
    _, seconds = timed(
        lambda: peer.train(corpus_file=str(text), total_words=peer.corpus_total_words, epochs=settings["epochs"])
    )
    words = peer.wv.index_to_key
    vocabulary = Vocabulary(words, np.ones(len(words)), len(words), Tokenizer("whitespace"))
    return Result(seconds, _scores(bench, WordVectors(vocabulary, peer.wv.vectors), sets))


def _compare(
    bench: Bench,
    model: str,
    speed: float | None,
    text: Path | None = None,
    sets: tuple[str, ...] = _ENGLISH,
    seeds: int = 0,
    **changes: Any,
) -> None:
    text, results = text or bench.file("wiki8.txt"), []
    for seed in range(1, 1 + (seeds or bench.seeds)):
        settings = _COMMON | changes | {"seed": seed}
        results.append([train(bench, text, model, settings, sets) for train in (_ours, _gensim)])
    ours, theirs = (
        Result(*(np.mean(values, 0) for values in zip(*side, strict=True))) for side in zip(*results, strict=True)
    )
    if model == "skipgram" and not changes and sets == _ENGLISH:
        _SHARED["skipgram"] = theirs
    words = _corpus(text).tokens * settings["epochs"] / 1e6
    bench.note(
        f"{model} {changes or ''}: {ours.seconds:.1f} s ({words / ours.seconds:.2f}M words/s), "
        f"gensim {theirs.seconds:.1f} s ({words / theirs.seconds:.2f}M)"
    )
    if speed:
        bench.check("times gensim's speed", theirs.seconds / ours.seconds, least=speed)
    for name, own, peer, margin in zip(sets, ours.scores, theirs.scores, (0.01, 0.02, 0.02), strict=False):
        bench.check(f"{name} (gensim: {peer:.3f})", round(own, 4), least=round(peer - margin, 4))


def _best(bench: Bench) -> None:
    text = bench.file("wiki8.txt")
    theirs = _SHARED.get("skipgram") or _gensim(bench, text, "skipgram", _COMMON | {"seed": 1}, _ENGLISH)
    ours = _ours(bench, text, "skipgram", {"preset": "best"}, _ENGLISH)
    bench.check(f"analogy accuracy (pairs: {ours.scores[1:].round(3)})", ours.scores[0], least=0.48)
    bench.check(f"seconds, against gensim's for {theirs.scores[0]:.3f}", ours.seconds, most=theirs.seconds)


def _best_subwords(bench: Bench) -> None:
    ours = _ours(bench, bench.file("wiki8.txt"), "skipgram", {"preset": "best", "subwords": True}, _ENGLISH)
    bench.check(
        f"analogy accuracy after {ours.seconds:.0f} s (pairs: {ours.scores[1:].round(3)})", ours.scores[0], least=0.55
    )


def _best_cbow(bench: Bench) -> None:
    run = explorer.train(_corpus(bench.file("wiki8.txt")), "cbow", preset="best", threads=bench.threads)
    inputs, summed = (_scores(bench, run.vectors_of(kind), _ENGLISH) for kind in ("input", "sum"))
    bench.note(f"{run.seconds:.0f} s. Input vectors: {inputs.round(3)}. Input + output: {summed.round(3)}")
    bench.check("analogy accuracy of input + output", summed[0], least=0.48)


def _reading(bench: Bench) -> None:
    text = bench.file("wiki8.txt")
    explorer.load_corpus(bench.file("wordsim353.tsv"))  # compile the kernels
    ours = min(timed(lambda: explorer.load_corpus(text))[1] for _ in range(2))
    theirs = min(timed(lambda: Word2Vec().scan_vocab(corpus_file=str(text)))[1] for _ in range(2))
    bench.check(f"times gensim's vocabulary scan ({ours:.2f} s against {theirs:.2f} s)", theirs / ours, least=2)


def _other_settings(bench: Bench) -> None:
    cases = {"dimensions": 50, "window": 2}, {"dimensions": 173, "negatives": 2}, {"window": 10}, {"negatives": 15}
    with tempfile.TemporaryDirectory() as folder, bench.file("wiki8.txt").open("rb") as whole:
        (text := Path(folder, "start.txt")).write_bytes(b"".join(whole.readlines(30_000_000)))
        for changes in cases:
            _compare(bench, "skipgram", 4, text, sets=(), seeds=1, epochs=1, **changes)


def _second_setting(bench: Bench) -> None:
    """Every model and objective again, on a third of the text and with settings that nothing was tuned on."""
    other = {"dimensions": 80, "window": 7, "negatives": 8, "epochs": 2}
    with tempfile.TemporaryDirectory() as folder, bench.file("wiki8.txt").open("rb") as whole:
        (text := Path(folder, "end.txt")).write_bytes(b"".join(whole.readlines()[-100_000:]))
        _compare(bench, "skipgram", 12, text, **other)
        _compare(bench, "cbow", 6, text, **other)
        _compare(bench, "skipgram", 7, text, **other, objective="hierarchical", learning_rate=0.025)
        _compare(bench, "cbow", 7, text, **other, objective="hierarchical")
        _compare(bench, "skipgram", 5, text, **other | {"epochs": 1}, subwords=True)
        _compare(bench, "cbow", 5, text, **other, subwords=True)


def _threads(bench: Bench) -> None:
    for model in ("skipgram", "cbow"):
        rounds = [
            [
                _ours(bench, bench.file("wiki8.txt"), model, _COMMON | {"epochs": 2, "threads": n}, ()).seconds
                for n in (1, 2)
            ]
            for _ in range(3)
        ]
        one, two = np.median(rounds, 0)
        bench.check(f"{model}, two threads against one ({two:.1f} s, {one:.1f} s)", one / two, least=1.7)


def _small(bench: Bench, model: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for source, sets in (("sample:sotu", _ENGLISH), (bench.file("peoples-daily.segmented.txt"), _CHINESE)):
            corpus = explorer.load_corpus(source)
            text = Path(folder, f"{corpus.name}.txt")
            text.write_text("".join(" ".join(sentence) + "\n" for sentence in corpus), encoding="utf-8")
            bench.note(corpus.name)
            _compare(bench, model, None, text, sets, seeds=3, subsample=1e-3)


def _scaling(bench: Bench) -> None:
    text = bench.file("wiki8.txt")
    with tempfile.TemporaryDirectory() as folder:
        with (tenfold := Path(folder, "tenfold.txt")).open("wb") as file:
            for _ in range(10):
                with text.open("rb") as once:
                    shutil.copyfileobj(once, file)
        times = []
        for path, min_count in ((text, 5), (tenfold, 50)):
            usage = measured([sys.executable, "-c", _SCALING, path, str(min_count), str(bench.threads)])
            seconds, tokens, words = json.loads(usage.output)
            times.append(seconds)
            bench.check(
                f"GB for {tokens:,} tokens and {words:,} words, read and trained in {seconds:.1f} s",
                usage.gigabytes,
                most=1.5,
            )
    bench.check("times as long for ten times the text", times[1] / times[0], most=11)


ROWS = {
    "skipgram": partial(_compare, model="skipgram", speed=12),
    "best": _best,
    "best-cbow": _best_cbow,
    "subwords": partial(_compare, model="skipgram", speed=5, subwords=True, epochs=1),
    "subwords-cbow": partial(_compare, model="cbow", speed=5, subwords=True, epochs=1),
    "best-subwords": _best_subwords,
    "skipgram-300": partial(_compare, model="skipgram", speed=4, dimensions=300),
    "cbow": partial(_compare, model="cbow", speed=6),
    "skipgram-hierarchical": partial(
        _compare, model="skipgram", speed=7, objective="hierarchical", learning_rate=0.025
    ),
    "cbow-hierarchical": partial(_compare, model="cbow", speed=7, objective="hierarchical"),
    "reading": _reading,
    "other-settings": _other_settings,
    "second-setting": _second_setting,
    "threads": _threads,
    "small-skipgram": partial(_small, model="skipgram"),
    "small-cbow": partial(_small, model="cbow"),
    "scaling": _scaling,
}
