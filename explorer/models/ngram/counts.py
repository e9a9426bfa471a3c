"""The counts of all n-grams up to some order, as a trie in sorted arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from explorer.base.arrays import Array, blocks, spread

NOWHERE = -1  # the index of an n-gram that was never seen, and the padding before a history


@dataclass(frozen=True, eq=False)
class Level:
    """The n-grams of one order, sorted. The context of one is an n-gram of the level below.

    Level 1 lists every id, and its only context is the empty one. <s> comes last there, and
    follows nothing.
    """

    first: Array  # for each context, where its followers start; and one more, where they end
    words: Array  # the last word of each n-gram
    counts: Array
    continuation_counts: Array  # how many distinct words come before it; empty at the top level

    def find(self, contexts: Array, words: Array) -> Array:
        """Return the index of each context followed by its word, or NOWHERE."""
        known = contexts != NOWHERE
        low = np.where(known, self.first[contexts], 0)
        end = np.where(known, self.first[contexts + 1], 0)
        high = end.copy()
        searching = np.flatnonzero(low < high)
        while len(searching):  # a binary search of each context's followers, all at once
            middle = low[searching] + (high[searching] - low[searching]) // 2
            before = self.words[middle] < words[searching]
            low[searching[before]] = middle[before] + 1
            high[searching[~before]] = middle[~before]
            searching = searching[low[searching] < high[searching]]
        found = low < end
        found[found] = self.words[low[found]] == words[found]
        return np.where(found, low, NOWHERE)


@dataclass(frozen=True, eq=False)
class Followers:
    """Some contexts of one order, and an entry for each word seen after each of them."""

    order: int
    histories: Array  # (contexts, order - 1) words
    entries: Array  # indices into the level
    context: Array  # for each entry, its row of `histories`
    words: Array
    counts: Array  # c
    adjusted: Array  # Kneser-Ney's a

    def sum(self, values: Array) -> Array:
        """Sum the entries' values for each context."""
        return np.bincount(self.context, values, len(self.histories))

    @cached_property
    def totals(self) -> Array:
        """Return C, the sum of each context's followers' counts."""
        return self.sum(self.counts)

    @cached_property
    def distinct(self) -> Array:
        """Return T, the number of different words that follow each context."""
        return np.bincount(self.context, minlength=len(self.histories))


class Counts:
    def __init__(self, levels: Sequence[Level]) -> None:
        self.levels = tuple(levels)
        self.order = len(levels)
        self.outcomes = len(levels[0].words) - 1  # V: every id but <s>

    def find(self, grams: Array) -> Array:
        """Return the index of each row of words in its level, or NOWHERE. The empty row is context 0."""
        if grams.shape[1] == 0:
            return np.zeros(len(grams), np.int64)
        found = grams[:, 0].astype(np.int64)
        for level, words in zip(self.levels[1:], grams.T[1:], strict=False):
            found = level.find(found, words)
        return found

    def grams(self, order: int, indices: Array) -> Array:
        """Return the words of n-grams of one order: the inverse of `find`."""
        grams = np.empty((len(indices), order), np.int32)
        for place in reversed(range(order)):
            grams[:, place] = self.levels[place].words[indices]
            indices = np.searchsorted(self.levels[place].first, indices.astype(np.int32), "right") - 1
        return grams

    def adjusted(self, order: int, entries: Array | slice) -> Array:
        """Count the distinct preceding words. The top order keeps its raw counts, as does what begins with <s>."""
        level = self.levels[order - 1]
        if order == self.order:
            return level.counts[entries]
        continuation_counts = level.continuation_counts[entries]
        return np.where(continuation_counts > 0, continuation_counts, level.counts[entries])

    def followers(self, order: int, contexts: Array) -> Followers:
        level = self.levels[order - 1]
        lengths = level.first[contexts + 1] - level.first[contexts]
        entries = spread(level.first[contexts], lengths)
        context = np.repeat(np.arange(len(contexts)), lengths)
        seen = level.counts[entries] > 0  # level 1 lists <unk> even if it never occurs
        entries, context = entries[seen], context[seen]
        histories = self.grams(order - 1, contexts)
        return Followers(
            order,
            histories,
            entries,
            context,
            level.words[entries],
            level.counts[entries],
            self.adjusted(order, entries),
        )

    def frequencies(self, order: int, highest: int, adjusted: bool = False) -> Array:
        """Return n[c] for c up to `highest`: how many n-grams of this order occur exactly c times."""
        level = self.levels[order - 1]
        found = np.zeros(highest + 2)
        for block in blocks(int(level.first[-1]), 1 << 20):
            counts = self.adjusted(order, block) if adjusted else level.counts[block]
            found += np.bincount(np.minimum(counts, highest + 1), minlength=highest + 2)
        return found[:-1]
