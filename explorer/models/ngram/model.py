"""The n-gram language model: P(w | h), where h is the n - 1 tokens before w."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import partial

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message, translatable
from explorer.base.reporter import CurvePoint, Progress, Reporter
from explorer.formats.arpa import Arpa
from explorer.models.capabilities import BackoffModel, CountModel, NextTokenModel, TracedModel, VectorModel, perplexity
from explorer.models.ngram.counts import NOWHERE, Counts, Level
from explorer.models.ngram.export import to_arpa
from explorer.models.ngram.settings import NgramSettings
from explorer.models.ngram.smoothing import BY_NAME, Smoothing
from explorer.models.ngram.trace import counting, terms_of
from explorer.models.pmi import pmi_vectors
from explorer.models.task import Task, checked_array
from explorer.models.tokenization import WordTokenization
from explorer.models.trace import Term, TraceStep
from explorer.text.corpus import Corpus, Sentences
from explorer.text.vocabulary import Vocabulary

_CURVE_TOKENS = {"training": 10_000, "held-out": 100_000}  # at most, behind each point
_FIT_TOKENS = 200_000


def _padded(history: Sequence[int], length: int) -> Array:
    """Make one row of the last `length` words, with NOWHERE before a history that is shorter."""
    return np.append(np.full(length, NOWHERE), np.array(history, np.int64))[None, len(history) :]


class HistoryModel(NextTokenModel):
    """A language model that sees a fixed number of tokens before a word, and nothing before <s>."""

    def __init__(self, vocabulary: Vocabulary, order: int) -> None:
        self._vocabulary = vocabulary
        self.order = order
        self.tokenization = WordTokenization(vocabulary)

    @property
    def context_length(self) -> int:
        return self.order - 1

    @abstractmethod
    def conditional(self, histories: Array, words: Array) -> Array:
        """Return P(word | history). One history may serve all the words."""

    def queries(self, text: Sentences) -> tuple[Array, Array]:
        """Return the tokens before each token to predict (NOWHERE before <s>), and those tokens themselves."""
        stream = text.stream(self._vocabulary, with_start=True)
        is_start = stream == self._vocabulary.start_id
        places = np.flatnonzero(~is_start)
        starts = np.flatnonzero(is_start)
        sentence_start = np.repeat(starts, np.diff(np.append(starts, len(stream))) - 1)
        earlier = places[:, None] - np.arange(self.context_length, 0, -1)
        in_sentence = earlier >= sentence_start[:, None]
        histories = np.where(in_sentence, stream[np.maximum(earlier, 0)], NOWHERE)
        return histories, stream[places]

    def text_probabilities(self, text: Sentences, reporter: Reporter) -> Array:
        histories, words = self.queries(text)
        found = np.empty(len(words))
        for block in reporter.blocks(Message("Scoring the text"), len(words), 1 << 17):
            found[block] = self.conditional(histories[block], words[block])
        return found

    def next_word(self, prefix: Array) -> Array:
        history = [self._vocabulary.start_id, *prefix]
        return self.conditional(_padded(history, self.context_length), np.arange(self._vocabulary.outcomes))


class NgramModel(HistoryModel, CountModel, BackoffModel, VectorModel, TracedModel):
    def __init__(self, smoothing: Smoothing, corpus: Corpus, vectors: Array | None = None) -> None:
        super().__init__(corpus.vocabulary, smoothing.counts.order)
        self.smoothing = smoothing
        self.counts = smoothing.counts
        self._corpus = corpus
        self._vectors = vectors

    vector_kinds: Mapping[str, str] = {"counts": translatable("From counts (PMI)")}

    def matrix(self, kind: str, reporter: Reporter) -> Array:
        if self._vectors is None:
            self._vectors = pmi_vectors(self._corpus, max(2, self.counts.order - 1), reporter)
        return self._vectors

    def conditional(self, histories: Array, words: Array) -> Array:
        return self.smoothing.probabilities(histories, words)

    def terms(self, ids: Array, position: int) -> Sequence[Term]:
        histories, words = self.queries(Sentences.single(ids))
        return terms_of(self.smoothing, histories[position], int(words[position]), self._corpus.vocabulary)

    def trace(self, ids: Array) -> Sequence[TraceStep]:
        histories, words = self.queries(Sentences.single(ids))
        return [counting(self.smoothing, histories[at], word, at) for at, word in enumerate(words.tolist())]

    def backoff_form(self, reporter: Reporter) -> Arpa:
        return to_arpa(self.smoothing, self._corpus.vocabulary, reporter)

    def table(
        self, histories: Sequence[Sequence[int]], words: Array, order: int, smoothing: str
    ) -> tuple[Array, Array, Array]:
        settings = replace(self.smoothing.settings, smoothing=smoothing)
        model = _smoothed(Counts(self.counts.levels[:order]), self._corpus, settings)
        counts = []
        probabilities = []
        totals = []
        for history in histories:
            probabilities.append(model.smoothing.probabilities(_padded(history, order - 1), words))
            context = self.counts.find(np.array([history], np.int64))
            followers = self.counts.followers(len(history) + 1, context[context != NOWHERE])
            counts.append(np.bincount(followers.words, followers.counts, self.counts.outcomes)[words])
            totals.append(followers.counts.sum())
        return np.array(counts, np.int64), np.array(probabilities), np.array(totals, np.int64)

    def arrays(self) -> Mapping[str, Array]:
        arrays = {}
        for order, level in enumerate(self.counts.levels, 1):
            arrays[f"first{order}"] = level.first
            arrays[f"words{order}"] = level.words
            arrays[f"counts{order}"] = level.counts
            arrays[f"preceded{order}"] = level.continuation_counts
        arrays["learned"] = self.smoothing.learned
        return arrays if self._vectors is None else arrays | {"vectors": self._vectors}


def _smoothed(counts: Counts, corpus: Corpus, settings: NgramSettings) -> NgramModel:
    model = NgramModel(BY_NAME[settings.smoothing](counts, settings), corpus)
    model.smoothing.fit(*model.queries(corpus.validation.sample(_FIT_TOKENS)))
    return model


def prepare(settings: NgramSettings) -> None:
    from explorer.models.ngram.counting import count

    list(count(np.array([3, 0, 2], np.int32), start_id=3, order=2))


def _counts_by_order(task: Task[NgramSettings]) -> Iterator[Counts]:
    earlier = task.start_from.counts if isinstance(task.start_from, NgramModel) else None
    if earlier and earlier.order >= task.settings.order:  # another smoothing needs no counting
        return (Counts(earlier.levels[:order]) for order in range(1, task.settings.order + 1))
    from explorer.models.ngram.counting import count

    vocabulary = task.corpus.vocabulary
    return count(task.corpus.training.stream(vocabulary, with_start=True), vocabulary.start_id, task.settings.order)


def fit(task: Task[NgramSettings]) -> NgramModel:
    """Add one order at a time, and plot the perplexity of each. Stop keeps the orders so far."""
    corpus, settings, reporter = task.corpus, task.settings, task.reporter
    started = reporter.clock()
    reporter.post(Progress(Message("Counting order {order}", order=1), 0))
    for counts in _counts_by_order(task):
        model = _smoothed(counts, corpus, settings)
        for curve, text in (("training", corpus.training), ("held-out", corpus.validation)):
            if len(text):
                found = model.text_probabilities(text.sample(_CURVE_TOKENS[curve]), Reporter())
                reporter.post(CurvePoint(curve, counts.order, perplexity(found)))
        if task.assess:
            task.assess(counts.order, counts.order / settings.order, partial(copy, model))
        if counts.order == settings.order:
            break
        if reporter.should_stop():
            reporter.post(Message("Stopped after order {order}.", order=counts.order))
            break
        seconds_per_order = (reporter.clock() - started) / counts.order
        stage = Message("Counting order {order}", order=counts.order + 1)
        seconds_left = seconds_per_order * (settings.order - counts.order)
        speed = corpus.training.tokens / seconds_per_order
        reporter.post(Progress(stage, counts.order / settings.order, speed, seconds_left))
    for note in model.smoothing.notes:
        reporter.post(note)
    return model


def restore(arrays: Mapping[str, Array], corpus: Corpus, settings: NgramSettings) -> NgramModel:
    levels: list[Level] = []
    while f"first{len(levels) + 1}" in arrays:
        order = len(levels) + 1
        contexts = len(levels[-1].words) if levels else 1
        first = checked_array(arrays, f"first{order}", np.int32, contexts + 1)
        if first[0] != 0 or (np.diff(first) < 0).any():
            raise ValueError("the n-grams' contexts are out of order")
        size = int(first[-1]) if levels else corpus.vocabulary.outcomes + 1
        words, counts = (checked_array(arrays, f"{name}{order}", np.int32, size) for name in ("words", "counts"))
        levels.append(Level(first, words, counts, checked_array(arrays, f"preceded{order}", np.int32, -1)))
    smoothing = BY_NAME[settings.smoothing](Counts(levels), settings)
    smoothing.learned = checked_array(arrays, "learned", np.float64, *smoothing.learned.shape)
    saved = checked_array(arrays, "vectors", np.float32, len(corpus.vocabulary), -1) if "vectors" in arrays else None
    return NgramModel(smoothing, corpus, saved)
