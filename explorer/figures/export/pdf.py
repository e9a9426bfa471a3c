"""Joins the letters of each word in Qt's PDF.

Qt places every glyph by an operator of its own. On a page of scattered labels, Chrome's viewer then takes the text for
vertical writing and can't find a word in it, and editors make an object of each letter.

Qt also names a glyph by the lowest code point that has it, so that 人民 is copied as two radicals and never found.
"""

import re
import unicodedata
import zlib
from functools import cache, partial
from itertools import pairwise

# A font and size, the first glyph's place, that glyph, and then each further one after a step along the line.
_RUN = re.compile(
    rb"/F(\d+) ([\d.]+) Tf ([^\n]+ Tm\n[-\d.]+ [-\d.]+ Td) <(\w{4})> Tj\n((?:[-\d.]+ 0 Td <\w{4}> Tj\n)+)ET"
)
_STEP = re.compile(rb"([-\d.]+) 0 Td <(\w{4})> Tj")
_GLYPH_NAMES = re.compile(rb"beginbfrange\n.*?endbfrange", re.DOTALL)
# The radicals that share a glyph with a character, and that Unicode doesn't itself equate with it.
_TWINS = str.maketrans(
    "\t⼾⺐⺒⺓⺞⺟⺠⻅⻆⻉⻋⻑⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻮⻯⻰⻱⻲⻳⻄",
    " 户尢巳幺歺母民见角贝车長长门青韦页风飞食马骨鬼鱼鸟卤麦黄黾斉齐齿竜龙龜亀龟西",
)


def with_whole_words(pdf: bytes) -> bytes:
    """A file that isn't laid out as expected is left as it is, since it shows and prints just as well."""
    try:
        return _rewritten(_GLYPH_NAMES.sub(_renamed, pdf))
    except (LookupError, ValueError, zlib.error):
        return pdf


def _renamed(table: re.Match[bytes]) -> bytes:
    """The length stays the same. Only what is in brackets is a list of characters."""

    def character(code: re.Match[bytes]) -> bytes:
        own = chr(int(code[1], 16)).translate(_TWINS)
        return b"<%04X>" % ord(unicodedata.normalize("NFKC", own) if "\u2f00" <= own <= "\u2fd5" else own)

    return re.sub(rb"\[[^]]*\]", lambda listed: re.sub(rb"<(\w{4})>", character, listed[0]), table[0])


def _rewritten(pdf: bytes) -> bytes:
    table = int(pdf[pdf.rindex(b"startxref") :].split()[1])
    entries, trailer = pdf[table : pdf.rindex(b"startxref")].split(b"trailer")
    starts = [int(start) for start in re.findall(rb"(\d{10}) 00000 n", entries)]
    ends = dict(pairwise([*sorted(starts), table]))
    objects = {number: pdf[start : ends[start]] for number, start in enumerate(starts, 1)}

    widths = cache(partial(_widths, objects))
    for contents in [_referred(body, b"Contents") for body in objects.values() if b"/Type /Page\n" in body[:80]]:
        head, stream = objects[contents].split(b"stream\n", 1)
        joined = _RUN.sub(lambda run: _joined(run, widths(int(run[1]))), zlib.decompressobj().decompress(stream))
        packed = zlib.compress(joined)
        length = _referred(head, b"Length")
        objects[contents] = head + b"stream\n" + packed + b"\nendstream\nendobj\n"
        objects[length] = b"%d 0 obj\n%d\nendobj\n" % (length, len(packed))

    written = bytearray(pdf[: min(starts)])
    entries = b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for body in objects.values():
        entries += b"%010d 00000 n \n" % len(written)
        written += body
    return bytes(written) + entries + b"trailer" + trailer + b"startxref\n%d\n%%%%EOF\n" % len(written)


def _referred(body: bytes, key: bytes) -> int:
    return int(re.findall(rb"/%b \[?(\d+) 0 R" % key, body)[0])


def _widths(objects: dict[int, bytes], font: int) -> dict[int | None, float]:
    """Of each glyph, in thousandths of the font's size. None stands for those that aren't listed."""
    body = objects[_referred(objects[font], b"DescendantFonts")]
    widths: dict[int | None, float] = {}
    if usual := re.search(rb"/DW ([\d.]+)", body):
        widths[None] = float(usual[1])
    for first, listed in re.findall(rb"(\d+) \[([\d. ]+)\]", body):
        widths.update(enumerate(map(float, listed.split()), int(first)))
    return widths


def _joined(run: re.Match[bytes], widths: dict[int | None, float]) -> bytes:
    """In one operator, a glyph moves the pen by its width, and a number between two moves it back."""
    font, size, start, glyph, steps = run.groups()
    parts = [b"<%b>" % glyph]
    for step, following in _STEP.findall(steps):
        width = widths[int(glyph, 16) if int(glyph, 16) in widths else None]
        parts.append(b"%.1f<%b>" % (width - 1000 * float(step) / float(size), following))
        glyph = following
    return b"/F%b %b Tf %b [%b] TJ\nET" % (font, size, start, b"".join(parts))
