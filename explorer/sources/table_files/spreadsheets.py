"""The rows of a workbook (.xlsx, .xlsb, .xls or .ods), as its cells show them. python-calamine reads it."""

import datetime
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import fmean
from typing import Any, NamedTuple

from explorer.base.errors import LexiscopeError
from explorer.base.lazy import etree
from explorer.base.messages import Message, listed
from explorer.base.reporter import Reporter
from explorer.sources.decoding import read_pieces
from explorer.sources.files import File
from explorer.sources.packages import Package
from explorer.sources.table_files import headers
from explorer.sources.table_files.rows import Row, find_name
from explorer.sources.table_files.sparse_sheets import column_number, without_gaps

Widths = dict[tuple[int, int], int]  # by row and column, from 0

SHEET = "sheet"  # the column
_SAMPLE = 300  # rows that guesses are based on
_COVER = re.compile(
    r"about.*|read ?me|cover.*|(table of )?contents|info(rmation)?|instructions|intro(duction)?|code ?book|legend"
    r"|(data )?dictionary|metadata|.*说明|封面|目录",
    re.IGNORECASE,
)


class _Sheet(NamedTuple):
    name: str
    cells: Any  # calamine's
    header_row: int
    header: Row
    size: float  # about how many characters it has

    @property
    def kind(self) -> frozenset[str] | str:
        """Sheets of one kind have the same columns, in any order."""
        return frozenset(name.casefold() for name in self.header if name) or self.name


def workbook_rows(file: File, sheet: str | None, reporter: Reporter, header_row: int | None = None) -> Iterator[Row]:
    """Yield the rows of the sheet that is asked for, or else of the main one and of all that have the same columns."""
    file = without_gaps(file, reporter)
    sheets, names = _open_sheets(file, sheet, header_row, reporter)
    if not sheets:
        return
    chosen = _main_sheets(sheets)
    total = sum(each.cells.end[0] + 1 for each in chosen)
    rows = _rows(file, chosen[0].cells, reporter) if len(chosen) == 1 else _joined(file, chosen, reporter)
    for number, row in enumerate(rows):
        if number % 500 == 0:
            reporter.progress(file.stage, number / total)
        yield row
    read = [each.name for each in chosen]
    if sheet is None and (others := [name for name in names if name not in read]):
        reporter.warn(
            "Of “{name}”, these sheets were read: {read}. Set the sheet to read another: {names}.",
            name=file.name,
            read=listed(read),
            names=", ".join(others),
        )


def _open_sheets(
    file: File, sheet: str | None, header_row: int | None, reporter: Reporter
) -> tuple[list[_Sheet], list[str]]:
    """Return the visible sheets that have cells, and the names of all but the empty ones."""
    import python_calamine as calamine

    found = []
    try:
        book = calamine.CalamineWorkbook.from_filelike(file.whole())
        sheets = [each for each in book.sheets_metadata if each.typ == calamine.SheetTypeEnum.WorkSheet]
        names = [each.name for each in sheets]
        wanted = [each.name for each in sheets if each.visible == calamine.SheetVisibleEnum.Visible]
        if sheet is not None:
            wanted = [names[find_name(sheet, names, Message("sheet"), file)]]
        for name in wanted:
            reporter.check()
            if described := _described(book.get_sheet_by_name(name), header_row):
                found.append(described)
            else:
                names.remove(name)
    except calamine.PasswordError as error:
        raise LexiscopeError("“{path}” has a password. Save a copy without one.", path=file.label) from error
    except calamine.CalamineError as error:
        raise LexiscopeError(
            "“{path}” can't be read as a workbook ({cause}). Save its table as CSV, and open that.",
            path=file.label,
            cause=str(error)[:200],
        ) from error
    return found, names


def _described(cells: Any, header_row: int | None) -> _Sheet | None:
    start = [row for _, row in islice(_filled_rows(cells), _SAMPLE)] if cells.start else []
    if not start:
        return None
    number = headers.header_row(start) if header_row is None else header_row
    header = start[number - 1] if 0 < number <= len(start) else []
    height = cells.height if len(start) == _SAMPLE else len(start)
    return _Sheet(cells.name, cells, number, header, height * fmean(len("".join(row)) for row in start))


def _main_sheets(sheets: Sequence[_Sheet]) -> list[_Sheet]:
    """Choose the first kind of sheet that is no cover note, which has a telling name, few cells or no header."""
    kinds: dict[object, list[_Sheet]] = {}
    for sheet in sheets:
        kinds.setdefault(sheet.kind, []).append(sheet)
    groups = [group for group in kinds.values() if not _COVER.fullmatch(group[0].name.strip())] or list(kinds.values())
    sizes = [sum(sheet.size for sheet in group) for group in groups]
    large = [group for group, size in zip(groups, sizes, strict=True) if size >= max(sizes) / 5]
    return next((group for group in large if group[0].header), groups[sizes.index(max(sizes))])


def _joined(file: File, sheets: Sequence[_Sheet], reporter: Reporter) -> Iterator[Row]:
    """Yield one table, with the columns in the first sheet's order and then each row's sheet."""
    first = sheets[0]
    yield from islice(_rows(file, first.cells, reporter), first.header_row - 1)
    yield [*first.header, SHEET]
    for sheet in sheets:
        width = len(sheet.header)
        places = _places(first.header, sheet.header)
        unnamed = [place for place in range(width) if place not in places]
        for row in islice(_rows(file, sheet.cells, reporter), sheet.header_row, None):
            row += [""] * (width - len(row))
            cells = ["" if place is None else row[place] for place in places]
            yield [*cells, sheet.name, *(row[place] for place in unnamed), *row[width:]]


def _places(wanted: Row, header: Row) -> list[int | None]:
    """Find where the header has each of the wanted names. A name that is repeated is matched in order."""
    places: dict[str, list[int]] = {}
    for place, name in enumerate(header):
        places.setdefault(name.casefold(), []).append(place)
    return [places[name].pop(0) if places.get(name) else None for name in map(str.casefold, wanted)]


def _filled_rows(cells: Any) -> Iterator[tuple[int, Row]]:
    """Yield the rows that aren't empty, each with its number from 0. They begin at the first column in use."""
    for number, values in enumerate(cells.iter_rows()):
        if values.count("") == len(values):
            continue
        row = [_shown(value).strip() for value in values]
        while row and not row[-1]:
            row.pop()
        if row:
            yield number, row


def _rows(file: File, cells: Any, reporter: Reporter) -> Iterator[Row]:
    widths = _zero_padded(file, cells.name, reporter) if file.head(2) == b"PK" else {}
    for number, row in _filled_rows(cells):
        if widths:
            row = [text and text.zfill(widths.get((number, at), 0)) for at, text in enumerate(row, cells.start[1])]
        yield row


def _shown(value: Any) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).replace("\r", "")


def _zero_padded(file: File, sheet: str, reporter: Reporter) -> Widths:
    """Look up the formats that calamine doesn't give, since an id such as 007 may be 7 in the format 000."""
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
                widths[int(place[2]) - 1, column_number(place[1])] = by_style[cell.get("s")]
        row.clear()
    return widths


def _padding_styles(package: Package, book: str) -> dict[str, int]:
    """Give the number of each style whose format is only zeros, and how many those are."""
    found = {}
    for styles in map(package.xml, package.related(book, "styles").values()):
        formats = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iter("{*}numFmt")}
        for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
            if re.fullmatch("00+", code := formats.get(style.get("numFmtId"), "")):
                found[str(number)] = len(code)
    return found


def html_rows(file: File, encoding: str, reporter: Reporter) -> Iterator[Row]:
    """Read the table of a web page, which is what many sites export as .xls."""
    parser = etree.HTMLPullParser(tag="tr", huge_tree=True, no_network=True)
    for piece, fraction in read_pieces(file, encoding, reporter):
        reporter.progress(file.stage, fraction)
        parser.feed(piece)
        for _, row in parser.read_events():
            yield [" ".join(" ".join(cell.itertext()).split()) for cell in row.iterchildren("td", "th")]
            row.clear()
