"""Trains on a chunk of sentences: it makes a stretch of examples, takes a step for each, and goes on to the next.

Several threads run this at once on the same weights, without locks: two rarely meet on one row,
and little is lost when they do.
"""

from explorer.base.arrays import Array
from explorer.base.kernels import inlined, kernel
from explorer.models.word2vec.fast.examples import (
    NEGATIVE,
    SOFTMAX,
    Examples,
    Plan,
    Text,
    choose_windows,
    draw_negatives,
    follow_paths,
    subsample,
    take_all_words,
)
from explorer.models.word2vec.fast.subword_rows import InUse, average_rows, share_due_changes, share_last_changes
from explorer.models.word2vec.fast.update import Scratch, Weights, prefetch_row, step

_AHEAD = 3  # examples: a row that is asked for now is in the cache by then


@kernel
def train(
    ids: Array,
    starts: Array,
    lengths: Array,
    plan: Plan,
    w: Weights,
    random: Array,
    text: Text,
    examples: Examples,
    s: Scratch,
    rate: float,
    in_use: InUse | None,
) -> None:
    """Train on these sentences. `in_use` is for subwords, and numba leaves out its lines when it is None."""
    end = subsample(ids, starts, lengths, plan.keep, random, text)
    start = 0
    while start < end:
        made = choose_windows(text, start, end, plan, random, examples)
        if plan.objective == NEGATIVE:
            draw_negatives(text, made, plan, random, examples)
        elif plan.objective == SOFTMAX:
            take_all_words(text, made, len(plan.keep), examples)
        else:
            follow_paths(text, made, plan.paths, examples)
        next_start = examples.centre[made - 1] + 1
        if in_use is not None:
            words = text.words[max(0, start - plan.window) : min(end, next_start + plan.window)]
            average_rows(words, in_use, w)
        for example in range(made):
            _prefetch(min(example + _AHEAD, made - 1), examples, text, end, plan, w)
            contexts = _gather_context(example, examples, text, w, s)
            targets = examples.targets[example]
            signs = examples.signs[example]
            step(w, s, contexts, targets, examples.used[example], signs, rate, plan.cbow, plan.objective == SOFTMAX)
        if in_use is not None:
            share_due_changes(words, in_use, w, rate)
        start = next_start
    if in_use is not None:
        share_last_changes(in_use, w, rate)


@inlined
def _prefetch(example: int, examples: Examples, text: Text, end: int, plan: Plan, w: Weights) -> None:
    """Ask for an example's targets, and for the word that comes within reach of its window."""
    prefetch_row(w.inputs, text.words[min(examples.centre[example] + plan.window, end - 1)], w)
    for k in range(examples.uncached[example]):
        prefetch_row(w.outputs, examples.targets[example, k], w)


@inlined
def _gather_context(example: int, examples: Examples, text: Text, w: Weights, s: Scratch) -> int:
    """Fill `s.context` with the words of an example's window, and return how many there are."""
    contexts = 0
    for place in range(examples.first[example], examples.last[example] + 1):
        s.context[contexts] = text.words[place] * w.stride
        contexts += place != examples.centre[example]  # the centre's entry is overwritten, which saves a branch
    return contexts
