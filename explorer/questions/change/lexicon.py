"""The one model's vectors, made ready for contexts, and the words that are nearest to a group's contexts."""

from typing import Any

import numpy as np

from explorer.base.arrays import Array, largest
from explorer.questions.neighbourhoods import NEIGHBOURS
from explorer.spaces.space import unit_rows
from explorer.text.corpus import Corpus
from explorer.text.stop_words import COMMON

_FEWEST_IN_GROUP, _FEWEST_IN_ALL = 3, 10  # uses of a word, for it to have neighbours in a group or to be one
_COMMON_SHARE = 1e-3  # of the text. A context word this frequent counts half (Arora et al. 2017)


class Lexicon:
    def __init__(self, corpus: Corpus, unit: Array, counts: Array) -> None:
        """`counts` is (groups, words)."""
        shares = counts.sum(0) / counts.sum()
        self._counts = counts
        self.vectors = _whitened(unit, shares > 0)
        words = corpus.vocabulary.words
        is_content = np.array([word.lower() not in COMMON and any(map(str.isalpha, word)) for word in words])
        is_content |= corpus.has_items
        # The test counts every context word. Neighbours are for reading, and function words would only blur them.
        self._telling = (self.vectors * (is_content * _COMMON_SHARE / (_COMMON_SHARE + shares))[:, None]).astype("f")
        self._usual_telling = shares @ self._telling
        can_be_near = is_content & (counts.sum(0) >= _FEWEST_IN_ALL)
        self._candidates = [np.flatnonzero(can_be_near & (own >= _FEWEST_IN_GROUP)) for own in counts]
        self._candidate_vectors = [self.vectors[rows] for rows in self._candidates]

    def nearest(self, contexts: Any, row: int) -> Array:
        """(groups, NEIGHBOURS): for one word's mean `contexts` (groups, words), the nearest words that each group uses.

        A place that can't be filled has -1.
        """
        means = (contexts.astype(np.float32) @ self._telling - self._usual_telling).astype(np.float32)
        nearest = np.full((len(means), NEIGHBOURS), -1)
        for group in np.flatnonzero(self._counts[:, row] >= _FEWEST_IN_GROUP).tolist():
            rows = self._candidates[group][largest(self._candidate_vectors[group] @ means[group], NEIGHBOURS + 1)]
            rows = rows[rows != row][:NEIGHBOURS]
            nearest[group, : len(rows)] = rows
        return nearest


def _whitened(unit: Array, trained: Array) -> Array:
    """Centred, with the same variance in every direction, so that a few broad topics don't drown all else."""
    centred = unit - unit[trained].mean(0)
    variances, directions = np.linalg.eigh(np.cov(centred[trained].T))
    return unit_rows(centred @ (directions / np.sqrt(np.maximum(variances, 1e-4 * variances[-1]))))
