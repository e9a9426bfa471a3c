"""Speed beside a busy process, and what the care for that costs on a quiet machine.

Each row takes turns between the default and its yardstick, and compares their medians. Beside one busy process the
yardstick is one thread. On a quiet machine it is a fixed thread for each core.
"""

import os
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from unittest.mock import patch

from threadpoolctl import threadpool_limits

import explorer
from benchmarks.harness import Bench, timed
from explorer.base import cores
from explorer.models.registry import MODELS
from explorer.projection.settings import LIVE, UMAP

_TURNS = 3
_THREAD_VARIABLES = "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS"
_EPOCHS = {"nnlm": 1, "rnnlm": 1, "transformer": 1, "cbow": 20, "skipgram": 10}  # ten seconds or so


@contextmanager
def _busy_process() -> Iterator[None]:
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as process:
        try:
            yield
        finally:
            process.kill()


def _compare(bench: Bench, work: Callable[[int], object]) -> None:
    """`work` takes a number of threads, or 0 for the default."""

    def limited(threads: int) -> None:
        """The n-gram and the map have no setting for it, so their pool, BLAS and the workers are told."""
        with ExitStack() as stack:
            if threads:
                stack.enter_context(threadpool_limits(threads, "blas"))
                stack.enter_context(patch.object(cores, "usable_cores", lambda: threads))
                stack.enter_context(patch.dict(os.environ, dict.fromkeys(_THREAD_VARIABLES, str(threads))))
            work(threads)

    def check(what: str, threads: int, least: float) -> None:
        turns = [[timed(partial(limited, each))[1] for each in (0, threads)] for _ in range(_TURNS)]
        default, fixed = map(statistics.median, zip(*turns, strict=True))
        bench.check(f"{what} ({default:.1f} s against {fixed:.1f} s)", round(fixed / default, 2), least=least)

    work(0)  # which imports and compiles
    check(f"quiet, share of the speed of {bench.threads} fixed threads", bench.threads, 0.9)
    with _busy_process():
        check("busy, share of the speed of one thread", 1, 0.7)


def _model(model: str, bench: Bench) -> None:
    if model == "ngram":
        corpus = bench.ptb()
        _compare(bench, lambda _: explorer.train(corpus, model, order=5).vectors)
    else:
        corpus = explorer.load_corpus(bench.file("moby-dick.txt"))
        _compare(bench, lambda threads: explorer.train(corpus, model, threads=threads, epochs=_EPOCHS[model]))


def _map(words: int, layout: str, bench: Bench) -> None:
    run = explorer.train(explorer.load_corpus(bench.file("wiki8.txt")), "cbow", epochs=1)
    _compare(bench, lambda _: explorer.make_map(replace(run, maps={}), words=words, min_count=0, layout=layout))


ROWS = {model: partial(_model, model) for model in MODELS} | {
    "map": partial(_map, 2000, UMAP),
    "map-10000": partial(_map, 10_000, LIVE),
    "map-30000": partial(_map, 30_000, LIVE),
}
