"""A tokenised text with its vocabulary and its split into training, validation and test text."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from explorer.base.arrays import Array, offsets, spread
from explorer.base.messages import Message, translatable
from explorer.sources.documents import Documents
from explorer.sources.items.ratings import is_liking
from explorer.sources.prose.chapters import CHAPTER, HEADING
from explorer.sources.prose.wrapping import BROKEN
from explorer.sources.saved_text import SavedText
from explorer.sources.settings import ITEMS, TABLE
from explorer.text.chinese import is_chinese
from explorer.text.settings import TextSettings
from explorer.text.stop_words import COMMON
from explorer.text.vocabulary import Vocabulary

UNKNOWN_LANGUAGE = translatable("language unknown")
_KANA_OR_HANGUL = re.compile("[\u3041-\u30fa\uac00-\ud7a3]")


class Part(IntEnum):
    TRAINING = 0
    VALIDATION = 1
    TEST = 2
    UNUSED = 3  # a near-copy of held-out text, or left out by a study that trains on a part of the text


@dataclass(frozen=True, eq=False)
class Sentences:
    """Some sentences of a token array, which they share rather than copy."""

    ids: Array
    starts: Array
    lengths: Array
    reset_state: Array  # True where a sentence doesn't follow on from the one before it

    @classmethod
    def single(cls, ids: Array) -> "Sentences":
        return cls(ids, np.zeros(1, np.int64), np.array([len(ids)]), np.ones(1, bool))

    @classmethod
    def between(cls, ids: Array, bounds: Array, document_offsets: Array) -> "Sentences":
        """Take every sentence of a token array. Each document starts afresh."""
        reset_state = np.zeros(len(bounds), bool)
        reset_state[document_offsets] = True
        return cls(ids, bounds[:-1], np.diff(bounds), reset_state[:-1])

    @classmethod
    def apart(cls, sentences: Sequence[Array]) -> "Sentences":
        """Join sentences of which none follows on from another."""
        lengths = np.array([len(ids) for ids in sentences], np.int64)
        ids = np.concatenate([np.empty(0, np.int32), *sentences])
        return cls(ids, offsets(lengths)[:-1], lengths, np.ones(len(lengths), bool))

    def __len__(self) -> int:
        return len(self.starts)

    @property
    def tokens(self) -> int:
        return int(self.lengths.sum())

    def select(self, chosen: Array | slice) -> "Sentences":
        numbers = np.arange(len(self))[chosen]
        reset_state = self.reset_state[numbers] | (np.diff(numbers, prepend=-2) != 1)
        return Sentences(self.ids, self.starts[numbers], self.lengths[numbers], reset_state)

    def packed(self) -> "Sentences":
        """Copy the sentences into a new array, with nothing between them."""
        ids = self.ids[spread(self.starts, self.lengths)]
        return Sentences(ids, offsets(self.lengths)[:-1], self.lengths, self.reset_state)

    def sample(self, tokens: int) -> "Sentences":
        """Take about `tokens` tokens, in up to 20 evenly spaced stretches that are always the same."""
        total = self.tokens
        if total <= tokens:
            return self
        chosen = self.select(offsets(self.lengths)[:-1] % (total / 20) < tokens / 20)
        return Sentences(self.ids, chosen.starts, np.minimum(chosen.lengths, tokens), chosen.reset_state)

    def stream(self, vocabulary: Vocabulary, with_start: bool = False) -> Array:
        """Put the model's ids into one array, with </s> after each sentence, and optionally <s> before it."""
        bounds = offsets(self.lengths + 1 + with_start)
        stream = np.full(bounds[-1], vocabulary.end_id, np.int32)
        if with_start:
            stream[bounds[:-1]] = vocabulary.start_id
        cuts = np.searchsorted(bounds[:-1], np.arange(1 << 20, bounds[-1], 1 << 20))
        for block in np.split(np.arange(len(self)), cuts):  # in blocks, to keep the index arrays small
            ids = self.ids[spread(self.starts[block], self.lengths[block])]
            places = spread(bounds[block] + with_start, self.lengths[block])
            stream[places] = np.minimum(ids, vocabulary.unknown_id)
        return stream


@dataclass(frozen=True, eq=False, repr=False)
class Corpus:
    name: str
    settings: TextSettings  # as they were applied: nothing is left automatic
    vocabulary: Vocabulary
    ids: Array  # int32, a token each; indices into vocabulary.types
    sentence_offsets: Array  # into ids
    parts: Array  # uint8, a Part for each sentence
    documents: Documents
    document_offsets: Array  # into the sentences
    text: Array  # the original, as UTF-8 bytes
    text_offsets: Array  # of each sentence in the text
    warnings: tuple[Message, ...]
    inputs: frozenset[str] = frozenset()  # the marks of the files that it was read from
    arguments: tuple[str, ...] = ()  # with which a command reads it again, if they are known
    repeated: float | None = None  # the share of its tokens that repeat earlier text, where that was measured
    document_bytes: Array | None = None  # where each document begins in the text. Format versions 1 to 3 lack it
    ratings: Array | None = None  # float32, for each entry of a log with ratings. NaN where there is none

    def __post_init__(self) -> None:
        self.vocabulary.text = self.text
        self.vocabulary.ids = self.ids

    @classmethod
    def without_text(cls, name: str, vocabulary: Vocabulary) -> "Corpus":
        """Make the corpus of an imported model, which brings its words but not the text that it learned from."""
        settings = TextSettings(tokenizer=vocabulary.tokenizer.kind, min_count=1, holdout=0)
        start = np.zeros(1, np.int64)
        nothing = np.empty(0, np.uint8)
        no_ids = np.empty(0, np.int32)
        no_documents = Documents.of([])
        return cls(name, settings, vocabulary, no_ids, start, nothing, no_documents, start, nothing, start, ())

    def __repr__(self) -> str:
        return f"<Corpus {self.name!r}: {self.tokens:,} tokens, {len(self.vocabulary):,} words>"

    @property
    def tokens(self) -> int:
        return len(self.ids)

    @property
    def sentences(self) -> int:
        return len(self.parts)

    @property
    def has_items(self) -> bool:
        return self.vocabulary.tokenizer.kind == "items"

    @property
    def is_of_points(self) -> bool:
        """Imported points have neither a text nor words. Their corpus holds only a name and their files' marks."""
        return not self.vocabulary.words and not self.tokens

    @property
    def language(self) -> str:
        """Guess the language from the most frequent words."""
        frequent = self.vocabulary.words[:200]
        if self.has_items:
            return translatable("items")
        sample = " ".join(frequent)
        if is_chinese(sample) and not _KANA_OR_HANGUL.search(" ".join(frequent[:20])):
            return translatable("Chinese, already split" if self.vocabulary.tokenizer.presplit else "Chinese")
        common = sum(word.lower() in COMMON for word in frequent[:20] if len(word) > 1)
        return translatable("English") if common >= min(4, 1 + len(frequent) // 10) else UNKNOWN_LANGUAGE

    @property
    def unordered(self) -> bool:
        return self.has_items and self.settings.item_order == "ignored"

    @cached_property
    def liked_ids(self) -> Array:
        """Give the ids with <unk> in place of each item that its user rated low, so that it is passed over."""
        if self.ratings is None:
            return self.ids
        return np.where(is_liking(self.ratings), self.ids, self.vocabulary.unknown_id).astype(np.int32)

    @cached_property
    def liked_counts(self) -> Array:
        """Count each item in the training baskets, without its low ratings."""
        if self.ratings is None:
            return self.vocabulary.counts
        ids = self.liked_ids[spread(self.training.starts, self.training.lengths)]
        return np.bincount(ids, minlength=len(self.vocabulary))[: len(self.vocabulary)]

    @cached_property
    def fingerprint(self) -> str:
        """Hash the text, tokens, vocabulary and split. Runs on corpora with one fingerprint can be compared."""
        digest = hashlib.sha256(f"{len(self.vocabulary)}\n".encode())
        digest.update("\n".join(self.vocabulary.types).encode())
        for array in (self.ids, self.sentence_offsets, self.parts, self.document_offsets, self.text):
            digest.update(np.ascontiguousarray(array).data)
        if self.ratings is not None:
            digest.update(np.ascontiguousarray(self.ratings).data)
        if self.is_of_points:
            digest.update(self.name.encode(errors="replace"))
        if self.settings.layout in (TABLE, *ITEMS):  # the same rows can come with other columns or titles
            catalogue = [list(entries) for entries in self.vocabulary.catalogue]
            digest.update(f"{catalogue!r} {self.unordered}".encode(errors="replace"))
            for piece in self.documents.content():
                digest.update(piece)
        if self.settings.column_types or self.settings.decimal_mark != "auto":
            digest.update(f"{self.settings.column_types} {self.settings.decimal_mark}".encode(errors="replace"))
        return digest.hexdigest()[:24]

    @cached_property
    def text_hash(self) -> str:
        """Give the SHA-256 of the text as it was read, however it is split."""
        return hashlib.sha256(np.ascontiguousarray(self.text).data).hexdigest()

    @cached_property
    def document_starts(self) -> Array:
        """Give the first token of each document, and the end of the last."""
        return np.asarray(self.sentence_offsets[self.document_offsets])

    @cached_property
    def document_text_offsets(self) -> Array:
        """Give the first byte of each document, which may come before its first word, and the end of the last."""
        return self.text_offsets[self.document_offsets] if self.document_bytes is None else self.document_bytes

    @property
    def saved_text(self) -> SavedText:
        """The text as a source of documents, to be split again."""
        return SavedText(self.name, self.documents, self.document_text_offsets, self.text, self.text_offsets)

    def sentences_at(self, places: Array) -> Array:
        """Find the sentence of each of these tokens."""
        return np.searchsorted(self.sentence_offsets, places, "right") - 1

    def documents_at(self, places: Array) -> Array:
        return np.searchsorted(self.document_starts, places, "right") - 1

    @cached_property
    def whole(self) -> Sentences:
        return Sentences.between(self.ids, self.sentence_offsets, self.document_offsets)

    @cached_property
    def training(self) -> Sentences:
        return self.whole.select(self.parts == Part.TRAINING)

    @cached_property
    def validation(self) -> Sentences:
        return self.whole.select(self.parts == Part.VALIDATION)

    @cached_property
    def test(self) -> Sentences:
        return self.whole.select(self.parts == Part.TEST)

    def sentence(self, number: int, limit: int | None = None, titled: bool = False) -> list[str]:
        """Return a sentence's tokens, or the first `limit` of them. With `titled`, items go by their titles."""
        ids = self.ids[self.sentence_offsets[number] : self.sentence_offsets[number + 1]]
        types = (self.vocabulary.titled if titled else self.vocabulary).types
        return [types[token] for token in ids[:limit].tolist()]

    def original(self, number: int, limit: int | None = None) -> str:
        """Return a sentence as it was written, or its first `limit` bytes."""
        start, end = self.text_offsets[number : number + 2]
        return self.written(start, end if limit is None else min(end, start + limit))

    def written(self, start: int, end: int) -> str:
        """Return the text between two of its bytes."""
        return self.text[start:end].tobytes().decode(errors="ignore").replace(BROKEN, "").strip()

    def title_of(self, document: int) -> str:
        """Name a document. A chapter goes by its heading, and by its file too if there are several."""
        names = self.documents.names
        columns = self.documents.columns
        name = names.cell(document)
        if not all(column in columns.names and columns[column].cell(document) for column in (CHAPTER, HEADING)):
            return name
        heading = columns[HEADING].cell(document)
        return heading if names.cell(0) == names.cell(-1) else f"{name}, {heading}"

    def __iter__(self) -> Iterator[list[str]]:
        return map(self.sentence, range(self.sentences))
