"""What training draws: the next chunk of sentences, the words that it skips, and the negatives."""

from collections.abc import Iterator

import numpy as np

from explorer.base.arrays import Array, offsets, spread
from explorer.base.messages import Message
from explorer.models.task import Preview
from explorer.models.word2vec.settings import Word2vecSettings
from explorer.text.corpus import Sentences
from explorer.text.vocabulary import Vocabulary


def cut_up(text: Sentences, longest: int) -> tuple[Array, Array]:
    """Return the sentences' starts and lengths, with any that is longer than `longest` cut into several."""
    cuts = (text.lengths + longest - 1) // longest  # parts of each sentence, rounded up
    within = spread(np.zeros(len(cuts), np.int64), cuts) * longest  # where each part starts in its sentence
    starts = np.repeat(text.starts, cuts) + within
    lengths = np.minimum(np.repeat(text.lengths, cuts) - within, longest)
    return starts, lengths


def in_new_order(ids: Array, starts: Array, lengths: Array, random: np.random.Generator) -> tuple[Array, Array, Array]:
    """Return a copy of these baskets with the items of each shuffled, and its starts and lengths."""
    keys = np.repeat(np.arange(len(starts)), lengths) + random.random(int(lengths.sum()))
    return ids[spread(starts, lengths)[np.argsort(keys)]], offsets(lengths)[:-1], lengths


def chunks(text: Sentences, tokens: int, longest: int, seed: int | None) -> Iterator[tuple[Array, Array]]:
    """Yield starts and lengths for about `tokens` tokens at a time, epoch after epoch. A `seed` shuffles them."""
    all_starts, all_lengths = cut_up(text, longest)
    random = np.random.default_rng(seed)
    while True:
        order = slice(None) if seed is None else random.permutation(len(all_starts))
        starts, lengths = all_starts[order], all_lengths[order]
        bounds = offsets(lengths)
        cuts = np.unique(np.append(np.searchsorted(bounds, np.arange(0, bounds[-1], tokens)), len(starts)))
        for first, end in zip(cuts[:-1], cuts[1:], strict=True):  # noqa: RUF007
            yield starts[first:end], lengths[first:end]


def keep_probabilities(counts: Array, settings: Word2vecSettings) -> Array:
    """Return the chance that an occurrence of each word survives subsampling."""
    if not settings.subsample:
        return np.ones(len(counts))
    ratio = settings.subsample * counts.sum() / counts  # t / f
    kept: Array = np.sqrt(ratio) + (ratio if settings.subsample_formula == "word2vec" else 0)
    return np.minimum(kept, 1)


def subsampling_preview(vocabulary: Vocabulary, settings: Word2vecSettings) -> Preview:
    dropped = 1 - keep_probabilities(vocabulary.counts, settings)
    caption = Message(
        "Subsampling drops {percent}% of the text, from {words} words. Most of all:",
        percent=round(100 * float(np.average(dropped, weights=vocabulary.counts))),
        words=int(np.count_nonzero(dropped)),
    )
    return Preview("subsample", caption, list(zip(vocabulary.words[:6], dropped[:6].tolist(), strict=True)))


def noise_weights(counts: Array, settings: Word2vecSettings) -> Array:
    return counts.astype(np.float64) ** settings.negative_exponent


def as_threshold(probabilities: Array) -> Array:
    """Turn probabilities into thresholds for 31 random bits."""
    return np.round(probabilities * 2**31).astype(np.uint32)


def alias_table(weights: Array) -> Array:
    """Build the table of Walker's method, which draws from any distribution with two random numbers.

    Pick a row at random. Its first column is the threshold for keeping that row's own word, and
    its second is the word to take otherwise.
    """
    shares = (weights * (len(weights) / weights.sum())).tolist()
    alias = list(range(len(shares)))
    donors = [word for word in alias if shares[word] >= 1]
    short = [word for word in alias if shares[word] < 1]
    while short and donors:
        word = short.pop()
        alias[word] = donors[-1]
        shares[donors[-1]] -= 1 - shares[word]
        if shares[donors[-1]] < 1:
            short.append(donors.pop())
    return np.column_stack([as_threshold(np.minimum(shares, 1)), np.array(alias, np.uint32)])
