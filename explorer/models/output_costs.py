"""What word2vec's three objectives cost on a text, and how often it draws and keeps some words."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from explorer.base.errors import LexiscopeError
from explorer.base.settings import Settings
from explorer.models.word2vec.huffman import huffman_paths
from explorer.models.word2vec.sampling import keep_probabilities, noise_weights
from explorer.models.word2vec.settings import Word2vecSettings
from explorer.text.corpus import Corpus
from explorer.text.shareable import shareable_rows


class Sampled(NamedTuple):
    word: str
    share: float  # of the text
    noise: float  # its share of the negatives
    kept: float  # its chance of surviving subsampling


class Costs(NamedTuple):
    """How many dot products one example takes under each objective, and how often some words are drawn."""

    softmax: int
    tree: float  # the mean over the text's words
    sampling: int
    kept: float  # the share of the text that survives subsampling
    settings: Word2vecSettings
    words: Sequence[Sampled]  # a frequent, a middling and a rare one


def _example_rows(corpus: Corpus) -> list[int]:
    """Choose a frequent, a middling and a rare word, if possible from those that slides needn't mask."""
    rows = np.flatnonzero(shareable_rows(corpus)).tolist()
    if len(rows) < 3:
        rows = list(range(len(corpus.vocabulary)))
    return sorted({rows[0], rows[math.isqrt(len(rows) - 1) // 2], rows[-1]})


def output_costs(settings: Settings, corpus: Corpus) -> Costs:
    vocabulary = corpus.vocabulary.titled
    if not isinstance(settings, Word2vecSettings) or len(vocabulary) < 2:
        raise LexiscopeError("These costs are word2vec's. Choose a CBOW or skip-gram run.")
    counts = vocabulary.counts
    shares = counts / counts.sum()
    noise = noise_weights(counts, settings)
    noise /= noise.sum()
    kept = keep_probabilities(counts, settings)
    rows = _example_rows(corpus)
    words = [Sampled(vocabulary.label(row), float(shares[row]), float(noise[row]), float(kept[row])) for row in rows]
    path_lengths = np.diff(huffman_paths(counts).first)
    return Costs(
        len(counts), float(path_lengths @ shares), 1 + settings.negatives, float(kept @ shares), settings, words
    )
