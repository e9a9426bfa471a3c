"""The running text of HTML and Markdown, by their libraries. A paragraph becomes a line."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any

from explorer.base.lazy import etree
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.sources.decoding import Pieces, in_pieces
from explorer.sources.prose.left_out import CLOSED, LINKED, RAISED, note_left_out, without_note_marks
from explorer.sources.prose.wrapping import BREAK_IN_CHINESE

_CODE = {"head", "script", "style", "rt", "rp", "rtc"}  # and the pronunciation that stands above Chinese characters
_FURNITURE = {"template", "noscript", "svg", "nav", "select"}
_INLINE = """a abbr b bdi bdo big cite code data del dfn em font i ins kbd mark q rb ruby s samp small span strike
strong sub sup time tt u var wbr""".split()  # noqa: SIM905
_PAGE_BREAK = re.compile(r"pagebreak|pagenum")  # marks where a page of the printed book began
_PAGE_NUMBER = re.compile(r"\W{0,3}(?:[Pp]g\.? ?)?(?:\d{1,4}|[ivxlc]{1,7})\W{0,3}")
_NOTE = re.compile(r"note|(?<![a-z])(?:fn|ftn|edn|ref|bibr?|cite)(?![a-z])|[fe]n(?:ref|anchor)|backlink", re.IGNORECASE)
_ROLES = {"class", "style", "role", "epub:type", "rel"}
_SUPERSCRIPT = re.compile(r"\bsup(?:er(?:script)?)?\b")  # in a class or a style
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n|[ -].*\n){1,100}---\n")
_FENCE = re.compile(r"^ {0,3}(```+|~~~+)[^`\n]*$", re.MULTILINE)
_ENTITY = re.compile(r"&(?:amp|lt|gt|quot|apos|nbsp|[lr][sd]quo|[mn]dash|hellip|#\d{2,6}|#x[\da-fA-F]{2,5});")


class VisibleText:
    """A target for lxml's parser, which streams: no tree is built."""

    def __init__(self, anchors: Mapping[str, str] | None = None) -> None:
        """`anchors` has a line to put before each of some elements, by their ids."""
        self._anchors = dict(anchors or {})
        self._lines: list[str] = []
        self._line: list[str] = []
        self._code = self._furniture = self._preformatted = 0  # how many such elements are open
        self._at_page_break = False
        self._ruby = 0
        self._inline: list[bool] = []  # of each open inline element, whether it may be a note's mark
        self.kept = self.left_out = 0  # characters

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._pass(tag, 1)
        self._at_page_break = any(_PAGE_BREAK.search(value or "") for value in attributes.values())
        if tag in _INLINE:
            self._open_inline(tag, attributes)
        anchor = attributes.get("id") or attributes.get("name")
        if anchor and anchor in self._anchors:
            self._lines.append(self._anchors.pop(anchor))

    def _open_inline(self, tag: str, attributes: Mapping[str, str]) -> None:
        is_in_mark = any(self._inline)
        roles = " ".join([value or "" for name, value in attributes.items() if name in _ROLES])
        sign = _sign_of_mark(tag, roles, attributes.get("href") or "", is_in_mark)
        self._inline.append(bool(sign) and not is_in_mark)
        if sign:
            self._line.append(sign)

    def end(self, tag: str) -> None:
        self._at_page_break = False
        if tag in _INLINE and self._inline and self._inline.pop():
            self._line.append(CLOSED)
        if tag != "br":
            self._pass(tag, -1)

    def _pass(self, tag: str, step: int) -> None:
        breaks_line = tag == "nav" or not (tag in _INLINE or tag in _CODE or tag in _FURNITURE)
        if breaks_line and not self._code and not self._furniture:
            text = without_note_marks("".join(self._line))
            self._line = []
            if not self._preformatted:
                text = re.sub(r"[ \t\n\r]+", " ", BREAK_IN_CHINESE.sub("", text)).strip(" ")
            if text or tag == "br":
                self._lines.append(text + ("\n" if tag == "br" else "\n\n"))
            self.kept += len(text)
        if tag in _CODE:
            self._code += step
        elif tag in _FURNITURE:
            self._furniture += step
        elif tag == "pre":
            self._preformatted += step
        elif tag == "ruby":
            self._ruby += step

    def data(self, text: str) -> None:
        if self._code or (self._at_page_break and _PAGE_NUMBER.fullmatch(text)):
            return
        if self._furniture:
            self.left_out += len(text.strip())
        else:
            self._line.append(text.strip() if self._ruby else text)

    def close(self) -> None:
        self._code = self._furniture = 0
        self._pass("p", 1)

    def read(self, pieces: Iterable[tuple[str, float]]) -> Pieces:
        parser = etree.HTMLParser(target=self, huge_tree=True, no_network=True)
        parser.feed(" ")  # an empty file is no error of its own
        fraction = 1.0
        for piece, fraction in pieces:
            parser.feed(piece.replace("\0", " "))
            yield from in_pieces(self._take(), fraction)
        parser.close()
        yield from in_pieces(self._take(), fraction)

    def _take(self) -> str:
        text = "".join(self._lines)
        self._lines = []
        return text


@lru_cache(maxsize=1024)
def _sign_of_mark(tag: str, roles: str, link: str, is_in_mark: bool) -> str:
    """Choose the sign to put before an inline element that may be a note's mark."""
    _, is_in_page, anchor = link.partition("#")
    may_link = tag in ("a", "sup") or "ref" in roles.lower()  # any other may hold the note itself
    if (may_link and _NOTE.search(f"{roles} {anchor}")) or (tag == "a" and is_in_mark):
        return LINKED
    if tag == "sup" or _SUPERSCRIPT.search(roles):
        return RAISED
    return LINKED if is_in_page and re.fullmatch(r"[nNfF][-_]?\d+", anchor) else ""  # such as #n12


def html_text(pieces: Pieces, name: str, reporter: Reporter) -> Pieces:
    visible = VisibleText()
    yield from visible.read(pieces)
    note_left_out(name, Message("menus, forms and drawings"), visible.left_out, visible.kept, reporter)


def without_tags(html: str) -> str:
    return "".join(piece for piece, _ in VisibleText().read([(html, 1.0)])).strip()


def unescaped(text: str) -> str:
    """Turn &amp; into &, for text that was copied out of a web page's source."""
    from html import unescape

    return _ENTITY.sub(lambda entity: unescape(entity[0]), text) if "&" in text else text


def markdown_text(pieces: Pieces, name: str, reporter: Reporter) -> Pieces:
    """Drop the markup, links' addresses and fenced code. Line ends stay, and so do a heading's hashes."""
    from markdown_it import MarkdownIt

    renderer: Any = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    renderer.add_render_rule("heading_open", _open_heading)
    renderer.disable("code")  # indented prose is far commoner than indented code
    first, share = next(pieces, ("", 1.0))
    first = _FRONT_MATTER.sub("", first)
    fenced: list[int] = []  # the length of each block that is left out

    def leave_out(_renderer: Any, tokens: Any, place: int, *_: Any) -> str:
        fenced.append(len(tokens[place].content))
        return ""

    if _has_prose(renderer.parse(first)):
        renderer.add_render_rule("fence", leave_out)

    def rendered() -> Pieces:
        fence = ""  # that the piece before left open
        for piece, fraction in chain([(first, share)], pieces):
            text = fence + piece
            marks = _FENCE.findall(text)
            fence = f"{marks[-1]}\n" if len(marks) % 2 else ""
            yield renderer.render(text), fraction

    visible = VisibleText()
    yield from visible.read(rendered())
    note_left_out(name, Message("code between fences (```)"), sum(fenced), visible.kept, reporter)


def _has_prose(tokens: Any) -> bool:
    """Tell whether there is more than headings outside the fences. If not, the text stands between them."""
    return any(token.type in ("paragraph_open", "table_open", "html_block") for token in tokens)


def _open_heading(_renderer: Any, tokens: Any, place: int, *_: Any) -> str:
    tag = tokens[place].tag
    hashes = "#" * int(tag[1]) if 0 < len(tokens[place + 1].content) <= 200 else ""
    return f"<{tag}>{hashes} "
