"""Deals the training text out to the threads, in chunks that each take a moment."""

from collections.abc import Iterator

import numpy as np

from explorer.base.arrays import Array, offsets, spread
from explorer.text.corpus import Sentences


def pieces(text: Sentences, longest: int) -> tuple[Array, Array]:
    """The sentences' starts and lengths, with any that is longer than `longest` cut into several."""
    cuts = (text.lengths + longest - 1) // longest  # pieces of each sentence, rounded up
    within = spread(np.zeros(len(cuts), np.int64), cuts) * longest  # where each piece starts in its sentence
    starts = np.repeat(text.starts, cuts) + within
    lengths = np.minimum(np.repeat(text.lengths, cuts) - within, longest)
    return starts, lengths


def in_new_order(ids: Array, starts: Array, lengths: Array, random: np.random.Generator) -> tuple[Array, Array, Array]:
    """A copy of these baskets with the items of each shuffled, and its starts and lengths."""
    keys = np.repeat(np.arange(len(starts)), lengths) + random.random(int(lengths.sum()))
    return ids[spread(starts, lengths)[np.argsort(keys)]], offsets(lengths)[:-1], lengths


def chunks(text: Sentences, tokens: int, longest: int, seed: int | None) -> Iterator[tuple[Array, Array]]:
    """Starts and lengths for about `tokens` tokens at a time, epoch after epoch. A `seed` shuffles them."""
    all_starts, all_lengths = pieces(text, longest)
    random = np.random.default_rng(seed)
    while True:
        order = slice(None) if seed is None else random.permutation(len(all_starts))
        starts, lengths = all_starts[order], all_lengths[order]
        bounds = offsets(lengths)
        cuts = np.unique(np.append(np.searchsorted(bounds, np.arange(0, bounds[-1], tokens)), len(starts)))
        for first, end in zip(cuts[:-1], cuts[1:], strict=True):  # noqa: RUF007
            yield starts[first:end], lengths[first:end]
