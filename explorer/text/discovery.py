"""Finds the Chinese words that a text has and rjieba's dictionary lacks, such as the names in a novel.

A string of 2 to 4 characters is a word if it holds together and stands free.

    PMI(w)     = log P(w) / (P(a) P(b)), at the weakest cut of w into a and b
    entropy(w) = the branching entropy of the characters before w, or of those after it, whichever is lower

黛玉 passes both tests. 黛玉道 fails the first, since 道 follows everyone. 刘老 fails the second, since 老 follows it.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.text import chinese
from explorer.text.scripts import simplified, without_look_alikes
from explorer.text.stop_words import COMMON

MOST_CHARACTERS = 2_000_000  # of a text, that words are looked for in
_LONGEST = 4
_LEAST_COUNT = 5
_LEAST_PMI = 4.2
_LEAST_NORMALISED_PMI = 0.45  # PMI / -log P(w). A rare string reaches a high PMI by chance
_BOUND_SHARE = 0.7  # PMI is low for 平儿, as 儿 is common. But 平 seldom occurs without it
_LEAST_ENTROPY = 0.55  # as a share of the most that a string of its count can have, or else:
_AMPLE_ENTROPY = 1.8
_GLUED_PMI, _GLUED_ENTROPY = 3.5, 1.0  # below either, an entry of the dictionary is a name with something stuck to it
_CHARACTERS_A_WORD = 1.5
_FAR_COMMONER = 50  # times. Only then does this text's count replace the dictionary's
_NUMERALS = frozenset("一二两三四五六七八九十百千万几数")
_STAGE = Message("Finding the text's own words")


class _Candidate(NamedTuple):
    text: str
    uses: int
    pmi: float
    entropy: float
    share: float  # of the uses of its rarer part, at the cut where that is lowest


def discover_words(text: str, reporter: Reporter) -> chinese.WordCounts:
    """Make counts for rjieba: a high one for each word of this text, and 0 for a name glued to a verb."""
    runs = "\n" + "\n".join(map(simplified, chinese.HAN_RUN.findall(without_look_alikes(text)))) + "\n" * _LONGEST
    candidates = list(_candidates(runs, reporter))
    scale = _scale(len(runs))
    words = {each.text: round(each.uses * scale) for each in candidates if _is_word(each, len(runs))}
    words = {word: count for word, count in words.items() if not _is_phrase(word, words)}
    glued = {each.text: 0 for each in candidates if _is_glued(each, words, scale) or _is_guessed_wrongly(each)}
    return tuple(sorted((words | glued).items()))


def _scale(characters: int) -> float:
    """Give what one use in a text of this length counts as in rjieba's dictionary."""
    return chinese.DICTIONARY_TOTAL * _CHARACTERS_A_WORD / characters


def _candidates(runs: str, reporter: Reporter) -> Iterator[_Candidate]:
    """Yield the strings that recur in `runs`, which has line ends between its runs of Chinese characters."""
    codes = np.frombuffer(runs.encode("utf-32-le"), np.uint32).astype(np.int64)
    is_break = codes == ord("\n")
    # For each length, and each place in the text: the number of the string that begins there, and its count.
    numbers: dict[int, Array] = {}
    counts: dict[int, Array] = {}
    keys = codes
    for length in range(1, _LONGEST + 2):
        reporter.progress(_STAGE, length / (_LONGEST + 2))
        _, numbers[length], totals = np.unique(keys, return_inverse=True, return_counts=True)
        counts[length] = totals[numbers[length]]
        keys = numbers[length][:-1] << 21 | codes[length:]
    breaks_before = np.concatenate([[0], np.cumsum(is_break)])
    for length in range(2, _LONGEST + 1):
        unbroken = breaks_before[length:] == breaks_before[:-length]
        places = np.flatnonzero(unbroken & (counts[length] >= _LEAST_COUNT))
        _, first, string, uses = np.unique(numbers[length][places], True, True, True)
        # Each break counts as a neighbour of its own kind, since anything may come beyond it.
        with_left = np.where(is_break[places - 1], 1, counts[length + 1][places - 1])
        with_right = np.where(is_break[places + length], 1, counts[length + 1][places])
        entropies = [np.bincount(string, np.log(uses[string] / side)) / uses for side in (with_left, with_right)]
        starts = places[first]
        parts = np.array([(counts[cut][starts], counts[length - cut][starts + cut]) for cut in range(1, length)])
        pmi = np.log(uses * len(runs) / parts.prod(1).max(0))
        columns = starts, uses, pmi, np.min(entropies, 0), uses / parts.min(1).max(0)
        for start, *figures in zip(*(column.tolist() for column in columns), strict=True):
            yield _Candidate(runs[start : start + length], *figures)


def _is_word(candidate: _Candidate, characters: int) -> bool:
    holds_together = candidate.pmi >= max(_LEAST_PMI, _LEAST_NORMALISED_PMI * np.log(characters / candidate.uses))
    stands_free = candidate.entropy >= min(_AMPLE_ENTROPY, _LEAST_ENTROPY * np.log(candidate.uses))
    is_bound = candidate.share >= _BOUND_SHARE and candidate.pmi >= _GLUED_PMI
    if not ((holds_together or is_bound) and stands_free):
        return False
    if chinese.in_dictionary(candidate.text):
        return candidate.uses * _scale(characters) > _FAR_COMMONER * chinese.dictionary_count(candidate.text)
    # Words that the dictionary knows, side by side, make a phrase rather than a new word.
    pieces = chinese.dictionary_words(candidate.text)
    if any(piece in COMMON or piece in _NUMERALS for piece in pieces):
        return False
    return len(pieces) == len(candidate.text) or (len(candidate.text) == 3 and chinese.is_tagged_as_name(pieces[0]))


def _is_phrase(text: str, words: dict[str, int]) -> bool:
    """Tell two words side by side, or a far commoner one with a character on each side, as in 问李纨道."""
    return len(text) == 4 and ({text[:2], text[2:]} <= words.keys() or words.get(text[1:3], 0) > 4 * words[text])


def _is_glued(candidate: _Candidate, words: dict[str, int], scale: float) -> bool:
    """Tell a dictionary's entry such as 孔明曰 or 那宝玉. In 林黛玉 the further character is a noun, and belongs."""
    text = candidate.text
    name, further = (text[:-1], text[-1]) if text[:-1] in words else (text[1:], text[0])
    is_far_commoner = words.get(name, 0) > 4 * candidate.uses * scale
    if not (is_far_commoner and chinese.in_dictionary(text) and chinese.is_tagged_as_name(text)):
        return False
    is_noun = chinese.part_of_speech(further).startswith("n")
    return candidate.entropy < _GLUED_ENTROPY or (candidate.pmi < _GLUED_PMI and not is_noun)


def _is_guessed_wrongly(candidate: _Candidate) -> bool:
    """Tell a pair such as 这是 or 他说, which rjieba takes for a word although they meet by chance."""
    text = candidate.text
    is_loose = len(text) == 2 and candidate.pmi < _GLUED_PMI and not COMMON.isdisjoint(text)
    return is_loose and not chinese.in_dictionary(text) and chinese.usual_words(text) == [text]
