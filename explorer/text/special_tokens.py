"""Tokens that have more than letters in them: addresses, hashtags, mentions, emoji, and names such as c++."""

import re
from functools import cache

import numpy as np

from explorer.base.arrays import Array
from explorer.text.chinese import CUT

ADDRESS = "<url>"  # stands for any web or mail address

_WEB = r"[A-Za-z0-9/:?#@!$&'()*+,;=._~%-]"
_LAST_OF_WEB = r"[A-Za-z0-9/=_~%#-]"  # a sentence's punctuation may follow an address
_NAME = r"[A-Za-z0-9-]{1,63}+"
_ADDRESSES = rf"""(?<![A-Za-z0-9_.@-])(?:
    (?i:(?:https?|ftp)://|www\.){_WEB}{{0,2000}}{_LAST_OF_WEB}
  | (?:mailto:)?[A-Za-z0-9._%+-]{{1,64}}+@{_NAME}(?:\.{_NAME}){{1,8}}
  | (?:{_NAME}\.){{1,8}}(?:com|org|net|edu|gov|io)(?:\.[a-z][a-z])?(?![A-Za-z0-9-])
    (?:/(?:{_WEB}{{0,2000}}{_LAST_OF_WEB})?)?
  | (?:{_NAME}\.){{1,8}}[a-z]{{2,3}}/{_WEB}{{0,2000}}{_LAST_OF_WEB}  # a short link
)"""
_PICTURE = r"[\u231a\u231b\u23e9-\u23fa\u2600-\u2775\u2794-\u27bf\u2b50\u2b55\U0001f300-\U0001faff]"
_EMOJI = rf"{_PICTURE}[\ufe0f\U0001f3fb-\U0001f3ff]?"  # with its tone of skin
_TAG = rf"[\d_]{{0,8}}{CUT}?[^\W\d_][\w{CUT}]{{0,100}}+"  # Chinese words have been cut apart by now
_SPECIAL = re.compile(
    rf"""{_ADDRESSES}
    | {ADDRESS}
    | \#(?=\w{{0,20}}{CUT}){_TAG}\#  # as Chinese tags are closed
    | (?<![A-Za-z0-9&\#@])[\#@]{_TAG}(?![\w{CUT}])
    | (?<![A-Za-z0-9])(?:[A-Za-z]{{1,10}}\+\+(?:\d\d)?|[A-Ga-gJj]\#)(?![A-Za-z0-9+\#])
    | [\U0001f1e6-\U0001f1ff]{{2}}  # a flag
    | {_EMOJI}(?:\u200d{_EMOJI}){{0,8}}
    """,
    re.VERBOSE,
)
_SPACE = re.compile(rb"[ \t\n]|\Z")


def special_spans(data: Array, clues: Array) -> Array:
    """Find the first byte and the end of each special token. The slow pattern is tried only around `clues`."""
    if not len(clues):
        return np.empty((0, 2), np.int64)
    text = data.tobytes()
    spans = list[tuple[int, int]]()
    done = 0
    for clue in clues.tolist():
        if clue < done:
            continue
        start = max(done, text.rfind(b" ", done, clue) + 1)
        start = max(start, text.rfind(b"\n", start, clue) + 1)
        done = next(_SPACE.finditer(text, clue)).start()
        spans += _spans_in(text[start:done].decode(), start)
    return np.array(spans, np.int64).reshape(-1, 2)


@cache
def clue_table() -> Array:
    """Mark the pairs of bytes that could be part of a special token."""
    table = np.zeros((256, 256), np.uint8)
    table[list(b"@#+"), :] = table[:, ord("#")] = 1
    table[ord("."), ord("/") :] = table[ord(":"), ord("/")] = table[ord("l"), ord(">")] = 1
    table[0xE2, 0x8C:] = table[0xF0, :] = 1  # how UTF-8 begins an emoji
    return table


def _spans_in(text: str, first_byte: int) -> list[tuple[int, int]]:
    spans = []
    character = 0
    byte = first_byte
    for found in _SPECIAL.finditer(text):
        start = byte + len(text[character : found.start()].encode())
        character = found.end()
        byte = start + len(found[0].encode())
        spans.append((start, byte))
    return spans


_AN_ADDRESS = re.compile(rf"^{_ADDRESSES}$", re.VERBOSE | re.MULTILINE)
_CLOSED_TAG = re.compile(r"^(#.+)#$", re.MULTILINE)


def plain_spellings(tokens: str) -> str:
    """Respell tokens that have a line each. An address becomes the placeholder, and #话题# becomes #话题."""
    tokens = _AN_ADDRESS.sub(ADDRESS, tokens) if "." in tokens or ":" in tokens else tokens
    tokens = _CLOSED_TAG.sub(r"\1", tokens) if "#" in tokens else tokens
    return tokens.replace(CUT, "").replace("\ufe0f", "")
