"""Takes the wide gaps out of a workbook's sheets.

calamine holds every cell between a sheet's first and last, so one forgotten cell in row 1,048,576 would take gigabytes.
"""

import io
import re
import zipfile
from functools import partial

from explorer.base.errors import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.sources.files import File
from explorer.sources.packages import Package

_SMALL = 1_000_000  # cells, which cost too little to matter
_MOST_CELLS = 100_000_000
_BYTES_OF_A_CELL = 15  # in XML, at least
_COLUMN = re.compile(rb' r="([A-Z]{1,3})\d')
_ROW = re.compile(rb' r="[A-Z]{0,3}(\d{1,7})"')
_PLACE = re.compile(rb'(<(?:\w+:)?(?:c|row)\b[^<>]*? r=")([A-Z]{0,3})(\d{1,7})"')
_REPEATED_ROW = re.compile(rb'(number-rows-repeated=")\d{3,}("[^<>]*(?:/>|>(?:\s*<[^<>]*/>)*\s*</table:table-row>))')
_OPEN_DOCUMENT = "content.xml"


def without_gaps(file: File, reporter: Reporter) -> File:
    """Return the workbook itself, or a copy with its cells moved together."""
    if file.head(2) != b"PK":
        return file
    package = Package(file)
    is_excel = package.main_part.endswith(".xml")
    parts = list(package.related(package.main_part, "worksheet").values()) if is_excel else [_OPEN_DOCUMENT]
    changed = {}
    for part in filter(package.__contains__, parts):
        reporter.check()
        xml = package.read(part)
        closed = _closed_up(xml, file) if is_excel else _REPEATED_ROW.sub(_once_if_empty, xml)
        if closed != xml:
            changed[part.lower()] = closed
    if not changed:
        return file
    copy = io.BytesIO()
    with zipfile.ZipFile(file.whole()) as original, zipfile.ZipFile(copy, "w") as archive:
        for name in dict.fromkeys(original.namelist()):
            part = name.replace("\\", "/").lower()
            archive.writestr(name, changed.get(part) or package.read(part))
    return File(file.name, file.label, copy.tell(), partial(io.BytesIO, copy.getvalue()))


def _once_if_empty(row: re.Match[bytes]) -> bytes:
    return row[0] if b"value-type" in row[2] else row[1] + b"1" + row[2]


def _closed_up(xml: bytes, file: File) -> bytes:
    """Drop the unused rows and columns of an .xlsx file's sheet, if they are most of it."""
    letters = sorted(set(_COLUMN.findall(xml)), key=lambda each: (len(each), each))
    last = _ROW.match(xml, max(0, xml.rfind(b' r="')))
    if not letters:
        return xml
    area = (column_number(letters[-1].decode()) + 1) * (int(last[1]) if last else 1 << 20)
    if area < max(_SMALL, len(xml) // _BYTES_OF_A_CELL):
        return xml
    numbers = sorted(set(_ROW.findall(xml)), key=int)
    if len(letters) * len(numbers) > _MOST_CELLS:
        raise LexiscopeError(
            "A sheet of “{path}” spans more than {most} cells, which is the limit. Save its table as CSV.",
            path=file.label,
            most=_MOST_CELLS,
        )
    rows = {number: b"%d" % place for place, number in enumerate(numbers, 1)}
    columns = {each: _column_letters(place) for place, each in enumerate(letters)} | {b"": b""}
    return _PLACE.sub(lambda found: found[1] + columns[found[2]] + rows[found[3]] + b'"', xml)


def column_number(letters: str) -> int:
    """Number a column from its letters: A is 0, and AA is 26."""
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


def _column_letters(number: int) -> bytes:
    before, last = divmod(number, 26)
    return (_column_letters(before - 1) if before else b"") + bytes([ord("A") + last])
