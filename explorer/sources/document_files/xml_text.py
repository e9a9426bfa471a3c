"""The running text of an XML or SGML file, such as a TEI edition, without its tags and attributes."""

import re
from collections.abc import Mapping
from html import unescape
from itertools import chain

from explorer.base.lazy import etree
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.sources.decoding import Pieces, in_pieces
from explorer.sources.document_files.markup import without_tags
from explorer.sources.prose.left_out import CLOSED, RAISED, note_left_out, without_note_marks
from explorer.sources.prose.wrapping import BREAK_IN_CHINESE

SUFFIXES = ".xml", ".tei", ".sgm", ".sgml"

# The names are those of TEI, JATS and DocBook, in lower case.
_PARAGRAPHS = {"p", "l", "s", "u", "ab", "head", "para", "title", "speaker", "cell", "td"}
_INLINE = {"hi", "emph", "i", "b", "em", "italic", "bold", "name", "persname", "placename", "w", "c", "pc", "sup"}
_BREAKS = {"lb", "pb", "cb", "br", "break", "gap", "space"}
_APPARATUS = {"teiheader", "note", "fw", "del", "rdg", "figdesc", "fn", "footnote", "rt", "ref-list", "journal-meta"}
_AS_FOUND = {"sic", "abbr", "orig"}  # in a choice, which has the editor's reading too
_FIELD = re.compile(
    r"(?:.*[_-])?(?:gu|doc|user|post)?(?:id|no|url|link|(?:pub)?date|time(?:stamp)?|year|created|updated)"
)

_PROLOG = re.compile(r"\s*(?:(?:<\?[^>]*>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\])?\s*>)\s*)*", re.DOTALL | re.IGNORECASE)
_FIRST_TAG = re.compile(r"<(?!(?:s|unk|num|url)>)[A-Za-z][\w:.-]*(?:\s+[\w:.-]+=[^<>]*)?\s*>")
_DECLARED = re.compile(r"""<!ENTITY\s+(\w+)\s+["']([^"']{0,200})["']""")
_LOOSE = re.compile(r"&(?:(#?\w{1,32});)?|<(?![A-Za-z_/!?])|[\x00-\x08\x0b\x0c\x0e-\x1f]")
_UNQUOTED = re.compile(r"( \w+=)([\w.-]++)(?=(?: \w+=(?:[\w.-]++|\"[^\"<>]*+\")){0,9}>)")  # an attribute of SGML
# Once it has met an error, the parser drops entities. So these signs pass through it as other characters.
_DISGUISED = str.maketrans("&<>\"'", "\ufdd4\ufdd5\ufdd6\ufdd7\ufdd8")
_UNDISGUISED = {code: sign for sign, code in _DISGUISED.items()}
_NUMBER_OR_DATE = re.compile(r"[\W\dTZ]+")
_HTML_TAG = re.compile(r"</(?:p|a|div|span|b|i)>|<br ?/?>")


def is_xml(start: str, suffix: str) -> bool:
    """Tell XML by its declaration or suffix, or else by a tag at its start and on most of its lines."""
    if start.startswith(("<?xml", "<!DOCTYPE")) or (suffix in SUFFIXES and start.startswith("<")):
        return True
    if not (first := _FIRST_TAG.match(start)):
        return False
    lines = start.split("\n")
    name = first[0][1:-1].split()[0]
    is_closed = name not in _INLINE and any(line.rstrip().endswith(f"</{name}>") for line in lines)
    return is_closed or ("</" in start and 2 * sum(line.rstrip().endswith(">") for line in lines) > len(lines))


class _RunningText:
    """A target for lxml's parser. An element takes a line of its own, unless it stands inside running text."""

    def __init__(self) -> None:
        self._open: list[tuple[str, bool]] = []  # each element, and whether it takes a line of its own
        self._lines: list[str] = []
        self._line: list[str] = []
        self._has_text = False
        self._paragraphs = 0  # how many are open
        self._skipped = 0  # how many elements are open inside one that is left out, with that one
        self._follows_element = False  # with no text between
        self._joins = False  # a word goes on after a line break
        self.kept = self.left_out = 0  # characters

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        name = tag.rpartition("}")[2].rpartition(":")[2].lower()
        is_inside = self._has_text or self._paragraphs > 0
        if self._skipped or self._is_left_out(name, attributes, is_inside):
            self._skipped += 1
            return
        is_block = name in _PARAGRAPHS or not (is_inside or name in _INLINE or name in _BREAKS)
        if name == "title" and self._paragraphs:
            is_block = False
        self._open.append((name, is_block))
        if is_block:
            self._end_line()
            self._paragraphs += name in _PARAGRAPHS
        elif attributes.get("break") == "no":
            self._line = ["".join(self._line).rstrip().removesuffix("-")]
            self._joins = True
        elif name in _BREAKS:
            self._line.append("\n")
        elif name == "w" or (self._follows_element and name not in _INLINE):
            self._line.append(" ")
        elif name == "sup":
            self._line.append(RAISED)

    def _is_left_out(self, name: str, attributes: Mapping[str, str], is_inside: bool) -> bool:
        parent = self._open[-1][0] if self._open else ""
        if name == "note":  # elsewhere, a file may be a list of notes
            return is_inside or parent in ("div", "body", "lg", "sp", "back")
        if name in _APPARATUS or (name in _AS_FOUND and parent == "choice"):
            return True
        return attributes.get("ref-type") in ("bibr", "fn") or (not is_inside and bool(_FIELD.fullmatch(name)))

    def end(self, _tag: str) -> None:
        if self._skipped:
            self._skipped -= 1
            return
        name, is_block = self._open.pop()
        self._follows_element = name not in _INLINE and name not in _BREAKS
        if is_block:
            self._end_line()
            self._paragraphs -= name in _PARAGRAPHS
        elif name == "sup":
            self._line.append(CLOSED)

    def data(self, text: str) -> None:
        if self._skipped:
            self.left_out += len(text.strip())
            return
        self._follows_element = False
        self._line.append(text.lstrip() if self._joins else text)
        if not text.isspace():
            self._has_text = True
            self._joins = False

    def _end_line(self) -> None:
        text = without_note_marks("".join(self._line)).translate(_UNDISGUISED).strip()
        self._line = []
        self._has_text = False
        if _HTML_TAG.search(text):  # as a feed's entries have
            text = without_tags(text)
        elif self._paragraphs:
            text = " ".join(BREAK_IN_CHINESE.sub("", re.sub(r"\s*\n\s*", "\n", text)).split())
        elif _NUMBER_OR_DATE.fullmatch(text):  # a field of a record
            self.left_out += len(text)
            return
        if text:
            self._lines.append(text + "\n\n")
            self.kept += len(text)

    def close(self) -> None:
        self._end_line()

    def take(self) -> str:
        text = "".join(self._lines)
        self._lines = []
        return text


def xml_text(pieces: Pieces, name: str, reporter: Reporter) -> Pieces:
    """Read XML loosely. Corpora often have several roots, HTML's entities and a bare &, which it forbids."""
    first, share = next(pieces, ("", 1.0))
    declared = dict(_DECLARED.findall(first))

    def escaped(loose: re.Match[str]) -> str:
        text = unescape(declared.get(loose[1], loose[0]))
        return text.translate(_DISGUISED) if text.isprintable() and (text != loose[0] or not loose[1]) else " "

    text = _RunningText()
    parser = etree.XMLParser(target=text, recover=True, huge_tree=True, resolve_entities=False, no_network=True)
    parser.feed("<file>")
    for piece, fraction in chain([(_PROLOG.sub("", first, count=1), share)], pieces):
        parser.feed(_UNQUOTED.sub(r'\1"\2"', _LOOSE.sub(escaped, piece)))
        yield from in_pieces(text.take(), fraction)
    parser.feed("</file>")
    parser.close()
    yield from in_pieces(text.take(), 1.0)
    note_left_out(name, Message("headers, notes, variants, ids and dates"), text.left_out, text.kept, reporter)
