"""CSV files that spreadsheets open correctly."""

import codecs
import csv
import math
import re
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

from explorer.base.files import PathLike, refuse_protected
from explorer.base.writing import replacing

Cell = str | int | float | None

_FORMULA = re.compile(r"(?!-\d+(\.\d+)?([eE][-+]?\d+)?$)[-=+@\t\r].", re.DOTALL)  # a negative number is harmless


def write_csv(path: PathLike, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> int:
    """Write a table and count its rows. A file beyond ASCII gets a byte order mark, by which Excel knows UTF-8."""
    refuse_protected(Path(path))
    with replacing(Path(path)) as temporary, tempfile.TemporaryFile(dir=temporary.parent) as body:
        writer = csv.writer(codecs.getwriter("utf-8")(body))
        plain = True
        count = -1
        for row in chain([header], rows):
            cells = [cell_text(value) for value in row]
            plain = plain and all(cell.isascii() for cell in cells)
            writer.writerow(cells)
            count += 1
        body.seek(0)
        with temporary.open("wb") as file:
            file.write(b"" if plain else codecs.BOM_UTF8)
            shutil.copyfileobj(body, file)
    return count


def cell_text(value: Cell) -> str:
    if isinstance(value, str):  # An apostrophe keeps a word such as =1+1 from being run as a formula.
        return "'" + value if _FORMULA.match(value) else value
    if isinstance(value, float):
        return "" if math.isnan(value) else f"{value:.7g}"
    return "" if value is None else str(value)
