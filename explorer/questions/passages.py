"""Where a word occurs in the text, and the company that two words share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from explorer.base.arrays import blocks, largest
from explorer.base.errors import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.questions.concordance import concordance
from explorer.questions.excerpts import REACH, Passage, passage_at
from explorer.questions.hits import WINDOW, context_ids, places_of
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


def _row_of(corpus: Corpus, word: str) -> int:
    if not corpus.tokens:
        raise LexiscopeError(
            "“{name}” came without its text, so it has no passages. Choose a run that was trained here.",
            name=corpus.name,
        )
    return corpus.vocabulary.find(word)


def passages(
    corpus: Corpus,
    word: str,
    *,
    top: int = 10,
    near: str | None = None,
    page: int = 0,
    reporter: Reporter | None = None,
) -> Passages:
    """Sample at most `top` of a word's hits, spread evenly through the text. Each `page` has others.

    With `near`, only those in whose context that word is are taken.
    """
    reporter = reporter or Reporter()
    spelled = corpus.vocabulary.titled.words[_row_of(corpus, word)]
    hits = concordance(corpus, spelled, near=near, reporter=reporter)
    places = hits.starts[hits.lengths == 1]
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
    """List the words that occur near both at least twice as often as chance would have it, the surest first.

    A context is as sure as its weaker side, by the log-likelihood ratio c log(c / e) - (c - e) of
    its count c against e, twice the count that its frequency leads one to expect.
    """
    reporter = reporter or Reporter()
    vocabulary = corpus.vocabulary
    counts = np.zeros((2, len(vocabulary) + 1), np.int64)
    for side, word in zip(counts, (first, second), strict=True):
        places = places_of(corpus, [_row_of(corpus, word)], reporter)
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
