"""Splits Chinese into words, with rjieba and the user's own dictionary, unless the text comes already split."""

import math
import re
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import cast

from explorer.base.lazy import rjieba
from explorer.sources.prose.wrapping import HAN
from explorer.text.scripts import simplified

HAN_RUN = re.compile(f"[{HAN}]+")
CUT = "\x1f"  # put between words where the text has no space

DICTIONARY_TOTAL = 60_000_000  # the sum of rjieba's counts
WordCounts = tuple[tuple[str, int], ...]  # on the scale of rjieba's dictionary

_LATIN_WORD = re.compile("[A-Za-z]+")
_SPACE_BETWEEN_HAN = re.compile(f"(?<=[{HAN}])[ \t\u3000]+(?=[{HAN}])")
_UNSPACED_LETTER = "[\u3041-\u30ff\uff66-\uff9f\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]"
_UNSPACED = re.compile(f"{_UNSPACED_LETTER}+")
_UNSPACED_THEN_SPACE = re.compile(f"{_UNSPACED_LETTER} ")
_LONGEST_WORD = 12
_DICTIONARY_COUNT = 2000  # what a user's word counts as among rjieba's own: that of a common word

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


def is_chinese(text: str) -> bool:
    return sum(map(len, HAN_RUN.findall(text))) > len(_LATIN_WORD.findall(text)) / 4


def lacks_splitter(text: str) -> bool:
    """Tell Japanese, Thai, Lao, Burmese and Khmer, which have no spaces either, and which rjieba can't split."""
    return sum(map(len, _UNSPACED.findall(text))) > len(text) / 5


def was_split_by_a_tool(text: str) -> bool:
    """Tell whether a text in one of those scripts has a space after each word, and not just after each phrase."""
    return len(_UNSPACED_THEN_SPACE.findall(text)) > sum(map(len, _UNSPACED.findall(text))) / 8


def is_presplit(text: str) -> bool:
    return len(_SPACE_BETWEEN_HAN.findall(text)) > sum(map(len, HAN_RUN.findall(text))) / 6


def close_up(text: str) -> str:
    return _SPACE_BETWEEN_HAN.sub("", text)


@lru_cache(maxsize=4)
def _cutter(dictionary: frozenset[str], discovered: WordCounts = ()) -> Callable[[str], list[str]]:
    segmenter = rjieba.Jieba() if dictionary or discovered else rjieba
    for word, count in discovered:
        segmenter.add_word(word, count and max(count, dictionary_count(word)), None)
    for word in sorted(dictionary):
        segmenter.add_word(word, max(segmenter.suggest_freq(word), _DICTIONARY_COUNT), None)
    return cast(Callable[[str], list[str]], segmenter.cut)


@lru_cache(maxsize=4)
def _all_simplified(words: frozenset[str]) -> frozenset[str]:
    return frozenset(map(simplified, words))


def mark_words(
    text: str, dictionary: frozenset[str], discovered: WordCounts, kept_whole: frozenset[str], both_scripts: bool
) -> str:
    """Put CUT before and after each Chinese word. Those `kept_whole` are words wherever they occur.

    rjieba knows only simplified words. With `both_scripts`, a text is cut wherever its simplified form would be.
    """
    if both_scripts:
        dictionary = _all_simplified(dictionary)
        kept_whole = _all_simplified(kept_whole)
    cut = _cutter(dictionary, discovered)
    longest_first = sorted(kept_whole, key=lambda word: (-len(word), word))
    around_kept = re.compile(f"({'|'.join(longest_first)})")

    def marked(run: re.Match[str]) -> str:
        written = run[0]
        known = simplified(written) if both_scripts else written
        pieces = around_kept.split(known) if kept_whole else [known]
        words = [word for piece in pieces for word in ([piece] if piece in kept_whole else cut(piece))]
        if known is not written:
            words = [written[start:end] for start, end in pairwise(accumulate(map(len, words), initial=0))]
        return CUT + CUT.join(words) + CUT

    return HAN_RUN.sub(marked, text)


def in_dictionary(word: str) -> bool:
    return bool(rjieba.has_word(word))


def dictionary_count(word: str) -> int:
    return int(rjieba.suggest_freq(word))


def usual_words(text: str) -> list[str]:
    return _cutter(frozenset())(text)


def dictionary_words(text: str) -> list[str]:
    """Split the text by rjieba's dictionary alone, without guessing at unknown words."""
    return list(rjieba.cut(text, False))


def part_of_speech(word: str) -> str:
    """Give the dictionary's tag for a word or its first part: n is a noun, nr a person, and ns a place."""
    return str(rjieba.tag(word, False)[0][1])


def is_tagged_as_name(word: str) -> bool:
    return part_of_speech(word).startswith(("nr", "ns", "nz"))


def fit_to_vocabulary(text: str, count: Callable[[str], int], total: int) -> list[str]:
    """Split `text` into the likeliest sequence of a corpus's own words.

    A corpus split by someone else follows their rules, not rjieba's. rjieba only proposes the
    unknown words, which cost more for each character than any two-character word of the corpus.
    """
    proposed = usual_words(text)
    proposed_start = {end: end - len(word) for word, end in zip(proposed, accumulate(map(len, proposed)), strict=True)}
    unknown_cost = 0.6 * math.log(total + 2)
    best = [(0.0, 0)]  # for each end: the cost of the best split, and where its last word starts
    for end in range(1, len(text) + 1):
        options = [(best[end - 1][0] + 3 * unknown_cost, end - 1)]
        if (start := proposed_start.get(end)) is not None:
            options.append((best[start][0] + max(2, end - start) * unknown_cost, start))
        for start in range(max(0, end - _LONGEST_WORD), end):
            if seen := count(text[start:end]):
                options.append((best[start][0] + math.log(total / seen), start))
        best.append(min(options))
    words = []
    end = len(text)
    while end:
        words.append(text[best[end][1] : end])
        end = best[end][1]
    return words[::-1]


def entry_of(line: str) -> str:
    """Return the word on a line such as `Star Link认证 200 nz`."""
    return _AFTER_THE_WORD.sub("", " ".join(line.partition("\t")[0].split()))


def _folded(text: str) -> str:
    """Put each character in the one form that entries are compared in. İ alone grows longer in lower case."""
    return text.replace("İ", "I").lower().translate(_SAME_SIGNS)


@lru_cache(maxsize=4)
def mixed_entries(dictionary: frozenset[str]) -> dict[str, list[str]]:
    """Index the entries with a letter, a digit, a space or a sign by their first two characters, longest first."""
    entries = defaultdict(list)
    for entry in sorted(dictionary, key=len, reverse=True):
        if len(entry) > 1 and not HAN_RUN.fullmatch(entry):
            folded = _folded(entry)
            entries[folded[:2]].append(folded)
    return dict(entries)


def mixed_spans(text: str, dictionary: frozenset[str]) -> list[Span]:
    """Find where the mixed entries stand in the text, in characters. B型 isn't found in AB型."""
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
