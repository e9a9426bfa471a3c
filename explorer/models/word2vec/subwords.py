"""Subwords (Bojanowski et al. 2017): a word's input vector is the mean of its own row and those of its n-grams.

The character n-grams of "where", with its ends marked, are <wh, whe, her, ere, re>, <whe and so on, up to six long.
Words that are spelled alike share rows, and a word that was never seen still has some. An n-gram is known by its hash.
"""

import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array, offsets
from explorer.text.chinese import HAN_RUN

_BUCKETS = 2_000_000  # hashes, as in fastText. Only those that the vocabulary uses get a row
_LONGEST_WORD = 50  # characters, past which a token has no more n-grams


def ngram_hashes(word: str) -> list[int]:
    """Hash a word's n-grams: 3 to 6 long, or 1 to 3 in Chinese, where a character means something by itself."""
    marked = f"<{word[:_LONGEST_WORD]}>"
    if marked.isascii():  # a character is a byte, which spares encoding each n-gram
        encoded = marked.encode()
        return [zlib.crc32(encoded[place]) % _BUCKETS for place in _places(len(marked), range(3, 7))]
    lengths = range(1, 4) if HAN_RUN.search(word) else range(3, 7)
    ngrams = (marked[place] for place in _places(len(marked), lengths))
    return [zlib.crc32(each.encode(errors="replace")) % _BUCKETS for each in ngrams if each not in ("<", ">")]


@cache
def _places(characters: int, lengths: range) -> list[slice]:
    return [slice(start, start + n) for n in lengths for start in range(characters - n + 1)]


class NgramIndex(NamedTuple):
    hashes: Array  # ascending. An n-gram's row is its place here
    first: Array  # for each word, where its n-grams begin in `rows`
    rows: Array


@lru_cache(1)  # for the several trainings of a run
def index_ngrams(words: Sequence[str]) -> NgramIndex:
    by_word = [ngram_hashes(word) for word in words]
    hashes, rows = np.unique(np.fromiter(chain.from_iterable(by_word), np.int32), return_inverse=True)
    return NgramIndex(hashes, offsets(np.array([len(of_word) for of_word in by_word])), rows.astype(np.int32))


class Ngrams(NamedTuple):
    """What training has learned about spelling."""

    hashes: Array
    vectors: Array

    def vector_of(self, word: str) -> Array | None:
        """Average the n-grams of a word that has no row, or return None if none of them has been seen."""
        wanted = np.array(ngram_hashes(word), np.int32)
        rows = np.searchsorted(self.hashes, wanted).clip(max=len(self.hashes) - 1)
        rows = rows[self.hashes[rows] == wanted]
        return np.asarray(self.vectors[rows].mean(0, dtype=np.float32)) if len(rows) else None
