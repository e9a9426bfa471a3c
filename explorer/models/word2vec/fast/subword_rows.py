"""Lets the kernel train with subwords as it does without.

fastText averages a word's twenty or so rows at every use, and adds the gradient to each. Here a thread averages them
once for a short stretch of text, trains on the means as plain word2vec does, and then adds each mean's change to
its rows. A frequent word keeps its mean for a few uses, even past the stretch.
So `w.inputs` belongs to one thread alone.
"""

from typing import NamedTuple

from explorer.base.arrays import Array
from explorer.base.kernels import inlined, kernel
from explorer.models.word2vec.fast.simd import add_to, load, store
from explorer.models.word2vec.fast.update import Weights, block_width, prefetch_row

_FREQUENT = 4000  # words
_USES = 5  # with many more, the changes to a common n-gram add up to an overshoot


class Subwords(NamedTuple):
    table: Array  # shared by the threads: each word's own row, and then the n-grams' rows
    first: Array  # for each word, where its rows begin in `rows`
    rows: Array  # of the table
    sizes: Array  # how many rows each word has


class InUse(NamedTuple):
    """The means that one thread is training."""

    subwords: Subwords
    uses: Array  # for each word, since its rows were averaged. 0 if it has no mean now
    before: Array  # each mean, as it was then
    new: Array  # room for the words of a stretch that have no mean yet


@inlined
def average_rows(words: Array, in_use: InUse, w: Weights) -> None:
    """Count a use of each word. For any that has no mean, put that of its rows into `w.inputs`, and remember it."""
    new = 0
    for word in words:
        in_use.new[new] = word
        new += in_use.uses[word] == 0  # any other's entry is overwritten, which saves a branch
        in_use.uses[word] += 1
    subwords = in_use.subwords
    for slot in range(new):
        _prefetch_rows(subwords, in_use.new[min(slot + 1, new - 1)], w)
        word = in_use.new[slot]
        _average(subwords, word, w)
        for offset in range(word * w.stride, (word + 1) * w.stride, block_width(w)):
            store(in_use.before, offset, load(w.inputs, offset, w.shape))


@inlined
def share_due_changes(words: Array, in_use: InUse, w: Weights, rate: float) -> None:
    for word in words:
        uses = in_use.uses[word]
        if uses >= _USES or (uses and word >= _FREQUENT):
            _share_change(word, in_use, w, rate)


@inlined
def share_last_changes(in_use: InUse, w: Weights, rate: float) -> None:
    for word in range(min(_FREQUENT, len(in_use.uses))):
        if in_use.uses[word]:
            _share_change(word, in_use, w, rate)


@inlined
def _share_change(word: int, in_use: InUse, w: Weights, rate: float) -> None:
    """Add a word's whole change to each of its rows, as fastText does, so that their mean moves by as much."""
    in_use.uses[word] = 0
    if rate == 0:
        return
    subwords = in_use.subwords
    for block in range(0, w.stride, block_width(w)):
        offset = word * w.stride + block
        change = load(w.inputs, offset, w.shape) - load(in_use.before, offset, w.shape)
        for place in range(subwords.first[word], subwords.first[word + 1]):
            add_to(subwords.table, subwords.rows[place] * w.stride + block, change)


@inlined
def _prefetch_rows(subwords: Subwords, word: int, w: Weights) -> None:
    for place in range(subwords.first[word], subwords.first[word + 1]):
        prefetch_row(subwords.table, subwords.rows[place], w)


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
