"""Tells Chinese names from other words, although nothing in the writing marks them.

rjieba's dictionary tags some names, misses most of a novel's, and tags some ordinary words by mistake. So its tags
only give examples, from which naive Bayes learns what comes just before and after a name in this text: 道, 便 and 忙,
say, but not 个 or 们. A word that could be a name is one if it keeps that company.
"""

import numpy as np

from explorer.base.arrays import Array
from explorer.text import chinese
from explorer.text.corpus import Corpus
from explorer.text.stop_words import PLAIN

_SAMPLE = 1_000_000  # tokens
_LEAST_COUNT = 5
_CONTEXTS = 1000  # the most frequent words. All rarer ones count as one
_FAR_COMMONER = 30  # times, here than in the dictionary
_ROUNDS = 3
_OF_SPEECH = "道曰说笑问报"
_BEFORE_NOUNS = {"个", "一个", "两个", "几个", "些", "这些", "那些", "众", "一位", "你", "我", "他"}
_BEFORE_ADJECTIVES = {"很", "最", "更", "十分", "非常"}
_MOST_COUNTED = 0.08  # of a name's uses. "Two maids", "my brother" and "very quiet" mark ordinary words
# The mean log-likelihood ratio of its contexts that a word needs, if it is one of the examples and if it isn't.
_EXAMPLE_BAR, _OTHER_BAR = 0.0, 0.6
_MANY_USES = 50  # their mean is surer, so half of the other bar is enough


def chinese_names(corpus: Corpus) -> list[str]:
    vocabulary = corpus.vocabulary
    rows = [
        row
        for row, word in enumerate(vocabulary.simplified[: vocabulary.frequent(_LEAST_COUNT)])
        if 2 <= len(word) <= 5 and chinese.HAN_RUN.fullmatch(word) and word not in PLAIN
    ]
    if not rows:
        return []
    words = [vocabulary.simplified[row] for row in rows]
    tags = [chinese.part_of_speech(word) for word in words]  # of its first character, for a word that it lacks
    known = np.array([chinese.in_dictionary(word) for word in words])
    expected = np.array([chinese.dictionary_count(word) for word in words]) / chinese.DICTIONARY_TOTAL
    far_commoner = vocabulary.counts[rows] / vocabulary.counts.sum() > _FAR_COMMONER * expected
    person = np.array([tag.startswith("nr") for tag in tags])
    place = known & (np.array(tags) == "ns")
    discovered = {word for word, count in vocabulary.tokenizer.discovered if count}
    possible = far_commoner & [_could_name(word, word in discovered) for word in words]

    contexts = _context_shares(corpus, np.array(rows))
    before, after = np.hsplit(contexts, 2)
    frequent = vocabulary.simplified[:_CONTEXTS]
    counted = before[:, [row for row, word in enumerate(frequent) if word in _BEFORE_NOUNS | _BEFORE_ADJECTIVES]].sum(1)
    plural = after[:, [row for row, word in enumerate(frequent) if word == "们"]].sum(1)
    is_ordinary = counted + plural > _MOST_COUNTED
    other_bar = np.where(vocabulary.counts[rows] >= _MANY_USES, _OTHER_BAR / 2, _OTHER_BAR)
    bar = np.select([is_ordinary, person, possible], [np.inf, _EXAMPLE_BAR, other_bar], np.inf)
    is_name = person & far_commoner
    for _ in range(_ROUNDS):
        is_name = _likeness(contexts, is_name) > bar
    is_place = place & ~is_ordinary & (_likeness(contexts, place) > _EXAMPLE_BAR)
    return [vocabulary.words[row] for row, chosen in zip(rows, is_name | is_place, strict=True) if chosen]


def _could_name(word: str, is_discovered: bool) -> bool:
    """Tell whether a word could be a name. A thing can, as 鸳鸯 is, but no conjunction or phrase with a verb."""
    if chinese.in_dictionary(word):
        return not chinese.part_of_speech(word).startswith(("c", "d", "t", "m", "r", "i", "l", "a"))
    return is_discovered and word[-1] not in _OF_SPEECH


def _context_shares(corpus: Corpus, rows: Array) -> Array:
    """Give, for each of `rows`, the share of its uses that each word precedes, and then that each follows."""
    stream = corpus.whole.sample(_SAMPLE).stream(corpus.vocabulary)
    kinds = _CONTEXTS + 2
    context = np.where(stream == corpus.vocabulary.end_id, kinds - 1, np.minimum(stream, _CONTEXTS))
    word_at = np.full(corpus.vocabulary.outcomes, -1)
    word_at[rows] = np.arange(len(rows))
    places = np.flatnonzero(word_at[stream] >= 0)
    counts = np.zeros((len(rows), 2 * kinds), np.float32)
    np.add.at(counts, (word_at[stream[places]], context[places - 1]), 1)
    np.add.at(counts, (word_at[stream[places]], kinds + context[places + 1]), 1)
    return np.asarray(counts / np.maximum(counts.sum(1, keepdims=True) / 2, 1))


def _likeness(contexts: Array, examples: Array) -> Array:
    """Average log P(context | a name) / P(context | another word), over each word's uses."""
    if examples.all() or not examples.any():
        return np.zeros(len(contexts))
    of_names = contexts[examples].mean(0)
    of_others = contexts[~examples].mean(0)
    smoothing = 1 / contexts.shape[1]
    return np.asarray(contexts @ np.log((of_names + smoothing) / (of_others + smoothing)))
