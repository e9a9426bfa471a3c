"""Walks through sentences, makes word2vec's examples and takes a step for each.

Several threads run this at once on the same weights, without locks: two rarely meet on one row,
and little is lost when they do.
"""

from typing import NamedTuple

from explorer.base.arrays import Array
from explorer.base.kernels import inlined, kernel, prefetch, random_below, random_bits
from explorer.models.word2vec.fast.simd import LANES, store, zeros
from explorer.models.word2vec.fast.update import Scratch, Weights, step
from explorer.models.word2vec.huffman import Paths

NEGATIVE, HIERARCHICAL, SOFTMAX = range(3)
_LINE = 16  # floats in a cache line


class Plan(NamedTuple):
    cbow: bool
    objective: int
    window: int
    dynamic_window: bool
    shared: bool  # the pairs of a window take one step together
    negatives: int
    keep: Array  # for each word, the threshold for surviving subsampling
    alias: Array
    paths: Paths


class Buffers(NamedTuple):
    """One thread's random numbers, words and targets."""

    random: Array
    words: Array  # those that survive subsampling,
    sentence: Array  # and the sentence of each
    targets: Array  # (2, most): this example's rows of the outputs, and the next one's
    signs: Array


@kernel
def train(
    ids: Array, starts: Array, lengths: Array, plan: Plan, w: Weights, b: Buffers, s: Scratch, rate: float
) -> None:
    count = subsample(ids, starts, lengths, plan.keep, b)
    place = slot = contexts = 0
    other = 0
    last = -1  # the part of the window that is still to be used
    # Each example's targets are chosen one step early, so that they are in the cache when it comes.
    targets = 0
    while place <= count:
        centre = place if other > last else place - 1
        upcoming = choose_targets(b.words[centre], plan, w, b, 1 - slot) if centre < count else 0
        if contexts:
            step(w, s, contexts, b.targets[slot][:targets], b.signs[slot], rate, plan.cbow, plan.objective == SOFTMAX)
        if centre == count:
            return
        slot = 1 - slot
        targets = upcoming
        if centre == place:  # a new centre word: find its window, within its sentence
            radius = 1 + random_below(b.random, plan.window) if plan.dynamic_window else plan.window
            other = max(0, place - radius)
            last = min(count - 1, place + radius)
            while b.sentence[other] != b.sentence[place]:
                other += 1
            while b.sentence[last] != b.sentence[place]:
                last -= 1
            if last == place:  # the centre word is no part of its own window
                last -= 1
            place += 1
            if place + plan.window < count:
                _prefetch_row(w.inputs, b.words[place + plan.window] * w.stride, w.stride)
        contexts = 0
        while other <= last and (plan.shared or not contexts):
            s.context[contexts] = b.words[other] * w.stride
            contexts += other != centre  # the centre's entry is overwritten, which saves a branch
            other += 1


@inlined
def subsample(ids: Array, starts: Array, lengths: Array, keep: Array, b: Buffers) -> int:
    """Fill `b.words` with the known words that survive, leaving out any that is alone in its sentence."""
    count = 0
    for sentence in range(len(starts)):
        before = count
        for place in range(starts[sentence], starts[sentence] + lengths[sentence]):
            word = ids[place]
            b.words[count] = word
            b.sentence[count] = sentence
            survives = word < len(keep) and random_bits(b.random) >> 1 < keep[word]
            count += survives  # no `if`: the processor couldn't predict a random branch
        if count == before + 1:  # a lone word has no context
            count = before
    return count


@inlined
def choose_targets(word: int, plan: Plan, w: Weights, b: Buffers, slot: int) -> int:
    """Fill one slot of `b.targets` and `b.signs` for a centre word. Return how many there are."""
    targets, signs = b.targets[slot], b.signs[slot]
    if plan.objective == SOFTMAX:
        for k in range(len(plan.keep)):
            targets[k] = k * w.stride
            signs[k] = 1 if k == word else 0
        return len(plan.keep)
    if plan.objective == HIERARCHICAL:
        first = plan.paths.first[word]
        count = plan.paths.first[word + 1] - first
        store(signs, (count - 1) & -LANES, zeros((0,)))  # clears the padding in the last vector
        for k in range(count):
            targets[k] = plan.paths.nodes[first + k] * w.stride
            signs[k] = plan.paths.signs[first + k]
    else:
        count = 1 + plan.negatives
        targets[0] = word * w.stride
        signs[0] = 1
        for k in range(1, count):
            row = random_below(b.random, len(plan.alias))
            alias = plan.alias[row, 1]
            drawn = row if random_bits(b.random) >> 1 < plan.alias[row, 0] else alias
            targets[k] = drawn * w.stride
            signs[k] = 0 if drawn == word else -1
    for k in range(count):
        _prefetch_row(w.outputs, targets[k], w.stride)
    return int(count)


@inlined
def _prefetch_row(matrix: Array, row: int, stride: int) -> None:
    for offset in range(row, row + stride, _LINE):
        prefetch(matrix, offset)
