"""Asks two libraries about bytes: chardet for their encoding, and ftfy to repair UTF-8 that was read as another."""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np

from explorer.base.arrays import Array

HEAD = 1 << 20  # bytes that a guess is based on
# One stray byte rules UTF-8 out for chardet, which then names a code page. It is offered only those code pages whose
# misreadings ftfy can undo.
FOR_TEXTS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("gb18030", "big5hkscs", "cp932", "cp949", "euc-jp", "iso-2022-jp"),
    *("iso8859-1", "iso8859-2", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257"),
    *("cp1255", "cp874"),  # ftfy can't undo these two, but damaged UTF-8 isn't taken for them
)
# The rest of a file may have characters that its head lacks, so each of these is read as an encoding that includes it.
_WIDER = {"ascii": "utf-8", "utf-8-sig": "utf-8", "iso8859-1": "cp1252"}
# Sound text that ftfy would take for garbled: a word's last letter and then a mark, as in IRMÃ”, CAFÉ® or weiß…
_WORD_AND_MARK = re.compile(r"([A-Z][Ã-Þ]|[a-z]ß)[”’“»…–—®™\xa0](?![^\W\d])")


def guess_encoding(data: bytes, candidates: Sequence[str] | None = None) -> tuple[str | None, float]:
    """Return the encoding, or None for what isn't text, and chardet's confidence from 0 to 1."""
    import chardet

    guess = chardet.detect(data, max_bytes=HEAD, compat_names=False, include_encodings=candidates)
    return guess["encoding"] and _WIDER.get(guess["encoding"], guess["encoding"]), guess["confidence"]


def codec_of(encoding: str) -> str:
    """Choose ftfy's version of a Windows code page, which keeps the undefined bytes that a repair needs."""
    if not re.fullmatch(r"cp125\d", encoding):
        return encoding
    import ftfy.bad_codecs  # noqa: F401

    return f"sloppy-{encoding}"


def repaired(text: str) -> str:
    """Undo the garbling of UTF-8 that was read in another encoding, such as cafÃ© for café. Line ends stay."""
    suspects = _suspect_lines(text)
    if not suspects:
        return text
    import ftfy

    lines = text.split("\n")
    for number in suspects:
        if not _WORD_AND_MARK.search(lines[number]):
            lines[number] = ftfy.fix_encoding(lines[number], fix_c1_controls=False)
    return "\n".join(lines)


def _suspect_lines(text: str) -> list[int]:
    """Find the lines that ftfy could change at all, since it is too slow to be shown every line of a large text."""
    if text.isascii():
        return []
    first, following = _byte_roles()
    codes = np.frombuffer(text.encode("utf-16-le", "replace"), "<u2")
    pairs = np.flatnonzero(first.take(codes[:-1]) & following.take(codes[1:]))
    if not len(pairs):
        return []
    line_ends = np.flatnonzero(codes == ord("\n"))
    return list(np.unique(np.searchsorted(line_ends, pairs)).tolist())


@cache
def _byte_roles() -> tuple[Array, Array]:
    """Mark the characters whose byte could begin a UTF-8 sequence, and go on with one, with a bit per code page."""
    from ftfy.chardata import CHARMAP_ENCODINGS

    first = np.zeros(1 << 16, np.uint16)
    following = np.zeros(1 << 16, np.uint16)
    for bit, encoding in enumerate(CHARMAP_ENCODINGS):
        characters = [ord(each) for each in bytes(range(256)).decode(encoding)]
        first[characters[0xC2:0xF5]] |= 1 << bit
        following[characters[0x80:0xC0]] |= 1 << bit
    first[[ord(mark) for mark in "‘’“”«»–—…\xa0"]] = 0  # only in Mac Roman, and all over sound text
    return first, following
