"""The networks on the Penn Treebank: test perplexity by the exact softmax, and the time to reach it."""

import math
import time
from functools import partial

import explorer
from benchmarks import plain_lstm
from benchmarks.harness import Bench
from explorer.runs.run import Run

_TEN_MINUTES = 660  # "about ten minutes"
_RACE_TO = 118
_RACE_OVER = 6  # times our own time, after which the peer has lost
_RACE = {
    "cell": "lstm",
    "epochs": 1.6,
    "samples": 600,
    "dimensions": 192,
    "hidden": 192,
    "dropout": 0.05,
    "learning_rate": 0.01,
}


def _trained(bench: Bench, model: str, preset: str, **settings: object) -> tuple[Run, float]:
    started = time.process_time()
    run = explorer.train(bench.ptb(), model, preset=preset, threads=bench.threads, **settings)
    processor = time.process_time() - started
    carried, afresh = (explorer.evaluate_text(run, carry=carry).perplexity for carry in (True, False))
    bench.note(
        f"{run.curves['held-out'][-1][0]:.1f} epochs in {run.seconds:.0f} s ({processor:.0f} s of processor time): "
        f"test perplexity {carried:.1f}, or {afresh:.1f} with each sentence afresh"
    )
    bench.note("on validation text: " + " ".join(f"{value:.0f}" for _, value in run.curves["held-out"]))
    return run, carried


def _preset(bench: Bench, model: str, preset: str, most: float) -> Run:
    run, perplexity = _trained(bench, model, preset)
    bench.check("test perplexity", perplexity, most=most)
    bench.check("seconds", run.seconds, most=_TEN_MINUTES)
    return run


def _lstm_and_mixture(bench: Bench) -> None:
    lstm = _preset(bench, "rnnlm", "best", 90)
    mixture = explorer.mix([lstm, explorer.train(lstm.corpus, "ngram", order=5)])
    bench.note(f"{mixture.notes[-1]} Afresh: {explorer.evaluate_text(mixture, carry=False).perplexity:.1f}")
    bench.check("mixed with Kneser-Ney 5", explorer.evaluate_text(mixture).perplexity, most=85)


def _paper(bench: Bench, model: str, published: float) -> None:
    _, perplexity = _trained(bench, model, "paper")
    bench.check(f"test perplexity (published: {published})", perplexity, most=1.1 * published)


def _race(bench: Bench) -> None:
    run, perplexity = _trained(bench, "rnnlm", "best", **_RACE)
    bench.check("our test perplexity", perplexity, most=_RACE_TO)
    before = (0.0, math.inf)
    for seconds, found in plain_lstm.epochs(run.corpus, bench.threads):
        bench.note(f"the plain LSTM: {found:.1f} after {seconds:.0f} s")
        if found <= _RACE_TO:
            # It is credited with the moment within its last epoch at which it would have crossed.
            crossed = seconds - (seconds - before[0]) * (_RACE_TO - found) / (before[1] - found)
            bench.check(f"times sooner than its {crossed:.0f} s", crossed / run.seconds, least=6)
            return
        if seconds > _RACE_OVER * run.seconds:
            bench.check("times our time, and it still isn't there", seconds / run.seconds, least=6)
            return
        before = seconds, found


def _lstm_with_cache(bench: Bench) -> None:
    run, perplexity = _trained(bench, "rnnlm", "best", cache=1000)
    bench.note(f"without its cache: {explorer.evaluate_text(run).without_cache:.1f}")
    bench.check("test perplexity with the cache", perplexity, most=77)


def _quick(bench: Bench) -> None:
    sample = explorer.load_corpus("sample:sotu")
    trigram = explorer.evaluate_text(explorer.train(sample, "ngram")).perplexity
    for model in ("nnlm", "rnnlm", "transformer"):
        run = explorer.train(sample, model)
        bench.check(
            f"{model}: test perplexity, against the trigram's", explorer.evaluate_text(run).perplexity, most=trigram
        )
        bench.check("seconds", run.seconds, most=60)


ROWS = {
    "quick": _quick,
    "nnlm": partial(_preset, model="nnlm", preset="balanced", most=130),
    "elman": partial(_preset, model="rnnlm", preset="balanced", most=120),
    "lstm": _lstm_and_mixture,
    "cache": _lstm_with_cache,
    "transformer": partial(_preset, model="transformer", preset="best", most=100),
    "race": _race,
    "nnlm-paper": partial(_paper, model="nnlm", published=140.2),
    "rnnlm-paper": partial(_paper, model="rnnlm", published=124.7),
}
