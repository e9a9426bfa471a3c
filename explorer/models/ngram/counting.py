"""Counts n-grams in time linear in the text, one order after another, with no comparison sort.

Suppose the places in the text are sorted by the k-gram that starts at each. Step each one word to
the left, and sort by that word with a stable counting sort: they are now sorted by (k+1)-gram.
Equal (k+1)-grams lie side by side, and have the same first word and the same k-gram after it.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from explorer.base.arrays import Array, blocks, offsets
from explorer.base.errors import LexiscopeError
from explorer.base.kernels import kernel, prefetch
from explorer.models.ngram.counts import Counts, Level

_NONE = np.empty(0, np.int32)
_AHEAD = 24  # turns of a loop by which memory is asked for before it is needed


def count(stream: Array, start_id: int, order: int) -> Iterator[Counts]:
    """Yield the counts up to order 1, then 2, and so on. `stream` has <s> and </s> around each sentence."""
    if len(stream) >= 2**31:
        raise LexiscopeError("An n-gram model takes at most 2 billion tokens. Use part of the text.")
    unigrams = np.zeros(start_id + 1, np.int32)
    for block in blocks(len(stream), 1 << 20):
        unigrams += np.bincount(stream[block], minlength=len(unigrams)).astype(np.int32)
    levels = [Level(np.array([0, start_id], np.int32), np.arange(start_id + 1, dtype=np.int32), unigrams, _NONE)]
    yield Counts(levels)

    places = np.empty(len(stream), np.int32)
    _sort_by_word(stream, offsets(unigrams), places)
    gram_at = stream.copy()  # the index of the k-gram that starts at each place
    buckets = unigrams.astype(np.int64)  # how many places have each word before them
    buckets[start_id - 1] = 0  # </s> comes before nothing in its sentence
    for remaining in reversed(range(order - 1)):
        below = levels[-1]
        bounds = offsets(buckets)
        moved = np.empty((bounds[-1], 2), np.int32)
        distinct = _step_left(stream, places, below.counts, bounds.copy(), np.full(len(buckets), -1), moved)
        first = np.zeros(len(below.words) + 1, np.int32)
        level = Level(first, np.empty(distinct, np.int32), np.zeros(distinct, np.int32), _NONE)
        continuation_counts = np.zeros(len(below.words), np.int32)
        places = places[: len(moved)]
        _group(moved, bounds, below.words, places, gram_at, first, level.words, level.counts, continuation_counts)
        del moved
        np.cumsum(first, out=first)
        if remaining:
            _count_before(stream, places[: bounds[start_id]], buckets)
        levels[-1:] = [replace(below, continuation_counts=continuation_counts), level]
        yield Counts(levels)


@kernel
def _sort_by_word(stream: Array, cursors: Array, places: Array) -> None:
    for place in range(len(stream)):
        places[cursors[stream[place]]] = place
        cursors[stream[place]] += 1


@kernel
def _count_before(stream: Array, places: Array, buckets: Array) -> None:
    for word in range(len(buckets)):
        buckets[word] = 0
    for i in range(len(places)):
        prefetch(stream, places[min(i + 2 * _AHEAD, len(places) - 1)] - 1)
        buckets[stream[places[i] - 1]] += 1


@kernel
def _step_left(stream: Array, places: Array, counts: Array, cursors: Array, latest: Array, moved: Array) -> int:
    """Fill `moved` with (new place, k-gram after it), by first word. Return the number of distinct ones."""
    distinct = gram = 0
    left = counts[0]
    for i in range(len(moved)):  # those that start with <s> sort last, and can't step left
        prefetch(stream, places[min(i + 2 * _AHEAD, len(moved) - 1)] - 1)
        prefetch(moved, 2 * cursors[stream[places[min(i + _AHEAD // 2, len(moved) - 1)] - 1]])
        while left == 0:
            gram += 1
            left = counts[gram]
        left -= 1
        word = stream[places[i] - 1]
        moved[cursors[word], 0] = places[i] - 1
        moved[cursors[word], 1] = gram
        cursors[word] += 1
        distinct += latest[word] != gram  # no `if`: the processor couldn't predict the branch
        latest[word] = gram
    return distinct


@kernel
def _group(
    moved: Array,
    bounds: Array,
    words_below: Array,
    places: Array,
    gram_at: Array,
    followers: Array,
    words: Array,
    counts: Array,
    continuation_counts: Array,
) -> None:
    gram = -1
    for word in range(len(bounds) - 1):
        latest = -1
        for i in range(bounds[word], bounds[word + 1]):
            coming = min(i + _AHEAD, len(moved) - 1)
            prefetch(gram_at, moved[coming, 0])
            prefetch(words_below, moved[coming, 1])
            prefetch(continuation_counts, moved[coming, 1])
            place, suffix = moved[i, 0], moved[i, 1]
            if suffix != latest:
                gram += 1
                latest = suffix
                words[gram] = words_below[suffix]
                continuation_counts[suffix] += 1
                followers[gram_at[place] + 1] += 1
            counts[gram] += 1
            gram_at[place] = gram
            places[i] = place
