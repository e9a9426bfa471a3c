"""Finds tokens and sentences in UTF-8 bytes, at the speed of a compiled loop.

A word is a run of letters, digits and combining marks. It also holds an apostrophe, hyphen,
underscore or & between two of those (don't, R&D), a comma or point between digits (1,000.5), and
the points of an acronym (U.S.). A sentence ends at a line end, or at . ! ? and their Chinese forms,
except after an abbreviation.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array
from explorer.base.kernels import inlined, kernel
from explorer.text.abbreviations import INITIAL, ORDINARY, abbreviation_table, ends_sentence, role_of
from explorer.text.characters import (
    BLANK,
    CAPITAL,
    DIGIT,
    JOINER,
    LETTER,
    MARK,
    NEWLINE,
    OTHER,
    POINT,
    STOP,
    character_at,
    packed,
    spacing_classes,
    word_classes,
)
from explorer.text.special_tokens import clue_table, special_spans

WORDS, PUNCTUATED, CHARACTERS, WHITESPACE, ITEMS = range(5)

_UNKNOWN = int.from_bytes(b"<unk>")
_POINT_BYTE = ord(".")


@dataclass(frozen=True)
class Scan:
    starts: Array  # byte offsets of each token
    ends: Array
    first_tokens: Array  # for each sentence that begins here: its first token,
    first_bytes: Array  # and its first byte, which may be a quotation mark
    sentence_open: bool  # the last sentence goes on in the next piece


def scan(data: Array, mode: int, first_rules: bool, sentence_open: bool, whole: Sequence[tuple[int, int]] = ()) -> Scan:
    """Find the tokens. The `first_rules`, of format versions 1 and 2, have no special tokens and fewer abbreviations.

    Each span of bytes in `whole` is one token, unless it begins inside a special token such as an address.
    """
    classes = word_classes() if mode < WHITESPACE else spacing_classes(only_tabs=mode == ITEMS)
    found = np.empty((4, len(data)), np.int32)
    clues = _find_clues(data, clue_table(), found[0]) if mode <= PUNCTUATED and not first_rules else 0
    specials = special_spans(data, found[0, :clues])
    if whole:
        specials = _without_overlaps([*whole, *map(tuple, specials.tolist())])
    table = abbreviation_table(first_rules)
    tokens, sentences, still_open = _scan(data, classes, table, specials, mode, first_rules, sentence_open, found)
    return Scan(found[0, :tokens], found[1, :tokens], found[2, :sentences], found[3, :sentences], still_open)


def _without_overlaps(spans: list[tuple[int, int]]) -> Array:
    kept: list[tuple[int, int]] = []
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if not kept or start >= kept[-1][1]:
            kept.append((start, end))
    return np.array(kept, np.int64)


@kernel
def _find_clues(data: Array, table: Array, clues: Array) -> int:
    count = 0
    for at in range(len(data) - 1):
        if table[data[at], data[at + 1]]:
            clues[count] = at
            count += 1
    return count


@inlined
def _word_end(data: Array, classes: Array, start: int, limit: int) -> int:
    at, last, since_point = start, OTHER, start
    while at < limit:
        kind, after = character_at(data, classes, at)
        if kind < MARK:
            if kind < JOINER or kind > POINT or limit <= after < len(data):
                return at
            following, beyond = character_at(data, classes, after)
            if kind == POINT and last >= LETTER and at - since_point == 1:
                if following < LETTER or character_at(data, classes, beyond)[0] >= MARK:
                    return after if since_point > start else at
                since_point = after
            elif following < DIGIT or (kind != JOINER and (last != DIGIT or following != DIGIT)):
                return at
        at, last = after, kind
    return at


@inlined
def _role_before_point(data: Array, classes: Array, table: Array, start: int, end: int, first_rules: bool) -> int:
    role = role_of(data, table, start, end)
    kind, after = character_at(data, classes, start)
    is_lone_capital = kind == CAPITAL and after == end
    return INITIAL if role == ORDINARY and is_lone_capital and not first_rules else role


@kernel
def _scan(
    data: Array,
    classes: Array,
    table: Array,
    specials: Array,
    mode: int,
    first_rules: bool,
    sentence_open: bool,
    found: Array,
) -> tuple[int, int, bool]:
    at = tokens = sentences = special = 0
    next_special = specials[0, 0] if len(specials) else len(data)
    after_space = 0  # where the last white space ended, or -1 if a token has come since
    closing = False  # a stop was seen: the sentence ends before the next word
    while at < len(data):
        kind, end = character_at(data, classes, at)
        if kind <= BLANK:
            if kind != BLANK:
                after_space = end
                sentence_open &= kind != NEWLINE and not closing
            at = end
            continue
        is_token = True
        if at >= next_special:
            kind, end = LETTER, specials[special, 1]
            special += 1
            next_special = specials[special, 0] if special < len(specials) else len(data)
        elif mode > PUNCTUATED:
            following, after = character_at(data, classes, end)
            while following > BLANK if mode >= WHITESPACE else following == MARK:
                end = after
                following, after = character_at(data, classes, end)
        elif kind >= DIGIT:
            end = _word_end(data, classes, at, next_special)
        elif packed(data, at, at + 5) == _UNKNOWN:
            end = at + 5
        else:
            is_token = mode == PUNCTUATED and kind != MARK
        word = tokens - 1 + (mode == CHARACTERS)  # the token that a point may make an abbreviation of
        if is_token:
            if not sentence_open or (closing and kind >= DIGIT):
                found[2, sentences] = tokens
                found[3, sentences] = after_space if after_space >= 0 else at
                sentences += 1
                sentence_open, closing = True, False
            found[0, tokens] = at
            found[1, tokens] = end
            tokens += 1
            after_space = -1
        if kind == STOP:
            closing = True
        elif kind == POINT and character_at(data, classes, end)[0] < DIGIT:
            role = ORDINARY
            if word >= 0 and found[1, word] == at:
                role = _role_before_point(data, classes, table, found[0, word], at, first_rules)
            closing |= ends_sentence(data, classes, table, role, end)
        elif data[end - 1] == _POINT_BYTE and kind >= DIGIT and mode <= PUNCTUATED and not first_rules:  # as in U.S.
            closing |= ends_sentence(data, classes, table, INITIAL, end)
        at = end
    return tokens, sentences, sentence_open and not closing
