"""Words that the user has typed or gathered, matched to a vocabulary."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, listed
from explorer.spaces.space import Space
from explorer.text.unknown_words import AmbiguousNameError

_MOST_CHARTED = 8
_ENTRY = re.compile(r'[ ]*"((?:[^"\n]|"")+)"[ ]*(?=[,，、;；\t\n]|$)|([^,，、;；\t\n]+)')


@dataclass(frozen=True)
class WordList:
    name: str
    words: tuple[str, ...]  # labels, or the names of single rows, so that a list serves every space


def split_words(text: str) -> list[str]:
    """Split text at its commas and line ends. An entry with a comma in it stands in double quotes."""
    entries = (quoted.replace('""', '"') or bare.strip() for quoted, bare in _ENTRY.findall(text))
    return list(dict.fromkeys(filter(None, entries)))


def match_words(entries: Sequence[str], space: Space) -> tuple[list[int], Message | None]:
    """Find the rows of a list's entries, with a note on those that have none.

    An entry may be several words with spaces between them.
    """
    rows = []
    unknown = []
    note = None
    for entry in entries:
        for word in [entry] if space.rows_named(entry) else entry.split():
            try:
                found = space.rows_listed(word)
            except AmbiguousNameError as error:
                note = note or error.message
                continue
            rows += found
            if not found:
                unknown.append(word[:30])
    if unknown and note:
        note = Message("{problem} Not in the vocabulary: {words}", problem=note, words=listed(unknown, 6))
    elif unknown:
        note = Message("Not in the vocabulary: {words}", words=listed(unknown, 6))
    return list(dict.fromkeys(rows)), note


def few_words(words: str | Sequence[str]) -> tuple[str, ...]:
    """Read the words or phrases of one chart, from a list or from a string with commas between them."""
    found = tuple(split_words(words) if isinstance(words, str) else dict.fromkeys(map(str, words)))
    if not 1 <= len(found) <= _MOST_CHARTED:
        raise LexiscopeError("Give from 1 to {most} words or phrases, with commas between them.", most=_MOST_CHARTED)
    return found


def joined_words(words: Iterable[str]) -> str:
    """Join words so that `split_words` reads them back."""
    return ", ".join(word if split_words(word) == [word] else '"' + word.replace('"', '""') + '"' for word in words)
