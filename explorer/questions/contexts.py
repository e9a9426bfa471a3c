"""The words around an occurrence of a word, and their mean vector."""

from typing import Any

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.base.reporter import Reporter
from explorer.text.corpus import Corpus

WINDOW = 5  # tokens on each side that count as a word's context
BASKET_REACH = 50  # in a basket, everything is near


def context_ids(corpus: Corpus, places: Array, window: int) -> Array:
    """(places, 2 x the window) token ids. Beyond the sentence, and for a rare word, the id is <unk>'s."""
    sentences, unknown = corpus.sentences_at(places)[:, None], corpus.vocabulary.unknown_id
    window = BASKET_REACH if corpus.unordered else window
    around = places[:, None] + np.delete(np.arange(-window, window + 1), window)
    inside = (around >= corpus.sentence_offsets[sentences]) & (around < corpus.sentence_offsets[sentences + 1])
    return np.where(inside, np.minimum(corpus.ids.take(around, mode="clip"), unknown), unknown)


def is_near(corpus: Corpus, places: Array, other: int, reporter: Reporter) -> Array:
    """Whether the word with the id `other` is in the context of each place."""
    close = np.zeros(len(places), bool)
    for block in blocks(len(places), 1 << 14):
        reporter.check()
        close[block] = (context_ids(corpus, places[block], WINDOW) == other).any(1)
    return close


def context_weights(corpus: Corpus, places: Array, window: int) -> Any:
    """A sparse matrix (places, words). Times the word vectors, it gives the mean vector of each context.

    The row of an occurrence with no known word around it is empty.
    """
    from scipy.sparse import csr_array

    ids = context_ids(corpus, places, window)
    known = ids != corpus.vocabulary.unknown_id
    sizes = known.sum(1)
    weights = np.repeat(1 / np.maximum(sizes, 1), sizes).astype(np.float32)
    return csr_array((weights, ids[known], np.append(0, sizes.cumsum())), (len(places), len(corpus.vocabulary)))


def summed_by(labels: Array, count: int, rows: Any) -> Any:
    """The sum of the rows that have each of the labels from 0 up to `count`."""
    from scipy.sparse import csr_array

    ones = np.ones(len(labels), np.float32)
    return csr_array((ones, (labels, np.arange(len(labels)))), (count, len(labels))) @ rows
