"""How a model turns text into the pieces that it knows. The classic models use their corpus's words."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from explorer.base.arrays import Array
from explorer.text.corpus import Sentences
from explorer.text.tokenizer import END, START, UNKNOWN, Piece
from explorer.text.vocabulary import Vocabulary

_STAND_IN = "ʬ"  # a letter in no phrase, for a blank while its line is split into sentences


class Tokenization(ABC):
    """The known pieces have the first ids. After them come <unk>, </s> and <s>."""

    whole_words = False  # its pieces and ids are the corpus's own

    def __init__(self, pieces: Sequence[str]) -> None:
        self.pieces = pieces
        self.unknown_id = len(pieces)
        self.end_id = len(pieces) + 1

    @abstractmethod
    def split(self, text: str) -> list[list[Piece]]:
        """Return the pieces of each sentence."""

    def split_at_spaces(self, text: str) -> list[list[Piece]]:
        """Split Chinese that has spaces between its words. A model with pieces of its own makes them as usual."""
        return self.split(text)

    @abstractmethod
    def encode(self, pieces: Sequence[str]) -> Array:
        """Return the pieces' ids, as int32."""

    @abstractmethod
    def written(self, pieces: Sequence[str]) -> str:
        """Join the pieces into running text."""

    def around_blank(self, before: str, after: str) -> tuple[list[Piece], list[Piece]]:
        """Return the pieces on each side of a blank, within its sentence."""
        left = [piece for piece in self.split(f"{before} {_STAND_IN}")[-1] if piece.end <= len(before) + 1]
        return left, [piece for piece in self.split(f"{_STAND_IN} {after}")[0] if piece.start >= len(_STAND_IN)]

    def ends_sentence(self, piece_id: int) -> bool:
        """Tell whether writing should stop after this piece, as after a full stop."""
        return False

    def label(self, piece_id: int) -> str:
        if piece_id < len(self.pieces):
            return self.pieces[piece_id]
        return (UNKNOWN, END, START)[piece_id - len(self.pieces)]

    def labels_of(self, ids: Array) -> list[str]:
        return [self.label(piece) for piece in ids.tolist()]

    def labels_after(self, before: Sequence[int], ids: Sequence[int]) -> list[str]:
        """Return the labels of pieces that a model has written after those `before`."""
        return [self.label(piece) for piece in ids]

    def ends_character(self, ids: Sequence[int]) -> bool:
        """Tell whether the last of these pieces completes a character. A piece may hold only some of its bytes."""
        return True

    def may_follow(self, ids: Sequence[int]) -> Array:
        """Mark which of the pieces, <unk> and </s> can be written after these.

        Part of a character allows only its rest.
        """
        return np.ones(self.end_id + 1, bool)

    def encode_words(self, text: Sentences, vocabulary: Vocabulary) -> Sentences:
        """Encode some sentences of a corpus in this tokenization's ids."""
        encoded = []
        for start, length in zip(text.starts, text.lengths, strict=True):
            words = [vocabulary.types[word] for word in text.ids[start : start + length]]
            sentences = self.split(vocabulary.tokenizer.written(words))
            encoded.append(self.encode([piece.text for pieces in sentences for piece in pieces]))
        return replace(Sentences.apart(encoded), reset_state=text.reset_state)


class WordTokenization(Tokenization):
    whole_words = True

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary.words)
        self._vocabulary = vocabulary

    def split(self, text: str) -> list[list[Piece]]:
        return self._vocabulary.pieces(text)

    def split_at_spaces(self, text: str) -> list[list[Piece]]:
        tokenizer = replace(self._vocabulary.tokenizer, presplit=True)
        return [tokenizer.joined(pieces) for pieces in tokenizer.pieces(text)]

    def encode(self, pieces: Sequence[str]) -> Array:
        return self._vocabulary.encode(pieces)

    def written(self, pieces: Sequence[str]) -> str:
        return self._vocabulary.tokenizer.written(list(pieces))

    def encode_words(self, text: Sentences, vocabulary: Vocabulary) -> Sentences:
        return text
