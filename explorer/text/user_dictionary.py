"""A user's dictionary of Chinese words: its lines, and the entries that have more than Chinese characters in them."""

import re
from collections import defaultdict
from functools import lru_cache

from explorer.text.chinese import HAN_RUN

Span = tuple[int, int]

# A count and a part of speech may follow the word, in either order.
_COUNT = r"\s+\d+(?:\.\d+)?"
_AFTER_THE_WORD = re.compile(
    rf"""(?: {_COUNT}(?:\s+[A-Za-z_]+)?
           | (?<=[^\x00-\x7f])(?:\s+(?:[a-z_]+|[A-Z][A-Za-z]{{1,2}}\b)(?:{_COUNT})?)+
           | \s+(?:n[rstzx]?|eng)(?:{_COUNT})?
         )$""",
    re.VERBOSE,
)
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_SAME_SIGNS = _FULL_WIDTH | str.maketrans(" \u00a0•・‧", "__···")
_INSIDE_LATIN_WORD = re.compile(r"(?<=[a-z0-9])[a-z0-9]")


def entry_of(line: str) -> str:
    """The word on a line such as `Star Link认证 200 nz`."""
    return _AFTER_THE_WORD.sub("", " ".join(line.partition("\t")[0].split()))


def _folded(text: str) -> str:
    """Each character in the one form that entries are compared in. İ alone grows longer in lower case."""
    return text.replace("İ", "I").lower().translate(_SAME_SIGNS)


@lru_cache(maxsize=4)
def mixed_entries(dictionary: frozenset[str]) -> dict[str, list[str]]:
    """The entries with a letter, a digit, a space or a sign, by their first two characters and the longest first."""
    entries = defaultdict(list)
    for entry in sorted(dictionary, key=len, reverse=True):
        if len(entry) > 1 and not HAN_RUN.fullmatch(entry):
            folded = _folded(entry)
            entries[folded[:2]].append(folded)
    return dict(entries)


def mixed_spans(text: str, dictionary: frozenset[str]) -> list[Span]:
    """Where those entries stand in the text, in characters. B型 isn't found in AB型."""
    entries = mixed_entries(dictionary)
    if not entries:
        return []
    folded = _folded(text)
    first_characters = re.escape("".join(sorted({key[0] for key in entries})))
    spans: list[Span] = []
    end = 0
    for found in re.finditer(f"[{first_characters}]", folded):
        start = found.start()
        if start < end or _INSIDE_LATIN_WORD.match(folded, start):
            continue
        for entry in entries.get(folded[start : start + 2], ()):
            if folded.startswith(entry, start) and not _INSIDE_LATIN_WORD.match(folded, start + len(entry)):
                end = start + len(entry)
                spans.append((start, end))
                break
    return spans
