"""What a shared copy keeps of a text: the words that may go, under a name that says nothing of its files."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from explorer.base.arrays import Array
from explorer.text.corpus import Corpus
from explorer.text.shareable import shareable_rows
from explorer.text.tokenizer import JOINER, UNKNOWN, Tokenizer
from explorer.text.vocabulary import Catalogue, Vocabulary


@dataclass(frozen=True, eq=False)
class SharedText:
    original: Corpus
    name: str

    @cached_property
    def rows(self) -> Array:
        """The original's row for each word that goes: by falling count, and then by spelling."""
        vocabulary = self.original.vocabulary
        rows = np.flatnonzero(shareable_rows(self.original)).tolist()
        if vocabulary.counted:
            rows.sort(key=lambda row: (-vocabulary.counts[row], vocabulary.words[row]))
        return np.array(rows, np.int64)

    @cached_property
    def corpus(self) -> Corpus:
        whole = self.original.vocabulary
        words = [whole.words[row] for row in self.rows]
        counts = whole.counts[self.rows]
        counts = np.append(counts, whole.type_counts.sum() - counts.sum())
        catalogue = Catalogue(*([entries[row] for row in self.rows] if entries else () for entries in whole.catalogue))
        tokenizer = _tokenizer_for(whole.tokenizer, words)
        vocabulary = Vocabulary([*words, UNKNOWN], counts, len(words), tokenizer, catalogue)
        if whole.salience is not None:
            vocabulary.salience = whole.salience[self.rows]
        bare = Corpus.without_text(self.name, vocabulary)
        return replace(bare, settings=replace(bare.settings, item_order=self.original.settings.item_order))

    @cached_property
    def words(self) -> tuple[str, ...]:
        """The words that go, and for items their titles too."""
        whole = self.original.vocabulary
        return tuple(names.words[row] for row in self.rows for names in (whole, whole.titled))


def _tokenizer_for(whole: Tokenizer, words: list[str]) -> Tokenizer:
    """Keep the rules for splitting, but of the tokeniser's lists only what it needs to make these words."""
    known = {phrase for word in words for phrase in _phrases_within(word)}
    scripts = whole.script_spellings
    if scripts is not None:
        scripts = {simplified: word for simplified, word in sorted(scripts.items()) if word in known}
        known |= scripts.keys()
    spellings = [(tokens, word) for tokens, word in whole.spellings if word in (JOINER.join(tokens), "".join(tokens))]
    return Tokenizer(
        kind=whole.kind,
        presplit=whole.presplit,
        phrases=tuple(frozenset(pair for pair in pairs if JOINER.join(pair) in known) for pairs in whole.phrases),
        keeps_case=whole.keeps_case,
        keeps_punctuation=whole.keeps_punctuation,
        numbers=whole.numbers,
        dictionary=frozenset(word for word in whole.dictionary if word in known or whole.normalise(word) in known),
        discovered=tuple(sorted((word, count) for word, count in whole.discovered if word in known)),
        kept_whole=whole.kept_whole & known,
        spellings=tuple((tokens, word) for tokens, word in spellings if word in known),
        script_spellings=scripts,
        first_rules=whole.first_rules,
    )


def _phrases_within(word: str) -> Iterable[str]:
    """new_york_city is joined from new_york and city, so the tokeniser needs the shorter phrase too."""
    parts = word.split(JOINER)
    return (JOINER.join(parts[start:end]) for end in range(1, len(parts) + 1) for start in range(end))
