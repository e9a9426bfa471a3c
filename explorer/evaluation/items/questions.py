"""The questions of Recall: an item is hidden, and a recommender is given the others."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array, spread
from explorer.sources.settings import LAST_ITEM
from explorer.text.corpus import Corpus, Sentences

QUESTIONS = 5000  # at most


@dataclass(frozen=True, eq=False)
class Questions:
    places: Array  # of the hidden items, among the corpus's tokens
    hidden: Array
    given: list[Array]  # the other items, in their order
    baskets: Array  # questions from one basket aren't independent
    drawn: int  # with those that can't be asked, since an item is unknown or is in its basket twice

    def __len__(self) -> int:
        return len(self.places)


def questions_of(corpus: Corpus, validation: bool) -> Questions:
    """Each item of a held-out basket is hidden in turn, but only the last of a visit. Always the same ones."""
    places, starts, ends = _candidates(corpus, corpus.validation if validation else corpus.test, validation)
    if _is_weighted(corpus):  # An item's copies stand together, and are one question.
        is_first = (places == starts) | (corpus.ids[places] != corpus.ids[places - 1]) | (not corpus.unordered)
        places, starts, ends = places[is_first], starts[is_first], ends[is_first]
    chosen = np.random.default_rng(0).permutation(len(places))[:QUESTIONS]
    items = len(corpus.vocabulary)

    def askable() -> Iterator[tuple[int, Array]]:
        for each in chosen.tolist():
            others = np.delete(corpus.ids[starts[each] : ends[each]], places[each] - starts[each])
            hidden = corpus.ids[places[each]]
            others = others[others < items]
            if _is_weighted(corpus):
                others = np.array([item for item in dict.fromkeys(others.tolist()) if item != hidden], others.dtype)
            if hidden < items and len(others) and hidden not in others:
                yield each, others

    asked = dict(askable())
    kept = np.array(list(asked), int)
    return Questions(places[kept], corpus.ids[places[kept]], list(asked.values()), starts[kept], len(chosen))


def _is_weighted(corpus: Corpus) -> bool:
    return corpus.settings.weight_column not in (None, "none")


def _candidates(corpus: Corpus, held_out: Sentences, validation: bool) -> tuple[Array, Array, Array]:
    """The place of each item that may be hidden, and the stretch of tokens that is given with it."""
    if corpus.settings.split == LAST_ITEM and not validation:  # it is given the user's whole history
        users = corpus.documents_at(held_out.starts)
        return held_out.starts, corpus.document_starts[users], corpus.document_starts[users + 1]
    baskets = held_out.select(held_out.lengths > 1)
    hidden = baskets.lengths if corpus.unordered else np.ones(len(baskets), np.int64)
    ends = baskets.starts + baskets.lengths
    return spread(ends - hidden, hidden), np.repeat(baskets.starts, hidden), np.repeat(ends, hidden)
