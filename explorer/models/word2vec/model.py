"""Trained CBOW or skip-gram weights: their word vectors, and how well a word fits its context."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import translatable
from explorer.base.reporter import Reporter
from explorer.base.settings import AUTO
from explorer.models.capabilities import BlankModel, TracedModel, VectorModel
from explorer.models.tokenization import WordTokenization
from explorer.models.trace import Descent, TraceStep, Window
from explorer.models.word2vec.huffman import Paths, huffman_paths
from explorer.models.word2vec.sampling import keep_probabilities, noise_weights
from explorer.models.word2vec.settings import CbowSettings, Word2vecSettings
from explorer.models.word2vec.subwords import Ngrams
from explorer.models.word2vec.trace import Examples, descend
from explorer.spaces.averaging import AVERAGED, WITH_PMI, averaged, centred, joined
from explorer.spaces.item_vectors import (
    ITEM,
    ITEM_KINDS,
    RATED,
    RATING_SHARES,
    SIMILAR,
    by_baskets,
    with_popularity,
    with_ratings,
)
from explorer.spaces.space import unit_rows
from explorer.text.corpus import Corpus

_FITTED = 20_000  # words


class Matrices(NamedTuple):
    inputs: Array
    outputs: Array


class Word2vecModel(BlankModel, VectorModel, TracedModel):
    """The weights of one training or more. Only the averaged and the item vectors use any but the first.

    `pmi` has the vectors from counts, if the average is to be joined with them.
    """

    def __init__(
        self,
        trainings: Sequence[Matrices],
        corpus: Corpus,
        settings: Word2vecSettings,
        ngrams: Ngrams | None = None,
        pmi: Array | None = None,
    ) -> None:
        vocabulary = corpus.vocabulary
        self._corpus = corpus
        self.trainings = trainings
        self.ngrams = ngrams
        self.pmi = pmi
        self.inputs, self.outputs = trainings[0]
        self.tokenization = WordTokenization(vocabulary)
        self._counts = vocabulary.counts
        self._frequent = vocabulary.frequent(AUTO)
        self._settings = settings

    @property
    def vector_kinds(self) -> Mapping[str, str]:
        kinds = {kind: ITEM_KINDS[kind] for kind in self._item_kinds()}
        if self.pmi is not None:
            kinds[WITH_PMI] = translatable("Averaged + counts (PMI)")
        if len(self.trainings) > 1:
            kinds[AVERAGED] = translatable("Averaged vectors")
        kinds["input"] = translatable("Input vectors")
        if self._settings.objective == "hierarchical":  # the outputs belong to tree nodes, not to words
            return kinds
        return kinds | {
            "output": translatable("Output vectors"),
            "sum": translatable("Input + output"),
            "concatenated": translatable("Input and output, joined"),
        }

    def _item_kinds(self) -> list[str]:
        if not self._settings.item_vectors:
            return []
        alike = [SIMILAR] if self._corpus.ratings is None else [RATED, SIMILAR]
        return [*alike, ITEM] if self._settings.popularity_apart else [ITEM, *alike]

    def matrix(self, kind: str, reporter: Reporter) -> Array:
        if kind in ITEM_KINDS:
            has_outputs = self._settings.objective != "hierarchical"
            sums = [each.inputs + each.outputs if has_outputs else each.inputs for each in self.trainings]
            mean = averaged(sums, self._frequent) if len(sums) > 1 else sums[0]
            unit = by_baskets(mean, self._counts)
            if self._corpus.ratings is not None and kind in RATING_SHARES:
                unit = with_ratings(unit, self._corpus, RATING_SHARES[kind], reporter)
            if kind == ITEM:
                return with_popularity(unit, self._corpus.liked_counts, self._settings.popularity)
            return unit
        if kind == WITH_PMI:
            return self._with_pmi(self.matrix(AVERAGED, reporter))
        if kind == AVERAGED:
            return averaged([each.inputs for each in self.trainings], self._frequent)
        if kind == "sum":
            return np.add(self.inputs, self.outputs)
        if kind == "concatenated":
            return np.hstack([self.inputs, self.outputs])
        return self.outputs if kind == "output" else self.inputs

    def members(self, kind: str) -> Iterator[Array]:
        if kind == WITH_PMI:
            yield from map(self._with_pmi, self.members(AVERAGED))
        elif kind == AVERAGED:
            yield from (centred(each.inputs, self._frequent) for each in self.trainings)

    def _with_pmi(self, trained: Array) -> Array:
        assert self.pmi is not None
        return joined(trained, self.pmi, self._counts, self._frequent)

    def unseen(self, kind: str) -> Callable[[str], Array | None] | None:
        """Make an input vector from n-grams, and take it to another kind by the linear map that fits known words."""
        if (ngrams := self.ngrams) is None:
            return None

        @cache
        def to_kind() -> Array:
            inputs, wanted = (unit_rows(each[:_FITTED]) for each in (self.inputs, self.matrix(kind, Reporter())))
            return np.linalg.lstsq(inputs, wanted, rcond=1e-4)[0]

        def vector_of(word: str) -> Array | None:
            found = ngrams.vector_of(word)
            return found if found is None or kind == "input" else unit_rows(found) @ to_kind()

        return vector_of

    @cached_property
    def paths(self) -> Paths:
        return huffman_paths(self._counts)

    @cached_property
    def _correction(self) -> Array:
        """Return the logarithms that undo what training built into the scores, without which rare words would win."""
        logs: Array = -np.log(keep_probabilities(self._counts, self._settings))
        if self._settings.objective == "negative":
            logs += np.log(noise_weights(self._counts, self._settings))
        return logs

    def logits(self, ids: Array, position: int, pieces: Array | slice) -> Array:
        """Score the context fit, which is P(word | the known words around `position`), up to a constant."""
        known = np.flatnonzero(ids < len(self._counts))
        window = self._settings.radius(len(ids))
        before = known[known < position][-window:]
        after = known[known > position][:window]
        around = ids[np.concatenate([before, after])]
        if not len(around):
            return np.asarray(np.log(self._counts[pieces]))
        hidden = self.inputs[around]
        hierarchical = self._settings.objective == "hierarchical"
        # Skip-gram takes the geometric mean over the neighbours. Without a tree, that too is their mean vector.
        if isinstance(self._settings, CbowSettings) or not hierarchical:
            hidden = hidden.mean(0, keepdims=True)
        if hierarchical:
            paths, nodes = self.paths.of_words(pieces)
            logs = np.mean([paths.log_probabilities(row) for row in hidden @ self.outputs[nodes].T], 0)
        else:
            logs = self.outputs[pieces] @ hidden[0]
        return np.asarray(logs + self._correction[pieces])

    def trace(self, ids: Array) -> Sequence[TraceStep]:
        paths = self.paths if self._settings.objective == "hierarchical" else None
        return list(Examples(self.inputs, self.outputs, self._counts, self._settings, paths).of(ids))

    def descend(self, ids: Array, step: TraceStep, updates: int) -> Descent:
        assert isinstance(step, Window)
        return descend(step, self.outputs, self._settings.learning_rate, updates)

    def arrays(self) -> Mapping[str, Array]:
        arrays = self.trainings[0]._asdict()
        for number, further in enumerate(self.trainings[1:], 1):
            arrays |= {f"{name}.{number}": matrix for name, matrix in further._asdict().items()}
        if self.ngrams:
            arrays |= {"ngram_hashes": self.ngrams.hashes, "ngram_vectors": self.ngrams.vectors}
        if self.pmi is not None:
            arrays["pmi"] = self.pmi
        return arrays
