"""Has pdfium set the text of Qt's PDF in whole words, so that it can be searched, copied and edited.

Qt makes an object of each glyph. On a page of scattered labels, Chrome's viewer then takes the text for vertical
writing and can't find a word in it. Qt also names a glyph by the lowest code point that has it, so that 人民 is copied
as two radicals. It has a setting for neither.
"""

import ctypes
import io
import struct
import unicodedata
from collections import Counter
from dataclasses import dataclass

import numpy as np
from pypdfium2 import PdfDocument, PdfFont, PdfMatrix, PdfPage, PdfTextObj, raw

from explorer.sources.document_files.pdf import PDFIUM_LOCK
from explorer.text.scripts import without_look_alikes

_LONGEST_STEP = 1.5  # from one glyph of a run to the next, in sizes of the type
# A PDF's ToUnicode table, which says what text each glyph of a font stands for.
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Adobe-Identity-UCS def
/CMapType 2 def 1 begincodespacerange <0000> <FFFF> endcodespacerange
{} endcmap CMapName currentdict /CMap defineresource pop end end"""


class _Font:
    """A copy of a font that Qt embedded, in which each glyph stands for its usual character."""

    def __init__(self, document: PdfDocument, font: PdfFont) -> None:
        self.name = font.get_base_name()
        length = ctypes.c_size_t()
        raw.FPDFFont_GetFontData(font, None, 0, length)
        data = (ctypes.c_ubyte * length.value)()
        raw.FPDFFont_GetFontData(font, data, len(data), length)
        texts = _glyph_texts(document, font, _glyph_count(bytes(data)))
        uses = Counter(texts.values())
        # A glyph that its text doesn't single out stays as Qt set it, and so does writing from right to left.
        self.codes = {text: code for code, text in texts.items() if uses[text] == 1 and _runs_rightwards(text)}
        table = "\n".join(
            f"1 beginbfchar <{code:04X}> <{without_look_alikes(text).encode('utf-16-be').hex()}> endbfchar"
            for code, text in texts.items()
            if text
        )
        glyphs = np.arange(len(texts) + 1, dtype=">u2").tobytes()  # each code is its glyph's number
        self.handle = raw.FPDFText_LoadCidType2Font(
            document,
            data,
            len(data),
            _TO_UNICODE.format(table).encode(),
            (ctypes.c_ubyte * len(glyphs)).from_buffer_copy(glyphs),
            len(glyphs),
        )


@dataclass
class _Run:
    """Glyphs that follow each other along one line, in one font, size and colour."""

    index: int  # of the first, among the page's objects
    font: _Font
    size: float
    colour: list[int]
    matrix: PdfMatrix
    codes: list[int]
    offsets: list[float]  # along the line, from the first


def with_whole_words(pdf: bytes) -> bytes:
    """Set the text anew, unless two of its fonts share a name, which would make pdfium mix up their glyphs."""
    written = io.BytesIO()
    with PDFIUM_LOCK, PdfDocument(pdf) as document:
        fonts: dict[int, _Font] = {}
        for page in document:
            for run in reversed(_take_runs(page, fonts)):
                raw.FPDFPage_InsertObjectAtIndex(page, _text_object(document, run), run.index)
            # pdfium writes the first font of each name. With the copies first, they serve Qt's remaining glyphs too.
            for font in fonts.values():
                raw.FPDFPage_InsertObjectAtIndex(page, raw.FPDFPageObj_CreateTextObj(document, font.handle, 1), 0)
            page.gen_content()
            page.close()
        for font in fonts.values():
            raw.FPDFFont_Close(font.handle)
        document.save(written)
    names = {font.name for font in fonts.values()}
    return written.getvalue() if len(names) == len(fonts) else pdf


def _take_runs(page: PdfPage, fonts: dict[int, _Font]) -> list[_Run]:
    """Gather the page's glyphs into runs, and switch off the objects that Qt made of them."""
    runs: list[_Run] = []
    texts = page.get_textpage()
    for index, glyph in enumerate(page.get_objects(max_depth=1, textpage=texts)):
        if not isinstance(glyph, PdfTextObj):
            continue
        address = ctypes.addressof(glyph.get_font().raw.contents)
        if address not in fonts:
            fonts[address] = _Font(page.pdf, glyph.get_font())
        code = fonts[address].codes.get(_text_of(glyph))
        if code is None or _is_clipped(glyph):
            continue
        channels = [ctypes.c_uint() for _ in "RGBA"]
        raw.FPDFPageObj_GetFillColor(glyph, *channels)
        colour = [each.value for each in channels]
        alone = _Run(index, fonts[address], glyph.get_font_size(), colour, glyph.get_matrix(), [code], [0])
        if not runs or not _extend(runs[-1], alone):
            runs.append(alone)
        raw.FPDFPageObj_SetIsActive(glyph, False)
    return runs


def _extend(run: _Run, glyph: _Run) -> bool:
    """Add a glyph to a run if it is the next one there, and tell whether it was."""
    *axes, x, y = run.matrix.get()
    *glyph_axes, glyph_x, glyph_y = glyph.matrix.get()
    is_alike = (run.font, run.size, run.colour, axes) == (glyph.font, glyph.size, glyph.colour, glyph_axes)
    if not is_alike or glyph.index != run.index + len(run.codes):
        return False
    along, above = np.linalg.solve(np.reshape(axes, (2, 2)).T, [glyph_x - x, glyph_y - y])
    if abs(above) > 0.01 or not 0 <= along - run.offsets[-1] < _LONGEST_STEP * run.size:
        return False
    run.codes += glyph.codes
    run.offsets.append(along)
    return True


def _text_object(document: PdfDocument, run: _Run) -> object:
    count = len(run.codes)
    text = raw.FPDFPageObj_CreateTextObj(document, run.font.handle, run.size)
    raw.FPDFText_SetCharcodes(text, (ctypes.c_uint32 * count)(*run.codes), count)
    if count > 1:
        raw.FPDFText_SetPositions(text, (ctypes.c_float * (count - 1))(*run.offsets[1:]), count - 1)
    raw.FPDFPageObj_SetFillColor(text, *run.colour)
    raw.FPDFPageObj_SetMatrix(text, run.matrix)
    return text


def _is_clipped(glyph: PdfTextObj) -> bool:
    """Tell whether a clip cuts into a glyph. Such a one must stay, since pdfium can't clip an object that it makes."""
    clip = raw.FPDFPageObj_GetClipPath(glyph)
    left, bottom, right, top = glyph.get_bounds()
    for path in range(raw.FPDFClipPath_CountPaths(clip)):
        corners = []
        for segment in range(raw.FPDFClipPath_CountPathSegments(clip, path)):
            x = ctypes.c_float()
            y = ctypes.c_float()
            raw.FPDFPathSegment_GetPoint(raw.FPDFClipPath_GetPathSegment(clip, path, segment), x, y)
            corners.append((x.value, y.value))
        if (np.min(corners, 0) > (left, bottom)).any() or (np.max(corners, 0) < (right, top)).any():
            return True
    return False


def _text_of(glyph: PdfTextObj) -> str:
    left, _, right, _ = glyph.get_bounds()
    return " " if left == right else str(glyph.extract()).strip()


def _runs_rightwards(text: str) -> bool:
    return bool(text) and unicodedata.bidirectional(text[0]) not in ("R", "AL")


def _glyph_count(truetype: bytes) -> int:
    """Read the number of glyphs from the font's `maxp` table."""
    (table,) = struct.unpack_from(">I", truetype, truetype.index(b"maxp") + 8)
    return int(struct.unpack_from(">H", truetype, table + 4)[0])


def _glyph_texts(document: PdfDocument, font: PdfFont, count: int) -> dict[int, str]:
    """Find the text that Qt gave each glyph, by setting them all on a spare page and reading it."""
    page = document.new_page(100, 100)
    for code in range(1, count):
        text = raw.FPDFPageObj_CreateTextObj(document, font, 1)
        raw.FPDFText_SetCharcodes(text, ctypes.c_uint32(code), 1)
        raw.FPDFPageObj_SetMatrix(text, PdfMatrix().translate(3 * code, 0))
        raw.FPDFPage_InsertObject(page, text)
    glyphs = page.get_objects(textpage=page.get_textpage())
    texts = {code: _text_of(glyph) for code, glyph in enumerate(glyphs, 1)}
    page.close()
    document.del_page(len(document) - 1)
    return texts
