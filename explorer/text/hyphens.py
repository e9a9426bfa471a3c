"""Settles the words that were broken at a line's end: op-posite is opposite, but price-determining keeps its hyphen.

Reading marks each such break. The spelling that the whole text uses more often wins. If the text has neither, the
hyphen stays where both halves are words of their own.
"""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from explorer.base.arrays import Array, token_counts
from explorer.sources.prose.wrapping import BROKEN

_MARK = np.frombuffer(BROKEN.encode(), np.uint8)
_HYPHEN = "\u2010"  # as long as the mark in UTF-8, so that it can take its place in the text
_SHORTEST_HALF = 3  # letters. Shorter ones, such as "in" and "be", are more often syllables


class BrokenWords:
    def __init__(self) -> None:
        self._places: list[int] = []  # of the marks, in the corpus's text
        self._spellings: list[int] = []  # the number of the token that each is in

    def note(self, text: Array, first_byte: int, scanned: Array, starts: Array, spellings: Array) -> None:
        """Note a batch's marks. `scanned` is its `text` as the tokeniser has it, with tokens at `starts`."""
        if len(starts):
            self._places += (_marks_in(text) + first_byte).tolist()
            self._spellings += spellings[np.searchsorted(starts, _marks_in(scanned), "right") - 1].tolist()

    def settled(self, spellings: str, normalise: Callable[[str], str], ids: Array, text: Array) -> str:
        """Put the hyphens that belong into the spellings, which have a line each, and into the text."""
        if not self._places:
            return spellings
        written = spellings.split("\n")
        broken = {number for number in self._spellings if BROKEN in written[number]}
        uses = _uses_unbroken(written, normalise, token_counts(ids, len(written)))
        hyphenated = {number for number in broken if _has_hyphen(normalise, written[number], uses)}
        for number in hyphenated:
            written[number] = written[number].replace(BROKEN, _HYPHEN)
        for place, number in zip(self._places, self._spellings, strict=True):
            if number in hyphenated:
                text[place : place + len(_MARK)] = list(_HYPHEN.encode())
        return "\n".join(written)


def _marks_in(data: Array) -> Array:
    places = np.flatnonzero(data[:-2] == _MARK[0])
    return np.asarray(places[(data[places + 1] == _MARK[1]) & (data[places + 2] == _MARK[2])])


def _uses_unbroken(written: Sequence[str], normalise: Callable[[str], str], counts: Array) -> Counter[str]:
    uses: Counter[str] = Counter()
    words = normalise("\n".join(written)).lower().split("\n")
    for spelling, word, count in zip(written, words, counts.tolist(), strict=True):
        if BROKEN not in spelling:
            uses[word] += count
    return uses


def _has_hyphen(normalise: Callable[[str], str], spelling: str, uses: Counter[str]) -> bool:
    halves = [normalise(half).lower() for half in spelling.split(BROKEN)]
    as_one = uses["".join(halves)]
    with_hyphen = uses["-".join(halves)]
    if as_one or with_hyphen:
        return with_hyphen > as_one
    return all(len(half) >= _SHORTEST_HALF and uses[half] for half in halves)
