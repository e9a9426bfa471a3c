"""Trains CBOW or skip-gram on several threads. The calling thread trains too, and does the reporting."""

import math
import threading
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import DivergedError, LexiscopeError
from explorer.base.messages import Message
from explorer.models.pmi import content_vectors
from explorer.models.task import Schedule, Task, checked_array
from explorer.models.word2vec.model import Matrices, Word2vecModel
from explorer.models.word2vec.sampling import chunks, in_new_order, keep_probabilities
from explorer.models.word2vec.settings import Word2vecSettings
from explorer.models.word2vec.subwords import Ngrams, index_ngrams
from explorer.text.corpus import Corpus

_USUAL_RATE = 0.025
_LARGEST_WEIGHT = 1e4  # past this, training has diverged
_CHECKS = 25  # points on the held-out curve


def prepare(settings: Word2vecSettings) -> None:
    from explorer.models.word2vec.fast.worker import Parameters, Worker

    nothing = np.empty(0, np.int64)
    network = Parameters(np.ones(2, np.int64), settings, ngrams=index_ngrams(("a", "b")) if settings.subwords else None)
    Worker(network, 0).train(np.empty(0, np.int32), nothing, nothing, 0)
    network.word_vectors()


def estimate_seconds(corpus: Corpus, settings: Word2vecSettings) -> float | None:
    """Estimate the time that the full softmax will take, by timing a moment of real training on one thread."""
    if settings.objective != "softmax" or settings.seconds or len(corpus.vocabulary) < 2:
        return None
    from explorer.models.word2vec.fast.worker import Member, chunk_tokens

    prepare(settings)
    member = Member(corpus, replace(settings, threads=1), 0)
    size = chunk_tokens(member.network, settings)
    started = time.perf_counter()
    tokens = 0
    for starts, lengths in chunks(corpus.training, size, max(size, 200), 0):
        member.idle[0].train(corpus.ids, starts, lengths, settings.learning_rate)
        tokens += int(lengths.sum())
        elapsed = time.perf_counter() - started
        if elapsed > 0.5:
            break
    return elapsed / tokens * member.all_tokens * settings.trainings / settings.thread_count


def _pmi_for(task: Task[Word2vecSettings]) -> Array | None:
    if not task.settings.joins_pmi:
        return None
    if isinstance(task.start_from, Word2vecModel) and task.start_from.pmi is not None:
        return task.start_from.pmi
    return content_vectors(task.corpus, task.reporter).astype(np.float16)


class _EnsembleTraining:
    """The trainings of a run advance side by side, so that a stopped run has them all equally far.

    The held-out curve and the snapshots are the first one's.
    """

    def __init__(self, task: Task[Word2vecSettings]) -> None:
        from explorer.models.word2vec.fast.worker import Member, Worker

        self.task = task
        self.settings = task.settings
        self.pmi = _pmi_for(task)  # first, so that a stopped run has it too
        self.members = [Member(task.corpus, task.settings, number) for number in range(task.settings.trainings)]
        self.first = self.members[0].network
        if isinstance(task.start_from, Word2vecModel):
            if task.start_from.ngrams:
                self.first.ngram_rows[:] = task.start_from.ngrams.vectors
            for member, weights in zip(self.members, task.start_from.trainings, strict=True):
                member.network.resume(*weights)
        self.held_out = self.members[0].held_out(task.corpus)
        self.schedule = Schedule(task, task.corpus.training.tokens * len(self.members))
        self.lock = threading.Lock()  # over the members' chunks and workers, and the schedule
        self.over = False
        self.checker = Worker(self.first, 0, self.first.threads)  # used by the reporting thread, between its chunks
        self.checks = 0
        self.learned = False

    def run(self) -> None:
        self._check()
        self.schedule.report(self.first.word_vectors)  # the replay begins with the untrained vectors
        with ThreadPoolExecutor(self.settings.thread_count, "word2vec") as pool:
            others = [pool.submit(self._work, reporting=False) for _ in range(1, self.settings.thread_count)]
            try:
                self._work(reporting=True)
            except BaseException:
                self.over = True
                raise
            for other in others:
                other.result()
        self._plot_loss(final=True)
        self._check()
        networks = (member.network for member in self.members)
        matrices = (matrix for network in networks for matrix in (network.word_vectors(), network.outputs))
        if not all(np.abs(matrix).max() < _LARGEST_WEIGHT for matrix in matrices):
            raise DivergedError(self.settings.learning_rate, _USUAL_RATE)

    def _work(self, reporting: bool) -> None:
        schedule = self.schedule
        by_clock = bool(self.settings.seconds)
        while not self.over and not self.task.reporter.should_stop():
            with self.lock:
                waiting = [member for member in self.members if member.has_work]
                if not waiting or (by_clock and schedule.fraction >= 1):
                    return
                member = min(waiting, key=lambda member: member.tokens)
                fraction = schedule.fraction if by_clock else member.tokens / member.all_tokens
                worker = member.idle.pop()
                starts, lengths = next(member.chunks)
                member.tokens += int(lengths.sum())
                schedule.tokens += int(lengths.sum())
                done = schedule.tokens
            rate = self.settings.rate(fraction)
            text = self.task.corpus.liked_ids, starts, lengths
            if self.task.corpus.unordered:
                text = in_new_order(*text, np.random.default_rng([self.settings.seed, done]))
            loss, examples = worker.train(*text, rate)
            with self.lock:
                member.idle.append(worker)
                schedule.add_loss(loss, examples)
            if reporting:
                self._report()

    def _report(self) -> None:
        self._plot_loss(final=False)
        self.schedule.report(self.first.word_vectors)
        self.schedule.checkpoint(self.model)
        if self.checks + 1 <= self.schedule.fraction * _CHECKS < _CHECKS:
            self.checks = int(self.schedule.fraction * _CHECKS)
            self._check()

    def model(self) -> Word2vecModel:
        """Copy the weights. The further trainings serve only for the average, so half the precision is enough."""
        trainings = [Matrices(self.first.word_vectors().copy(), self.first.outputs.copy())]
        with np.errstate(over="ignore"):  # a checkpoint may be of weights that are diverging
            for network in (member.network for member in self.members[1:]):
                trainings.append(Matrices(network.word_vectors().astype("f2"), network.outputs.astype("f2")))
            index = self.members[0].ngrams
            ngrams = Ngrams(index.hashes, self.first.ngram_rows.astype("f2")) if index else None
        return Word2vecModel(trainings, self.task.corpus, self.settings, ngrams, self.pmi)

    def _plot_loss(self, final: bool) -> None:
        with self.lock:
            loss = self.schedule.take_loss(final)
        if loss is None:
            return
        self.learned = True
        if not loss < 20 * (1 + min(self.first.most_targets, 1 + self.settings.negatives)):
            raise DivergedError(self.settings.learning_rate, _USUAL_RATE)
        self.schedule.plot("training", loss)

    def _check(self) -> None:
        """Plot the loss on held-out text, with the same windows and negatives each time."""
        self.checker.random[:] = 1
        loss, examples = self.checker.train(self.task.corpus.liked_ids, *self.held_out, rate=0)
        if examples and math.isfinite(loss):
            self.schedule.plot("held-out", loss / examples)


def fit(task: Task[Word2vecSettings]) -> Word2vecModel:
    counts = task.corpus.vocabulary.counts
    if len(counts) < 2 or task.corpus.training.lengths.max() < 2:
        raise LexiscopeError(
            "There are no word pairs to learn from: the text needs two different known words, in sentences "
            "of two or more. Use more text, a lower minimum count or another way of splitting it."
        )
    training = _EnsembleTraining(task)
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
    elif task.settings.trainings > 1:
        template = "Its word vectors are the mean of {count} trainings from different seeds, aligned and centred."
        task.reporter.post(Message(template, count=task.settings.trainings))
        if task.settings.joins_pmi:
            task.reporter.post(Message("That mean is joined with vectors from counts of nearby words (PMI)."))
    return training.model()


def restore(arrays: Mapping[str, Array], corpus: Corpus, settings: Word2vecSettings) -> Word2vecModel:
    shape = len(corpus.vocabulary), settings.dimensions
    trainings = [Matrices(*(checked_array(arrays, name, np.float32, *shape) for name in Matrices._fields))]
    for number in range(1, settings.trainings):
        matrices = (checked_array(arrays, f"{name}.{number}", np.float16, *shape) for name in Matrices._fields)
        trainings.append(Matrices(*matrices))
    ngrams = None
    if settings.subwords:
        hashes = checked_array(arrays, "ngram_hashes", np.int32, -1)
        ngrams = Ngrams(hashes, checked_array(arrays, "ngram_vectors", np.float16, len(hashes), settings.dimensions))
    pmi = checked_array(arrays, "pmi", np.float16, len(corpus.vocabulary), -1) if settings.joins_pmi else None
    return Word2vecModel(trainings, corpus, settings, ngrams, pmi)
