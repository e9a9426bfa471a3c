"""Counts which words occur near each other, and weighs the counts against chance."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.text.corpus import UNKNOWN_LANGUAGE, Corpus, Part, Sentences
from explorer.text.stop_words import FUNCTION_WORDS
from explorer.text.vocabulary import Vocabulary

COUNTING = Message("Turning counts into word vectors")
_COMMONEST = 100  # words, which are taken for the function words of a language that has no list of them


def cooccurrences(corpus: Corpus, window: int, reporter: Reporter) -> Any:
    """Count how often each two words are within `window` of each other in a training sentence, as a sparse table."""
    return _count_pairs(corpus.training.stream(corpus.vocabulary), corpus.vocabulary, [1.0] * window, reporter)


def content_cooccurrences(corpus: Corpus, window: int, reporter: Reporter) -> Any:
    """Count the pairs that are within `window` of each other once the function words are taken out.

    A near pair counts for more. The window runs on from one sentence to the next, but not into another document.
    The held-out sentences are counted too.
    """
    vocabulary = corpus.vocabulary
    stream = _stretches(corpus.whole.select(corpus.parts != Part.UNUSED)).stream(vocabulary)
    is_kept = np.array([*_is_content(corpus), False, True])  # the words, <unk> and </s>
    weights = [1 - gap / window for gap in range(window)]
    return _count_pairs(stream[is_kept[stream]], vocabulary, weights, reporter)


def _is_content(corpus: Corpus) -> Array:
    words = corpus.vocabulary.simplified
    is_content = np.array([word.lower() not in FUNCTION_WORDS and any(map(str.isalnum, word)) for word in words])
    if corpus.language == UNKNOWN_LANGUAGE:
        is_content[:_COMMONEST] = False
    return is_content


def _stretches(sentences: Sentences) -> Sentences:
    """Join each sentence to those that follow on from it."""
    firsts = np.flatnonzero(sentences.reset_state)
    return replace(sentences.select(firsts), lengths=np.add.reduceat(sentences.lengths, firsts))


def _count_pairs(stream: Array, vocabulary: Vocabulary, weights: Sequence[float], reporter: Reporter) -> Any:
    """Add up the pairs that no </s> parts. There is a weight for each distance, from 1."""
    from scipy.sparse import csr_array

    words = len(vocabulary)
    pairs = csr_array((words, words), dtype=np.float32)
    for block in blocks(len(stream), 1 << 20):
        reporter.progress(COUNTING, 0.3 * block.start / len(stream))
        ids = stream[block.start : block.stop + len(weights)]
        sentence = np.cumsum(ids == vocabulary.end_id)
        lefts = []
        rights = []
        for distance in range(1, len(weights) + 1):
            left = ids[:-distance][: block.stop - block.start]
            right = ids[distance:][: block.stop - block.start]
            same_sentence = sentence[: len(left)] == sentence[distance:][: len(left)]
            together = (left < words) & (right < words) & same_sentence
            lefts.append(left[together])
            rights.append(right[together])
        counts = np.repeat(np.array(weights, np.float32), [len(each) for each in lefts])
        places = np.concatenate(lefts), np.concatenate(rights)
        pairs = pairs + csr_array((counts, places), shape=pairs.shape)
    return (pairs + pairs.T).tocsr()


def positive_pmi(pairs: Any, context_counts: Array, shift: float = 0.0) -> Any:
    """Turn rows of co-occurrence counts into max(0, log(P(context | word) / P(context)) - shift), in place."""
    word_counts = np.repeat(pairs.sum(axis=1), np.diff(pairs.indptr))
    chances = (context_counts / max(1, context_counts.sum(dtype=np.float64))).astype(np.float32)
    pairs.data = np.maximum(np.log(pairs.data / word_counts / chances[pairs.indices]) - shift, 0)
    pairs.eliminate_zeros()
    return pairs
