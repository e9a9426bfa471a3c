"""How well each word marks this text out, for choosing which words to show first.

A word that any text would have is spread evenly through this one. A word of its subject comes in bursts (Church and
Gale 1995). With the text cut into stretches, burstiness is the Kullback-Leibler divergence of a word's spread over
them from an even spread, less what chance alone would give a word of its count.

    salience = count^0.7 x (0.1 + burstiness), and more for a name
"""

import numpy as np

from explorer.base.arrays import Array
from explorer.text import chinese
from explorer.text.corpus import Corpus
from explorer.text.names import name_rows
from explorer.text.stop_words import PLAIN

_STRETCHES, _LONGEST_STRETCH = 100, 10_000  # tokens that are counted of each
_MOST_WORDS = 10_000  # rarer words have none
_BASE = 0.1  # so that a word that is on every page still counts
_CEILING = 0.4  # past this burstiness, a word belongs to one episode rather than to the text
_NAME_WEIGHT = 1.5
_SLIGHT = 0.02  # the weight of a function word, a number, a possessive or a single Chinese character


def salience_of(corpus: Corpus) -> Array:
    """Give each word of the vocabulary a value from 0 to 1."""
    vocabulary = corpus.vocabulary
    words = min(len(vocabulary), _MOST_WORDS)
    burstiness = _BASE + np.clip(_burstiness(corpus, words), 0, _CEILING)
    named = [row for row in name_rows(corpus) if row < words]
    burstiness[named] = _NAME_WEIGHT * (_BASE + _CEILING)  # the hero is on every page
    slight = np.array([says_little(word) for word in vocabulary.simplified[:words]])
    salience = np.zeros(len(vocabulary), np.float32)
    salience[:words] = vocabulary.counts[:words] ** 0.7 * burstiness * np.where(slight, _SLIGHT, 1)
    return np.asarray(salience / salience.max())


def _burstiness(corpus: Corpus, words: int) -> Array:
    size = max(1, corpus.tokens // _STRETCHES)
    stretches = corpus.ids[: corpus.tokens // size * size].reshape(-1, size)[:, :_LONGEST_STRETCH]
    shuffled = stretches.ravel().reshape(-1, len(stretches)).T  # in turn, so only chance bursts are left
    return np.asarray(_divergence(stretches, words) - _divergence(shuffled, words))


def _divergence(stretches: Array, words: int) -> Array:
    counts = np.array([np.bincount(np.minimum(ids, words), minlength=words + 1)[:words] for ids in stretches], "f4")
    shares = counts / np.maximum(counts.sum(0), 1)
    return np.asarray((shares * np.log(np.maximum(shares * len(stretches), 1e-12))).sum(0))


def says_little(word: str) -> bool:
    """Tell whether a word is a function word, a number or too short to name anything."""
    shortest = 2 if chinese.HAN_RUN.match(word) else 3
    is_word = word.replace("_", "").replace("-", "").isalpha()
    return len(word) < shortest or not is_word or word.lower() in PLAIN
