"""Gathers a pretrained model's pieces into the words of the text, so that its scores line up with other runs'."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from explorer.models.capabilities import PieceScore
from explorer.text.tokenizer import UNKNOWN
from explorer.text.vocabulary import Vocabulary


class WordScore(NamedTuple):
    text: str  # as typed
    probability: float
    start: int
    end: int
    unknown: bool  # the model has no piece for some of it


def gather_words(pieces: Sequence[PieceScore], text: str, vocabulary: Vocabulary) -> list[WordScore]:
    """Punctuation stands alone, since the classic models leave it out. Two words that share a piece stay together."""
    words = [word for sentence in vocabulary.pieces(text) for word in sentence]
    inside = {place for word in words for place in range(word.start + 1, word.end)}
    found = []
    first = 0
    for last, piece in enumerate(pieces):
        start = pieces[first].start
        written = text[start : piece.end]
        if last + 1 < len(pieces):
            splits_character = pieces[last + 1].start < piece.end or pieces[last + 1].end == piece.end
            if piece.end in inside or splits_character or not written.strip():
                continue
        probability = math.prod(each.share for each in pieces[first : last + 1])
        unknown = any(each.piece == UNKNOWN for each in pieces[first : last + 1])
        found.append(WordScore(written.strip(), probability, piece.end - len(written.lstrip()), piece.end, unknown))
        first = last + 1
    return found
