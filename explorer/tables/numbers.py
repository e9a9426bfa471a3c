"""Reads a column of numbers, written with a decimal point or a decimal comma."""

from typing import TYPE_CHECKING

import numpy as np

from explorer.base.arrays import Array

if TYPE_CHECKING:
    import polars as pl

POINT, COMMA = "point", "comma"

_UNITS = r"(US|HK|NT|[RAC])?\p{Sc}|\b(USD|EUR|GBP|CNY|RMB|JPY|CHF|kr|zł)\b|[元%]"
_CODE = r"^(0[0-9]+|[0-9]{16,})$"  # an id such as 007, or one with more digits than a float holds


def _pattern(decimal: str, thousands: str) -> str:
    """Digits are grouped by threes, or as in India: 12,34,567."""
    grouped = f"[1-9][0-9]{{0,2}}(([ '{thousands}][0-9]{{3}})+|({thousands}[0-9]{{2}})+{thousands}[0-9]{{3}})"
    return f"^(({grouped}|[0-9]+)({decimal}[0-9]*)?|{decimal}[0-9]+)([eE][-+]?[0-9]+)?$"


def has_codes(cells: "pl.Series") -> bool:
    return bool(cells.str.contains(_CODE).any())


def read_numbers(cells: "pl.Series", decimal_mark: str) -> dict[str, Array]:
    """Return the cells' values under each decimal mark that fits the column best. NaN marks what isn't a number."""
    import polars as pl

    plain = cells.cast(pl.Float64, strict=False).to_numpy()
    if decimal_mark != COMMA and np.isfinite(plain[(cells != "").to_numpy()]).all():
        if not cells.str.contains(r"^[-+]?[1-9][0-9]{0,2}\.[0-9]{3}$").any():
            return {POINT: plain}
    bare = cells.str.replace_all(_UNITS, "").str.strip_chars()
    signs = np.where(bare.str.contains(r"^-|-$|^\(.*\)$").to_numpy(), -1.0, 1.0)
    digits = bare.str.replace(r"^[-+] ?(.*)$|^(.*?) ?[-+]$|^\((.*)\)$", "${1}${2}${3}").str.strip_chars()
    readings = {}
    for name, decimal, thousands in ((POINT, ".", ","), (COMMA, ",", ".")):
        if decimal_mark in ("auto", name):
            fits = digits.str.contains(_pattern(f"[{decimal}]", thousands.replace(".", r"\."))).to_numpy()
            ungrouped = digits.str.replace_many([" ", "'", thousands, decimal], ["", "", "", "."])
            values = signs * ungrouped.cast(pl.Float64, strict=False).to_numpy()
            readings[name] = np.where(fits & np.isfinite(values), values, np.nan)
    return _best(readings, digits)


def _best(readings: dict[str, Array], digits: "pl.Series") -> dict[str, Array]:
    if len(readings) == 1:
        return readings
    point, comma = readings[POINT], readings[COMMA]
    only_point = np.isnan(comma) & ~np.isnan(point)
    only_comma = np.isnan(point) & ~np.isnan(comma)
    disagree = np.abs(point - comma) > 0
    if only_point.any() and only_comma.any():  # 2.5 beside 2,50: each can be read in one way only
        point = np.where(only_comma, comma, point)
        comma = np.where(only_point, point, comma)
    elif only_comma.any():
        return {COMMA: comma}
    elif only_point.any():
        return {POINT: point}
    if not disagree.any():
        return {"auto": point}
    # Beside 950, or as round as 1,200, a comma marks thousands: three fixed decimals would give 950,000.
    has_points = digits.str.contains(".", literal=True).any()
    if not has_points and digits.str.contains("^[0-9]{1,3}$|,[0-9]00$").any():
        return {POINT: point}
    return {POINT: point, COMMA: comma}


def leading_numbers(cells: "pl.Series") -> Array:
    """Read the number with which a name begins, as in 1945-Truman.txt."""
    import polars as pl

    found = cells.str.extract(r"^(-?[0-9]+(?:\.[0-9]+)?)\s*(?:$|[-/年])")
    return found.cast(pl.Float64, strict=False).to_numpy()
