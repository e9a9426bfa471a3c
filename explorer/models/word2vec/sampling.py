"""Which words are skipped, and which are drawn as negatives."""

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message
from explorer.models.task import Preview
from explorer.models.word2vec.settings import Word2vecSettings
from explorer.text.vocabulary import Vocabulary


def keep_probabilities(counts: Array, settings: Word2vecSettings) -> Array:
    """The chance that an occurrence of each word survives subsampling."""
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
    """For comparing with 31 random bits."""
    return np.round(probabilities * 2**31).astype(np.uint32)


def alias_table(weights: Array) -> Array:
    """Walker's method, which draws from any distribution with two random numbers.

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
