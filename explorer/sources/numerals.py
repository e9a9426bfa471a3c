"""Whole numbers as headings write them: 12, XII, Twelve and 十二."""

import re
from itertools import pairwise

_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}
_SMALL = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
eighteen nineteen""".split()  # noqa: SIM905
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_ENGLISH = dict(zip(_SMALL, range(1, 20), strict=True)) | dict(zip(_TENS, range(20, 100, 10), strict=True))
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
fifteenth sixteenth seventeenth eighteenth nineteenth""".split()  # noqa: SIM905
_ENGLISH |= dict(zip(_ORDINALS, range(1, 20), strict=True))
_ENGLISH |= {tens[:-1] + "ieth": _ENGLISH[tens] for tens in _TENS}
_HAN_DIGITS = dict(zip("零一二三四五六七八九", range(10), strict=True)) | {"〇": 0, "○": 0, "两": 2, "兩": 2}
_HAN_DIGITS |= dict(zip("壹贰叁肆伍陆柒捌玖", range(1, 10), strict=True)) | {"貳": 2, "參": 3, "陸": 6}
_HAN_UNITS = {"十": 10, "百": 100, "千": 1000, "拾": 10, "佰": 100, "廿": 20, "卅": 30}

# Patterns for a number in each language.
ENGLISH = rf"\d{{1,5}}|[IVXLC]{{1,9}}|(?i:(?:(?:{'|'.join(_TENS)})[- ])?(?:{'|'.join(_ENGLISH)}))"
CHINESE = rf"\d{{1,5}}|[{''.join(_HAN_DIGITS | _HAN_UNITS)}]{{1,8}}"


def value_of(numeral: str) -> int:
    """Of a numeral that matches one of the patterns."""
    if numeral.isdecimal():
        return int(numeral)
    if numeral[0] in _HAN_DIGITS | _HAN_UNITS:
        return _chinese(numeral)
    words = re.split("[- ]", numeral.lower())
    if words[0] in _ENGLISH:
        return sum(_ENGLISH[word] for word in words)
    values = [_ROMAN[letter] for letter in words[0]]
    return sum(-value if value < following else value for value, following in pairwise([*values, 0]))


def _chinese(numeral: str) -> int:
    """With units, as in 一百零一, or digit by digit, as in 一〇一."""
    total = digits = 0
    for character in numeral:
        if character in _HAN_UNITS:
            total += (digits or 1) * _HAN_UNITS[character]
            digits = 0
        else:
            digits = 10 * digits + _HAN_DIGITS[character]
    return total + digits
