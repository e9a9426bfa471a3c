"""Which words of a text may leave the machine, and the list that tells the user what does.

A rare word can point to one passage or one person, and the vectors of rare words that stood together lie together.
So a shared copy, a web page and slides hold only the words that the text uses often, and in several ways.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.base.messages import tr
from explorer.text.corpus import Corpus

FEWEST_USES = 5
_WINDOW = 4  # tokens on each side of a word, which stand for its passage
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)  # odd, so that a product loses no bits
_BLOCK = 1 << 18  # tokens


@dataclass(frozen=True)
class Disclosure:
    """What a file that is made for others will hold, and what it won't. It is shown before the file is written."""

    goes: tuple[str, ...]
    stays: tuple[str, ...]

    def text(self) -> str:
        goes = [tr("What goes into the file:"), *(f"• {line}" for line in self.goes)]
        stays = [tr("What stays behind:"), *(f"• {line}" for line in self.stays)]
        return "\n".join([*goes, "", *stays] if self.stays else goes)


def fewest_uses(corpus: Corpus) -> int:
    return max(FEWEST_USES, corpus.vocabulary.count_floor)


def shareable_rows(corpus: Corpus) -> Array:
    """Mark the words that occur often enough, and in at least three different passages.

    The second rule keeps back a name in a signature or a notice, however often that is repeated. Imported vectors
    come without counts, and all their words are marked.
    """
    vocabulary = corpus.vocabulary
    if not vocabulary.counted:
        return np.ones(len(vocabulary), bool)
    is_frequent: Array = vocabulary.counts >= fewest_uses(corpus)
    if not corpus.tokens:
        return is_frequent
    return np.asarray(is_frequent & _has_three_passages(corpus)[: len(vocabulary)])


def _has_three_passages(corpus: Corpus) -> Array:
    """A type has three different passages if the hash of one lies strictly between its lowest and its highest."""
    types = len(corpus.vocabulary.types)
    lowest = np.full(types, np.iinfo(np.uint64).max, np.uint64)
    highest = np.zeros(types, np.uint64)
    for ids, hashes in _passage_hashes(corpus):
        np.minimum.at(lowest, ids, hashes)
        np.maximum.at(highest, ids, hashes)
    has_third = np.zeros(types, bool)
    for ids, hashes in _passage_hashes(corpus):
        has_third[ids[(lowest[ids] < hashes) & (hashes < highest[ids])]] = True
    return has_third


def _passage_hashes(corpus: Corpus) -> Iterator[tuple[Array, Array]]:
    """Yield blocks of tokens, with a hash of the words around each token within its sentence."""
    for block in blocks(corpus.tokens, _BLOCK):
        places = np.arange(*block.indices(corpus.tokens))
        sentences = corpus.sentences_at(places)
        first = corpus.sentence_offsets[sentences]
        last = corpus.sentence_offsets[sentences + 1] - 1
        hashes = np.zeros(len(places), np.uint64)
        for offset in range(-_WINDOW, _WINDOW + 1):
            neighbours = corpus.ids[np.clip(places + offset, first, last)]
            hashes = hashes * _MULTIPLIER + neighbours.astype(np.uint64)
        yield corpus.ids[block], hashes
