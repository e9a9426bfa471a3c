"""A file of rows, opened: its header and layout, and its documents if it is a table of them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, listed
from explorer.base.reporter import Reporter
from explorer.sources import columns
from explorer.sources.conditions import find_column, parse_conditions
from explorer.sources.dates import as_iso, is_date
from explorer.sources.file_kinds import Identity, Kind
from explorer.sources.files import Document, File
from explorer.sources.markup import unescaped, without_tags
from explorer.sources.rows import Row, csv_rows, find_name, first_lines, guess_delimiter, json_rows
from explorer.sources.settings import BASKETS, DELIMITERS, TABLE, SourceSettings
from explorer.sources.spreadsheets import html_rows, workbook_rows
from explorer.sources.wrapping import is_wrapped, unwrap

_SAMPLE = 300  # rows that guesses are based on
_TAG = re.compile(r"<br ?/?>|</(p|b|i|a|em|strong|span|div|li)>", re.IGNORECASE)  # as scraped reviews have


@dataclass(frozen=True, eq=False)
class SourceTable:
    file: File
    layout: str
    header: Sequence[str]  # with made-up names where the file has none
    sample: Sequence[Row]  # the first rows under it
    rows: Iterator[Row]  # all of them. Cells are trimmed, and empty rows left out
    guesses: dict[str, Any]  # the settings as they were applied

    def column(self, asked: str | None, guessed: int | None) -> int | None:
        return guessed if asked is None else find_name(asked, self.header, Message("column"), self.file)


def open_table(file: File, identity: Identity, settings: SourceSettings, reporter: Reporter) -> SourceTable:
    """A file of characters that is of no other kind of table is taken for delimited text."""
    kind, encoding = identity
    guesses: dict[str, Any] = {"encoding": encoding} if encoding else {}
    header, layout = settings.header_row, settings.layout
    if kind == Kind.WORKBOOK:
        raw = workbook_rows(file, settings.sheet, reporter)
    elif encoding is None:
        raise LexiscopeError("“{path}” is a document, not a table. Save its table as .csv or .xlsx.", path=file.label)
    elif kind == Kind.JSON:
        raw, has_keys = json_rows(file, encoding, reporter)
        header = int(has_keys)
    elif kind in (Kind.HTML, Kind.HTML_TABLE):
        raw = html_rows(file, encoding, reporter)
    else:
        delimiter = guess_delimiter(first_lines(file, encoding)) if settings.delimiter == "auto" else settings.delimiter
        guesses["delimiter"] = delimiter or ("space" if layout == BASKETS and kind != Kind.DELIMITED else "comma")
        raw = csv_rows(file, encoding, guesses["delimiter"], reporter)
    rows = filter(any, ([cell.strip() for cell in row] for row in raw))
    start = list(islice(rows, _SAMPLE))
    if not start:
        raise LexiscopeError("“{name}” is empty or has no words. Choose a file with text in it.", name=file.name)
    guessed = columns.header_row(start) if header is None else header
    if layout == "auto":
        layout = TABLE if settings.text_column else columns.guess_layout(start, min(guessed, len(start)))
        layout = "events" if settings.user_column or settings.item_column else layout
    if layout == BASKETS and header is None:  # a first basket must not be mistaken for names
        guessed = next((n + 1 for n, row in enumerate(start[:5]) if columns.basket_columns(row)), 0)
    names, sample = list(start[guessed - 1]) if 0 < guessed <= len(start) else [], start[guessed:]
    while names and not names[-1]:
        names.pop()
    widths = sorted(max(n for n, cell in enumerate(row) if cell) + 1 for row in sample) or [0]
    names += [""] * (widths[len(widths) // 2 if names else -1] - len(names))
    names = [name if name and name not in names[:n] else f"column {n + 1}" for n, name in enumerate(names)]
    return SourceTable(
        file, layout, names, sample, chain(sample, rows), guesses | {"layout": layout, "header_row": guessed}
    )


def rows_meeting(table: SourceTable, settings: SourceSettings, reporter: Reporter) -> Iterator[tuple[int, Row]]:
    """The rows that meet the settings' filter, each with its number and at least the header's width."""
    conditions, header = parse_conditions(settings.where), table.header
    tests = [
        (header.index(find_column(each.column, header, table.file.name)), cache(each.test())) for each in conditions
    ]
    number = left_out = 0
    for number, row in enumerate(table.rows, 1):
        row += [""] * (len(header) - len(row))
        if all(test(row[column]) for column, test in tests):
            yield number, row
        else:
            left_out += 1
    if conditions and left_out == number:
        raise LexiscopeError("No row meets “{where}”. Loosen the filter.", where=settings.where or "")
    if conditions:
        template = "The filter “{where}” left out {count} of {total} rows."
        reporter.post(Message(template, where=settings.where or "", count=left_out, total=number))


def table_documents(table: SourceTable, settings: SourceSettings, reporter: Reporter) -> Iterator[tuple[str, Document]]:
    """Each row's text, with its other cells. Notes the text column in the table's guesses at once."""
    column = table.column(settings.text_column, columns.text_column(table.header, table.sample))
    if column is None:
        raise LexiscopeError(
            "No column of “{path}” has words in it. If it holds items, set the layout to baskets or an event log.",
            path=table.file.label,
        )
    table.guesses["text_column"] = table.header[column]
    if settings.text_column is None and (others := columns.other_text_columns(table.header, table.sample, column)):
        template = (
            "Only the column “{column}” of “{name}” is read as text. Set the text column to read another: {names}."
        )
        names = listed([table.header[other] for other in others])
        reporter.post(Message(template, column=table.header[column], name=table.file.name, names=names))
    return _documents(table, column, settings, reporter)


def _documents(
    table: SourceTable, column: int, settings: SourceSettings, reporter: Reporter
) -> Iterator[tuple[str, Document]]:
    header, width, name = table.header, len(table.header), table.file.name
    title = columns.named(header, "title", [column])
    mark = DELIMITERS.get(table.guesses.get("delimiter", ""), "")
    records: list[dict[str, str]] = []
    textless, overlong = 0, []
    for number, row in enumerate(table.rows, 1):
        if any(row[width:]):
            if mark and column == width - 1:  # the text has the delimiter in it, and no quotes
                row[column] = f"{mark} ".join(row[column:])
            else:
                overlong.append(number)
        row += [""] * (width - len(row))
        if row[:width] == header:  # files that were joined end to end
            continue
        if not (text := row[column]):
            textless += 1
            continue
        records.append({key: row[place] for place, key in enumerate(header) if place != column and row[place]})
        text = without_tags(text) if _TAG.search(text) else unescaped(text)
        joined = unwrap(text) if text.count("\n") > 2 and is_wrapped(text[:20_000]) else text
        yield joined, Document((row[title][:120] if title is not None else "") or f"row {number}", records[-1])
    if textless:
        template = "Rows of “{name}” with nothing under “{column}” were left out: {count}."
        reporter.post(Message(template, name=name, column=header[column], count=textless))
    if overlong:
        template = "Rows of “{name}” have cells beyond the header, which were left out: {count}, the first row {row}."
        reporter.post(Message(template, name=name, count=len(overlong), row=overlong[0]))
    for key in header:
        _respell_dates([record for record in records if key in record], key, settings, reporter)


def _respell_dates(records: Sequence[dict[str, str]], key: str, settings: SourceSettings, reporter: Reporter) -> None:
    """It takes the whole column to tell whether the day or the month comes first."""
    if 2 * sum(is_date(record[key]) for record in records[:20]) <= len(records[:20]):
        return
    reporter.check()
    if (dates := as_iso([record[key] for record in records], settings.date_order)) is None:
        template = "The dates under “{column}”, such as {date}, were kept as written. Set whether the day comes first."
        reporter.post(Message(template, column=key, date=records[0][key]))
    for record, date in zip(records, dates or (), strict=False):
        record[key] = date
