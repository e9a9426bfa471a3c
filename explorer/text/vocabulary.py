"""The words that a model knows, and how typed text is matched to them."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Argument
from explorer.text import chinese
from explorer.text.tokenizer import END, JOINER, START, UNKNOWN, Tokenizer


class UnknownWordError(LexiscopeError):
    def __init__(self, word: str, suggestions: list[str], template: str, **arguments: Argument) -> None:
        super().__init__(template, word=word, suggestions=", ".join(suggestions), **arguments)
        self.word = word
        self.suggestions = suggestions


class Vocabulary:
    """Every distinct token of a corpus: the known words by falling count, then <unk>, then the rest.

    A corpus's ids index `types`. A model sees every id past the known words as `unknown_id`, and
    gives the next two ids to the end and the start of a sentence.
    """

    def __init__(self, types: Sequence[str], type_counts: Array, size: int, tokenizer: Tokenizer) -> None:
        self.types = types
        self.type_counts = type_counts  # in the training text
        self.tokenizer = tokenizer
        self.words = tuple(types[:size])
        self.counts = type_counts[:size]
        self.unknown_id, self.end_id, self.start_id = size, size + 1, size + 2

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return word in self.index

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    @cached_property
    def _rare_counts(self) -> dict[str, int]:
        rare = slice(len(self) + 1, None)
        return {word: int(count) for word, count in zip(self.types[rare], self.type_counts[rare], strict=True)}

    @property
    def outcomes(self) -> int:
        """How many tokens a language model can predict: the words, <unk> and </s>."""
        return len(self) + 2

    def label(self, model_id: int) -> str:
        return self.words[model_id] if model_id < len(self) else (UNKNOWN, END, START)[model_id - len(self)]

    def count(self, word: str) -> int:
        """Occurrences in the training text, also for a word below the minimum count."""
        return int(self.counts[self.index[word]]) if word in self else self._rare_counts.get(word, 0)

    def phrases(self) -> list[tuple[str, int]]:
        """The phrases that were joined, with their counts, most frequent first."""
        joined = {JOINER.join(pair) for pairs in self.tokenizer.phrases for pair in pairs}
        counted = sorted((-self.count(phrase), phrase) for phrase in joined)
        return [(phrase, -count) for count, phrase in counted if count]

    def sentences(self, text: str) -> list[list[str]]:
        """Tokenise what the user typed, as the corpus was tokenised."""
        found = self.tokenizer.sentences(text)
        return [self.tokenizer.joined([word for token in tokens for word in self.fitted(token)]) for tokens in found]

    def split(self, text: str) -> list[str]:
        return [token for sentence in self.sentences(text) for token in sentence]

    def fitted(self, token: str) -> list[str]:
        """The token itself, unless it is several Chinese words of a corpus that came already split."""
        if not self.tokenizer.presplit or self.count(token) or not chinese.HAN_RUN.search(token):
            return [token]
        return chinese.fit_to_vocabulary(token, self.count, int(self.type_counts.sum()))

    def encode(self, tokens: Sequence[str]) -> Array:
        return np.array([self.index.get(token, self.unknown_id) for token in tokens], np.int32)

    def row_of(self, typed: str) -> int | None:
        """The id of the word that the user means by `typed`, if there is one."""
        word = typed.strip()
        if word in self:
            return self.index[word]
        for spelling in (self.tokenizer.normalise(JOINER.join(word.split())), JOINER.join(self.split(word))):
            if spelling in self:
                return self.index[spelling]
        return None

    def find(self, typed: str) -> int:
        if (row := self.row_of(typed)) is None:
            raise self._unknown(typed.strip())
        return row

    def _unknown(self, word: str) -> UnknownWordError:
        similar = self.suggest(word)
        if seen := self.count(self.tokenizer.normalise(word)):
            template = (
                "“{word}” is too rare to be in the vocabulary (count {count}). "
                "Lower the minimum count to {count} and train again."
            )
        elif similar:
            template = "“{word}” isn't in the vocabulary. Did you mean: {suggestions}?"
        else:
            template = "“{word}” isn't in the vocabulary. Try a word from the training text."
        return UnknownWordError(word, similar, template, count=seen)

    def suggest(self, word: str, limit: int = 5) -> list[str]:
        """Known words that are spelled like `word`; of equally close ones, the more frequent."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        cutoff = 0.3 if chinese.HAN_RUN.search(word) else 0.5
        typed = word[:100].lower()
        found = process.extract(
            typed, self.words, scorer=OSA.normalized_similarity, processor=str.lower, limit=limit, score_cutoff=cutoff
        )
        return [match[0] for match in found]

    def complete(self, prefix: str, limit: int = 8) -> list[str]:
        """The most frequent words that start with `prefix`."""
        start = self.tokenizer.normalise(JOINER.join(prefix.split()))
        found = []
        for word in self.words if start else ():
            if word.startswith(start):
                found.append(word)
                if len(found) == limit:
                    break
        return found
