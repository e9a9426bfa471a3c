"""A trained network. It holds plain arrays, and loads torch only when asked for a probability."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message, translatable
from explorer.base.reporter import Progress, Reporter
from explorer.base.settings import AUTO
from explorer.models.capabilities import NextTokenModel, TracedModel, VectorModel
from explorer.models.neural.batches import TokenStream
from explorer.models.neural.settings import NeuralSettings
from explorer.models.task import Task, checked_array
from explorer.models.tokenization import WordTokenization
from explorer.models.trace import TraceStep
from explorer.text.corpus import Corpus, Sentences
from explorer.vectors.averaging import centred

if TYPE_CHECKING:
    from explorer.models.neural.scorer import Scorer


class NeuralModel(NextTokenModel, VectorModel, TracedModel):
    keeps_best = True

    def __init__(self, weights: Mapping[str, Array], corpus: Corpus, settings: NeuralSettings) -> None:
        self._weights = weights
        self._corpus = corpus
        self._settings = settings
        self.tokenization = WordTokenization(corpus.vocabulary)

    @cached_property
    def _scorer(self) -> "Scorer":
        from explorer.models.neural.scorer import Scorer

        return Scorer(self._corpus, self._settings, self._weights)

    @property
    def vector_kinds(self) -> Mapping[str, str]:
        kinds = {"centred": translatable("Centred embeddings")} if self._settings.centre_vectors else {}
        return kinds | {"input": translatable("Embeddings")}

    def matrix(self, kind: str, reporter: Reporter) -> Array:
        vocabulary = self._corpus.vocabulary
        embeddings = self._weights["embedding"][: len(vocabulary)]
        return centred(embeddings, vocabulary.frequent(AUTO)) if kind == "centred" else embeddings

    def text_probabilities(self, text: Sentences, reporter: Reporter) -> Array:
        def between_batches(fraction: float) -> None:
            reporter.check()
            reporter.post(Progress(Message("Scoring the text"), fraction))

        return self._scorer.text_probabilities(TokenStream(text, self._corpus.vocabulary), between_batches)

    def next_word(self, prefix: Array) -> Array:
        return self._scorer.next_word(prefix)

    def trace(self, ids: Array) -> Sequence[TraceStep]:
        from explorer.models.neural.trace import network_trace

        return list(network_trace(self._scorer, self._settings, ids))

    def arrays(self) -> Mapping[str, Array]:
        return self._weights


def prepare(settings: NeuralSettings) -> None:
    from explorer.models.neural.training import load_optimizers

    load_optimizers()


def fit(task: Task[NeuralSettings]) -> NeuralModel:
    from explorer.models.neural.training import train

    as_model = partial(NeuralModel, corpus=task.corpus, settings=task.settings)
    weights = train(task, task.start_from.arrays() if task.start_from else None, as_model)
    if task.settings.centre_vectors:
        task.reporter.post(Message("Its word vectors are the embeddings, centred."))
    return as_model(weights)


def restore(arrays: Mapping[str, Array], corpus: Corpus, settings: NeuralSettings) -> NeuralModel:
    checked_array(arrays, "embedding", np.float32, corpus.vocabulary.outcomes, -1)
    return NeuralModel(arrays, corpus, settings)
