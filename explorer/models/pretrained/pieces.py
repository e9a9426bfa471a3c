"""A pretrained model's own way of cutting text into pieces."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.models.tokenization import Tokenization
from explorer.text.tokenizer import Piece

GOES_ON = "##"  # before a piece that continues a word, as BERT writes it
_ATTACHED = re.compile(r"[.,;:!?)\]’”]|'(s|t|d|m|ll|ve|re)$|[\u3000-\u9fff\uff00-\uffef]")  # they take no space before
_LAST_MARKS = tuple(".!?。！？")


class PieceTokenization(Tokenization):
    """Text is taken as it is typed, with its case and its punctuation, and a line is one sequence."""

    def __init__(self, tokenizer: Any) -> None:
        self._backend = backend = tokenizer.backend_tokenizer
        count = backend.get_vocab_size()
        super().__init__([backend.id_to_token(number) or "" for number in range(count)])
        # A piece shows whether it begins with a space only after another piece.
        anchor = backend.encode("a", add_special_tokens=False).ids[-1:]
        texts = backend.decode_batch([[*anchor, number] for number in range(count)], skip_special_tokens=False)
        self.texts: list[str] = [text[len(backend.decode(anchor, skip_special_tokens=False)) :] for text in texts]
        self.begins_word = np.array([text.startswith(" ") for text in self.texts])
        self.labels = [_label(text) for text in self.texts]

    def split(self, text: str) -> list[list[Piece]]:
        indent = len(text) - len(text.lstrip())
        found = self._backend.encode(text.strip().encode(errors="replace").decode(), add_special_tokens=False)
        spans = [(indent + start, indent + end) for start, end in found.offsets]
        return [[Piece(self.pieces[own], *span) for own, span in zip(found.ids, spans, strict=True)]] if spans else []

    def encode(self, pieces: Sequence[str]) -> Array:
        return np.array([self._backend.token_to_id(piece) for piece in pieces], np.int32)

    def label(self, piece_id: int) -> str:
        return self.labels[piece_id] if piece_id < len(self.labels) else super().label(piece_id)

    def labels_of(self, ids: Array) -> list[str]:
        """The first piece of a line has no space before it, and yet continues nothing."""
        first, *others = super().labels_of(ids)
        return [first.removeprefix(GOES_ON) or first, *others]

    def written(self, pieces: Sequence[str]) -> str:
        return str(self._backend.decode(self.encode(pieces).tolist()))

    def around_blank(self, before: str, after: str) -> tuple[list[Piece], list[Piece]]:
        left, right = ([piece for pieces in self.split(side) for piece in pieces] for side in (before, "a" + after))
        return left, [piece for piece in right if piece.start >= 1]

    def ends_sentence(self, piece_id: int) -> bool:
        return self.texts[piece_id].endswith(_LAST_MARKS)


def _label(text: str) -> str:
    if not text.strip():
        return text.replace("\n", "↵").replace("\t", "⇥").replace(" ", "␣") or "∅"
    return text.strip() if text[0] == " " or _ATTACHED.match(text) else GOES_ON + text


def continued(text: str, labels: Sequence[str]) -> str:
    """The text with these pieces after it."""
    for label in labels:
        goes_on = label.startswith(GOES_ON) and label != GOES_ON
        text += label.removeprefix(GOES_ON) if goes_on else label if _ATTACHED.match(label) else f" {label}"
    return text.strip()
