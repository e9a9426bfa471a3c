"""Bibliographic records as a table, with a row for each publication."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from explorer.sources.table_files.rows import Row

Record = dict[str, list[str]]  # the values of each field, by its code


class TaggedFormat(NamedTuple):
    first: str  # how a record begins
    field: str  # a line with a field's code and its value


_REFWORKS_TYPES = "Journal|Book|Dissertation|Conference|Newspaper|Magazine|Report|Patent|Web|Generic|Standard"
_FORMATS = [
    TaggedFormat(r"TY {1,2}- ", r"([A-Z][A-Z0-9]) {1,2}-(?: |$)(.*)"),  # RIS
    TaggedFormat(r"PMID- ?\d", r"([A-Z]{2,4}) {0,2}- (.*)"),  # PubMed
    TaggedFormat(r"PT [A-Z]$", r"([A-Z][A-Z0-9])(?: |$)(.*)"),  # Web of Science
    TaggedFormat(rf"RT (?:{_REFWORKS_TYPES})\b", r"([A-Z][A-Z0-9]|vo)(?: |$)(.*)"),  # RefWorks
    TaggedFormat(r"%0 \w", r"(%\S) (.*)"),  # EndNote
    TaggedFormat(r"\{Reference Type\}:", r"\{([\w /]+)\}: ?(.*)"),  # NoteExpress
    TaggedFormat("", r"([A-Za-z]+)-[\u4e00-\u9fff/A-Z]+[:：] ?(.*)"),  # CNKI, whose fields the user chooses
]
_CODES = {
    "title": "ti t1 %t title",
    "abstract": "ab n2 %x summary abstract",
    "authors": "fau af au a1 %a author",
    "year": "py y1 yr dp %d year pubtime date da",
    "source": "jt jf jo t2 so %j %b source journal booktitle",
    "keywords": "kw de k1 ot mh %k keyword keywords",
    "affiliation": "ad c1 %+ organ",
    "type": "ty dt rt pt %0 srcdatabase reference_type",
    "language": "la %g language",
    "doi": "do di %r doi",
}
_LISTS = "authors", "keywords", "affiliation"
_SAMPLE = 1000  # records that show which columns there are

_ENTRY = re.compile(r"\s*@(?!(?i:comment|string|preamble)\b)(\w+)\s*\{\s*[^\s,{}]*\s*,")
_BIBTEX_FIELD = re.compile(r"([\w-]+)\s*=\s*")
_BIBTEX_MARK = re.compile(r'\\.|[{}",]')
_ACCENTS = dict(
    zip("`'^~=u.\"rHvck", "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328", strict=True)
)
_ACCENTED = re.compile(r"""\\([`'^~=."]|[urHvck](?![a-z]))[ {]?\\?([A-Za-z])""")
_LETTERS = {"ss": "ß", "o": "ø", "O": "Ø", "l": "ł", "L": "Ł", "ae": "æ", "oe": "œ", "aa": "å", "textquotesingle": "'"}


def tagged_format(lines: Sequence[str]) -> TaggedFormat | None:
    """Tell the format of a file that begins with these lines. A few lines may stand before its first record."""
    for tagged in _FORMATS:
        fields = list(filter(None, map(re.compile(tagged.field).fullmatch, lines)))
        begins = any(re.match(tagged.first, line) and re.fullmatch(tagged.field, line) for line in lines[:8])
        codes = {found[1].lower() for found in fields}
        if begins and len(codes) > 1 and codes & {*_CODES["title"].split(), *_CODES["abstract"].split(), "au"}:
            return tagged if tagged.first else tagged._replace(first=f"{fields[0][1]}-")
    return None


def tagged_records(lines: Iterable[str], tagged: TaggedFormat) -> Iterator[Record]:
    first = re.compile(tagged.first)
    field = re.compile(tagged.field)
    record: Record = defaultdict(list)
    code = ""
    for line in lines:
        if first.match(line):
            yield record
            record = defaultdict(list)
        if found := field.fullmatch(line):
            code = found[1].lower().replace(" ", "_")
            record[code].append(found[2].strip())
        elif code in ("au", "af", "%k", "kw") and line.strip():  # these have a value on each line
            record[code].append(line.strip())
        elif record[code] and line.strip():
            record[code][-1] += " " + line.strip()
    yield record


def is_bibtex(lines: Sequence[str]) -> bool:
    return (
        any(map(_ENTRY.match, lines[:30])) and sum(bool(_BIBTEX_FIELD.search(line)) for line in lines) > len(lines) / 4
    )


def bibtex_records(lines: Iterable[str]) -> Iterator[Record]:
    entry: list[str] = []
    for line in lines:
        if _ENTRY.match(line):
            yield _bibtex_record(" ".join(entry))
            entry = []
        entry.append(line)
    yield _bibtex_record(" ".join(entry))


def _bibtex_record(entry: str) -> Record:
    if not (beginning := _ENTRY.match(entry)):
        return {}
    record = {"ty": [beginning[1].lower()]}
    end = beginning.end()
    while field := _BIBTEX_FIELD.search(entry, end):
        end = _end_of_value(entry, field.end())
        value = _without_latex(entry[field.end() : end].strip().strip('"'))
        name = field[1].lower()
        record.setdefault(name, value.split(" and ") if name == "author" else [value])
    return record


def _end_of_value(entry: str, start: int) -> int:
    """Find the first comma or closing brace that lies outside braces and quotation marks."""
    depth = 0
    is_quoted = False
    for mark in _BIBTEX_MARK.finditer(entry, start):
        if mark[0] in ",}" and not depth and not is_quoted:
            return mark.start()
        if mark[0] == '"' and not depth:
            is_quoted = not is_quoted
        elif mark[0] in "{}":
            depth += 1 if mark[0] == "{" else -1
    return len(entry)


def _without_latex(value: str) -> str:
    value = _ACCENTED.sub(lambda found: found[2] + _ACCENTS[found[1]], value)
    value = re.sub(r"\\([A-Za-z]+)", lambda command: _LETTERS.get(command[1], ""), value)
    value = re.sub(r"\\(.)|[{}$]", r"\1", value).replace("~", " ")
    return unicodedata.normalize("NFC", " ".join(value.split()))


def as_rows(records: Iterable[Record]) -> Iterator[Row]:
    """Yield a header with the columns that the first records have, and then a row for each record."""
    rows = (row for row in map(_cells, records) if any(row.values()))
    start = list(islice(rows, _SAMPLE))
    header = [column for column in _CODES if any(row[column] for row in start)]
    yield header
    for row in chain(start, rows):
        yield [row[column] for column in header]


def _cells(record: Record) -> dict[str, str]:
    cells = {}
    for column, codes in _CODES.items():
        values = next((record[code] for code in codes.split() if any(record.get(code, ()))), [])
        cells[column] = ("; " if column in _LISTS else " ").join(values).replace(";;", "; ").strip("; ")
    year = re.search(r"\d{4}", cells["year"])
    return cells | {"year": year[0] if year else ""}
