"""A pretrained model's own way of cutting text into pieces.

A piece may hold only some of the UTF-8 bytes of a character. Such pieces are shown together, as whole characters.
"""

import codecs
import re
from collections.abc import Iterator, Sequence, Set
from functools import cached_property
from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.models.tokenization import Tokenization
from explorer.sources.prose.wrapping import HAN
from explorer.text import chinese
from explorer.text.tokenizer import UNKNOWN, Piece, Tokenizer

GOES_ON = "##"  # before a piece that continues a word, as BERT writes it
BYTES = "<bytes>"  # the label of a piece that is part of a character, where no text says of which
_ATTACHED = re.compile(r"[.,;:!?)\]’”]|'(s|t|d|m|ll|ve|re)$|[\u3000-\u9fff\uff00-\uffef]")  # they take no space before
_LAST_MARKS = tuple(".!?。！？")
_BROKEN = "\ufffd"  # what decoding makes of part of a character
_ONE_BYTE = re.compile(r"<0x([0-9A-F]{2})>")  # as SentencePiece writes it
_LETTER = re.compile(rf"[^\W_{HAN}]|[\u0300-\u036f]")  # or a digit or an accent, in a script that has spaces
ENGLISH, CHINESE = "English", "Chinese"
_LATIN_WORD = re.compile("[A-Za-z]{2,}")
_ENOUGH_ENGLISH = 10_000  # pieces. The Chinese BERT has about 4,000, and the English one 28,000
_ENOUGH_CHINESE = 2_000  # pieces. The English BERT has about 500, and the Chinese one 14,000


class PieceTokenization(Tokenization):
    """It takes text as it is typed, with its case and its punctuation, and a line is one sequence."""

    def __init__(self, tokenizer: Any, most_pieces: int) -> None:
        self._backend = backend = tokenizer.backend_tokenizer
        count = min(backend.get_vocab_size(), most_pieces)
        super().__init__([backend.id_to_token(number) or "" for number in range(count)])
        # A piece shows whether it begins with a space only after another piece.
        self._anchor = backend.encode("a", add_special_tokens=False).ids[-1:]
        self.texts = self._decoded([[number] for number in range(count)])
        self.begins_word = np.array([text.startswith(" ") for text in self.texts])
        self.is_whole = np.array([_BROKEN not in text for text in self.texts])
        self.is_special = np.isin(np.arange(count), tokenizer.all_special_ids)
        self.labels = [_label(text) if _BROKEN not in text else BYTES for text in self.texts]
        if tokenizer.unk_token_id not in (None, tokenizer.eos_token_id):
            self.labels[tokenizer.unk_token_id] = UNKNOWN
        self.languages = languages_of([self.texts[piece] for piece in np.flatnonzero(~self.is_special).tolist()])
        self._bytes = _bytes_of({piece: self.pieces[piece] for piece in np.flatnonzero(~self.is_whole).tolist()})

    def _decoded(self, sequences: Sequence[Sequence[int]]) -> list[str]:
        """Return the text of each sequence, with the space that it would have before it in the middle of a line."""
        anchored = [[*self._anchor, *ids] for ids in ([], *sequences)]
        anchor, *texts = self._backend.decode_batch(anchored, skip_special_tokens=False)
        return [text[len(anchor) :] for text in texts]

    @cached_property
    def continues_word(self) -> Array:
        """Mark the pieces that would make a longer word of the one before them."""
        return np.array([bool(_LETTER.match(text)) for text in self.texts])

    @cached_property
    def _is_word(self) -> Array:
        return np.asarray(np.array([text.strip().isalnum() for text in self.texts]) & ~self.is_special)

    @cached_property
    def _is_chinese(self) -> Array:
        return np.array([bool(chinese.HAN_RUN.match(text.strip())) for text in self.texts])

    def split(self, text: str) -> list[list[Piece]]:
        indent = len(text) - len(text.lstrip())
        found = self._backend.encode(text.strip().encode(errors="replace").decode(), add_special_tokens=False)
        spans = [(indent + start, indent + end) for start, end in found.offsets]
        return (
            [[Piece(self.pieces[piece], *span) for piece, span in zip(found.ids, spans, strict=True)]] if spans else []
        )

    def encode(self, pieces: Sequence[str]) -> Array:
        return np.array([self._backend.token_to_id(piece) for piece in pieces], np.int32)

    def written(self, pieces: Sequence[str]) -> str:
        return str(self._backend.decode(self.encode(pieces).tolist()))

    def around_blank(self, before: str, after: str) -> tuple[list[Piece], list[Piece]]:
        """Cut both sides of a blank.

        The right is cut as it would be after a word, for which one character stands in.
        """
        left = [piece for pieces in self.split(before) for piece in pieces]
        stand_in = "7" if _LETTER.match(after) and not after[0].isdigit() else "a"  # in "___s", "as" would be one piece
        right = [piece for pieces in self.split(stand_in + after) for piece in pieces]
        return left, [piece for piece in right if piece.start >= 1]

    def words_for_blank(self, after_space: bool) -> Array:
        """Return the pieces that could be the word in a blank: with a space before them only where the text has one."""
        wants_space = after_space & ~self._is_chinese
        return np.flatnonzero(self._is_word & (self.begins_word == wants_space))

    def at_line_start(self, word: int) -> Array:
        """Return the pieces of a word where no space comes before it. In GPT-2, " Tokyo" becomes "Tok" and "yo"."""
        return np.array(self._backend.encode(self.texts[word].strip(), add_special_tokens=False).ids, np.int32)

    def ends_sentence(self, piece_id: int) -> bool:
        return self.texts[piece_id].endswith(_LAST_MARKS)

    def _unfinished_bytes(self, ids: Sequence[int]) -> bytes:
        """Return the bytes of a character that these pieces begin and don't finish."""
        decoder = codecs.getincrementaldecoder("utf-8")(errors="ignore")
        decoder.decode(b"".join(self._bytes.get(piece, b" ") for piece in ids[-3:]))
        return decoder.getstate()[0]

    def ends_character(self, ids: Sequence[int]) -> bool:
        return not self._unfinished_bytes(ids)

    def may_follow(self, ids: Sequence[int]) -> Array:
        unfinished = self._unfinished_bytes(ids)
        allowed = np.full(self.end_id + 1, not unfinished)
        for piece, data in self._bytes.items():
            decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
            allowed[piece] = _BROKEN not in decoder.decode(unfinished + data)
        return allowed

    def _whole_groups(self, ids: Sequence[int]) -> Iterator[tuple[list[int], str]]:
        """Yield the shortest runs of pieces that make whole characters, each with its text."""
        group: list[int] = []
        for piece in ids:
            group.append(piece)
            if self.ends_character(group):
                yield group, self._decoded([group])[0]
                group = []

    def label(self, piece_id: int) -> str:
        return self.labels[piece_id] if piece_id < len(self.labels) else super().label(piece_id)

    def labels_of(self, ids: Array) -> list[str]:
        """Label each piece of a line. Those that share a character are numbered, as in 猫 (1/3)."""
        labels: list[str] = []
        for group, text in self._whole_groups(ids.tolist()):
            label = self.labels[group[0]] if len(group) == 1 else _label(text)
            if not labels:
                label = _as_first(label)
            if len(group) == 1:
                labels.append(label)
            else:
                labels += [f"{label} ({number}/{len(group)})" for number in range(1, len(group) + 1)]
        return labels + [BYTES] * (len(ids) - len(labels))

    def labels_after(self, before: Sequence[int], ids: Sequence[int]) -> list[str]:
        """Label written pieces. Those that share a character get one label, and a lone space joins the next piece."""
        texts: list[str] = []
        for _, text in self._whole_groups(ids):
            if texts and texts[-1] == " ":
                texts[-1] += text
            else:
                texts.append(text)
        labels = list(map(_label, texts))
        if labels and not before:
            labels[0] = _as_first(labels[0])
        return labels

    def word_ends(self, ids: Array, tokenizer: Tokenizer | None) -> Array:
        """Return, for each piece, the place after the last piece of its word.

        `tokenizer` finds the Chinese words. Without it, each Chinese character stands alone.
        """
        groups = list(self._whole_groups(ids.tolist()))
        chinese_runs = "".join(text.strip() or " " for _, text in groups)  # BERT's decoder spaces out the characters
        inside_chinese_word = _inside_chinese_words(chinese_runs, tokenizer) if tokenizer else set()
        ends = [len(ids)]
        place = 0
        character = 0
        previous = ""
        for group, text in groups:
            joins_letters = _LETTER.match(previous[-1:]) and _LETTER.match(text)
            is_marked = self.pieces[group[0]] == GOES_ON + text  # as BERT marks the 5 of £5
            if not (joins_letters or is_marked or previous == " " or character in inside_chinese_word):
                ends.append(place)
            place += len(group)
            character += len(text.strip() or " ")
            previous = text
        ends.sort()
        return np.array(ends)[np.searchsorted(ends, np.arange(len(ids)), "right")]


def _inside_chinese_words(text: str, tokenizer: Tokenizer) -> set[int]:
    """Return the places of the characters that continue a Chinese word."""
    places: set[int] = set()
    for run in chinese.HAN_RUN.finditer(text):
        marked = chinese.mark_words(run[0], tokenizer.dictionary, tokenizer.discovered, tokenizer.kept_whole, True)
        start = run.start()
        for word in marked.split(chinese.CUT):
            places.update(range(start + 1, start + len(word)))
            start += len(word)
    return places


def _bytes_of(pieces: dict[int, str]) -> dict[int, bytes]:
    """Return the bytes that these pieces stand for.

    A byte-level tokeniser writes each byte as a printable character.
    """
    from transformers.convert_slow_tokenizer import bytes_to_unicode

    byte_of = {character: byte for byte, character in bytes_to_unicode().items()}
    found = {}
    for number, piece in pieces.items():
        if one_byte := _ONE_BYTE.fullmatch(piece):
            found[number] = bytes.fromhex(one_byte[1])
        elif set(piece) <= byte_of.keys():
            found[number] = bytes(byte_of[character] for character in piece)
        else:
            found[number] = piece.encode()
    return found


def check_length(ids: Array, most: int) -> None:
    if len(ids) > most:
        raise LexiscopeError("This model reads at most {most} pieces at a time. Shorten the line.", most=most)


def _label(text: str) -> str:
    if not text.strip():
        return text.replace("\n", "↵").replace("\t", "⇥").replace(" ", "␣") or "∅"
    return text.strip() if text[0] == " " or _ATTACHED.match(text) else GOES_ON + text


def _as_first(label: str) -> str:
    """Label the first piece of a line, which has no space before it and yet continues nothing."""
    return label.removeprefix(GOES_ON) or label


def continued(text: str, labels: Sequence[str]) -> str:
    """Return the text with these pieces after it."""
    for label in labels:
        goes_on = label.startswith(GOES_ON) and label != GOES_ON
        space = "" if goes_on or _ATTACHED.match(label) else " "
        text += space + _as_first(label)
    return text.strip()


def languages_of(pieces: Sequence[str]) -> frozenset[str]:
    """Find the languages for which there are many pieces, in number or in comparison with the other language.

    A tokeniser learns its pieces from the model's training text. One that saw little of a language has few pieces for
    it, and spells that language in bytes, in letters or as unknown.
    """
    latin = sum(1 for piece in pieces if _LATIN_WORD.search(piece))
    han = sum(1 for piece in pieces if chinese.HAN_RUN.search(piece))
    has_enough = {ENGLISH: latin >= min(_ENOUGH_ENGLISH, han / 2), CHINESE: han >= min(_ENOUGH_CHINESE, latin / 2)}
    return frozenset(language for language in has_enough if has_enough[language])


def language_note(name: str, languages: Set[str], text: str) -> Message | None:
    """Warn if most of the text is in a language that the model wasn't made for."""
    english_words = len(_LATIN_WORD.findall(text))
    chinese_characters = sum(map(len, chinese.HAN_RUN.findall(text)))
    if CHINESE not in languages and chinese_characters > english_words:
        return Message(
            "{name} wasn't made for Chinese, so its answers on this text mean little. Add the pretrained model "
            "bert-chinese, or minilm for word vectors.",
            name=name,
        )
    if ENGLISH not in languages and english_words > chinese_characters:
        return Message(
            "{name} was made for Chinese, so its answers on this text mean little. For English, add the pretrained "
            "model gpt2 or bert.",
            name=name,
        )
    return None
