"""Which words of a text may leave the machine, how the others are masked, and the list that tells the user so.

A rare word can point to one passage or one person, and the vectors of rare words that stood together lie together.
So a shared copy, a web page and slides hold only the words that the text uses often, and in several ways.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.base.messages import tr
from explorer.sources.documents import Documents
from explorer.sources.files import SAMPLE_PREFIX, Document
from explorer.text.corpus import Corpus
from explorer.text.vocabulary import Catalogue, Vocabulary

FEWEST_USES = 5
_WINDOW = 4  # tokens on each side of a word, which stand for its passage
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)  # odd, so that a product loses no bits
_BLOCK = 1 << 18  # tokens

HIDDEN = "•••"  # in running text, in the place of a rare word
_QUOTED = re.compile("(?<=“)[^“”]+(?=”)")
_BETWEEN_ENTRIES = re.compile(r"[,，、;；:：·\n]|\s[-+]\s")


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


def reads_samples(arguments: Sequence[str]) -> bool:
    """Tell from the arguments that read a text whether it is made of the built-in samples alone, which are public."""
    names = list(takewhile(lambda argument: not argument.startswith("-"), arguments))
    adds_files = any(argument.startswith(("--test", "--valid")) for argument in arguments)
    return bool(names) and all(name.startswith(SAMPLE_PREFIX) for name in names) and not adds_files


class RareWords:
    """The words of one corpus that stay behind."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self._vocabulary = vocabulary = corpus.vocabulary
        self.is_rare = np.ones(len(vocabulary.types), bool)  # of each type
        self.is_rare[: len(vocabulary)] = ~shareable_rows(corpus)
        self.is_rare[len(vocabulary) : len(vocabulary) + 1] = False  # <unk>

    def _types_named(self, entry: str) -> list[int]:
        entry = entry.strip()
        if not entry:
            return []
        if rows := self._vocabulary.rows_named(entry):
            return rows
        index = self._vocabulary.type_index
        tokens = [entry] if self.corpus.has_items else self._vocabulary.split(entry)
        return [index[token] for token in tokens if token in index]

    def types_in(self, text: str) -> set[int]:
        """Find the rare words of a sentence, a sum, or a list of words or titles."""
        entries = text, *_BETWEEN_ENTRIES.split(text)
        return {number for entry in entries for number in self._types_named(entry) if self.is_rare[number]}

    def reveal(self, types: Iterable[int]) -> None:
        self.is_rare[list(types)] = False

    def masked_name(self, name: str) -> str:
        """Mask the name of a list or a map, which may have been made from its words."""
        parts = re.split(r"(\s*[,，、·]\s*)" if self.corpus.has_items else r"([\s,，、·]+)", name)
        return "".join(HIDDEN if self.types_in(part) else part for part in parts)

    def masked_quotes(self, text: str) -> str:
        """Mask each rare word that a caption quotes."""

        def masked(found: re.Match[str]) -> str:
            is_rare = self.is_rare[self._vocabulary.rows_named(found[0])].any()
            return HIDDEN if is_rare else found[0]

        return _QUOTED.sub(masked, text)

    def spelling(self, word: str) -> str:
        """Give a known word as the masked corpus spells it."""
        row = self._vocabulary.row_of(word)
        return _mask(row) if row is not None and self.is_rare[row] else word

    def masked_corpus(self, name: str) -> Corpus:
        """Make the corpus with its rare words respelled, and without columns or paths. No number changes."""
        whole = self._vocabulary
        is_rare = self.is_rare.tolist()
        types = [_mask(number) if is_rare[number] else word for number, word in enumerate(whole.types)]
        titles, categories, _ = (
            ["" if is_rare[row] else entry for row, entry in enumerate(entries)] for entries in whole.catalogue
        )
        vocabulary = Vocabulary(types, whole.type_counts, len(whole), whole.tokenizer, Catalogue(titles, categories))
        if whole.salience is not None:  # which gives a mask no label on the map before any word has one
            vocabulary.salience = np.where(self.is_rare[: len(whole)], np.float32(0), whole.salience)
        return replace(
            self.corpus,
            name=name,
            vocabulary=vocabulary,
            documents=Documents.of([Document(name)] * len(self.corpus.documents)),
            warnings=(),
            arguments=(),
        )


def _mask(number: int) -> str:
    """Spell a mask with its word's number, since a vocabulary's words must differ."""
    return f"<rare:{number}>"
