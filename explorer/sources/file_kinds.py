"""Tells what kind of file something is: by its content where that tells, and otherwise by its name."""

import re
from enum import Enum, auto
from typing import NamedTuple

from explorer.base.errors import LexiscopeError
from explorer.base.messages import translatable
from explorer.sources.decoding import choose_encoding
from explorer.sources.document_files import subtitles, xml_text
from explorer.sources.document_files.epub import CONTAINER
from explorer.sources.files import File, holds_workspace
from explorer.sources.packages import Package
from explorer.sources.prose.annotations import is_conll
from explorer.sources.table_files import layouts
from explorer.sources.table_files.exports import HEAD, export_reader
from explorer.sources.table_files.records import is_columnar
from explorer.sources.table_files.rows import first_lines, guess_delimiter, split_lines


class Kind(Enum):
    PLAIN = auto()
    MARKDOWN = auto()
    HTML = auto()
    XML = auto()
    CONLL = auto()
    SUBTITLES = auto()
    WORD = auto()
    PDF = auto()
    EPUB = auto()
    DELIMITED = auto()
    JSON = auto()
    HTML_TABLE = auto()
    WORKBOOK = auto()
    COLUMNAR = auto()  # Parquet or Arrow
    EXPORT = auto()  # of a chat, a bibliography or a wiki


class Identity(NamedTuple):
    kind: Kind
    encoding: str | None = None  # of a file of characters


TABLES = Kind.DELIMITED, Kind.JSON, Kind.HTML_TABLE, Kind.WORKBOOK, Kind.COLUMNAR, Kind.EXPORT
TEXT_SUFFIXES = ".txt .text .md .markdown .html .htm .xhtml .docx .pdf .epub .srt .vtt .sbv".split()  # noqa: SIM905
TABLE_SUFFIXES = ".csv .tsv .tab .xlsx .xlsm .xlsb .xls .ods .jsonl .ndjson .json .parquet .arrow .feather".split()  # noqa: SIM905
CORPUS_SUFFIXES = *xml_text.SUFFIXES, ".conllu", ".conll", ".ris", ".bib", ".nbib", ".enw", ".ciw"

_BY_SUFFIX = {".md": Kind.MARKDOWN, ".markdown": Kind.MARKDOWN} | dict.fromkeys((".html", ".htm", ".xhtml"), Kind.HTML)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OLD_SHEETS = tuple(f"{name}\0".encode("utf-16-le") for name in ("Workbook", "Book"))  # what such a file calls them
_OLD_WORD = "WordDocument\0".encode("utf-16-le")
_REFUSALS = {
    _OLD_OFFICE: translatable(
        "“{path}” is in an old Office format, or has a password. Save it as .docx or .xlsx, and open that."
    ),
    rb"(?s:.{0,200})<\?mso-application": translatable(
        "“{path}” is in Office's XML format of 2003. Save it as .docx or .xlsx, and open that."
    ),
    rb"(?:\xef\xbb\xbf)?\[Script Info\]": translatable(
        "“{path}” has subtitles in the SubStation format. Save them as .srt, and open that."
    ),
    rb"\{\\rtf": translatable("“{path}” is rich text. Save it as .docx or .txt, and open that."),
    rb"(?s:.{257}ustar)|Rar!\x1a|7z\xbc\xaf|\x28\xb5\x2f\xfd": translatable(
        "“{path}” is an archive that can't be read here. Unpack it, and open that."
    ),
}
_HTML = re.compile(r"(<\?xml[^>]*>\s*)?(<!--[^>]*>\s*)?<(!doctype html|html|table)", re.IGNORECASE)
_JSON = re.compile(r'\{\s*"[^"\n]+": ?.*\}\n\{\s*"|(\[\s*)?\{\n\s*"[^"\n]+":|\[\s*\{"[^"\n]+":|\{"[^"\n]+":.{4000}')


def identify(file: File, encoding: str | None = None) -> Identity:
    """Tell a file's kind and encoding. `encoding` is the user's setting, which takes the place of a guess."""
    if kind := _binary_kind(file):
        return Identity(kind)
    encoding = choose_encoding(file, encoding)
    lines = first_lines(file, encoding, HEAD)
    return Identity(_kind_of_characters(lines, file.suffix), encoding)


def misplaced_workspace(label: str) -> LexiscopeError:
    return LexiscopeError("“{path}” is a workspace. To use its text, name that file alone.", path=label)


def _binary_kind(file: File) -> Kind | None:
    head = file.head(4096)
    if head.startswith(b"%PDF-"):
        return Kind.PDF
    if is_columnar(head):
        return Kind.COLUMNAR
    if head.startswith(b"PK\x03\x04"):
        if holds_workspace(file):
            raise misplaced_workspace(file.label)
        return _kind_of_package(Package(file))
    if head.startswith(_OLD_OFFICE):
        data = file.whole().getvalue()
        if any(name in data for name in _OLD_SHEETS) and _OLD_WORD not in data:
            return Kind.WORKBOOK
    for mark, refusal in _REFUSALS.items():
        if re.match(mark, head):
            raise LexiscopeError(refusal, path=file.label)
    return None


def _kind_of_package(package: Package) -> Kind:
    if CONTAINER in package:
        return Kind.EPUB
    if package.main_part.lower().startswith("word/"):
        return Kind.WORD
    is_ods = "mimetype" in package and b"opendocument.spreadsheet" in package.read("mimetype")
    if is_ods or package.main_part.lower().startswith("xl/"):
        return Kind.WORKBOOK
    raise LexiscopeError(
        "“{path}” is a kind of zip that can't be read here. Unpack it, or save it as .docx, .xlsx or .txt.",
        path=package.file.label,
    )


def _kind_of_characters(lines: list[str], suffix: str) -> Kind:
    start = "\n".join(lines[:20]).lstrip()
    if _HTML.match(start) and _BY_SUFFIX.get(suffix) != Kind.MARKDOWN:
        return Kind.HTML_TABLE if suffix in TABLE_SUFFIXES else Kind.HTML
    if start.startswith("WEBVTT") or subtitles.TIMING.search("\n".join(lines[:3])):
        return Kind.SUBTITLES
    if (suffix not in TABLE_SUFFIXES or suffix == ".json") and export_reader(lines):
        return Kind.EXPORT
    if suffix not in _BY_SUFFIX and xml_text.is_xml(start, suffix):
        return Kind.XML
    if is_conll(lines):
        return Kind.CONLL
    if _JSON.match(start) or (suffix in (".json", ".jsonl", ".ndjson") and start.startswith(("{", "[", '"'))):
        return Kind.JSON
    if suffix in TABLE_SUFFIXES:
        return Kind.DELIMITED
    delimiter = guess_delimiter(lines)
    if delimiter is None or (delimiter == "bar" and suffix in _BY_SUFFIX):  # Markdown draws its tables with bars
        return _BY_SUFFIX.get(suffix, Kind.PLAIN)
    is_table = layouts.is_table(list(split_lines([line + "\n" for line in lines], delimiter)))
    return Kind.DELIMITED if is_table else _BY_SUFFIX.get(suffix, Kind.PLAIN)
