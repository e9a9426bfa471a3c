"""The rows of a CSV, Excel or JSON file, as text. Nothing is taken for a number: 007 stays 007."""

import csv
import datetime
import json
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from explorer.base.errors import LexiscopeError, StoppedError
from explorer.base.limits import LONGEST_LINE
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.sources.decoding import read_lines
from explorer.sources.files import File, damaged
from explorer.sources.settings import DELIMITERS

Row = list[str]

_SAMPLE = 200  # lines that a guess is based on
_LARGEST_JSON = 200 << 20  # bytes of one JSON array
_END = "\x1e end \x1e"  # a last line, which is swallowed if a quotation is still open
_JSON = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False)

csv.field_size_limit(LONGEST_LINE)


def guess_delimiter(file: File, encoding: str) -> str | None:
    """The one that gives most rows the same number of cells, or failing that is on most lines."""
    lines = [line for line in file.head(1 << 18).decode(encoding, "replace").splitlines()[:_SAMPLE] if line.strip()]
    if lines and (stated := re.fullmatch('\ufeff?"?sep=(.)"?', lines[0])):
        return next((name for name, mark in DELIMITERS.items() if mark == stated[1]), None)

    def merit(name: str) -> tuple[float, bool, int]:
        widths = [len(row) for row in csv.reader(lines, delimiter=DELIMITERS[name])]
        width, rows = Counter(width for width in widths if width > 1).most_common(1)[0] if max(widths) > 1 else (0, 0)
        # Of two that fit equally well, the comma is the likelier to be part of the text.
        return round((rows + sum(each > 1 for each in widths)) / len(widths), 1), name != "comma", width

    best = max(("comma", "semicolon", "tab", "bar"), key=merit) if lines else None
    return best if best and merit(best)[0] > 0.1 else None


def csv_rows(file: File, encoding: str, delimiter: str | None, reporter: Reporter) -> Iterator[Row]:
    lines = read_lines(file, reporter, encoding)
    start = list(islice(lines, _SAMPLE))
    if re.fullmatch('"?sep=."?', start[0]):  # a note to Excel
        start[0] = ""
    mark = DELIMITERS[delimiter or "comma"]
    quoting: Any = csv.QUOTE_NONE if mark in "\t " and not _is_quoted(start, mark) else csv.QUOTE_MINIMAL
    ended = (line + "\n" for line in chain(start, lines, [_END]))
    reader, began = csv.reader(ended, delimiter=mark, quoting=quoting, skipinitialspace=mark != "\t"), 1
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


def _is_quoted(lines: Sequence[str], mark: str) -> bool:
    """Many tab-separated files know nothing of quoting, and have quotation marks as they fall."""
    try:
        list(csv.reader(lines, delimiter=mark, strict=True))
    except csv.Error as error:
        return "end of data" in str(error) and len(lines) == _SAMPLE
    return True


def excel_rows(file: File, sheet: str | None, reporter: Reporter) -> Iterator[Row]:
    import openpyxl

    data = file.whole()
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that it lacks
            book = openpyxl.load_workbook(data, read_only=True, data_only=True)
        sheets = [each for each in book.worksheets if each.sheet_state == "visible" or sheet]
        names = [each.title for each in sheets]
        for each in sheets if sheet is None else [sheets[find_name(sheet, names, Message("sheet"), file)]]:
            total, found = each.max_row or 0, False
            each.reset_dimensions()  # programs misstate them
            for number, cells in enumerate(each.iter_rows()):
                if number % 500 == 0:
                    reporter.check()
                    reporter.post(Progress(Message("Reading {name}", name=file.name), min(1, number / (total or 1e9))))
                row = [_excel_text(cell) for cell in cells]
                found = found or any(row)
                yield row
            if found:
                if sheet is None and len(sheets) > 1:
                    template = "Only the sheet “{sheet}” of “{name}” was read. Set the sheet to read another: {names}."
                    reporter.post(Message(template, sheet=each.title, name=file.name, names=", ".join(names)))
                return
    except (LexiscopeError, StoppedError, MemoryError):
        raise
    except Exception as error:  # it lets through whatever zipfile and the XML parser raise
        raise damaged(file.label) from error


def _excel_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, int | float) and not isinstance(value, bool) and value % 1 == 0:
        zeros = cell.number_format if re.fullmatch("0+", cell.number_format or "") else ""
        return str(int(value)).zfill(len(zeros))
    return "" if value is None else re.sub("_x000D_", "", str(value))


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
            lists = (
                [value for value in whole.values() if isinstance(value, list)] if isinstance(whole, dict) else [whole]
            )
            yield from max(lists, key=len) if lists else [whole]
            return
        for number, line in enumerate(read_lines(file, reporter, encoding), 1):  # noqa: B007
            if line.strip():
                yield _JSON.decode(line)
    except (ValueError, RecursionError) as error:
        line_number = number or getattr(error, "lineno", 1)
        raise LexiscopeError(
            "Line {line} of “{path}” isn't valid JSON. Mend or remove it.", line=line_number, path=file.label
        ) from None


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
