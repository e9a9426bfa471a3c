"""Neighbours and analogies by cosine similarity."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array, largest
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.text.vocabulary import Vocabulary
from explorer.vectors.arithmetic import parse

METHODS = {"add": "3CosAdd", "multiply": "3CosMul"}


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

    @cached_property
    def titled(self) -> "WordVectors":
        """The same vectors under the items' titles, if they have any."""
        return self if self.vocabulary.titled is self.vocabulary else WordVectors(self.vocabulary.titled, self.matrix)

    def similarity(self, a: str, b: str) -> float:
        return float(self.unit[self.vocabulary.find(a)] @ self.unit[self.vocabulary.find(b)])

    def similarities(self, words: Sequence[str]) -> Array:
        """The cosine of each word with each."""
        unit = self.unit[[self.vocabulary.find(word) for word in words]]
        return np.asarray(np.clip(unit @ unit.T, -1, 1))

    def neighbours(self, word: str, top: int = 10, *, min_count: int = 0) -> list[Neighbour]:
        row = self.vocabulary.find(word)
        frequent = (
            int(np.count_nonzero(self.vocabulary.counts >= min_count))
            if min_count and self.vocabulary.counted
            else len(self)
        )
        return self._best(self._cosines(self.unit[row], frequent), top, barred=[row] * (row < frequent))

    def direction(self, expression: str) -> Array:
        """A sum of words' unit vectors, such as "madrid - spain + france", scaled to length 1."""
        if expression in self:
            return np.asarray(self.unit[self.vocabulary.index[expression]])
        rows, weights = zip(*parse(expression, self.vocabulary), strict=True)
        total = np.array(weights) @ self.unit[list(rows)]
        if np.abs(total).max() < 1e-6:
            raise LexiscopeError("“{sum}” comes to nothing, so it has no direction. Change a word.", sum=expression)
        return unit_rows(total)

    def arithmetic(self, expression: str, top: int = 10) -> list[Neighbour]:
        """The words nearest to a sum of words, other than its own."""
        barred = [term.row for term in parse(expression, self.vocabulary)]
        return self._best(self._cosines(self.direction(expression)), top, barred)

    def analogy(
        self, a: str, b: str, c: str, top: int = 10, *, method: str = "add", bar_inputs: bool = True
    ) -> list[Neighbour]:
        """a is to b as c is to ?"""
        rows = [self.vocabulary.find(word) for word in (a, b, c)]
        return self._best(self._analogy_scores(rows, method), top, barred=rows if bar_inputs else [])

    def analogy_rank(self, a: str, b: str, c: str, expected: str, *, method: str = "add") -> int:
        """The place of `expected` among the answers, where the best is 1."""
        *rows, wanted = (self.vocabulary.find(word) for word in (a, b, c, expected))
        if wanted in rows:
            raise LexiscopeError(
                "“{word}” is in the question, so it can't be the answer. Expect another.", word=expected
            )
        scores = self._analogy_scores(rows, method)
        scores[rows] = -np.inf
        return int(np.count_nonzero(scores[:wanted] >= scores[wanted]) + np.sum(scores[wanted:] > scores[wanted])) + 1

    def barred_winner(self, a: str, b: str, c: str, method: str = "add") -> Message | None:
        """A note for when one of the three words would have been the answer, were it allowed."""
        best = self.analogy(a, b, c, 1, method=method, bar_inputs=False)[0].word
        if self.vocabulary.index[best] not in map(self.vocabulary.find, (a, b, c)):
            return None
        return Message("“{word}” itself is nearer still, but the question's words can't be answers.", word=best)

    def _analogy_scores(self, rows: Sequence[int], method: str) -> Array:
        """3CosAdd is cos(x, b - a + c) on unit vectors.

        3CosMul (Levy and Goldberg 2014) is s(x, b) s(x, c) / (s(x, a) + 0.001), with s = (1 + cos) / 2.
        """
        if method not in METHODS:
            raise LexiscopeError("There is no method “{name}”. Choose add or multiply.", name=method)
        a, b, c = self.unit[list(rows)]
        if method == "add":
            return self._cosines(unit_rows(b - a + c))
        to_a, to_b, to_c = ((1 + self._cosines(word)) / 2 for word in (a, b, c))
        return np.asarray(to_b * to_c / (to_a + 0.001))

    def _cosines(self, direction: Array, words: int | None = None) -> Array:
        products: Array = self.unit[:words] @ direction
        return products.clip(-1, 1, out=products)

    def _best(self, scores: Array, top: int, barred: Sequence[int]) -> list[Neighbour]:
        scores[list(barred)] = -np.inf
        rows = largest(scores, how_many(top, len(scores) - len(set(barred))))
        return [
            Neighbour(self.words[row], score) for row, score in zip(rows.tolist(), scores[rows].tolist(), strict=True)
        ]
