"""The running text of a Word file. Only the parts with text are opened, so a lost picture does no harm."""

from collections.abc import Iterator
from typing import Any

from explorer.base.lazy import etree
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.sources.decoding import Pieces, in_pieces
from explorer.sources.files import File, damaged
from explorer.sources.packages import Package
from explorer.sources.prose.left_out import CLOSED, RAISED, note_left_out, without_note_marks

# "Strict Open XML" has the same elements under another name.
_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_USUAL = b"http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_BESIDE_THE_TEXT = "footnotes", "endnotes", "comments"
_PROPERTIES = "{*}vanish", "{*}vertAlign", "{*}rStyle"

Styles = dict[str, dict[str, str]]  # the properties of each style, by its id


def word_text(file: File, reporter: Reporter) -> Pieces:
    """Yield the paragraphs in order, with those in tables and text boxes."""
    package = Package(file)
    styles = _styles(package)
    kept = hidden = 0
    for text, hidden_characters, fraction in _paragraphs(package, package.main_part, styles):
        kept += len(text)
        hidden += hidden_characters
        yield from in_pieces(text + "\n", fraction)
    parts = [part for kind in _BESIDE_THE_TEXT for part in package.related(package.main_part, kind).values()]
    left_out = sum(len(text) for part in parts for text, _, _ in _paragraphs(package, part, styles))
    note_left_out(file.name, Message("footnotes, endnotes and comments"), left_out, kept, reporter)
    note_left_out(file.name, Message("hidden text"), hidden, kept, reporter)


def _styles(package: Package) -> Styles:
    parts = package.related(package.main_part, "styles").values()
    styles = [style for part in parts for style in package.xml(part).iter("{*}style")]
    return {_attribute(style, "styleId"): _properties(style) for style in styles}


def _attribute(element: Any, name: str) -> str:
    return next((str(value) for key, value in element.items() if key.endswith("}" + name)), "")


def _properties(element: Any) -> dict[str, str]:
    """Read the properties of a run or a style that tell whether its text is hidden or raised."""
    properties = [each for found in element.iterchildren("{*}rPr") for each in found.iterchildren(*_PROPERTIES)]
    return {each.tag.rpartition("}")[2]: _attribute(each, "val") for each in properties}


def _paragraphs(package: Package, part: str, styles: Styles) -> Iterator[tuple[str, int, float]]:
    """Yield the text of each paragraph, how many hidden characters it has besides, and the share that is done."""
    from docx.oxml import parse_xml
    from docx.oxml.ns import qn

    try:
        root: Any = parse_xml(package.read(part).replace(_STRICT, _USUAL))
    except etree.XMLSyntaxError as error:
        raise damaged(package.file.label) from error
    # A text box is saved twice, and so is text that was moved while changes were tracked. w:rt holds pinyin.
    for duplicate in list(root.iter("{*}Fallback", qn("w:moveFrom"), qn("w:rt"))):
        duplicate.clear()
    for line_break in root.iter(qn("w:br")):
        line_break.attrib.clear()  # python-docx gives no character for the break of a page or a column
    paragraphs = list(root.iter(qn("w:p")))
    for done, paragraph in enumerate(paragraphs):
        runs = [run for run in paragraph.iter(qn("w:r")) if next(run.iterancestors(qn("w:p"))) is paragraph]
        text, hidden = _shown(runs, styles.get(paragraph.style, {}), styles)
        yield text, hidden, done / len(paragraphs)


def _shown(runs: list[Any], inherited: dict[str, str], styles: Styles) -> tuple[str, int]:
    texts = []
    hidden = 0
    for run in runs:
        direct = _properties(run)
        properties = inherited | styles.get(direct.get("rStyle", ""), {}) | direct
        if properties.get("vanish") in ("", "1", "true", "on"):
            hidden += len(run.text)
        elif properties.get("vertAlign") == "superscript":
            texts.append(RAISED + run.text + CLOSED)
        else:
            texts.append(run.text)
    return without_note_marks("".join(texts)), hidden
