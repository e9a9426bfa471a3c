"""Neighbours and analogies by cosine similarity."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, wraps
from numbers import Integral, Real
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

import numpy as np

from explorer.base.arrays import Array, largest
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.spaces.arithmetic import parse
from explorer.text.unknown_words import UnknownWordError
from explorer.text.vocabulary import DEFAULT_MIN_COUNT, MinCount, Vocabulary, Word

METHODS = {"add": "3CosAdd", "multiply": "3CosMul"}
DEFAULT_METHOD = "add"
DEFAULT_TOP = 10  # words in a list of answers
_NEAR = 20  # a training counts a word as near if it is among this many nearest

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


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


def with_unseen_words(
    question: Callable[Concatenate["WordVectors", Arguments], Answer],
) -> Callable[Concatenate["WordVectors", Arguments], Answer]:
    """Where vectors have subwords, a word that the question misses is given a vector, and it is asked again."""

    @wraps(question)
    def asked(vectors: "WordVectors", /, *arguments: Arguments.args, **options: Arguments.kwargs) -> Answer:
        while True:
            try:
                return question(vectors, *arguments, **options)
            except UnknownWordError as error:
                if (wider := vectors.including([error.word])) is vectors:
                    raise
                vectors = wider

    return asked


class WordVectors:
    """One row of `matrix` for each of `words`, most frequent first."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        matrix: Array,
        members: Callable[[], Iterable[Array]] = tuple,
        unseen: Callable[[str], Array | None] | None = None,
    ) -> None:
        """`members` gives the unit vectors of each training, if these are the average of several.

        `unseen` makes a vector from a word's spelling, if these have subwords.
        """
        self.unseen = unseen
        self.vocabulary = vocabulary
        self.words = vocabulary.words
        self.matrix = matrix
        self._find_members = members

    def __repr__(self) -> str:
        return f"<WordVectors: {len(self):,} words, {self.matrix.shape[1]} dimensions>"

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return word in self.vocabulary

    @with_unseen_words
    def __getitem__(self, word: Word) -> Array:
        vector: Array = self.matrix[self.vocabulary.find(word)]
        return vector

    def including(self, words: Iterable[str]) -> "WordVectors":
        """With a row at the end for each of these words that has no row, but gets a vector from its spelling."""
        vectors = self
        for typed in words if self.unseen else ():
            word = self.vocabulary.tokenizer.normalise(typed.strip())
            if not vectors.vocabulary.rows_named(typed) and len(word.split()) == 1:
                vector = self.unseen(word) if self.unseen else None
                if vector is not None:
                    wider = vectors.vocabulary.with_word(word), np.vstack([vectors.matrix, vector])
                    vectors = WordVectors(*wider, unseen=self.unseen)
        return vectors

    @cached_property
    def unit(self) -> Array:
        return unit_rows(self.matrix)

    @cached_property
    def members(self) -> list[Array]:
        return list(self._find_members())

    @property
    def titled(self) -> "WordVectors":
        """The same vectors under the items' titles, if they have any."""
        # Cached, `self` would be a cycle, and every snapshot of a training would stay until a full collection.
        return self if self.vocabulary.titled is self.vocabulary else self._titled

    @cached_property
    def _titled(self) -> "WordVectors":
        return WordVectors(self.vocabulary.titled, self.matrix, self._find_members)

    @with_unseen_words
    def similarity(self, a: Word, b: Word) -> float:
        return float(self.unit[self.vocabulary.find(a)] @ self.unit[self.vocabulary.find(b)])

    @with_unseen_words
    def similarities(self, words: Sequence[Word]) -> Array:
        """The cosine of each word with each."""
        unit = self.unit[[self.vocabulary.find(word) for word in words]]
        return np.asarray(np.clip(unit @ unit.T, -1, 1))

    @with_unseen_words
    def neighbours(
        self,
        word: Word | Sequence[Word] | Array,
        top: int = DEFAULT_TOP,
        *,
        min_count: MinCount = DEFAULT_MIN_COUNT,
        among: Sequence[int] | None = None,
    ) -> list[Neighbour]:
        """Of a word, of the mean of several words, or of a vector. The words that are given aren't listed.

        Only words that occur `min_count` times are listed, and with `among` only those of these rows.
        """
        direction, rows = self._query(word)
        return self._best(self._cosines(direction, min_count), top, self._barred(rows, among))

    def _query(self, given: Word | Sequence[Word] | Array) -> tuple[Array, list[int]]:
        """Its direction, and the rows of the words in it."""
        if isinstance(given, str) or not isinstance(given, Iterable):
            row = self.vocabulary.find(given)
            return self.unit[row], [row]
        entries = list(given)
        if entries and all(isinstance(entry, str | Integral) for entry in entries):
            rows = [self.vocabulary.find(entry) for entry in entries]
            return unit_rows(self.unit[rows].mean(0)), rows
        dimensions = self.matrix.shape[1]
        is_vector = len(entries) == dimensions and all(isinstance(entry, Real) for entry in entries)
        if not (is_vector and np.isfinite(entries).all() and np.any(entries)):
            raise LexiscopeError(
                "Give a word, a list of words, or a vector of {dimensions} finite numbers that aren't all 0.",
                dimensions=dimensions,
            )
        return unit_rows(np.array(entries, np.float64)), []

    @with_unseen_words
    def votes(
        self, word: Word, *, min_count: MinCount = DEFAULT_MIN_COUNT, among: Sequence[int] | None = None
    ) -> Counter[str]:
        """How sure the neighbours of averaged vectors are: in how many of the trainings each word is near this one."""
        row = self.vocabulary.find(word)
        frequent = self.vocabulary.frequent(min_count)
        barred = self._barred([row], among)
        candidates = frequent - sum(each < frequent for each in set(barred))
        near = min(_NEAR, max(1, candidates // 4))  # among a few words, every one would be near
        lists = (self._best(unit[:frequent] @ unit[row], near, barred) for unit in self.members)
        return Counter(each.word for nearest in lists for each in nearest)

    def _barred(self, rows: list[int], among: Sequence[int] | None) -> list[int]:
        return rows if among is None else [*rows, *np.setdiff1d(np.arange(len(self)), among).tolist()]

    @with_unseen_words
    def direction(self, expression: str) -> Array:
        """A sum of words' unit vectors, such as "madrid - spain + france", scaled to length 1."""
        if expression in self:
            return np.asarray(self.unit[self.vocabulary.index[expression]])
        rows, weights = zip(*parse(expression, self.vocabulary), strict=True)
        total = np.array(weights) @ self.unit[list(rows)]
        if np.abs(total).max() < 1e-6:
            raise LexiscopeError("“{sum}” comes to nothing, so it has no direction. Change a word.", sum=expression)
        return unit_rows(total)

    @with_unseen_words
    def arithmetic(
        self, expression: str, top: int = DEFAULT_TOP, *, min_count: MinCount = DEFAULT_MIN_COUNT
    ) -> list[Neighbour]:
        """The words nearest to a sum of words, other than its own."""
        barred = [term.row for term in parse(expression, self.vocabulary)]
        return self._best(self._cosines(self.direction(expression), min_count), top, barred)

    @with_unseen_words
    def analogy(
        self,
        a: Word,
        b: Word,
        c: Word,
        top: int = DEFAULT_TOP,
        *,
        method: str = DEFAULT_METHOD,
        bar_inputs: bool = True,
        min_count: MinCount = DEFAULT_MIN_COUNT,
    ) -> list[Neighbour]:
        """a is to b as c is to ?"""
        rows = [self.vocabulary.find(word) for word in (a, b, c)]
        return self._best(self._analogy_scores(rows, method, min_count), top, barred=rows if bar_inputs else [])

    @with_unseen_words
    def analogy_rank(
        self,
        a: str,
        b: str,
        c: str,
        expected: str,
        *,
        method: str = DEFAULT_METHOD,
        min_count: MinCount = DEFAULT_MIN_COUNT,
    ) -> int:
        """The place of `expected` among the answers, where the best is 1."""
        *rows, wanted = (self.vocabulary.find(word) for word in (a, b, c, expected))
        if wanted in rows:
            raise LexiscopeError(
                "“{word}” is in the question, so it can't be the answer. Expect another.", word=expected
            )
        scores = self._analogy_scores(rows, method, min_count)
        if wanted >= len(scores):
            raise LexiscopeError(
                "“{word}” occurs fewer than {least} times, so it isn't among the answers. "
                "To rank it, allow rare words with a minimum count of 0.",
                word=expected,
                least=self.vocabulary.least_count(min_count),
            )
        scores[[row for row in rows if row < len(scores)]] = -np.inf
        return int(np.count_nonzero(scores[:wanted] >= scores[wanted]) + np.sum(scores[wanted:] > scores[wanted])) + 1

    @with_unseen_words
    def barred_winner(
        self, a: str, b: str, c: str, method: str = DEFAULT_METHOD, min_count: MinCount = DEFAULT_MIN_COUNT
    ) -> Message | None:
        """A note for when one of the three words would have been the answer, were it allowed."""
        best = self.analogy(a, b, c, 1, method=method, bar_inputs=False, min_count=min_count)
        if not best or self.vocabulary.index[best[0].word] not in map(self.vocabulary.find, (a, b, c)):
            return None
        return Message("“{word}” itself is nearer still, but the question's words can't be answers.", word=best[0].word)

    def _analogy_scores(self, rows: Sequence[int], method: str, min_count: MinCount) -> Array:
        """3CosAdd is cos(x, b - a + c) on unit vectors.

        3CosMul (Levy and Goldberg 2014) is s(x, b) s(x, c) / (s(x, a) + 0.001), with s = (1 + cos) / 2.
        """
        if method not in METHODS:
            raise LexiscopeError("There is no method “{name}”. Choose add or multiply.", name=method)
        a, b, c = self.unit[list(rows)]
        if method == "add":
            return self._cosines(unit_rows(b - a + c), min_count)
        to_a, to_b, to_c = ((1 + self._cosines(word, min_count)) / 2 for word in (a, b, c))
        return np.asarray(to_b * to_c / (to_a + 0.001))

    def _cosines(self, direction: Array, min_count: MinCount) -> Array:
        """With each word that occurs this often."""
        products: Array = self.unit[: self.vocabulary.frequent(min_count)] @ direction
        return products.clip(-1, 1, out=products)

    def _best(self, scores: Array, top: int, barred: Sequence[int]) -> list[Neighbour]:
        scored = {row for row in barred if row < len(scores)}
        scores[list(scored)] = -np.inf
        rows = largest(scores, how_many(top, len(scores) - len(scored)))
        return [
            Neighbour(self.words[row], score) for row, score in zip(rows.tolist(), scores[rows].tolist(), strict=True)
        ]
