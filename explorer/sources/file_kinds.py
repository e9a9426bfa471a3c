"""Tells what kind of file something is, and gives its text in batches, whatever the kind."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

from explorer.base.errors import LexiscopeError
from explorer.base.messages import translatable
from explorer.base.reporter import Reporter
from explorer.sources import columns, decoding, documents, items
from explorer.sources.chapters import Heading, cut_at_headings
from explorer.sources.files import Document, File, office_kind
from explorer.sources.settings import BASKETS, EVENTS, ITEMS, LINES, PROSE, TABLE, SourceSettings
from explorer.sources.tables import open_table, table_documents
from explorer.sources.wrapping import is_wrapped, middle, unwrap

TEXT_KINDS = {".txt": ".txt", ".text": ".txt", ".md": ".md", ".markdown": ".md", ".docx": ".docx", ".pdf": ".pdf"}
TEXT_KINDS |= dict.fromkeys((".html", ".htm", ".xhtml"), ".html")
TABLE_KINDS = {".csv": ".csv", ".tsv": ".csv", ".tab": ".csv", ".xlsx": ".xlsx", ".xlsm": ".xlsx"}
TABLE_KINDS |= dict.fromkeys((".jsonl", ".ndjson", ".json"), ".json")
_OTHERS = {
    rb"\xd0\xcf\x11\xe0": translatable(
        "“{path}” is in an old Office format, or has a password. Save it as .docx or .xlsx, and open that."
    ),
    rb"\{\\rtf": translatable("“{path}” is rich text. Save it as .docx or .txt, and open that."),
    rb"(?s:.{257}ustar)|Rar!\x1a|7z\xbc\xaf|\x28\xb5\x2f\xfd": translatable(
        "“{path}” is an archive that can't be read here. Unpack it, and open that."
    ),
}

FOLDER = "folder"  # the column

Beginning = Document | Heading  # a heading may turn out to begin a chapter
Parts = Iterable[tuple[str, Beginning | None, float | None]]  # text; what it begins; the share done


class TextBatch(NamedTuple):
    text: str
    beginnings: Sequence[tuple[int, Beginning]]  # each with its byte
    fraction: float | None  # of the file. None where its reader reports that itself


@dataclass(frozen=True, eq=False)
class Contents:
    guesses: dict[str, Any]  # the settings as they were applied
    parts: Parts

    @property
    def has_items(self) -> bool:
        return self.guesses["layout"] in ITEMS


def kind_of(file: File) -> str:
    """The usual suffix of its kind: by its content where that tells, and otherwise by its name."""
    head = file.head(4096)
    if head.startswith(b"%PDF-"):
        return ".pdf"
    if head.startswith(b"PK\x03\x04"):
        if kind := office_kind(file):
            return kind
        raise LexiscopeError(
            "“{path}” is a kind of zip that can't be read here. Unpack it, or save it as .docx, .xlsx or .txt.",
            path=file.label,
        )
    for mark, refusal in _OTHERS.items():
        if re.match(mark, head):
            raise LexiscopeError(refusal, path=file.label)
    start = head.replace(b"\0", b"").lstrip(b"\xff\xfe\xef\xbb\xbf \t\r\n")
    if re.match(rb"(<\?xml[^>]*>\s*)?(<!--[^>]*>\s*)?<(!doctype html|html)", start, re.IGNORECASE):
        return ".html"
    if re.match(rb'\{"[^"\n]+": ?.*\}\r?\n\{"', start):
        return ".json"
    kind = (TEXT_KINDS | TABLE_KINDS).get(file.suffix, ".txt")
    if kind == ".txt" and len(lines := start.splitlines()[:3]) > 1:  # a spreadsheet's "Unicode text"
        names = lines[0].decode(errors="replace").lower().split("\t")
        if len(names) > 1 and set(names) & set(columns.NAMES["text"].split()) and b"\t" in lines[1]:
            return ".csv"
    return ".txt" if kind in (".docx", ".xlsx", ".pdf") else kind  # which their content would have shown


def open_contents(file: File, settings: SourceSettings, as_it_stands: bool, reporter: Reporter) -> Contents:
    """`as_it_stands`: take a file of characters as plain lines, unless the settings say that it has rows."""
    if file.documents:
        return Contents({"layout": settings.layout}, ((text, document, None) for text, document in file.documents()))
    file.check_packing()
    kind, layout = kind_of(file), settings.layout
    has_rows = layout in (TABLE, *ITEMS) or bool(settings.text_column or settings.user_column or settings.item_column)
    if as_it_stands and not has_rows and kind not in (".docx", ".pdf", ".xlsx"):
        kind, layout = ".txt", PROSE if layout == PROSE else LINES
    own = _filed(file.document or Document(file.name), file)
    if (
        kind == ".xlsx"
        or (kind in (".csv", ".json") and layout == "auto")
        or (has_rows and layout not in (LINES, PROSE))
    ):
        table = open_table(file, kind, settings, reporter)
        found: Iterable[tuple[str, Document | None]] | None = None
        if table.layout == BASKETS:
            found = chain([("", own)], items.baskets(table, reporter))
        elif table.layout == EVENTS:
            found = items.visits(table, settings, reporter)
        elif table.layout == TABLE or kind != ".csv":  # or else it is text with commas in it
            found = table_documents(table, settings, reporter)
        if found is not None:
            return Contents(
                table.guesses, ((text + "\n", begun and _filed(begun, file), None) for text, begun in found)
            )
    guesses: dict[str, Any] = {}
    if kind in (".docx", ".pdf"):
        pieces = documents.word_text(file) if kind == ".docx" else documents.pdf_text(file, reporter.post)
    else:
        guesses["encoding"] = decoding.choose_encoding(file, settings.encoding)
        pieces = decoding.read_pieces(file, guesses["encoding"], reporter.post)
    if kind != ".txt":
        convert = {".html": documents.html_text, ".md": documents.markdown_text}.get(kind)
        pieces = _gathered(convert(pieces) if convert else pieces)
    first = next(pieces, ("", 1.0))
    guesses["layout"] = layout if layout in (PROSE, LINES) else PROSE if is_wrapped(middle(first[0])) else LINES
    joined = unwrap if guesses["layout"] == PROSE else str

    def parts() -> Parts:
        yield "", own, None
        for piece, fraction in chain([first], pieces):
            *stretches, (rest, _) = [(piece, None)] if as_it_stands else cut_at_headings(piece, kind == ".md")
            for text, heading in stretches:
                yield joined(text), heading if settings.chapters else None, None
            yield joined(rest), None, fraction

    return Contents(guesses, parts())


def _filed(document: Document, file: File) -> Document:
    return Document(document.name, {FOLDER: file.folder, **document.metadata}) if file.folder else document


def _gathered(pieces: documents.Pieces) -> documents.Pieces:
    """Pages and paragraphs joined into larger pieces, so that a sentence can run on from one to the next."""
    waiting, length = list[str](), 0
    for text, fraction in pieces:
        waiting.append(text)
        if (length := length + len(text)) > decoding.PIECE // 2:
            yield "".join(waiting), fraction
            waiting, length = [], 0
    yield "".join(waiting), 1.0


class Duplicates:
    """Drops the lines that have come before, in any file."""

    def __init__(self) -> None:
        self._seen: set[int] = set()
        self.count = 0

    def dropped_from(self, parts: Parts) -> Parts:
        for text, document, fraction in parts:
            lines = text.split("\n")
            yield "\n".join(line for line in lines if self._is_new(line.strip())), document, fraction

    def _is_new(self, line: str) -> bool:
        if line and hash(line) in self._seen:
            self.count += 1
            return False
        self._seen.add(hash(line))
        return True


def batches(parts: Parts) -> Iterator[TextBatch]:
    """Rows are gathered, since each batch costs a call to the tokeniser."""
    texts, begun, size = list[str](), list[tuple[int, Beginning]](), 0
    for text, document, fraction in parts:
        if document:
            begun.append((size, document))
        texts.append(text)
        size += len(text) if text.isascii() or fraction is not None else len(text.encode(errors="replace"))
        if fraction is not None or size > decoding.PIECE:
            yield TextBatch("".join(texts), begun, fraction)
            texts, begun, size = [], [], 0
    yield TextBatch("".join(texts), begun, None)
