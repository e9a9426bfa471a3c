"""Trained CBOW or skip-gram weights: their word vectors, and how well a word fits its context."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import translatable
from explorer.base.reporter import Reporter
from explorer.models.interface import Model
from explorer.models.word2vec.huffman import Paths, huffman_paths
from explorer.models.word2vec.sampling import keep_probabilities, noise_weights
from explorer.models.word2vec.settings import CbowSettings, Word2vecSettings
from explorer.models.word2vec.workings import Examples
from explorer.models.workings import ShowsWorkings, Working


class Word2vecModel(Model, ShowsWorkings):
    def __init__(self, inputs: Array, outputs: Array, counts: Array, settings: Word2vecSettings) -> None:
        self.inputs, self.outputs = inputs, outputs
        self._counts, self._settings = counts, settings

    @property
    def vector_kinds(self) -> Mapping[str, str]:
        kinds = {"input": translatable("Input vectors")}
        if self._settings.objective == "hierarchical":  # the outputs belong to tree nodes, not to words
            return kinds
        return kinds | {
            "output": translatable("Output vectors"),
            "sum": translatable("Input + output"),
            "concatenated": translatable("Input and output, joined"),
        }

    def matrix(self, kind: str, reporter: Reporter) -> Array:
        if kind == "sum":
            return np.add(self.inputs, self.outputs)
        if kind == "concatenated":
            return np.hstack([self.inputs, self.outputs])
        return self.outputs if kind == "output" else self.inputs

    @cached_property
    def paths(self) -> Paths:
        return huffman_paths(self._counts)

    @cached_property
    def _correction(self) -> Array:
        """Undoes what training built into the scores, without which rare words would win."""
        logs: Array = -np.log(keep_probabilities(self._counts, self._settings))
        if self._settings.objective == "negative":
            logs += np.log(noise_weights(self._counts, self._settings))
        return logs

    def expected(self, ids: Array, position: int) -> Array:
        """Context fit: P(word | the known words around `position`), normalised over the vocabulary."""
        logs = self.preferences(ids, position, slice(None))
        weights: Array = np.exp(logs - logs.max())
        return np.asarray(weights / weights.sum())

    def preferences(self, ids: Array, position: int, words: Array | slice) -> Array:
        """The logarithm of each word's context fit, give or take a constant."""
        known = np.flatnonzero(ids < len(self._counts))
        window = self._settings.radius(len(ids))
        around = ids[np.concatenate([known[known < position][-window:], known[known > position][:window]])]
        if not len(around):
            return np.asarray(np.log(self._counts[words]))
        hidden = self.inputs[around]
        hierarchical = self._settings.objective == "hierarchical"
        # Skip-gram takes the geometric mean over the neighbours. Without a tree, that too is their mean vector.
        if isinstance(self._settings, CbowSettings) or not hierarchical:
            hidden = hidden.mean(0, keepdims=True)
        if hierarchical:
            paths, nodes = self.paths.of_words(words)
            logs = np.mean([paths.log_probabilities(row) for row in hidden @ self.outputs[nodes].T], 0)
        else:
            logs = self.outputs[words] @ hidden[0]
        return np.asarray(logs + self._correction[words])

    def probabilities(self, ids: Array) -> Array:
        words = len(self._counts)
        return np.array([self.expected(ids, at)[word] if word < words else np.nan for at, word in enumerate(ids)])

    def workings(self, ids: Array) -> Sequence[Working]:
        paths = self.paths if self._settings.objective == "hierarchical" else None
        return list(Examples(self.inputs, self.outputs, self._counts, self._settings, paths).of(ids))

    def arrays(self) -> Mapping[str, Array]:
        return {"inputs": self.inputs, "outputs": self.outputs}
