"""Finds tokens and sentences in UTF-8 bytes, at the speed of a compiled loop.

A word is a run of letters, digits and combining marks. It also holds an apostrophe, hyphen,
underscore or & between two of those (don't, R&D), a comma or point between digits (1,000.5), and
the points of an acronym (U.S.). A sentence ends at a line end, or at . ! ? and their Chinese forms,
except after a title or an initial.
"""

import unicodedata
from dataclasses import dataclass
from functools import cache

import numpy as np

from explorer.base.arrays import Array
from explorer.base.kernels import inlined, kernel
from explorer.text.chinese import CUT

WORDS, PUNCTUATED, CHARACTERS, WHITESPACE, ITEMS = range(5)
# Character classes. The order matters: up to _BLANK is white space, and from _MARK on is part of a word.
_NEWLINE, _SPACE, _BLANK, _OTHER, _JOINER, _COMMA, _POINT, _STOP, _MARK, _DIGIT, _LETTER = range(11)

_TITLES = ["Mr", "Mrs", "Ms", "Dr", "St", "Messrs", "Prof", "Gen", "Col", "Capt", "Lt", "Gov", "Sen", "Rev"]
_TITLES += ["Hon", "Jr", "Sr", "Mt", "vs", "viz", "cf", *"ABCDEFGHJKLMNOPQRSTUVWXYZ"]
_ABBREVIATIONS = np.array([int.from_bytes(title.encode()) for title in _TITLES])
_UNKNOWN = int.from_bytes(b"<unk>")


@dataclass(frozen=True)
class Scan:
    starts: Array  # byte offsets of each token
    ends: Array
    first_tokens: Array  # for each sentence that begins here: its first token,
    first_bytes: Array  # and its first byte, which may be a quotation mark
    sentence_open: bool  # the last sentence goes on in the next piece


def scan(data: Array, mode: int, sentence_open: bool = False) -> Scan:
    found = np.empty((4, len(data)), np.int32)
    tokens, sentences, still_open = _scan(data, _classes(max(mode, CHARACTERS)), mode, sentence_open, found)
    return Scan(found[0, :tokens], found[1, :tokens], found[2, :sentences], found[3, :sentences], still_open)


@cache
def _classes(mode: int) -> Array:
    classes = np.full(0x110000, _OTHER, np.uint8)
    if mode < WHITESPACE:
        by_category = {"L": _LETTER, "N": _DIGIT, "M": _MARK}
        classes[:0x20000] = [by_category.get(unicodedata.category(chr(c))[0], _OTHER) for c in range(0x20000)]
        classes[0x20000:0x40000] = _LETTER  # rare Chinese characters
        for characters, kind in {
            "'’-‐‑_&＇＆": _JOINER,
            ",": _COMMA,
            ".．": _POINT,
            "!?。！？؟।": _STOP,
            "\u00ad\u200c\u200d\u2060": _MARK,  # invisible, and found inside words
            "\u200b\ufeff": _SPACE,
            CUT: _BLANK,
        }.items():
            classes[[ord(character) for character in characters]] = kind
    spaces = [c for c in range(0x3001) if (chr(c).isspace() and chr(c) != CUT) or c == 0]
    classes[ord("\t") if mode == ITEMS else spaces] = _SPACE
    classes[ord("\n")] = _NEWLINE
    return classes


@inlined
def _character(data: Array, classes: Array, at: int) -> tuple[int, int]:
    """The class of the character that starts at byte `at`, and where the next one starts."""
    if at >= len(data):
        return _SPACE, at
    lead = int(data[at])
    if lead < 0x80:
        return int(classes[lead]), at + 1
    width = 2 if lead < 0xE0 else 3 if lead < 0xF0 else 4
    code = lead & (0x7F >> width)
    for following in range(at + 1, at + width):
        code = code << 6 | data[following] & 0x3F
    return int(classes[code]), at + width


@inlined
def _packed(data: Array, start: int, end: int) -> int:
    """Up to seven bytes as one number, or -1."""
    if end - start > 7 or end > len(data):
        return -1
    value = 0
    for at in range(start, end):
        value = value << 8 | data[at]
    return value


@inlined
def _is_abbreviation(data: Array, start: int, end: int) -> bool:
    value = _packed(data, start, end)
    found = False
    for known in range(len(_ABBREVIATIONS)):
        found |= value == _ABBREVIATIONS[known]
    return found


@inlined
def _word_end(data: Array, classes: Array, start: int) -> int:
    at, last, since_point = start, _OTHER, start
    while True:
        kind, after = _character(data, classes, at)
        if kind < _MARK:
            if kind < _JOINER or kind > _POINT:
                return at
            following, beyond = _character(data, classes, after)
            if kind == _POINT and last == _LETTER and at - since_point == 1:
                if following != _LETTER or _character(data, classes, beyond)[0] >= _MARK:
                    return after if since_point > start else at
                since_point = after
            elif following < _DIGIT or (kind != _JOINER and (last != _DIGIT or following != _DIGIT)):
                return at
        at, last = after, kind


@kernel
def _scan(data: Array, classes: Array, mode: int, sentence_open: bool, found: Array) -> tuple[int, int, bool]:
    at = tokens = sentences = 0
    after_space = 0  # where the last white space ended, or -1 if a token has come since
    closing = False  # a stop was seen: the sentence ends before the next word
    while at < len(data):
        kind, end = _character(data, classes, at)
        if kind <= _BLANK:
            if kind != _BLANK:
                after_space = end
                sentence_open &= kind != _NEWLINE and not closing
            at = end
            continue
        is_token = True
        if mode > PUNCTUATED:
            following, after = _character(data, classes, end)
            while following > _BLANK if mode >= WHITESPACE else following == _MARK:
                end = after
                following, after = _character(data, classes, end)
        elif kind >= _DIGIT:
            end = _word_end(data, classes, at)
        elif _packed(data, at, at + 5) == _UNKNOWN:
            end = at + 5
        else:
            is_token = mode == PUNCTUATED and kind != _MARK
        word = tokens - 1 + (mode == CHARACTERS)  # the token that a point may make an abbreviation of
        if is_token:
            if not sentence_open or (closing and kind >= _DIGIT):
                found[2, sentences] = tokens
                found[3, sentences] = after_space if after_space >= 0 else at
                sentences += 1
                sentence_open, closing = True, False
            found[0, tokens] = at
            found[1, tokens] = end
            tokens += 1
            after_space = -1
        if kind == _STOP:
            closing = True
        elif kind == _POINT and _character(data, classes, end)[0] < _DIGIT:
            adjacent = word >= 0 and found[1, word] == at
            closing |= not (adjacent and _is_abbreviation(data, found[0, word], at))
        at = end
    return tokens, sentences, sentence_open and not closing
