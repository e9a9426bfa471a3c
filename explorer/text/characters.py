"""The class of each character, and how a kernel reads one from UTF-8 bytes."""

import unicodedata
from functools import cache

import numpy as np

from explorer.base.arrays import Array
from explorer.base.kernels import inlined
from explorer.text.chinese import CUT

# The order matters: up to BLANK is white space, and from MARK on is part of a word.
NEWLINE, SPACE, BLANK, OTHER, JOINER, COMMA, POINT, STOP, MARK, DIGIT, LETTER, CAPITAL = range(12)

_BY_CATEGORY = {"L": LETTER, "N": DIGIT, "M": MARK}
_PUNCTUATION = {
    "'’-‐‑_&＇＆": JOINER,
    ",": COMMA,
    ".．": POINT,
    "!?。！？؟।": STOP,
    "\u00ad\u200c\u200d\u2060": MARK,  # invisible, and found inside words
    "\u200b\ufeff": SPACE,
    CUT: BLANK,
}


@cache
def spacing_classes(only_tabs: bool) -> Array:
    """Class the characters of a text that is taken as it stands, where only white space counts."""
    classes = np.full(0x110000, OTHER, np.uint8)
    spaces = [code for code in range(0x3001) if (chr(code).isspace() and chr(code) != CUT) or code == 0]
    classes[ord("\t") if only_tabs else spaces] = SPACE
    classes[ord("\n")] = NEWLINE
    return classes


@cache
def word_classes() -> Array:
    categories = (unicodedata.category(chr(code)) for code in range(0x20000))
    classes = np.full(0x110000, OTHER, np.uint8)
    classes[:0x20000] = [CAPITAL if each == "Lu" else _BY_CATEGORY.get(each[0], OTHER) for each in categories]
    classes[0x20000:0x40000] = LETTER  # rare Chinese characters
    for characters, kind in _PUNCTUATION.items():
        classes[[ord(character) for character in characters]] = kind
    spacing = spacing_classes(only_tabs=False)
    return np.where(spacing == OTHER, classes, spacing)


@inlined
def character_at(data: Array, classes: Array, at: int) -> tuple[int, int]:
    """Return the class of the character that starts at byte `at`, and where the next one starts."""
    if at >= len(data):
        return SPACE, at
    lead = int(data[at])
    if lead < 0x80:
        return int(classes[lead]), at + 1
    width = 2 if lead < 0xE0 else 3 if lead < 0xF0 else 4
    code = lead & (0x7F >> width)
    for following in range(at + 1, at + width):
        code = code << 6 | data[following] & 0x3F
    return int(classes[code]), at + width


@inlined
def packed(data: Array, start: int, end: int) -> int:
    """Pack up to seven bytes into one number, or return -1."""
    if end - start > 7 or end > len(data):
        return -1
    value = 0
    for at in range(start, end):
        value = value << 8 | data[at]
    return value
