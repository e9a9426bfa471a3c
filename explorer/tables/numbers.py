"""Reads a column of numbers, written with a decimal point or a decimal comma."""

import re

import numpy as np

from explorer.base.arrays import Array
from explorer.base.lazy import pl
from explorer.tables.cells import as_series, plainly_written

POINT, COMMA = "point", "comma"
NATIVE = "own"  # the mark of numbers that a file stores as numbers, which no setting changes

_UNITS = r"(US|HK|NT|[RAC])?\p{Sc}|\b(USD|EUR|GBP|CNY|RMB|JPY|CHF|kr|zł)\b|[元%]"
_GROUPED_BY_POINT = r"^[-+]?[1-9][0-9]{0,2}\.[0-9]{3}$"
_CODE = r"^(0[0-9]{2,}|[0-9]{16,})$"  # an id such as 007, or one with more digits than a float holds


def _pattern(decimal: str, thousands: str) -> str:
    """Write the pattern of a number. Digits are grouped by threes, or as in India: 12,34,567."""
    grouped = f"[1-9][0-9]{{0,2}}(([ '{thousands}][0-9]{{3}})+|({thousands}[0-9]{{2}})+{thousands}[0-9]{{3}})"
    return f"^(({grouped}|[0-9]+)({decimal}[0-9]*)?|{decimal}[0-9]+)([eE][-+]?[0-9]+)?$"


def has_codes(cells: "pl.Series") -> bool:
    return bool(cells.str.contains(_CODE).any())


def is_a_number(cell: str) -> bool:
    """Tell whether a column of numbers would read this cell, with either decimal mark."""
    if not re.search(r"\d", cell):
        return False
    point, comma, _ = _both_ways(plainly_written(as_series([cell])))
    return not np.isnan([point, comma]).all()


def read_numbers(cells: "pl.Series", decimal_mark: str) -> dict[str, Array]:
    """Return the cells' values under each decimal mark that fits the column best. NaN marks what isn't a number."""
    plain = cells.cast(pl.Float64, strict=False).to_numpy()
    are_plain = np.isfinite(plain[(cells != "").to_numpy()]).all()
    if decimal_mark == NATIVE or (are_plain and not cells.str.contains(_GROUPED_BY_POINT).any()):
        return {NATIVE if decimal_mark == NATIVE else POINT: np.where(np.isfinite(plain), plain, np.nan)}
    point, comma, digits = _both_ways(cells)
    marks = _open_marks(point, comma, digits) if decimal_mark == "auto" else [decimal_mark]
    # A cell such as 2.5 or 2,50 can be read in one way only, whatever the mark of the rest.
    readings = {POINT: np.where(np.isnan(point), comma, point), COMMA: np.where(np.isnan(comma), point, comma)}
    return {mark: readings[mark] for mark in marks}


def proven_marks(cells: "pl.Series") -> set[str]:
    """Give the decimal marks that some cell proves, as 2,5 and 1.000.000 do the comma."""
    point, comma, _ = _both_ways(cells.filter(cells.str.contains("[.,]")))
    return _needed_marks(point, comma)


def beyond_doubt(cells: "pl.Series", decimal_mark: str) -> "pl.Series":
    """Respell 1,234 so that either mark reads it as this one does: as 1234, or as 1,2340."""
    point, comma, _ = _both_ways(cells)
    decimal, thousands = (r"\.", ",") if decimal_mark == POINT else (",", r"\.")
    respelled = cells.str.replace(f"{thousands}([0-9]{{3}})", "${1}").str.replace(f"({decimal}[0-9]{{3}})", "${1}0")
    return respelled.zip_with(pl.Series(np.abs(point - comma) > 0), cells)


def _both_ways(cells: "pl.Series") -> tuple[Array, Array, "pl.Series"]:
    """Return the values with a decimal point, those with a decimal comma, and the cells without signs and units."""
    bare = cells.str.replace_all(_UNITS, "").str.strip_chars()
    signs = np.where(bare.str.contains(r"^-|-$|^\(.*\)$").to_numpy(), -1.0, 1.0)
    digits = bare.str.replace(r"^[-+] ?(.*)$|^(.*?) ?[-+]$|^\((.*)\)$", "${1}${2}${3}").str.strip_chars()
    return signs * _unsigned(digits, ".", ","), signs * _unsigned(digits, ",", "."), digits


def _needed_marks(point: Array, comma: Array) -> set[str]:
    proofs = {POINT: np.isnan(comma) & ~np.isnan(point), COMMA: np.isnan(point) & ~np.isnan(comma)}
    return {mark for mark, proves in proofs.items() if proves.any()}


def _unsigned(digits: "pl.Series", decimal: str, thousands: str) -> Array:
    fits = digits.str.contains(_pattern(re.escape(decimal), re.escape(thousands))).to_numpy()
    ungrouped = digits.str.replace_many([" ", "'", thousands, decimal], ["", "", "", "."])
    values = ungrouped.cast(pl.Float64, strict=False).to_numpy()
    return np.where(fits & np.isfinite(values), values, np.nan)


def _open_marks(point: Array, comma: Array, digits: "pl.Series") -> list[str]:
    needed = _needed_marks(point, comma)
    if len(needed) == 1:
        return list(needed)
    if not (np.abs(point - comma) > 0).any():
        return [POINT]
    # Beside 950, or as round as 1,200, a comma marks thousands: three fixed decimals would give 950,000.
    has_points = digits.str.contains(".", literal=True).any()
    if not needed and not has_points and digits.str.contains("^[0-9]{1,3}$|,[0-9]00$").any():
        return [POINT]
    return [POINT, COMMA]


def leading_numbers(cells: "pl.Series") -> Array:
    """Read the number with which a name begins, as in 1945-Truman.txt."""
    found = cells.str.extract(r"^(-?[0-9]+(?:\.[0-9]+)?)\s*(?:$|[-/年])")
    return found.cast(pl.Float64, strict=False).to_numpy()
