"""The running text of a Word file. Only the parts with text are opened, so a lost picture does no harm."""

from collections.abc import Iterator
from typing import Any

from explorer.base.messages import Message
from explorer.sources.decoding import Pieces, Warn, in_pieces
from explorer.sources.files import File, damaged
from explorer.sources.left_out import note_left_out
from explorer.sources.packages import Package

# "Strict Open XML" has the same elements under another name.
_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_USUAL = b"http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_BESIDE_THE_TEXT = "footnotes", "endnotes", "comments"


def word_text(file: File, warn: Warn) -> Pieces:
    """Paragraphs in order, those in tables and text boxes too."""
    package, kept = Package(file), 0
    for text, fraction in _paragraphs(package, package.main_part):
        kept += len(text)
        yield from in_pieces(text + "\n", fraction)
    parts = [part for kind in _BESIDE_THE_TEXT for part in package.related(package.main_part, kind).values()]
    left_out = sum(len(text) for part in parts for text, _ in _paragraphs(package, part))
    note_left_out(file.name, Message("footnotes, endnotes and comments"), left_out, kept, warn)


def _paragraphs(package: Package, part: str) -> Iterator[tuple[str, float]]:
    from docx.oxml import parse_xml
    from docx.oxml.ns import qn
    from lxml import etree

    try:
        root: Any = parse_xml(package.read(part).replace(_STRICT, _USUAL))
    except etree.XMLSyntaxError as error:
        raise damaged(package.file.label) from error
    # A text box is saved twice, and so is text that was moved while changes were tracked.
    for duplicate in list(root.iter("{*}Fallback", qn("w:moveFrom"))):
        duplicate.clear()
    paragraph, run = qn("w:p"), qn("w:r")
    paragraphs = list(root.iter(paragraph))
    for done, each in enumerate(paragraphs):
        runs = (own.text for own in each.iter(run) if next(own.iterancestors(paragraph)) is each)
        yield "".join(runs), done / len(paragraphs)
