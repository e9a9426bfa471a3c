"""The forms that one Chinese character has: simplified, traditional, and the look-alikes that PDFs give."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from typing import cast

from explorer.base.arrays import Array

# Radicals that are characters too, and that Unicode's NFKC leaves alone. From its EquivalentUnifiedIdeograph property.
_RADICALS = dict(
    zip(
        map(
            ord, "⺁⺄⺈⺊⺌⺎⺒⺓⺗⺜⺝⺠⺧⺩⺫⺬⺶⺼⻁⻄⻅⻆⻉⻋⻑⻓⻔⻗⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻫⻬⻭⻮⻯⻰⻱⻲"
        ),
        "厂乙刀卜小兀巳幺心日月民牛王目示羊肉虎西见角贝车長长门雨青韦页风飞食马骨鬼鱼鸟卤麦黄斉齐歯齿竜龙龜亀",
        strict=True,
    )
)
_LOOK_ALIKES = re.compile("[\u2e80-\u2fdf\u3038-\u303a\u3192-\u319f\uf900-\ufaff\ufe10-\ufe12\uff61]")
_LEAST_MIXED = 0.001  # of the tokens, in each script


def without_look_alikes(text: str) -> str:
    """Turn ⼈, the radical, into 人. Every character keeps its length in UTF-8, and so its place."""
    return text if text.isascii() else _LOOK_ALIKES.sub(lambda found: _usual_form(found[0]), text)


@cache
def _usual_form(character: str) -> str:
    usual = _RADICALS.get(ord(character)) or unicodedata.normalize("NFKC", character)
    return usual if len(usual.encode()) == len(character.encode()) else character


@cache
def _converter(configuration: str) -> Callable[[str], str]:
    from opencc import OpenCC

    return cast(Callable[[str], str], OpenCC(configuration, include_tofu_risk_dictionaries=False).convert)


@cache
def _traditional_characters() -> frozenset[str]:
    characters = [chr(code) for code in (*range(0x3400, 0xA000), *range(0x20000, 0x2A6E0))]
    converted = _converter("t2s")(" ".join(characters)).split(" ")
    return frozenset(before for before, after in zip(characters, converted, strict=True) if before != after)


def simplified(text: str) -> str:
    """Simplify a text character for character, by OpenCC. Simplified text stays as it is."""
    if text.isascii() or _traditional_characters().isdisjoint(text):
        return text
    converted = _converter("tw2s")(text).replace("幺", "么")  # Taiwan writes 著 for 着, and 么 for 幺
    return converted if len(converted) == len(text) else text


def shared_form(word: str) -> str:
    """Give what a word's spellings in both scripts have in common."""
    return simplified(word).replace("著", "着") if len(word) > 1 else simplified(word)


def commonest_spellings(types: Sequence[str], counts: Array) -> dict[str, str]:
    """Give the word that each spelling stands for, where that isn't its shared form. A text keeps its own script.

    經濟 and 经济 become whichever is commoner. Single characters, such as 後 (after) and 后 (queen), are different
    words in traditional text, so they are merged only where the text has both scripts.
    """
    forms = [shared_form(word) for word in types]
    is_mixed = _is_mixed(types, forms, counts)
    commonest: dict[str, str] = {}
    distinct: dict[str, str] = {}
    for number in sorted(range(len(types)), key=lambda number: (-counts[number], types[number] != forms[number])):
        word = types[number]
        form = forms[number]
        if commonest.setdefault(form, word) != word and len(word) == 1 and not is_mixed:
            distinct |= {word: word, commonest[form]: commonest[form]}
    return {form: word for form, word in commonest.items() if word != form} | distinct


def _is_mixed(types: Sequence[str], forms: Sequence[str], counts: Array) -> bool:
    """Tell whether a text has both scripts. GB2312 has only simplified characters, and Big5 traditional ones."""
    traditional = simplified_only = 0
    for word, form, count in zip(types, forms, counts.tolist(), strict=True):
        if word != form:
            traditional += count * (not _is_in(word, "gb2312"))
        elif not word.isascii():
            simplified_only += count * (_is_in(word, "gb2312") and not _is_in(word, "big5"))
    return bool(min(traditional, simplified_only) > _LEAST_MIXED * counts.sum())


def _is_in(word: str, encoding: str) -> bool:
    return word.encode(encoding, "ignore").decode(encoding) == word
