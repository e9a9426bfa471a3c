"""Trains CBOW or skip-gram on several threads. The calling thread trains too, and does the reporting."""

import math
import threading
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import DivergedError, LexiscopeError
from explorer.base.messages import Message
from explorer.models.interface import Task, checked_array
from explorer.models.schedule import Schedule
from explorer.models.word2vec.model import Word2vecModel
from explorer.models.word2vec.portions import pieces, portions
from explorer.models.word2vec.sampling import keep_probabilities
from explorer.models.word2vec.settings import CbowSettings, Word2vecSettings
from explorer.text.corpus import Corpus

if TYPE_CHECKING:
    from explorer.models.word2vec.learner import Learner, Network

_PORTION_WORK = 4e8  # weights read by one call of the kernel, which bounds the wait for Stop and Pause
_USUAL_RATE = 0.025
_CHECKS = 25  # points on the held-out curve


def _learner(network: "Network", seed: int, thread: int = 0) -> "Learner":
    from explorer.models.word2vec.learner import Learner

    return Learner(network, seed, thread)


def _network(counts: Array, settings: Word2vecSettings, longest_sentence: int = 2) -> "Network":
    from explorer.models.word2vec.learner import Network

    network = Network(counts, settings, longest_sentence)
    network.randomise(settings.seed)
    return network


def _portion_tokens(network: "Network", settings: Word2vecSettings) -> int:
    rows = 2 if isinstance(settings, CbowSettings) else 2 * network.plan.window
    return int(np.clip(_PORTION_WORK / (network.most_targets * network.weights.stride * rows), 16, 100_000))


def prepare(settings: Word2vecSettings) -> None:
    nothing = np.empty(0, np.int64)
    _learner(_network(np.ones(2, np.int64), settings), 0).train(np.empty(0, np.int32), nothing, nothing, 0)


def estimate_seconds(corpus: Corpus, settings: Word2vecSettings) -> float | None:
    """For the full softmax, by timing a moment of real training on one thread."""
    if settings.objective != "softmax" or settings.seconds or len(corpus.vocabulary) < 2:
        return None
    prepare(settings)
    network = _network(corpus.vocabulary.counts, settings, int(corpus.training.lengths.max()))
    learner, size = _learner(network, 0), _portion_tokens(network, settings)
    started, tokens = time.perf_counter(), 0
    for starts, lengths in portions(corpus.training, size, max(size, 200), 0):
        learner.train(corpus.ids, starts, lengths, settings.learning_rate)
        tokens += int(lengths.sum())
        if (elapsed := time.perf_counter() - started) > 0.5:
            break
    return elapsed / tokens * corpus.training.tokens * settings.epochs / settings.thread_count


class _Training:
    def __init__(self, task: Task[Word2vecSettings]) -> None:
        self.task, self.settings = task, task.settings
        corpus, settings = task.corpus, task.settings
        self.network = _network(corpus.vocabulary.counts, settings, int(corpus.whole.lengths.max()))
        if isinstance(task.start_from, Word2vecModel):
            self.network.inputs[:], self.network.outputs[:] = task.start_from.inputs, task.start_from.outputs
        largest = _portion_tokens(self.network, settings)
        longest = max(largest, 200)  # a window loses a few pairs at each cut in a longer sentence
        work = math.inf if settings.seconds else settings.epochs * corpus.training.tokens
        size = int(min(largest, max(1, work / 200)))  # small enough for the rate to fall smoothly
        order = settings.seed if settings.shuffle else None
        self.portions = portions(corpus.training, size, min(longest, max(size, 1000)), order)
        self.held_out = pieces(corpus.validation.sample(int(min(largest / 2, max(2_000, work / 1000)))), longest)
        self.schedule = Schedule(task, corpus.training.tokens)
        self.lock = threading.Lock()  # over the portions and the schedule
        self.over = False
        self.checker = _learner(self.network, 0)  # used by thread 0, between its portions
        self.checks = 0
        self.learned = False

    def run(self) -> None:
        self._check()
        self.schedule.report(lambda: self.network.inputs)  # the replay begins with the untrained vectors
        with ThreadPoolExecutor(self.settings.thread_count, "word2vec") as pool:
            others = [pool.submit(self._work, thread) for thread in range(1, self.settings.thread_count)]
            try:
                self._work(0)
            finally:
                self.over = True
            for other in others:
                other.result()
        self._plot_loss(final=True)
        self._check()
        if not max(np.abs(matrix).max() for matrix in (self.network.inputs, self.network.outputs)) < 1e4:
            raise DivergedError(self.settings.learning_rate, _USUAL_RATE)

    def _work(self, thread: int) -> None:
        schedule, learner = self.schedule, _learner(self.network, self.settings.seed, thread)
        while not self.over and not self.task.reporter.should_stop():
            with self.lock:
                if (fraction := schedule.fraction) >= 1:
                    return
                starts, lengths = next(self.portions)
                schedule.tokens += int(lengths.sum())
            rate = self.settings.learning_rate * max(1e-4, 1 - fraction)
            loss = learner.train(self.task.corpus.ids, starts, lengths, rate)
            with self.lock:
                schedule.add_loss(*loss)
            if thread == 0:
                self._plot_loss(final=False)
                schedule.report(lambda: self.network.inputs)
                schedule.checkpoint(self.model)
                if self.checks + 1 <= schedule.fraction * _CHECKS < _CHECKS:
                    self.checks = int(schedule.fraction * _CHECKS)
                    self._check()

    def model(self) -> Word2vecModel:
        weights = self.network.inputs.copy(), self.network.outputs.copy()
        return Word2vecModel(*weights, self.task.corpus.vocabulary.counts, self.settings)

    def _plot_loss(self, final: bool) -> None:
        with self.lock:
            loss = self.schedule.take_loss(final)
        if loss is None:
            return
        self.learned = True
        if not loss < 20 * (1 + min(self.network.most_targets, 1 + self.settings.negatives)):
            raise DivergedError(self.settings.learning_rate, _USUAL_RATE)
        self.schedule.plot("training", loss)

    def _check(self) -> None:
        """The loss on held-out text, with the same windows and negatives each time."""
        self.checker.buffers.random[:] = 1
        loss, examples = self.checker.train(self.task.corpus.ids, *self.held_out, rate=0)
        if examples and math.isfinite(loss):
            self.schedule.plot("held-out", loss / examples)


def fit(task: Task[Word2vecSettings]) -> Word2vecModel:
    counts = task.corpus.vocabulary.counts
    if len(counts) < 2 or task.corpus.training.lengths.max() < 2:
        raise LexiscopeError(
            "There are no word pairs to learn from: the text needs two different known words, in sentences "
            "of two or more. Use more text, a lower minimum count or another way of splitting it."
        )
    training = _Training(task)
    training.run()
    if not training.learned and not task.reporter.stopped:
        kept = float(keep_probabilities(counts, task.settings) @ counts / counts.sum())
        task.reporter.post(
            Message(
                "Nothing was learned: no two known words met in a window. Subsampling keeps {percent}% of the "
                "text. Raise it, set it to 0 or lower the minimum count.",
                percent=round(100 * kept),
            )
        )
    return training.model()


def restore(arrays: Mapping[str, Array], corpus: Corpus, settings: Word2vecSettings) -> Word2vecModel:
    shape = len(corpus.vocabulary), settings.dimensions
    inputs, outputs = (checked_array(arrays, name, np.float32, *shape) for name in ("inputs", "outputs"))
    return Word2vecModel(inputs, outputs, corpus.vocabulary.counts, settings)
