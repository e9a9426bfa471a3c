"""A trained network. It holds plain arrays, and loads torch only when asked for a probability."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import StoppedError
from explorer.base.messages import Message, translatable
from explorer.base.reporter import Reporter
from explorer.base.settings import AUTO
from explorer.models.capabilities import ContextModel, NextTokenModel, TracedModel, Use, VectorModel
from explorer.models.neural.batches import TokenStream
from explorer.models.neural.settings import NeuralSettings, NnlmSettings, TransformerSettings
from explorer.models.task import Task, checked_array
from explorer.models.tokenization import WordTokenization
from explorer.models.trace import Descent, NextWord, Term, TraceStep, ranked
from explorer.spaces.averaging import centred
from explorer.text.corpus import Corpus, Sentences

if TYPE_CHECKING:
    from explorer.models.neural.cache import Cache
    from explorer.models.neural.scorer import Scorer

_CACHE = "cache"  # the array of its sharpness and its weight
_WITH_CACHE = "P = (1 − λ) P_{N} + λ P_{C}"


class NeuralModel(NextTokenModel, VectorModel, TracedModel, ContextModel):
    keeps_best = True

    def __init__(self, arrays: Mapping[str, Array], corpus: Corpus, settings: NeuralSettings) -> None:
        self._arrays = arrays
        self._corpus = corpus
        self._settings = settings
        self.tokenization = WordTokenization(corpus.vocabulary)

    @property
    def weights(self) -> dict[str, Array]:
        return {name: self._arrays[name] for name in self._arrays if name != _CACHE}

    @cached_property
    def scorer(self) -> "Scorer":
        from explorer.models.neural.scorer import Scorer

        return Scorer(self._corpus, self._settings, self.weights)

    @cached_property
    def _cache(self) -> "Cache | None":
        from explorer.models.neural.cache import Cache

        return Cache(self._settings.cache, *self._arrays[_CACHE].tolist()) if _CACHE in self._arrays else None

    @property
    def without_cache(self) -> "NeuralModel | None":
        return NeuralModel(self.weights, self._corpus, self._settings) if _CACHE in self._arrays else None

    @property
    def context_length(self) -> int | None:
        settings = self._settings
        if settings.cache:
            return None
        if isinstance(settings, TransformerSettings):  # each layer reaches further back
            return 1 + settings.layers * (settings.context_words - 1)
        return settings.order - 1 if isinstance(settings, NnlmSettings) else None

    @property
    def vector_kinds(self) -> Mapping[str, str]:
        kinds = {"centred": translatable("Centred embeddings")} if self._settings.centre_vectors else {}
        return kinds | {"input": translatable("Embeddings")}

    def matrix(self, kind: str, reporter: Reporter) -> Array:
        vocabulary = self._corpus.vocabulary
        embeddings = self._arrays["embedding"][: len(vocabulary)]
        return centred(embeddings, vocabulary.frequent(AUTO)) if kind == "centred" else embeddings

    def text_probabilities(self, text: Sentences, reporter: Reporter) -> Array:
        from explorer.models.neural.cache import cache_probabilities

        stream = TokenStream(text, self._corpus.vocabulary)
        cache = self._cache
        found = self.scorer.text_probabilities(stream, partial(reporter.progress, Message("Scoring the text")))
        if cache is None:
            return found
        between = partial(reporter.progress, Message("Consulting the cache"))
        return cache.mixed(found, cache_probabilities(self.scorer, stream, cache.size, [cache.sharpness], between)[0])

    def next_word(self, prefix: Array) -> Array:
        found = self.scorer.next_word(prefix)
        cache = self._cache
        return cache.mixed(found, cache.next_word(self.scorer, prefix)) if cache else found

    def terms(self, ids: Array, position: int) -> Sequence[Term]:
        if self._cache is None or not position:
            return ()
        word, prefix = np.append(ids, self.tokenization.end_id)[position], ids[:position]
        return [
            Term(Message("The network"), 1 - self._cache.weight, float(self.scorer.next_word(prefix)[word])),
            Term(Message("The cache"), self._cache.weight, float(self._cache.next_word(self.scorer, prefix)[word])),
        ]

    def trace(self, ids: Array) -> Sequence[TraceStep]:
        from explorer.models.neural.trace import network_trace

        steps = list(network_trace(self.scorer, self._settings, ids))
        if self._cache is None:
            return steps
        return [
            replace(
                step,
                equations=(*step.equations[:-1], f"{step.equations[-1]},   {_WITH_CACHE}"),
                ranked=ranked(self.next_word(ids[: step.target]), step.ranked[0].word),
            )
            for step in steps
        ]

    def descend(self, ids: Array, step: TraceStep, updates: int) -> Descent:
        from explorer.models.neural.trace import descend

        assert isinstance(step, NextWord)
        copy = NeuralModel(self.weights, self._corpus, self._settings).scorer
        return descend(copy, ids[: step.target], [each.word for each in step.ranked], updates)

    def context_vectors(self, uses: Sequence[Use], reporter: Reporter) -> Array:
        """Return what the network holds just after it has read the word."""
        found = list[Array]()
        for use in uses:
            reporter.progress(Message("Reading the word's uses"), len(found) / len(uses))
            found.append(self.scorer.features(np.minimum(use.ids, self.tokenization.unknown_id))[-1].numpy())
        return np.array(found)

    def arrays(self) -> Mapping[str, Array]:
        return self._arrays


def prepare(settings: NeuralSettings) -> None:
    from explorer.models.neural.training import load_optimizers

    load_optimizers()


def fit(task: Task[NeuralSettings]) -> NeuralModel:
    from explorer.models.neural.cache import fit_cache
    from explorer.models.neural.training import train

    as_model = partial(NeuralModel, corpus=task.corpus, settings=task.settings)
    weights = train(task, task.start_from.weights if isinstance(task.start_from, NeuralModel) else None, as_model)
    if task.settings.centre_vectors:
        task.reporter.post(Message("Its word vectors are the embeddings, centred."))
    if task.settings.cache:
        try:
            cache = fit_cache(as_model(weights).scorer, task.corpus, task.settings.cache, task.reporter)
            weights[_CACHE] = np.array([cache.sharpness, cache.weight])
        except StoppedError:
            task.reporter.post(Message("It was stopped before its cache was set up, so it has none."))
    return as_model(weights)


def restore(arrays: Mapping[str, Array], corpus: Corpus, settings: NeuralSettings) -> NeuralModel:
    checked_array(arrays, "embedding", np.float32, corpus.vocabulary.outcomes, -1)
    if _CACHE in arrays:
        checked_array(arrays, _CACHE, np.float64, 2)
    return NeuralModel(arrays, corpus, settings)
