"""Neighbours and analogies by cosine similarity."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array, largest
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.text.vocabulary import Vocabulary


class Neighbour(NamedTuple):
    word: str
    similarity: float


def unit_rows(matrix: Array) -> Array:
    """Each row scaled to length 1. A zero row stays zero."""
    lengths = np.sqrt(np.einsum("...i,...i->...", matrix, matrix))[..., None]
    unit: Array = matrix / np.where(lengths > 0, lengths, 1)
    return unit.astype(np.float32, copy=False)


def how_many(top: int, available: int) -> int:
    """The length of a list of results, where 0 asks for all of them."""
    if top < 0:
        raise LexiscopeError("The number of results can't be {top}. Give 1 or more, or 0 for all.", top=top)
    return min(top or available, available)


class WordVectors:
    """One row of `matrix` for each of `words`, most frequent first."""

    def __init__(self, vocabulary: Vocabulary, matrix: Array) -> None:
        self.vocabulary = vocabulary
        self.words = vocabulary.words
        self.matrix = matrix

    def __repr__(self) -> str:
        return f"<WordVectors: {len(self):,} words, {self.matrix.shape[1]} dimensions>"

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return word in self.vocabulary

    def __getitem__(self, word: str) -> Array:
        vector: Array = self.matrix[self.vocabulary.find(word)]
        return vector

    @cached_property
    def unit(self) -> Array:
        return unit_rows(self.matrix)

    def similarity(self, a: str, b: str) -> float:
        return float(self.unit[self.vocabulary.find(a)] @ self.unit[self.vocabulary.find(b)])

    def neighbours(self, word: str, top: int = 10) -> list[Neighbour]:
        row = self.vocabulary.find(word)
        return self._nearest(self.unit[row], top, barred=[row])

    def analogy(self, a: str, b: str, c: str, top: int = 10, *, bar_inputs: bool = True) -> list[Neighbour]:
        """a is to b as c is to ? The words nearest to b - a + c on unit vectors (3CosAdd)."""
        rows = [self.vocabulary.find(word) for word in (a, b, c)]
        target = self.unit[rows[1]] - self.unit[rows[0]] + self.unit[rows[2]]
        return self._nearest(unit_rows(target), top, barred=rows if bar_inputs else [])

    def barred_winner(self, a: str, b: str, c: str) -> Message | None:
        """A note for when one of the three words would have been the answer, were it allowed."""
        best = self.analogy(a, b, c, 1, bar_inputs=False)[0].word
        if self.vocabulary.index[best] not in map(self.vocabulary.find, (a, b, c)):
            return None
        return Message("“{word}” itself is nearer still, but the question's words can't be answers.", word=best)

    def _nearest(self, direction: Array, top: int, barred: Sequence[int]) -> list[Neighbour]:
        similarities = np.clip(self.unit @ direction, -1, 1)
        similarities[list(barred)] = -np.inf
        rows = largest(similarities, how_many(top, len(self) - len(set(barred))))
        return [Neighbour(self.words[row], float(similarities[row])) for row in rows]
