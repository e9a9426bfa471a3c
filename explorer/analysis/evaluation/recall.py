"""Recall@K: an item of a held-out basket or visit is hidden. Is it among the K that the rest suggest?"""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from explorer.analysis.evaluation.blanks import EXAMPLES
from explorer.analysis.evaluation.results import TEST, VOCABULARY, Example, Result, key_of, share
from explorer.base.arrays import Array, largest, spread
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.models.capabilities import SentenceModel
from explorer.text.corpus import Corpus, Sentences

QUESTIONS = 5000
_CONTEXT = 200  # items, at most
_GAPS = 12  # at most
_REMEMBERED = 1 << 23  # probabilities


def recall_items(model: SentenceModel, corpus: Corpus, held_out: Sentences, top: int, reporter: Reporter) -> Result:
    """Each item of a basket is hidden in turn, but only the last of a visit. Items at hand are never suggested."""
    text, vocabulary = held_out.select(held_out.lengths > 1), corpus.vocabulary.titled
    hidden = text.lengths if corpus.unordered else np.ones(len(text), np.int64)
    places, baskets = spread(text.starts + text.lengths - hidden, hidden), np.repeat(np.arange(len(text)), hidden)
    chosen = np.random.default_rng(0).permutation(len(places))[:QUESTIONS]
    scores = _scorer(model, corpus)
    hits = popular = answered = 0
    examples: list[Example] = []
    for done, (place, basket) in enumerate(zip(places[chosen], baskets[chosen], strict=True)):
        if done % 50 == 0:
            reporter.check()
            reporter.post(Progress(Message("Suggesting items"), done / len(chosen)))
        start, item = text.starts[basket], int(text.ids[place])
        rest = np.delete(text.ids[start : start + text.lengths[basket]], place - start)
        rest = rest[rest < len(vocabulary)][-_CONTEXT:]
        if item >= len(vocabulary) or not len(rest) or item in rest:
            continue
        suggested = _best(scores(rest), rest, top)
        answered += 1
        hits += item in suggested
        popular += item in _best(vocabulary.counts[: top + len(rest)], rest, top)
        if len(examples) < EXAMPLES:
            question, given = (", ".join(vocabulary.words[row] for row in rows[:10]) for rows in (rest, suggested))
            examples.append(Example(question, vocabulary.words[item], given, item in suggested))
    return Result(
        value=share(hits, answered),
        answered=answered,
        total=len(chosen),
        basis={VOCABULARY: key_of(sorted(vocabulary.words)), TEST: key_of(text.stream(vocabulary)) + str(len(places))},
        baseline=share(popular, answered),
        examples=tuple(examples),
    )


def _scorer(model: SentenceModel, corpus: Corpus) -> Callable[[Array], Array]:
    """A language model knows only what comes next, and a basket's item may be anywhere, so each gap is asked."""
    items = len(corpus.vocabulary)
    if not model.tokenization.whole_words:
        raise LexiscopeError("Recall needs a model that takes each item whole. Choose another run or measure.")
    if not (corpus.unordered and model.next_token):
        blank = np.int32(corpus.vocabulary.unknown_id)
        return lambda rest: model.distribution(np.append(rest, blank), len(rest))[:items]

    @lru_cache(max(1, _REMEMBERED // items))
    def after(prefix: tuple[int, ...]) -> Array:
        return model.distribution(np.array(prefix, np.int32), len(prefix))[:items]

    reach = model.count_tables.order - 1 if model.count_tables else _CONTEXT

    def at_gaps(rest: Array) -> Array:
        gaps = np.linspace(0, len(rest), min(_GAPS, len(rest) + 1)).round().astype(int)
        return np.asarray(np.sum([after(tuple(rest[max(0, gap - reach) : gap].tolist())) for gap in gaps], 0))

    return at_gaps


def _best(scores: Array, barred: Array, top: int) -> list[int]:
    at_hand = set(barred.tolist())
    return [row for row in largest(scores, top + len(barred)).tolist() if row not in at_hand][:top]
