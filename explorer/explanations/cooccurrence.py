"""A few rows of the table of co-occurrence counts, read as vectors."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from explorer.base.arrays import Array, largest
from explorer.base.errors import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.explanations.one_hot import typed_rows
from explorer.explanations.suggestions import example_words
from explorer.spaces.space import unit_rows
from explorer.text.cooccurrences import cooccurrences, positive_pmi
from explorer.text.corpus import Corpus
from explorer.text.vocabulary import Vocabulary

RADIUS = 2
_CONTEXTS = 10
_CANDIDATES = 30  # words, among which an example is sought
_TRIED = 10  # of their most alike pairs


@dataclass(frozen=True, eq=False)
class Cooccurrence:
    words: Sequence[str]  # a row each
    contexts: Sequence[str]  # a column each
    counts: Array
    cosines: Sequence[tuple[str, str, float]]  # of each pair of rows, over these columns only
    size: int  # how many columns the whole table has


def cooccurrence(
    corpus: Corpus, typed: str = "", *, or_example: bool = False, reporter: Reporter | None = None
) -> Cooccurrence:
    """Tabulate the typed words, or an example if there are none. With `or_example`, unknown words give one too."""
    vocabulary = corpus.vocabulary.titled
    if not corpus.tokens:
        raise LexiscopeError("This run has no text to count. Open a text and train a model on it.")
    if or_example:
        with suppress(LexiscopeError):
            return cooccurrence(corpus, typed, reporter=reporter)
    table = cooccurrences(corpus, RADIUS, reporter or Reporter())
    rows = typed_rows(vocabulary, typed) if typed.strip() and not or_example else _example(vocabulary, table)
    if len(rows) < 2 or not table[rows].sum(axis=1).all():
        raise LexiscopeError("There are no neighbours to count for these words. Try commoner ones, or a longer text.")
    return _tabulate(vocabulary, table, rows)


def _tabulate(vocabulary: Vocabulary, table: Any, rows: list[int]) -> Cooccurrence:
    counts = table[rows].toarray()
    telling = counts * _pmi_rows(table, rows)  # neighbours that are frequent, and more so than by chance
    by_turns = np.array([largest(each, _CONTEXTS) for each in telling + counts / counts.sum()]).T.ravel()
    columns = list(dict.fromkeys(by_turns.tolist()))[:_CONTEXTS]
    columns.sort(key=lambda column: counts[:, column].argmax())
    shown = counts[:, columns].astype(int)
    cosines = _cosines(shown)
    words = list(map(vocabulary.label, rows))
    pairs = [(words[a], words[b], float(cosines[a, b])) for a, b in combinations(range(len(rows)), 2)]
    return Cooccurrence(words, list(map(vocabulary.label, columns)), shown, pairs, len(vocabulary))


def _pmi_rows(table: Any, rows: list[int]) -> Array:
    return np.asarray(positive_pmi(table[rows], table.sum(axis=1)).toarray())


def _cosines(vectors: Array) -> Array:
    directions = unit_rows(vectors)
    return np.asarray(np.minimum(directions @ directions.T, 1))


def _example(vocabulary: Vocabulary, table: Any) -> list[int]:
    """Choose two of the text's telling words whose rows are alike, and one whose row is plainly different."""
    has_neighbours = table.sum(axis=1) > 0
    named = (vocabulary.index[word] for word in example_words(vocabulary, _CANDIDATES))
    candidates = [row for row in named if has_neighbours[row]]
    if len(candidates) < 3:
        return list(np.flatnonzero(has_neighbours)[:3].tolist())
    cosines = _cosines(_pmi_rows(table, candidates))
    pairs = sorted(combinations(range(len(candidates)), 2), key=lambda pair: -cosines[pair])
    examples = []
    for first, second in pairs[:_TRIED]:
        likeness = cosines[first] + cosines[second]
        likeness[[first, second]] = np.inf
        examples.append([candidates[first], candidates[second], candidates[likeness.argmin()]])

    def contrast(rows: list[int]) -> float:
        near, *far = (cosine for *_, cosine in _tabulate(vocabulary, table, rows).cosines)
        return near - max(far)

    return max(examples, key=contrast)
