"""The rows of a CSV or JSON file, as text. Nothing is taken for a number: 007 stays 007."""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.limits import LONGEST_LINE
from explorer.base.messages import Message, listed
from explorer.base.reporter import Reporter
from explorer.sources.decoding import read_lines
from explorer.sources.files import File
from explorer.sources.settings import DELIMITERS

Row = list[str]

_SAMPLE = 200  # lines that a guess is based on
_LARGEST_JSON = 200 << 20  # bytes of one JSON array
_END = "\x1e end \x1e"  # a last line, which is swallowed if a quotation is still open
_JSON = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False)

csv.field_size_limit(LONGEST_LINE)


def first_lines(file: File, encoding: str, size: int = 1 << 18) -> list[str]:
    """The lines that a guess is based on, from `size` bytes. The last may be cut short."""
    head = file.head(size)
    lines = head.decode(encoding, "replace").removeprefix("\ufeff").replace("\r", "\n").split("\n")
    lines = [line for line in lines if line.strip()]
    if len(head) == size and len(lines) > 2:
        lines.pop()
    return lines[:_SAMPLE]


def split_lines(lines: Iterable[str], delimiter: str, **dialect: Any) -> Any:
    """A csv reader. It takes a single character for a delimiter, so a longer one becomes a tab first."""
    mark = DELIMITERS[delimiter]
    if len(mark) > 1:
        lines, mark = (line.replace("\t", " ").replace(DELIMITERS[delimiter], "\t") for line in lines), "\t"
    return csv.reader(lines, delimiter=mark, **dialect)


def guess_delimiter(lines: Sequence[str]) -> str | None:
    """The one that gives most rows the same number of cells, or failing that is on most lines."""
    if lines and (stated := re.fullmatch('"?sep=(.)"?', lines[0])):
        return next((name for name, mark in DELIMITERS.items() if mark == stated[1]), None)

    def merit(name: str) -> tuple[float, bool, int]:
        widths = [len(row) for row in split_lines(lines, name)]
        width, rows = Counter(width for width in widths if width > 1).most_common(1)[0] if max(widths) > 1 else (0, 0)
        # Of two that fit equally well, the comma is the likelier to be part of the text.
        return round((rows + sum(each > 1 for each in widths)) / len(widths), 1), name != "comma", width

    best = max(("comma", "semicolon", "tab", "bar", "colons"), key=merit) if lines else None
    return best if best and merit(best)[0] > 0.1 else None


def csv_rows(file: File, encoding: str, delimiter: str, reporter: Reporter) -> Iterator[Row]:
    lines = read_lines(file, reporter, encoding)
    start = list(islice(lines, _SAMPLE))
    if re.fullmatch('"?sep=."?', start[0]):  # a note to Excel
        start[0] = ""
    mark = DELIMITERS[delimiter]
    quoting: Any = (
        csv.QUOTE_NONE if mark in ("\t", " ", "::") and not _is_quoted(start, delimiter) else csv.QUOTE_MINIMAL
    )
    ended = (line + "\n" for line in chain(start, lines, [_END]))
    reader, began = split_lines(ended, delimiter, quoting=quoting, skipinitialspace=mark != "\t"), 1
    try:
        for row in reader:
            if row and row[-1].endswith(_END + "\n"):
                raise csv.Error
            if _END not in mark.join(row):
                yield row
            began = reader.line_num + 1
    except csv.Error:
        raise LexiscopeError(
            "A quotation mark in the row on line {line} of “{path}” is never closed. Close it, or set the layout to "
            "text.",
            line=began,
            path=file.label,
        ) from None


def _is_quoted(lines: Sequence[str], delimiter: str) -> bool:
    """Many tab-separated files know nothing of quoting, and have quotation marks as they fall."""
    try:
        list(split_lines(lines, delimiter, strict=True))
    except csv.Error as error:
        return "end of data" in str(error) and len(lines) == _SAMPLE
    return True


def json_rows(file: File, encoding: str, reporter: Reporter) -> tuple[Iterator[Row], bool]:
    """JSON Lines, or one array. Objects give a header and then their values, and lists give just rows."""
    values = _json_values(file, encoding, reporter)
    start = list(islice(values, 5 * _SAMPLE))
    if not any(isinstance(value, dict) for value in start):
        return ([_json_text(cell) for cell in _listed(value)] for value in chain(start, values)), False
    header = list(dict.fromkeys(key for value in start for key in _flat(value)))

    def rows() -> Iterator[Row]:
        yield header
        late: set[str] = set()
        for record in map(_flat, chain(start, values)):
            late.update(record.keys() - header)
            yield [record.get(key, "") for key in header]
        if late:
            template = "Keys that first appear late in “{name}” were left out: {keys}."
            reporter.post(Message(template, name=file.name, keys=", ".join(sorted(late)[:10])))

    return rows(), True


def _json_values(file: File, encoding: str, reporter: Reporter) -> Iterator[Any]:
    number = 0
    try:
        if re.match(r"\ufeff?\s*(\[\s*[\[{]|[\[{]\s*\n)", file.head(1000).decode(encoding, "replace")):
            whole = _JSON.decode(file.whole(_LARGEST_JSON).getvalue().decode(encoding, "replace").lstrip("\ufeff"))
            yield from _longest_list(whole, file, reporter) if isinstance(whole, dict) else whole
            return
        for number, line in enumerate(read_lines(file, reporter, encoding), 1):  # noqa: B007
            if line.strip():
                yield _JSON.decode(line)
    except (ValueError, RecursionError) as error:
        line_number = number or getattr(error, "lineno", 1)
        raise LexiscopeError(
            "Line {line} of “{path}” isn't valid JSON. Mend or remove it.", line=line_number, path=file.label
        ) from None


def _longest_list(record: dict[str, Any], file: File, reporter: Reporter) -> list[Any]:
    """The rows of a file that is one object."""
    lists = {key: value for key, value in record.items() if isinstance(value, list) and value}
    if not lists:
        return [record]
    longest, *others = sorted(lists, key=lambda key: -len(lists[key]))
    if others:
        template = "Only the longest list of “{name}” was read, “{key}”. Save the others as files of their own: {keys}."
        reporter.post(Message(template, name=file.name, key=longest, keys=listed(others)))
    return lists[longest]


def _listed(value: Any) -> Iterable[Any]:
    return value if isinstance(value, list) else [value]


def _flat(value: Any, prefix: str = "") -> dict[str, str]:
    if not isinstance(value, dict) or prefix.count(".") > 4:
        return {prefix[:-1] or "text": _json_text(value)}
    return {name: text for key, inner in value.items() for name, text in _flat(inner, f"{prefix}{key}.").items()}


def _json_text(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = "\n".join(value)
    text = "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text.encode(errors="replace").decode().replace("\r\n", "\n")  # JSON can hold half of a surrogate pair


def find_name(asked: str, names: Sequence[str], what: Message, file: File) -> int:
    """The place of a column or sheet that is given by its name, in any case, or by its number."""
    for spelled in (list(names), [name.strip().casefold() for name in names], [str(n + 1) for n in range(len(names))]):
        for spelling in (asked, asked.strip().casefold()):
            if spelling in spelled:
                return spelled.index(spelling)
    raise LexiscopeError(
        "“{path}” has no {what} “{asked}”. Choose one of: {names}.",
        path=file.label,
        what=what,
        asked=asked,
        names=", ".join(name[:40] for name in names[:30]),
    )
