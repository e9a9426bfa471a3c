"""CSV files that spreadsheets open correctly."""

import csv
import math
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from explorer.base.files import PathLike, replacing

Cell = str | int | float | None

_FORMULA = re.compile(r"(?!-\d+(\.\d+)?$)[-=+@\t\r].", re.DOTALL)  # a negative number is harmless


def write_csv(path: PathLike, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """UTF-8. Excel needs a byte order mark to believe that, so a file with other than ASCII has one."""
    table = [[cell_text(value) for value in row] for row in (header, *rows)]
    plain = all(value.isascii() for row in table for value in row)
    encoding = "utf-8" if plain else "utf-8-sig"
    with replacing(Path(path)) as temporary, temporary.open("w", encoding=encoding, newline="") as file:
        csv.writer(file).writerows(table)


def spreadsheet_text(text: str) -> str:
    """An apostrophe keeps a word such as =1+1 from being run as a formula."""
    return "'" + text if _FORMULA.match(text) else text


def cell_text(value: Cell) -> str:
    if isinstance(value, str):
        return spreadsheet_text(value)
    if isinstance(value, float):
        return "" if math.isnan(value) else f"{value:.7g}"
    return "" if value is None else str(value)
