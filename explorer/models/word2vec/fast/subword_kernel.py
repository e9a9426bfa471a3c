"""Trains with subwords by wrapping the plain kernel.

fastText averages a word's twenty or so rows at every use, and adds the gradient to each. Here a thread averages them
once for a short stretch of text, trains on the means as plain word2vec does, and then adds each mean's change to
its rows.
"""

from typing import NamedTuple

from explorer.base.arrays import Array
from explorer.base.kernels import inlined, kernel, prefetch
from explorer.models.word2vec.fast.kernel import Buffers, Plan, train
from explorer.models.word2vec.fast.simd import LANES, load, store
from explorer.models.word2vec.fast.update import Scratch, Weights

_STRETCH = 400  # tokens. With many more, the changes to a common n-gram add up to an overshoot
_LINE = 16  # floats in a cache line


class Subwords(NamedTuple):
    table: Array  # shared by the threads: each word's own row, and then the n-grams' rows
    first: Array  # for each word, where its n-grams begin in `rows`
    rows: Array  # offsets into the table


class InUse(NamedTuple):
    """The words that one thread is training on."""

    words: Array  # of the stretch, each once
    flags: Array  # for each word of the vocabulary, whether it is among them
    before: Array  # their means, before the stretch was trained on


@kernel
def train_with_subwords(
    ids: Array,
    starts: Array,
    lengths: Array,
    plan: Plan,
    w: Weights,
    b: Buffers,
    s: Scratch,
    rate: float,
    subwords: Subwords,
    used: InUse,
) -> None:
    """Train on a stretch of text at a time. `w.inputs` belongs to this thread alone."""
    first = 0
    while first < len(starts):
        end, tokens, count = first, 0, 0
        while end < len(starts) and tokens < _STRETCH:
            for word in ids[starts[end] : starts[end] + lengths[end]]:
                if word < len(used.flags) and not used.flags[word]:
                    used.flags[word] = True
                    used.words[count] = word
                    count += 1
            tokens += lengths[end]
            end += 1
        for slot in range(count):
            _prefetch_rows(subwords, used.words[min(slot + 1, count - 1)], w.stride)
            _average(subwords, used.words[slot], w)
            _copy_row(w, used.words[slot], used.before, slot)
        train(ids, starts[first:end], lengths[first:end], plan, w, b, s, rate)
        for slot in range(count):
            used.flags[used.words[slot]] = False
            if rate:
                _share_change(subwords, used.words[slot], w, used.before, slot)
        first = end


@kernel
def average_all(subwords: Subwords, w: Weights) -> None:
    for word in range(len(subwords.first) - 1):
        _average(subwords, word, w)


@inlined
def _average(subwords: Subwords, word: int, w: Weights) -> None:
    rows = subwords.rows[subwords.first[word] : subwords.first[word + 1]]
    for block in range(0, w.stride, LANES * len(w.like)):
        total = load(subwords.table, word * w.stride + block, w.like)
        for row in rows:
            total = total + load(subwords.table, row + block, w.like)
        store(w.inputs, word * w.stride + block, total * (1 / (1 + len(rows))))


@inlined
def _copy_row(w: Weights, word: int, before: Array, slot: int) -> None:
    for block in range(0, w.stride, LANES * len(w.like)):
        store(before, slot * w.stride + block, load(w.inputs, word * w.stride + block, w.like))


@inlined
def _share_change(subwords: Subwords, word: int, w: Weights, before: Array, slot: int) -> None:
    """Add the whole change to each of a word's rows, as fastText does, so that their mean moves by as much."""
    table = subwords.table
    word_row = word * w.stride
    for block in range(0, w.stride, LANES * len(w.like)):
        change = load(w.inputs, word_row + block, w.like) - load(before, slot * w.stride + block, w.like)
        store(table, word_row + block, load(table, word_row + block, w.like) + change)
        for row in subwords.rows[subwords.first[word] : subwords.first[word + 1]]:
            store(table, row + block, load(table, row + block, w.like) + change)


@inlined
def _prefetch_rows(subwords: Subwords, word: int, stride: int) -> None:
    for row in subwords.rows[subwords.first[word] : subwords.first[word + 1]]:
        for offset in range(row, row + stride, _LINE):
            prefetch(subwords.table, offset)
