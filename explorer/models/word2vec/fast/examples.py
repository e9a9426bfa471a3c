"""Turns sentences into word2vec's examples, each of which is a window of context words and a list of targets.

They are made a stretch at a time, ahead of the steps. So the steps have no random numbers to wait for, and
know which rows of the weights they will need next.
"""

from typing import NamedTuple

from explorer.base.arrays import Array
from explorer.base.kernels import inlined, prefetch_to_read, random_below, random_bits
from explorer.models.word2vec.fast.simd import LANES, load, shape, store, zeros
from explorer.models.word2vec.huffman import Paths

NEGATIVE, HIERARCHICAL, SOFTMAX = range(3)
REUSE_GAP = 12  # examples between two uses of a negative, so that their windows seldom overlap
_ONE = shape(1)
_CACHED_LEVELS = 7  # from the root, which so many paths pass that they stay in the cache
_USUAL_PATH = 15  # nodes


class Plan(NamedTuple):
    cbow: bool
    objective: int
    window: int
    dynamic_window: bool
    shared: bool  # the pairs of a window take one step together
    negatives: int
    fresh: int  # of an example's negatives, which are newly drawn
    stretch: int  # examples that are made at a time
    keep: Array  # for each word, the threshold for surviving subsampling
    alias: Array
    paths: Paths


class Text(NamedTuple):
    """The words of a chunk that survive subsampling."""

    words: Array
    sentence: Array  # of each word
    bounds: Array  # where each sentence starts


class Examples(NamedTuple):
    centre: Array  # a place in the text
    first: Array  # the window is the places from this one to the last, without the centre
    last: Array
    used: Array  # how many columns hold targets
    uncached: Array  # how many of them, from the first, may not be in the cache
    targets: Array  # (examples, columns): rows of the outputs
    signs: Array  # (examples, columns): 0 in the padding


@inlined
def subsample(ids: Array, starts: Array, lengths: Array, keep: Array, random: Array, text: Text) -> int:
    """Fill `text` with the known words that survive, leaving out any that is alone in its sentence. Count them."""
    count = 0
    for sentence in range(len(starts)):
        for place in range(starts[sentence], starts[sentence] + lengths[sentence]):
            word = ids[place]
            text.words[count] = word
            text.sentence[count] = sentence
            survives = word < len(keep) and random_bits(random) >> 1 < keep[word]
            count += survives  # no `if`: the processor couldn't predict a random branch
        if count == text.bounds[sentence] + 1:  # a lone word has no context
            count -= 1
        text.bounds[sentence + 1] = count
    return count


@inlined
def choose_windows(text: Text, start: int, end: int, plan: Plan, random: Array, examples: Examples) -> int:
    """Make a stretch of examples, for centre words from `start` up to `end` at most. Return how many there are."""
    made = 0
    for centre in range(start, end):
        radius = 1 + random_below(random, plan.window) if plan.dynamic_window else plan.window
        sentence = text.sentence[centre]
        first = max(centre - radius, text.bounds[sentence])
        last = min(centre + radius, text.bounds[sentence + 1] - 1)
        if plan.shared:
            made = _add_window(examples, made, centre, first, last)
        else:
            for other in range(first, last + 1):
                if other != centre:
                    made = _add_window(examples, made, centre, other, other)
        if made >= plan.stretch:
            break
    return made


@inlined
def _add_window(examples: Examples, made: int, centre: int, first: int, last: int) -> int:
    examples.centre[made] = centre
    examples.first[made] = first
    examples.last[made] = last
    return made + 1


@inlined
def draw_negatives(text: Text, made: int, plan: Plan, random: Array, examples: Examples) -> None:
    """Make each example's targets its centre word, its fresh negatives, and those of an earlier example.

    All rows of the alias table are drawn before any is read, so that the waits for memory overlap.
    """
    targets = examples.targets
    for example in range(made):
        for k in range(1, 1 + _fresh(example, plan)):
            targets[example, k] = random_below(random, len(plan.alias))
            prefetch_to_read(plan.alias, 2 * targets[example, k])
    for example in range(made):
        word = text.words[examples.centre[example]]
        fresh = _fresh(example, plan)
        for k in range(1, 1 + fresh):
            row = targets[example, k]
            is_replaced = random_bits(random) >> 1 >= plan.alias[row, 0]
            targets[example, k * is_replaced] = plan.alias[row, 1]  # column 0 is overwritten, which saves a branch
        examples.used[example] = 1 + plan.negatives
        examples.uncached[example] = 1 + fresh
        targets[example, 0] = word
        examples.signs[example, 0] = 1
        for k in range(1, 1 + plan.negatives):
            if k > fresh:
                targets[example, k] = targets[example - REUSE_GAP, k - fresh]
            examples.signs[example, k] = 0 if targets[example, k] == word else -1


@inlined
def _fresh(example: int, plan: Plan) -> int:
    return plan.fresh if example >= REUSE_GAP else plan.negatives


@inlined
def follow_paths(text: Text, made: int, paths: Paths, examples: Examples) -> None:
    """Make each example's targets the nodes from its centre word up to the root."""
    for example in range(made):
        first = paths.first[text.words[examples.centre[example]]]
        for offset in (first, first + _USUAL_PATH):
            prefetch_to_read(paths.nodes, offset)
            prefetch_to_read(paths.signs, offset)
    for example in range(made):
        word = text.words[examples.centre[example]]
        first = paths.first[word]
        count = paths.first[word + 1] - first
        examples.used[example] = count
        examples.uncached[example] = max(0, count - _CACHED_LEVELS)
        for k in range(0, count, LANES):  # copies up to 7 too many, for which both ends have room
            store(examples.targets[example], k, load(paths.nodes, first + k, _ONE))
            store(examples.signs[example], k, load(paths.signs, first + k, _ONE))
        store(examples.signs[example], count, zeros(_ONE))


@inlined
def take_all_words(text: Text, made: int, words: int, examples: Examples) -> None:
    for example in range(made):
        examples.used[example] = words
        for k in range(words):
            examples.targets[example, k] = k
            examples.signs[example, k] = 1 if k == text.words[examples.centre[example]] else 0
