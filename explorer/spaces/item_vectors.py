"""The space of items, which go by their titles, and whose query is a basket."""

from collections.abc import Callable, Sequence

import numpy as np

from explorer.base.arrays import Array
from explorer.spaces.kinds import ITEMS, kind_of
from explorer.spaces.space import Query, unit_rows
from explorer.spaces.word_vectors import WordVectors, catalogue_columns
from explorer.tables.column import TEXT, Column, Rules
from explorer.tables.table import Table
from explorer.text.corpus import Corpus
from explorer.text.vocabulary import Vocabulary


class ItemVectors(WordVectors):
    """The `words` are the items' ids."""

    KIND = ITEMS
    LABEL_COLUMN = "title"

    @staticmethod
    def table_of(vocabulary: Vocabulary, name_rows: Callable[[], Sequence[int]] | None) -> Table:
        ids = Column.of("id", vocabulary.words, Rules(TEXT))
        titles = Column.of("title", tuple(vocabulary.catalogue.titles or [""] * len(vocabulary)), Rules(TEXT))
        return Table((ids, titles, *catalogue_columns(vocabulary)), len(vocabulary))

    def place(self, typed: str) -> Query:
        """Place one item, or the mean of a basket of items with commas between them."""
        if "," in typed.replace("，", ",") and not self.rows_named(typed) and (basket := self.vocabulary.split(typed)):
            return self._query(basket)
        return super().place(typed)


def vectors_class(corpus: Corpus) -> type[WordVectors]:
    return ItemVectors if kind_of(corpus) is ITEMS else WordVectors


def with_popularity(matrix: Array, counts: Array, popularity: float) -> Array:
    """Make unit vectors whose last coordinate is p = popularity (log count / log highest count)^2.

    Word2vec learns what an item goes with, but leaves out how often it is chosen.
    The cosine of two items is then p p' plus sqrt(1 - p^2) sqrt(1 - p'^2) times their cosine before, so of two items
    that are equally alike, the more popular is nearer. First the vectors are centred, their main directions are evened
    out a little, and the direction in which they vary least is given up to make room.
    """
    shares = counts / counts.sum()
    unit = unit_rows(matrix)
    centred = unit - shares @ unit
    variances, directions = np.linalg.eigh(centred.T * shares @ centred)  # the least first
    evened = directions[:, 1:] / np.maximum(variances[1:], 1e-4 * variances[-1] + 1e-12) ** 0.25
    last = popularity * (np.log(counts) / np.log(max(2, counts.max())))[:, None] ** 2
    return np.hstack([unit_rows(centred @ evened) * np.sqrt(1 - last**2), last]).astype(np.float32)
