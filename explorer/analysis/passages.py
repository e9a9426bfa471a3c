"""Where a word occurs in the text, and the company that two words share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array, blocks, largest
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.text import chinese
from explorer.text.corpus import Corpus
from explorer.text.tokenizer import JOINER
from explorer.vectors.word_vectors import how_many

WINDOW = 5  # tokens on each side that count as a word's context
_BLOCK = 1 << 22  # tokens searched at a time
_REACH = 50  # tokens of a long sentence that are shown on each side of the word
_LONGEST_SCANNED = 50_000  # tokens. In a longer sentence, the passage is its tokens rather than its spelling


class Passage(NamedTuple):
    before: str
    word: str  # as it was written
    after: str
    document: str

    @property
    def text(self) -> str:
        return self.before + self.word + self.after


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
    wanted, found = corpus.vocabulary.find(word), []
    for block in blocks(corpus.tokens, _BLOCK):
        reporter.check()
        reporter.post(Progress(Message("Searching the text"), block.start / corpus.tokens))
        found.append(np.flatnonzero(corpus.ids[block] == wanted) + block.start)
    return np.concatenate(found)


def _sentences_at(corpus: Corpus, places: Array) -> Array:
    return np.searchsorted(corpus.sentence_offsets, places, "right") - 1


def _contexts(corpus: Corpus, places: Array) -> Array:
    """(places, 2 x the window) token ids. Beyond the sentence, and for a rare word, the id is <unk>'s."""
    sentences, unknown = _sentences_at(corpus, places)[:, None], corpus.vocabulary.unknown_id
    window = _REACH if corpus.unordered else WINDOW  # in a basket, everything is near
    around = places[:, None] + np.delete(np.arange(-window, window + 1), window)
    inside = (around >= corpus.sentence_offsets[sentences]) & (around < corpus.sentence_offsets[sentences + 1])
    return np.where(inside, np.minimum(corpus.ids.take(around, mode="clip"), unknown), unknown)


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
        other, close = corpus.vocabulary.find(near), np.zeros(len(places), bool)
        for block in blocks(len(places), 1 << 14):
            reporter.check()
            close[block] = (_contexts(corpus, places[block]) == other).any(1)
        places = places[close]
    # One passage shows every occurrence within its reach.
    sentences = _sentences_at(corpus, places)
    stretches = (places - corpus.sentence_offsets[sentences]) // (2 * _REACH)
    places = places[(np.diff(sentences, prepend=-1) != 0) | (np.diff(stretches, prepend=-1) != 0)]
    pages = math.ceil(len(places) / (how_many(top, len(places)) or 1)) or 1
    found = []
    for place in places[page % pages :: pages].tolist():
        reporter.check()
        found.append(_passage(corpus, place))
    return Passages(found, len(places))


def _passage(corpus: Corpus, place: int) -> Passage:
    number, tokenizer = int(_sentences_at(corpus, np.array(place))), corpus.vocabulary.tokenizer
    start, end = corpus.sentence_offsets[number : number + 2].tolist()
    first, last = max(start, place - _REACH), min(end, place + _REACH + 1)
    spans = None
    if end - start <= _LONGEST_SCANNED and not corpus.has_items:
        data, spans = _spans(corpus, number)
    if spans is None:
        tokens = [corpus.vocabulary.titled.types[token] for token in corpus.ids[first:last].tolist()]
        before, word, after = tokens[: place - first], tokens[place - first], tokens[place - first + 1 :]
        parts = [tokenizer.written([*before, ""]), word, tokenizer.written(["", *after])]
    else:
        cuts = (
            spans[first - start][0] if first > start else 0,
            *spans[place - start],
            spans[last - 1 - start][1] if last < end else len(data),
        )
        parts = [data[cuts[n] : cuts[n + 1]].decode(errors="replace").replace(chinese.CUT, "") for n in range(3)]
    document = corpus.title_of(int(np.searchsorted(corpus.document_offsets, number, "right")) - 1)
    return Passage("…" * (first > start) + parts[0], parts[1], parts[2] + "…" * (last < end), document)


def _spans(corpus: Corpus, number: int) -> tuple[bytes, list[tuple[int, int]] | None]:
    """A sentence as it was written, and where each of its tokens lies in it."""
    tokenizer = corpus.vocabulary.tokenizer
    array, scan = tokenizer.scan(corpus.original(number))
    data, starts, ends = array.tobytes(), scan.starts.tolist(), scan.ends.tolist()
    if len(starts) == corpus.sentence_offsets[number + 1] - corpus.sentence_offsets[number]:
        return data, list(zip(starts, ends, strict=True))
    # Spellings and phrases have joined some of the written words, and others were left out.
    written = [tokenizer.normalise(data[start:end].decode()) for start, end in zip(starts, ends, strict=True)]
    if tokenizer.spellings:
        kept = [at for at, word in enumerate(tokenizer.filtered(written)) if word]
        respelled = tokenizer.respelled([written[at] for at in kept])
        bounds = list(pairwise(accumulate((length for _, length in respelled), initial=0)))
        starts, ends = [starts[kept[first]] for first, _ in bounds], [ends[kept[end - 1]] for _, end in bounds]
        written = [word for word, _ in respelled]
    spans, at = [], 0
    for token in corpus.sentence(number):
        while at < len(written) and not f"{token}{JOINER}".startswith(written[at] + JOINER):
            at += 1
        first, length = at, -1
        while at < len(written) and length < len(token):
            at, length = at + 1, length + 1 + len(written[at])
        if length != len(token):
            return data, None
        spans.append((starts[first], ends[at - 1]))
    return data, spans


def shared_contexts(
    corpus: Corpus, first: str, second: str, *, top: int = 10, reporter: Reporter | None = None
) -> list[SharedContext]:
    """The words that occur near both at least twice as often as chance would have it, the surest first.

    A context is as sure as its weaker side, by the log-likelihood ratio c log(c / e) - (c - e) of
    its count c against e, twice the count that its frequency leads one to expect.
    """
    reporter, vocabulary = reporter or Reporter(), corpus.vocabulary
    counts = np.zeros((2, len(vocabulary) + 1), np.int64)
    for side, word in zip(counts, (first, second), strict=True):
        places = _occurrences(corpus, word, reporter)
        for block in blocks(len(places), 1 << 14):
            reporter.check()
            side += np.bincount(_contexts(corpus, places[block]).ravel(), minlength=len(side))
    counts = counts[:, :-1]
    expected = np.maximum(2 * counts.sum(1, keepdims=True) * (vocabulary.counts / vocabulary.counts.sum()), 1e-12)
    excess = np.maximum(counts, expected)
    sureness = (excess * np.log(excess / expected) - (excess - expected)).min(0)
    sureness[[vocabulary.find(first), vocabulary.find(second)]] = 0
    rows = largest(sureness, how_many(top, len(sureness))).tolist()
    return [SharedContext(vocabulary.words[row], *counts[:, row].tolist()) for row in rows if sureness[row] > 1e-9]
