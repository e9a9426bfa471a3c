"""The rows of a workbook (.xlsx, .xlsb, .xls or .ods), as its cells show them. python-calamine reads it."""

import datetime
import io
import re
from collections.abc import Iterator
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.sources.decoding import read_pieces
from explorer.sources.files import File
from explorer.sources.packages import Package
from explorer.sources.rows import Row, find_name

Widths = dict[tuple[int, int], int]  # by row and column, from 0


def workbook_rows(file: File, sheet: str | None, reporter: Reporter) -> Iterator[Row]:
    """Of the sheet that is asked for, or else of the first visible one that has any cells."""
    import python_calamine as calamine

    try:
        book = calamine.CalamineWorkbook.from_filelike(file.whole())
        sheets = [each for each in book.sheets_metadata if each.typ == calamine.SheetTypeEnum.WorkSheet]
        names = [each.name for each in sheets]
        wanted = [each.name for each in sheets if each.visible == calamine.SheetVisibleEnum.Visible]
        if sheet is not None:
            wanted = [names[find_name(sheet, names, Message("sheet"), file)]]
        found = next((each for each in map(book.get_sheet_by_name, wanted) if each.start), None)
    except calamine.PasswordError as error:
        raise LexiscopeError("“{path}” has a password. Save a copy without one.", path=file.label) from error
    except calamine.CalamineError as error:
        raise LexiscopeError(
            "“{path}” can't be read as a workbook ({cause}). Save its table as CSV, and open that.",
            path=file.label,
            cause=str(error)[:200],
        ) from error
    if found is None or found.start is None or found.end is None:
        return
    widths = _zero_padded(file, found.name, reporter) if file.head(2) == b"PK" else {}
    for number, cells in enumerate(found.iter_rows()):  # from the sheet's first row, and the first column in use
        if number % 500 == 0:
            reporter.check()
            reporter.post(Progress(Message("Reading {name}", name=file.name), number / (found.end[0] + 1)))
        row = [_shown(cell) for cell in cells]
        if widths:
            row = [text and text.zfill(widths.get((number, at), 0)) for at, text in enumerate(row, found.start[1])]
        yield row
    if sheet is None and len(names) > 1:
        template = "Only the sheet “{sheet}” of “{name}” was read. Set the sheet to read another: {names}."
        reporter.post(Message(template, sheet=found.name, name=file.name, names=", ".join(names)))


def _shown(value: Any) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).replace("\r", "")


def _zero_padded(file: File, sheet: str, reporter: Reporter) -> Widths:
    """An id such as 007 may be the number 7 in the format 000. calamine gives no formats, so they are looked up."""
    from lxml import etree

    package = Package(file)
    book = package.main_part
    by_style = _padding_styles(package, book) if book.endswith(".xml") else {}
    if not by_style:
        return {}
    parts = package.related(book, "worksheet")
    entry = next(each for each in package.xml(book).iter("{*}sheet") if each.get("name") == sheet)
    part = next(parts[value] for key, value in entry.items() if key.endswith("}id"))
    widths: Widths = {}
    for _, row in etree.iterparse(io.BytesIO(package.read(part)), tag="{*}row", resolve_entities=False):
        reporter.check()
        for cell in row:
            is_number = cell.get("t", "n") == "n"
            place = re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", ""))
            if cell.get("s") in by_style and is_number and place:
                widths[int(place[2]) - 1, _column_number(place[1])] = by_style[cell.get("s")]
        row.clear()
    return widths


def _padding_styles(package: Package, book: str) -> dict[str, int]:
    """The number of each style whose format is only zeros, and how many those are."""
    found = {}
    for styles in map(package.xml, package.related(book, "styles").values()):
        formats = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iter("{*}numFmt")}
        for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
            if re.fullmatch("00+", code := formats.get(style.get("numFmtId"), "")):
                found[str(number)] = len(code)
    return found


def _column_number(letters: str) -> int:
    """A is 0, and AA is 26."""
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


def html_rows(file: File, encoding: str, reporter: Reporter) -> Iterator[Row]:
    """What many web sites export as .xls is a page with a table, and Excel opens it as a sheet."""
    from lxml import etree

    parser = etree.HTMLPullParser(tag="tr", huge_tree=True, no_network=True)
    for piece, fraction in read_pieces(file, encoding, reporter.post):
        reporter.check()
        reporter.post(Progress(Message("Reading {name}", name=file.name), fraction))
        parser.feed(piece)
        for _, row in parser.read_events():
            yield [" ".join(" ".join(cell.itertext()).split()) for cell in row.iterchildren("td", "th")]
            row.clear()
