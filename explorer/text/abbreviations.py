"""Whether a point ends its sentence. That depends on the word before it, and on how the next one begins."""

from functools import cache

import numpy as np

from explorer.base.arrays import Array
from explorer.base.kernels import inlined
from explorer.text.characters import CAPITAL, DIGIT, MARK, NEWLINE, character_at, packed

# What a word is to a point that follows it, and when that point ends the sentence.
ORDINARY = 0  # always
_TITLE = 1  # never: Dr. Lee
_NUMBERING = 2  # unless a number follows: Jan. 5, Fig. 3
_TRAILING = 3  # if a capital follows: et al. (2019)
INITIAL = 4  # if an opener follows: J. R. Moss, but "in the U.S. The"
_OPENER = 5  # always. With a capital, it can only be a sentence's first word

_FIRST_TITLES = "Mr Mrs Ms Dr St Messrs Prof Gen Col Capt Lt Gov Sen Rev Hon Jr Sr Mt vs viz cf"
_WORDS = {
    _OPENER: """The This That These Those There Then They He She It We You His Her Its Our Their My In On At But And
        If When What Why How However After As So For Now Yet""",
    _NUMBERING: """jan feb mar apr jun jul aug sep sept oct nov dec no nos fig figs p pp vol vols ch chap sec art eq ed
        ca c para tab ref op ex pt""",
    _TRAILING: "al etc inc ltd co corp bros dept approx est esp ave blvd esq jr sr ibid lb lbs oz ft yr yrs hr hrs",
    _TITLE: """Mr Mrs Ms Dr St Messrs Prof Gen Col Capt Lt Gov Sen Rev Hon Mt Rep Sgt Maj Adm Cpl Lieut Pres Fr Mme Mlle
        MR MRS DR mr mrs dr vs viz cf Cf v""",
}
_REACH = 4  # spaces, brackets and quotation marks, between a point and the next word


@cache
def abbreviation_table(first_rules: bool) -> Array:
    """Make two rows: each word as one number, in rising order, and its role. The first rules knew only titles."""
    if first_rules:
        roles = dict.fromkeys([*_FIRST_TITLES.split(), *"ABCDEFGHJKLMNOPQRSTUVWXYZ"], _TITLE)
    else:
        roles = {word: role for role, words in _WORDS.items() for word in words.split()}
        in_any_case = {word: role for word, role in roles.items() if role in (_NUMBERING, _TRAILING) and len(word) > 1}
        for word, role in in_any_case.items():
            roles |= {word.capitalize(): role, word.upper(): role}
        roles["I"] = _OPENER  # and no initial: "So do I."
    return np.array(sorted((int.from_bytes(word.encode()), role) for word, role in roles.items())).T.copy()


@inlined
def role_of(data: Array, table: Array, start: int, end: int) -> int:
    """Look up the word between these bytes, by binary search."""
    word = packed(data, start, end)
    low = 0
    high = table.shape[1] - 1
    while low < high:
        middle = (low + high) // 2
        if table[0, middle] < word:
            low = middle + 1
        else:
            high = middle
    return int(table[1, low]) if table[0, low] == word else ORDINARY


@inlined
def ends_sentence(data: Array, classes: Array, table: Array, role: int, after_point: int) -> bool:
    if role == ORDINARY or role == _OPENER:  # noqa: SIM109
        return True
    start = after_point
    first, after = character_at(data, classes, start)
    for _ in range(_REACH):
        if NEWLINE < first < DIGIT:
            start = after
            first, after = character_at(data, classes, start)
    if role == _NUMBERING:
        return first != DIGIT
    if role == _TRAILING:
        return first >= CAPITAL
    if role == INITIAL:
        end = start
        while end < min(len(data), start + 8) and data[end] < 0x80 and classes[data[end]] >= MARK:
            end += 1
        return end > start + 1 and role_of(data, table, start, end) == _OPENER
    return False
