"""Why two words are near: the text has them together, or it uses them alike, or both, or it shows neither.

These are first-order and second-order co-occurrence. Two words that stand side by side share their other neighbours
as a matter of course, so only the uses in which they are apart can show that they are used alike.
"""

from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array, blocks, largest
from explorer.base.errors import LexiscopeError
from explorer.base.messages import paragraph, tr
from explorer.base.reporter import Reporter
from explorer.questions.excerpts import Passage, passage_at
from explorer.questions.hits import BASKET_REACH, WINDOW, is_near, places_of
from explorer.questions.passages import context_counts, row_in_text, sureness_of
from explorer.spaces.kinds import kind_of
from explorer.spaces.space import how_many, unit_rows
from explorer.text.corpus import Corpus
from explorer.text.stop_words import COMMON

_LEAST_TOGETHER = 3  # times
_LEAST_RATIO = 1.5  # of those times to what chance gives
_TOGETHER_LEVEL = 0.01
_ALIKE_LEVEL = 0.05
_WIDE_REACH = 20  # tokens, which is about as far as the vectors from counts see
_PEERS = 100  # words of like frequency, with which each of the two is compared
_MOST_USES = 2000  # of a word, that the comparison reads
_LEAST_SHARED = 2  # times that a context must be near each word
_LEAST_CONTEXTS = 2
_QUOTED = 3  # contexts in the summary


@dataclass(frozen=True)
class Context:
    word: str
    first: int  # times that it occurs near the first word
    second: int
    passages: tuple[Passage, Passage]  # in which it is near the first word, and near the second


@dataclass(frozen=True)
class Reasons:
    first: str
    second: str
    summary: str
    occur_together: bool
    together: int  # uses of the first word that have the second near them
    by_chance: float  # how many would, if the words were in a random order
    passages: list[Passage]  # that have both
    used_alike: bool
    contexts: list[Context]  # that show them used alike or, if neither reason holds, that they share all the same

    @property
    def shows_meetings(self) -> bool:
        """Whether to list the passages that have both words. They are left out if the only reason lies elsewhere."""
        return self.together > 0 and (self.occur_together or not self.used_alike)


def why(corpus: Corpus, first: str, second: str, *, top: int = 10, reporter: Reporter | None = None) -> Reasons:
    """Look in the text for the two reasons why words get like vectors. List `top` passages and `top` contexts."""
    reporter = reporter or Reporter()
    rows = [row_in_text(corpus, word) for word in (first, second)]
    if rows[0] == rows[1]:
        raise LexiscopeError("Both are “{word}”. Give two different {points}.", word=first)
    uses = [places_of(corpus, [row], reporter) for row in rows]
    together = uses[0][is_near(corpus, uses[0], rows[1], reporter)]
    by_chance = _together_by_chance(corpus, uses[0], len(uses[1]))
    occur_together = _is_beyond_chance(len(together), by_chance)
    apart = [_apart(corpus, uses[0], uses[1]), _apart(corpus, uses[1], uses[0])]
    shared = _shared_contexts(corpus, apart, _LEAST_SHARED, reporter)
    used_alike = len(shared) >= _LEAST_CONTEXTS and _share_as_alike(corpus, rows, uses, reporter) <= _ALIKE_LEVEL
    if not used_alike:
        shared = [] if occur_together else _shared_contexts(corpus, apart, 1, reporter)
    contexts = _with_passages(corpus, shared[: how_many(top, len(shared))], uses, apart, reporter)
    labels = [corpus.vocabulary.titled.words[row] for row in rows]
    context_words = [corpus.vocabulary.titled.words[row] for row in shared]
    with kind_of(corpus).wording():
        summary = _summary(occur_together, len(together), by_chance, used_alike, context_words)
        if not (occur_together or used_alike or corpus.has_items):
            summary = _further_apart(corpus, uses) or summary
    return Reasons(
        first=labels[0],
        second=labels[1],
        summary=summary,
        occur_together=occur_together,
        together=len(together),
        by_chance=by_chance,
        passages=[passage_at(corpus, place) for place in _spread(together, how_many(top, len(together))).tolist()],
        used_alike=used_alike,
        contexts=contexts,
    )


def _spread(places: Array, most: int) -> Array:
    """Take at most this many, from all through the text."""
    count = min(most, len(places))
    return np.asarray(places[np.arange(count) * len(places) // max(1, count)])


def _reach(corpus: Corpus) -> int:
    return BASKET_REACH if corpus.unordered else WINDOW


def _together_by_chance(corpus: Corpus, places: Array, other_count: int) -> float:
    """Add up each use's chance that one of the tokens around it is the other word."""
    sentences = corpus.sentences_at(places)
    before = np.minimum(places - corpus.sentence_offsets[sentences], _reach(corpus))
    after = np.minimum(corpus.sentence_offsets[sentences + 1] - 1 - places, _reach(corpus))
    return float(np.sum(1 - (1 - other_count / corpus.tokens) ** (before + after)))


def _is_beyond_chance(count: int, by_chance: float) -> bool:
    from scipy.special import pdtrc  # the upper tail of a Poisson distribution

    is_often = count >= max(_LEAST_TOGETHER, _LEAST_RATIO * by_chance)
    return is_often and bool(pdtrc(count - 1, by_chance) < _TOGETHER_LEVEL)


def _further_apart(corpus: Corpus, uses: list[Array]) -> str | None:
    """Say so if the words meet in a wider window, which runs across sentences, more often than by chance."""
    documents = corpus.documents_at(uses[0])
    starts = np.maximum(uses[0] - _WIDE_REACH, corpus.document_starts[documents])
    ends = np.minimum(uses[0] + _WIDE_REACH + 1, corpus.document_starts[documents + 1])
    # Uses come in bursts. Each word of a meeting counts once, so that one passage can't pass for many.
    firsts = uses[1].searchsorted(starts)
    count = len(np.unique(firsts[firsts < uses[1].searchsorted(ends)]))
    by_chance = float(np.sum(1 - (1 - len(uses[1]) / corpus.tokens) ** (ends - starts - 1)))
    if not _is_beyond_chance(count, by_chance):
        return None
    return tr(
        "They come up in the same passages: {count} times within {reach} words, which is more than chance gives.",
        count=count,
        reach=_WIDE_REACH,
    )


def _apart(corpus: Corpus, places: Array, others: Array) -> Array:
    """Keep the places whose contexts share no token with those of the others."""
    sentences = corpus.sentences_at(places)
    starts = np.maximum(places - 2 * _reach(corpus), corpus.sentence_offsets[sentences])
    ends = np.minimum(places + 2 * _reach(corpus) + 1, corpus.sentence_offsets[sentences + 1])
    return np.asarray(places[others.searchsorted(starts) == others.searchsorted(ends)])


def _shared_contexts(corpus: Corpus, apart: list[Array], least: int, reporter: Reporter) -> list[int]:
    """Rank the contexts that come near each word at least this often while they are apart, function words last."""
    counts = np.array([context_counts(corpus, places, reporter) for places in apart])
    sureness = sureness_of(corpus, counts).min(0)
    shared = np.flatnonzero((sureness > 0) & (counts.min(0) >= least))
    ranked = shared[largest(sureness[shared], len(shared))].tolist()
    return sorted(ranked, key=lambda row: corpus.vocabulary.words[row].lower() in COMMON)


def _with_passages(
    corpus: Corpus, shared: list[int], uses: list[Array], apart: list[Array], reporter: Reporter
) -> list[Context]:
    vocabulary = corpus.vocabulary
    totals = [context_counts(corpus, places, reporter) for places in uses]
    contexts = []
    for row in shared:
        first, second = (_first_passage_near(corpus, places, row, reporter) for places in apart)
        contexts.append(
            Context(vocabulary.titled.words[row], int(totals[0][row]), int(totals[1][row]), (first, second))
        )
    return contexts


def _first_passage_near(corpus: Corpus, places: Array, context: int, reporter: Reporter) -> Passage:
    found = (places[block][is_near(corpus, places[block], context, reporter)] for block in blocks(len(places), 1024))
    return passage_at(corpus, int(next(near[0] for near in found if len(near))))


def _share_as_alike(corpus: Corpus, rows: list[int], uses: list[Array], reporter: Reporter) -> float:
    """Put words of like frequency in the place of each of the two, and give the share that match the other as well.

    Any two words share some contexts. The match is the cosine of two words' profiles, which say how far each context's
    count lies from what chance gives. The square roots keep rare and common contexts on one scale.
    """
    frequencies = corpus.vocabulary.counts / corpus.vocabulary.counts.sum()

    def profile(places: Array) -> Array:
        counts = context_counts(corpus, _spread(places, _MOST_USES), reporter)
        expected = counts.sum() * frequencies
        return unit_rows(np.sqrt(counts + 1) - np.sqrt(expected + 1))

    profiles = [profile(_apart(corpus, uses[0], uses[1])), profile(_apart(corpus, uses[1], uses[0]))]
    matches = []
    for row, other, other_uses in zip(rows, profiles[::-1], uses[::-1], strict=True):
        start = max(0, min(row - _PEERS // 2, len(corpus.vocabulary) - _PEERS))
        peers = [peer for peer in range(start, min(start + _PEERS, len(corpus.vocabulary))) if peer not in rows]
        places = _apart(corpus, places_of(corpus, peers, reporter), other_uses)
        tokens = corpus.ids[places]
        matches += [profile(places[tokens == peer]) @ other for peer in peers]
    return float(np.mean(np.array(matches) > profiles[0] @ profiles[1])) if matches else 1.0


def _summary(occur_together: bool, together: int, by_chance: float, used_alike: bool, contexts: list[str]) -> str:
    sentences = []
    if occur_together and by_chance < 1:
        sentences.append(tr("They occur together: {count} times, where chance gives less than one.", count=together))
    elif occur_together:
        template = "They occur together: {count} times, where chance gives about {chance}."
        sentences.append(tr(template, count=together, chance=round(by_chance)))
    if used_alike:
        telling = [word for word in contexts if word.lower() not in COMMON] or contexts
        quoted = ", ".join(f"“{word}”" for word in telling[:_QUOTED])
        sentences.append(tr("They are used alike: even when apart, both come near {words}.", words=quoted))
    if not sentences:
        template = (
            "The text gives no clear reason: it neither has them together nor uses them alike much more than by chance."
        )
        sentences.append(tr(template))
        if together or contexts:
            sentences.append(tr("Here is the little that they share."))
    return paragraph(*sentences)
