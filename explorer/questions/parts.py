"""Parts of a corpus to train on: a share of it, or the documents of a group. They keep its rows of words."""

from dataclasses import replace

import numpy as np

from explorer.base.arrays import Array, blocks, spread
from explorer.text.corpus import Corpus, Part
from explorer.text.vocabulary import Vocabulary

STRETCH = 20  # sentences that are taken or left together


def share_of(corpus: Corpus, share: float) -> Corpus:
    """Keep a share of the training text, in stretches from all over it. A larger share holds every smaller one."""
    if share == 1:
        return corpus
    training = np.flatnonzero(corpus.parts == Part.TRAINING)
    stretches = np.arange(len(training)) // int(np.clip(len(training) // 2000, 1, STRETCH))
    order = np.argsort(np.random.default_rng(0).permutation(stretches[-1] + 1)[stretches], kind="stable")
    kept = 1 + np.searchsorted(np.cumsum(corpus.training.lengths[order]), share * corpus.training.tokens)
    parts = corpus.parts.copy()
    parts[training[order[kept:]]] = Part.UNUSED
    return replace(corpus, parts=parts)


def counts_in(corpus: Corpus, sentences: Array) -> Array:
    """Count each word type in the sentences that the mask selects."""
    text = corpus.whole.select(sentences)
    counts = np.zeros(len(corpus.vocabulary.types), np.int64)
    for block in blocks(len(text), 20_000):
        counts += np.bincount(text.ids[spread(text.starts[block], text.lengths[block])], minlength=len(counts))
    return counts


def part_of(corpus: Corpus, sentences: Array) -> Corpus:
    """Keep the selected sentences, with their counts for subsampling and negatives. An absent word counts as 1."""
    whole = corpus.vocabulary
    counts = np.maximum(counts_in(corpus, sentences), 1)
    vocabulary = Vocabulary(whole.types, counts, len(whole), whole.tokenizer, whole.catalogue)
    return replace(
        corpus, vocabulary=vocabulary, parts=np.where(sentences, Part.TRAINING, Part.UNUSED).astype(np.uint8)
    )
