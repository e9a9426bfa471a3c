"""Where a word occurs in the text, and the company that two words share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array, blocks, largest
from explorer.base.errors import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.questions.contexts import WINDOW, context_ids, is_near
from explorer.questions.excerpts import REACH, Passage, passage_at
from explorer.questions.hits import places_of
from explorer.spaces.space import how_many
from explorer.text.corpus import Corpus


@dataclass(frozen=True)
class Passages:
    passages: Sequence[Passage]
    total: int  # in the whole text


class SharedContext(NamedTuple):
    word: str
    first: int  # times that it occurs near the first word
    second: int


def _occurrences(corpus: Corpus, word: str, reporter: Reporter) -> Array:
    if not corpus.tokens:
        raise LexiscopeError(
            "“{name}” came without its text, so it has no passages. Choose a run that was trained here.",
            name=corpus.name,
        )
    return places_of(corpus, [corpus.vocabulary.find(word)], reporter)


def passages(
    corpus: Corpus,
    word: str,
    *,
    top: int = 10,
    near: str | None = None,
    page: int = 0,
    reporter: Reporter | None = None,
) -> Passages:
    """At most `top` of the sentences with `word`, spread evenly through the text. Each `page` has others.

    With `near`, only those in which that word is in its context.
    """
    reporter = reporter or Reporter()
    places = _occurrences(corpus, word, reporter)
    if near is not None:
        places = places[is_near(corpus, places, corpus.vocabulary.find(near), reporter)]
    # One passage shows every occurrence within its reach.
    sentences = corpus.sentences_at(places)
    stretches = (places - corpus.sentence_offsets[sentences]) // (2 * REACH)
    places = places[(np.diff(sentences, prepend=-1) != 0) | (np.diff(stretches, prepend=-1) != 0)]
    pages = math.ceil(len(places) / (how_many(top, len(places)) or 1)) or 1
    found = []
    for place in places[page % pages :: pages].tolist():
        reporter.check()
        found.append(passage_at(corpus, place))
    return Passages(found, len(places))


def shared_contexts(
    corpus: Corpus, first: str, second: str, *, top: int = 10, reporter: Reporter | None = None
) -> list[SharedContext]:
    """The words that occur near both at least twice as often as chance would have it, the surest first.

    A context is as sure as its weaker side, by the log-likelihood ratio c log(c / e) - (c - e) of
    its count c against e, twice the count that its frequency leads one to expect.
    """
    reporter = reporter or Reporter()
    vocabulary = corpus.vocabulary
    counts = np.zeros((2, len(vocabulary) + 1), np.int64)
    for side, word in zip(counts, (first, second), strict=True):
        places = _occurrences(corpus, word, reporter)
        for block in blocks(len(places), 1 << 14):
            reporter.check()
            side += np.bincount(context_ids(corpus, places[block], WINDOW).ravel(), minlength=len(side))
    counts = counts[:, :-1]
    expected = np.maximum(2 * counts.sum(1, keepdims=True) * (vocabulary.counts / vocabulary.counts.sum()), 1e-12)
    excess = np.maximum(counts, expected)
    sureness = (excess * np.log(excess / expected) - (excess - expected)).min(0)
    sureness[[vocabulary.find(first), vocabulary.find(second)]] = 0
    rows = largest(sureness, how_many(top, len(sureness))).tolist()
    return [SharedContext(vocabulary.words[row], *counts[:, row].tolist()) for row in rows if sureness[row] > 1e-9]
