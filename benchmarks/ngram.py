"""The n-gram model: known perplexities on the Penn Treebank, and speed beside KenLM's lmplz."""

import importlib.util
import shutil
import sys
import tempfile
from functools import partial
from itertools import permutations, zip_longest
from pathlib import Path

import numpy as np

import explorer
from benchmarks.harness import Bench, measured

# Kneser-Ney as KenLM computes it, Katz with the cut-off from Mikolov's thesis, and the others from their definitions.
_PTB = (
    ({"smoothing": "kneser-ney", "order": 2}, 185.705, 0.001),
    ({"smoothing": "kneser-ney", "order": 3}, 148.281, 0.001),
    ({"smoothing": "kneser-ney", "order": 5}, 141.19, 0.001),
    ({"smoothing": "witten-bell", "order": 3}, 186.31, 0.001),
    ({"smoothing": "absolute", "order": 3}, 166.49, 0.001),
    ({"smoothing": "katz", "order": 3}, 166.58, 0.005),
    ({"smoothing": "katz", "order": 3, "cutoff": 1}, 165.23, 0.005),
    ({"smoothing": "katz", "order": 5, "cutoff": 1}, 162.3, 0.005),
)
_OURS = """
import sys, explorer
corpus = explorer.load_corpus(sys.argv[1], tokenizer="whitespace", min_count=1, holdout=0)
run = explorer.train(corpus, "ngram", order=int(sys.argv[2]))
print(run.score(sys.argv[3]).log10_probability)
"""
_SENTENCE = "the history of the united states began long before the war"


def _ptb(bench: Bench) -> None:
    corpus = bench.ptb()
    for settings, expected, tolerance in _PTB:
        found = explorer.evaluate_text(explorer.train(corpus, "ngram", **settings)).perplexity
        bench.check(
            f"test perplexity, {settings}", found, least=expected * (1 - tolerance), most=expected * (1 + tolerance)
        )


def _arpa(bench: Bench) -> None:
    if importlib.util.find_spec("kenlm") is None:
        bench.note("KenLM's Python module isn't installed, so exports weren't checked against it.")
        return
    import kenlm

    corpus, config = bench.ptb(), kenlm.Config()
    config.show_progress, config.arpa_complain = False, kenlm.ARPALoadComplain.NONE
    lines = bench.file("ptb.test.txt").read_text().splitlines()
    smoothings = ("additive", "good-turing", "katz", "jelinek-mercer", "witten-bell", "absolute", "kneser-ney")
    cases = [{"smoothing": name, "order": 3} for name in smoothings] + [{"order": 1}, {"order": 5, "cutoff": 1}]
    with tempfile.TemporaryDirectory() as folder:
        for settings in cases:
            run = explorer.train(corpus, "ngram", **settings)
            explorer.export_arpa(run, path := Path(folder, "model.arpa"))
            theirs = kenlm.Model(str(path), config)
            ours = explorer.score_file([run], bench.file("ptb.test.txt"))
            worst = max(
                abs(theirs.score(line) - row.score.log10_probability) for line, row in zip(lines, ours, strict=True)
            )
            bench.check(f"worst log10 difference in a sentence, {settings}", worst, most=1e-3)


def _speed(bench: Bench, order: int) -> None:
    text = bench.file("wiki8.txt")
    measured([sys.executable, "-c", _OURS, bench.file("ptb.valid.txt"), "2", "the"])  # compile the kernels
    ours = measured([sys.executable, "-c", _OURS, text, str(order), _SENTENCE])
    bench.note(
        f"from starting Python to a scored sentence: {ours.seconds:.1f} s, log10 probability {float(ours.output):.4f}"
    )
    bench.check("GB", ours.gigabytes, most=2)
    if (lmplz := shutil.which("lmplz")) is None:
        bench.note("lmplz isn't on the PATH, so there is nothing to compare the time with.")
        return
    with tempfile.TemporaryDirectory() as folder:
        arpa = Path(folder, "model.arpa")
        theirs = measured([lmplz, "-o", str(order), "-S", "2G", "-T", folder, "--text", text, "--arpa", arpa])
        bench.check(
            f"times faster than lmplz ({theirs.seconds:.1f} s, {theirs.gigabytes:.2f} GB)",
            theirs.seconds / ours.seconds,
            least=2,
        )
        if order <= 3 and importlib.util.find_spec("kenlm"):
            import kenlm

            bench.check(
                "log10 difference from KenLM's",
                abs(kenlm.Model(str(arpa)).score(_SENTENCE) - float(ours.output)),
                most=1e-3,
            )


def _chinese(bench: Bench) -> None:
    corpus = explorer.load_corpus(bench.file("peoples-daily.segmented.txt"), min_count=1, holdout=0)
    run, sentence = explorer.train(corpus, "ngram"), "今天天气晴朗，适合户外爬山"
    words, own = corpus.vocabulary.split(sentence), run.score(sentence).log10_probability
    expected = ["今天", "天气", "晴朗", "适合", "户外", "爬山"]
    bench.check(
        f"words out of place in {' '.join(words)}", sum(a != b for a, b in zip_longest(words, expected)), most=0
    )
    others = np.array([run.score(" ".join(order)).log10_probability for order in permutations(words)][1:])
    bench.note(f"it outscores {(own > others).sum()} of the {len(others)} other orders of its words")
    bench.check("log10 probability, against the median order's", own, least=float(np.median(others)))


ROWS = {
    "ptb": _ptb,
    "chinese": _chinese,
    "arpa": _arpa,
    "order-3": partial(_speed, order=3),
    "order-5": partial(_speed, order=5),
}
