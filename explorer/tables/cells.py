"""A column's cells as they were written. Each distinct cell is held once, and each row has the number of its cell."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np

from explorer.base.arrays import Array
from explorer.base.lazy import pl

Cells: TypeAlias = "Sequence[str] | pl.Series"  # a few file names stay a list, so that plain text needs no polars

# What people write in a column of numbers or dates where they have none.
_NO_VALUE = (
    r"(?i)^(|[-–—?.*_/]+|n\.? ?d\.?|s\.? ?[da]\.?|o\.? ?[jd]\.?|#?n[./]?a\.?|nan|nat|<na>|\\n|null|none|nil|missing"
    r"|unknown|undated|no date|tb[ad]|#[a-z/0]+[!?]|0000-00-00.*|无|暂无|未知|不详|不詳|空)$"
)


def as_series(cells: Cells) -> "pl.Series":
    return cells if isinstance(cells, pl.Series) else pl.Series(cells, dtype=pl.String)


def as_list(cells: Cells) -> Sequence[str]:
    return cells if isinstance(cells, Sequence) else cells.to_list()


def encode(cells: "Iterable[str] | pl.Series") -> tuple[Cells, Array]:
    """Return the distinct cells in order of first appearance, and the place of each row's cell among them."""
    if isinstance(cells, list | tuple):
        places: dict[str, int] = {}
        codes = np.fromiter((places.setdefault(cell, len(places)) for cell in cells), np.int32, len(cells))
        return [cell.encode(errors="replace").decode() for cell in places], codes
    if not isinstance(cells, pl.Series):
        return encode(list(cells))
    cells = cells.fill_null("")
    frame = pl.DataFrame({"cell": cells}).with_row_index()
    first_rows = frame.select(pl.col("index").min().over("cell"))["index"].to_numpy()
    is_first = first_rows == np.arange(len(cells))
    numbers = np.cumsum(is_first, dtype=np.int32) - 1
    return cells.filter(is_first), numbers[first_rows]


def says_no_value(cells: "pl.Series") -> Array:
    """Mark the cells that are empty or stand for a missing value, such as n.d. and N/A."""
    return cells.str.contains(_NO_VALUE).to_numpy()


def plainly_written(cells: "pl.Series") -> "pl.Series":
    """Turn full-width digits and signs, no-break spaces and the like into their ASCII forms."""
    if (cells.str.len_bytes() != cells.str.len_chars()).any():
        cells = cells.str.normalize("NFKC").str.replace_many(["−", "–", "’"], ["-", "-", "'"])
    return cells.str.strip_chars()
