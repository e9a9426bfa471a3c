"""Pretrained models beside our own. The first run downloads them."""

import statistics
import tempfile
from functools import cache, partial
from pathlib import Path

import explorer
from benchmarks.harness import Bench, timed
from explorer.runs.run import Run
from explorer.text.corpus import Corpus

_SENTENCE = "The state of our union is strong, and it will be stronger in the years to come."
_BLANKS = {
    "The ___ barked": "dog",
    "___ is the capital of Japan.": "Tokyo",
    "The ___ erupted, covering the town in ash.": "volcano",
    "A ___ extracted my tooth.": "dentist",
    "He ___ the guitar in a band.": "played",
}


@cache
def _short_text() -> Corpus:
    """Minimal pairs need no vectors, so these runs are given hardly any words to read."""
    return explorer.load_corpus([_SENTENCE.split()] * 5)


def _vectors(bench: Bench) -> None:
    corpus = explorer.load_corpus(bench.file("moby-dick.txt"))
    own = explorer.train(corpus, "skipgram")
    for name in ("minilm", "gpt2", "bert"):
        run = explorer.pretrained(name, corpus, join=own)
        men = {kind: explorer.evaluate_pairs(run.vectors_of(kind), bench.file("men.tsv")) for kind in run.vector_kinds}
        bench.check(
            f"{run.name}: MEN {men['pretrained']}, joined {men['joined']}, skip-gram {men['own']}",
            men["pretrained"].spearman,
            least=0.75,
        )
        bench.check("seconds", run.seconds, most=70)


def _typing(bench: Bench) -> None:
    run = explorer.pretrained("gpt2", _short_text())
    run.score("Hello")
    seconds = [timed(partial(run.score, _SENTENCE[:length]))[1] for length in range(1, len(_SENTENCE) + 1)]
    bench.check(f"seconds for the slowest keystroke (median {statistics.median(seconds):.3f})", max(seconds), most=0.3)


def _blanks(bench: Bench) -> None:
    run = explorer.pretrained("gpt2", _short_text())
    run.fill("The ___ sat")
    answers = [timed(partial(run.fill, sentence)) for sentence in _BLANKS]
    found = sum(word in dict(listed) for word, (listed, _) in zip(_BLANKS.values(), answers, strict=True))
    bench.check("blanks with the expected word among the first ten", found, least=len(_BLANKS))
    bench.check("median seconds for a blank", statistics.median(seconds for _, seconds in answers), most=1.5)


def _pairs(bench: Bench, run: Run, name: str, every: int = 1) -> None:
    with tempfile.TemporaryDirectory() as folder:
        lines = bench.file(name).read_text("utf-8").splitlines()[::every]
        (path := Path(folder, name)).write_text("\n".join(lines), "utf-8")
        found = explorer.evaluate(run, explorer.Measure("minimal-pairs", str(path)))
    bench.note(f"{run.name}: {found.estimate}, {found.ties} ties")


def _blimp(bench: Bench) -> None:
    sample = explorer.load_corpus("sample:sotu")
    for model in ("ngram", "nnlm", "rnnlm", "transformer", "skipgram"):
        run = explorer.train(sample, model)
        _pairs(bench, run, "blimp-sample.jsonl")
        if run.trained.next_token:
            bench.note(
                f"  {explorer.evaluate(run, 'bits').value:.3f} bits per character, trained in {run.seconds:.0f} s"
            )
    for name, every in (("gpt2", 3), ("smollm2", 3), ("bert", 15)):  # BERT reads a sentence once for each piece
        _pairs(bench, explorer.pretrained(name, _short_text()), "blimp-sample.jsonl", every)


def _sling(bench: Bench) -> None:
    _pairs(
        bench,
        explorer.train(explorer.load_corpus(bench.file("peoples-daily.segmented.txt")), "ngram"),
        "sling-sample.jsonl",
    )
    _pairs(bench, explorer.pretrained("bert-chinese", _short_text()), "sling-sample.jsonl", 15)


ROWS = {"vectors": _vectors, "typing": _typing, "blanks": _blanks, "blimp": _blimp, "sling": _sling}
