"""Lets the kernel train with subwords as it does without.

fastText averages a word's twenty or so rows at every use, and adds the gradient to each. Here a thread averages them
once for a short stretch of text, trains on the means as plain word2vec does, and then adds each mean's change to
its rows. So `w.inputs` belongs to one thread alone.
"""

from typing import NamedTuple

from explorer.base.arrays import Array
from explorer.base.kernels import inlined, kernel
from explorer.models.word2vec.fast.simd import add_to, load, store
from explorer.models.word2vec.fast.update import Weights, block_width, prefetch_row


class Subwords(NamedTuple):
    table: Array  # shared by the threads: each word's own row, and then the n-grams' rows
    first: Array  # for each word, where its rows begin in `rows`
    rows: Array  # of the table
    sizes: Array  # how many rows each word has


class InUse(NamedTuple):
    """The words that one thread is training on."""

    subwords: Subwords
    words: Array  # of the stretch, each once
    flags: Array  # for each word of the vocabulary, whether it is among them
    before: Array  # their means, before the stretch was trained on


@inlined
def average_rows(words: Array, in_use: InUse, w: Weights) -> int:
    """Put the mean of each word's rows into `w.inputs`, and remember it. Return how many different words there are."""
    distinct = 0
    for word in words:
        in_use.words[distinct] = word
        distinct += not in_use.flags[word]
        in_use.flags[word] = True
    subwords = in_use.subwords
    for slot in range(distinct):
        coming = in_use.words[min(slot + 1, distinct - 1)]
        for place in range(subwords.first[coming], subwords.first[coming + 1]):
            prefetch_row(subwords.table, subwords.rows[place], w)
        word = in_use.words[slot]
        _average(subwords, word, w)
        for block in range(0, w.stride, block_width(w)):
            store(in_use.before, slot * w.stride + block, load(w.inputs, word * w.stride + block, w.shape))
    return distinct


@inlined
def share_changes(distinct: int, in_use: InUse, w: Weights, rate: float) -> None:
    """Add a word's whole change to each of its rows, as fastText does, so that their mean moves by as much."""
    subwords = in_use.subwords
    for slot in range(distinct - 1, -1, -1):  # the rows that were read last are still in the cache
        word = in_use.words[slot]
        in_use.flags[word] = False
        if rate == 0:
            continue
        for block in range(0, w.stride, block_width(w)):
            now = load(w.inputs, word * w.stride + block, w.shape)
            change = now - load(in_use.before, slot * w.stride + block, w.shape)
            for place in range(subwords.first[word], subwords.first[word + 1]):
                add_to(subwords.table, subwords.rows[place] * w.stride + block, change)


@kernel
def average_first(words: int, subwords: Subwords, w: Weights) -> None:
    for word in range(words):
        _average(subwords, word, w)


@inlined
def _average(subwords: Subwords, word: int, w: Weights) -> None:
    first = subwords.first[word]
    for block in range(0, w.stride, block_width(w)):
        total = load(subwords.table, subwords.rows[first] * w.stride + block, w.shape)
        for place in range(first + 1, subwords.first[word + 1]):
            total = total + load(subwords.table, subwords.rows[place] * w.stride + block, w.shape)
        store(w.inputs, word * w.stride + block, total * (1 / subwords.sizes[word]))
