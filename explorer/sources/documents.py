"""The running text of HTML, Markdown, Word and PDF files, by their libraries. A paragraph becomes a line."""

import re
import threading
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.sources.decoding import PIECE, Warn
from explorer.sources.files import File, damaged
from explorer.sources.wrapping import BREAK_IN_CHINESE

Pieces = Iterator[tuple[str, float]]  # text, and the share of the file that is done

_UNSEEN = {"head", "script", "style", "template", "noscript", "svg", "nav", "rt", "rp", "select"}
_INLINE = """a abbr b bdi bdo big cite code data del dfn em font i ins kbd mark q rb ruby s samp small span strike
strong sub sup time tt u var wbr""".split()  # noqa: SIM905
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n|[ -].*\n){1,100}---\n")
_PDFIUM = threading.Lock()  # it isn't safe on two threads at once


class _VisibleText:
    """A target for lxml's parser, which streams: no tree is built."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._line: list[str] = []
        self._unseen = self._preformatted = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._pass(tag, 1)

    def end(self, tag: str) -> None:
        if tag != "br":
            self._pass(tag, -1)

    def _pass(self, tag: str, step: int) -> None:
        if tag not in _INLINE and not self._unseen and (tag not in _UNSEEN or tag == "nav"):
            text, self._line = "".join(self._line), []
            if not self._preformatted:
                text = re.sub(r"[ \t\n\r]+", " ", BREAK_IN_CHINESE.sub("", text)).strip(" ")
            if text or tag == "br":
                self._lines.append(text + ("\n" if tag == "br" else "\n\n"))
        self._unseen += step * (tag in _UNSEEN)
        self._preformatted += step * (tag == "pre")

    def data(self, text: str) -> None:
        if not self._unseen:
            self._line.append(text)

    def close(self) -> None:
        self._unseen = 0
        self._pass("p", 1)

    def take(self) -> str:
        text, self._lines = "".join(self._lines), []
        return text


def html_text(pieces: Iterable[tuple[str, float]]) -> Pieces:
    from lxml import etree

    target = _VisibleText()
    parser = etree.HTMLParser(target=target, huge_tree=True, no_network=True)
    parser.feed(" ")  # an empty file is no error of its own
    for piece, fraction in pieces:
        parser.feed(piece.replace("\0", " "))
        yield from _in_pieces(target.take(), fraction)
    parser.close()
    yield from _in_pieces(target.take(), 1.0)


def _in_pieces(text: str, fraction: float) -> Pieces:
    start = 0
    while start < len(text):
        end = start + PIECE
        if end < len(text):
            end = next((found + 1 for mark in "\n 。" if (found := text.rfind(mark, start, end)) >= 0), end)
        yield text[start:end], fraction
        start = end


def markdown_text(pieces: Iterable[tuple[str, float]]) -> Pieces:
    """Without markup, addresses and fenced code. Line ends stay, and so do the hashes that mark a heading."""
    from markdown_it import MarkdownIt

    renderer: Any = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    renderer.add_render_rule("fence", lambda *_: "")
    renderer.add_render_rule("heading_open", _open_heading)
    renderer.disable("code")  # indented prose is far commoner than indented code

    def rendered() -> Pieces:
        fence = ""  # that the piece before left open
        for number, (piece, fraction) in enumerate(pieces):
            text = fence + (piece if number else _FRONT_MATTER.sub("", piece))
            fence = "```\n" * (len(re.findall(r"^```", text, re.MULTILINE)) % 2)
            yield renderer.render(text), fraction

    return html_text(rendered())


def _open_heading(_renderer: Any, tokens: Any, place: int, *_: Any) -> str:
    tag = tokens[place].tag
    hashes = "#" * int(tag[1]) if 0 < len(tokens[place + 1].content) <= 200 else ""
    return f"<{tag}>{hashes} "


def word_text(file: File) -> Pieces:
    """Paragraphs in order, those in tables and text boxes too."""
    import docx
    from docx.oxml.ns import qn

    data = file.whole()
    try:
        body = docx.Document(data).element.body
    except Exception as error:  # it lets through whatever zipfile and lxml raise
        raise damaged(file.label) from error
    paragraph, run, duplicate = qn("w:p"), qn("w:r"), "{*}Fallback"
    for fallback in list(body.iter(duplicate)):
        fallback.clear()
    paragraphs = list(body.iter(paragraph))
    for done, each in enumerate(paragraphs):
        runs = (own.text for own in each.iter(run) if next(own.iterancestors(paragraph)) is each)
        yield from _in_pieces("".join(runs) + "\n", done / len(paragraphs))


def pdf_text(file: File, warn: Warn) -> Pieces:
    import pypdfium2

    data, blank = file.whole(), 0
    try:
        with _PDFIUM:
            pdf = pypdfium2.PdfDocument(data)
            pages = len(pdf)
        try:
            for number in range(pages):
                with _PDFIUM:
                    page = pdf[number]
                    text = page.get_textpage().get_text_range()
                    page.close()
                blank += not text.strip()
                # pdfium marks a hyphen at a line's end. A number alone on the first or last line is the page's.
                text = re.sub("[\x02\ufffe]\\s*", "", text.replace("\r\n", "\n")).strip()
                yield re.sub(r"\A\d{1,4}\n|\n\d{1,4}\Z", "", text) + "\n", (number + 1) / pages
        finally:
            with _PDFIUM:
                pdf.close()
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise LexiscopeError("“{path}” has a password. Save a copy without one.", path=file.label) from error
        raise damaged(file.label) from error
    if blank == pages:
        raise LexiscopeError(
            "“{path}” has no text, only pictures: it looks scanned. Run it through text recognition (OCR) first.",
            path=file.label,
        )
    if blank:
        warn(Message("“{name}” has no text on {blank} of its {pages} pages.", name=file.name, blank=blank, pages=pages))
