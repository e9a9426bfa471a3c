"""Words that the user has typed or gathered, matched to a vocabulary."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.text.unknown_words import AmbiguousNameError
from explorer.text.vocabulary import Vocabulary

_MOST_CHARTED = 8
_ENTRY = re.compile(r'[ ]*"((?:[^"\n]|"")+)"[ ]*(?=[,，、;；\t\n]|$)|([^,，、;；\t\n]+)')


@dataclass(frozen=True)
class WordList:
    name: str
    words: tuple[str, ...]


def split_words(text: str) -> list[str]:
    """Entries between commas or on lines of their own. One with a comma in it stands in double quotes."""
    entries = (quoted.replace('""', '"') or bare.strip() for quoted, bare in _ENTRY.findall(text))
    return list(dict.fromkeys(filter(None, entries)))


def join_words(words: Iterable[str]) -> str:
    return ", ".join('"' + word.replace('"', '""') + '"' if re.search('[,，、;；"]', word) else word for word in words)


def match_words(words: Sequence[str], vocabulary: Vocabulary) -> tuple[list[int], Message | None]:
    """The rows of the known words, and a note on the others. An entry may be several words with spaces between."""
    rows = []
    unknown = []
    note = None
    for entry in words:
        for word in [entry] if vocabulary.rows_named(entry) else entry.split():
            if not vocabulary.rows_named(word):
                unknown.append(word)
                continue
            try:
                rows.append(vocabulary.find(word))
            except AmbiguousNameError as error:
                note = note or error.message
    if unknown:
        shown = ", ".join(word[:30] for word in unknown[:6]) + ", …" * (len(unknown) > 6)
        if note:
            note = Message("{problem} Not in the vocabulary: {words}", problem=note, words=shown)
        else:
            note = Message("Not in the vocabulary: {words}", words=shown)
    return list(dict.fromkeys(rows)), note


def few_words(words: str | Sequence[str]) -> tuple[str, ...]:
    """The words or phrases of one chart, from a list or from a string with commas between them."""
    found = tuple(split_words(words) if isinstance(words, str) else dict.fromkeys(map(str, words)))
    if not 1 <= len(found) <= _MOST_CHARTED:
        raise LexiscopeError("Give from 1 to {most} words or phrases, with commas between them.", most=_MOST_CHARTED)
    return found


def joined_words(words: Iterable[str]) -> str:
    """As `split_words` reads them back."""
    return ", ".join(word if split_words(word) == [word] else '"' + word.replace('"', '""') + '"' for word in words)
