"""Conditions on the cells of a table, such as year>1945. They filter rows and documents, and describe groups."""

import math
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from explorer.base.errors import LexiscopeError

Test = Callable[[str], bool]

_NUMBER = r"-?\d+(?:\.\d+)?"
_DATE = r"\d{4}-(?:0[1-9]|1[0-2])(?:-\d\d)?(?!\d)"
_EDGE = rf"\s*({_DATE}|{_NUMBER})\s*"
_BOUND, _RANGE = re.compile(rf"([<>]=?){_EDGE}"), re.compile(rf"{_EDGE}(?:\.\.|[-–]){_EDGE}")
_DECADE = re.compile(r"(\d{2,3}0)s")
_SIGNS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}
_CONDITION = re.compile(r"([^<>=!~]+)(<=|>=|!=|==|[<>=~])(.+)", re.DOTALL)
_BETWEEN = re.compile(r"[;；]|\sand\s(?=[^<>=!~;；]+[<>=!~])")
_FULL_WIDTH = str.maketrans({"＜": "<", "＞": ">", "＝": "=", "≤": "<=", "≥": ">=", "≠": "!="})


def number_in(cell: str) -> float:
    """A date such as 1945-05-08 counts as its year. Anything else that isn't a number is NaN."""
    found = re.match(rf"\s*({_NUMBER})\s*($|[-/年])", cell)
    return float(found[1]) if found else math.nan


def is_iso_date(cell: str) -> bool:
    return bool(re.match(_DATE, cell))


def _compared(sign: str, edge: str) -> Test:
    """A date is compared as far as `edge` goes, so that 2020-03-15 equals 2020-03."""
    holds = _SIGNS[sign]
    if is_iso_date(edge):
        return lambda cell: is_iso_date(cell) and holds(cell[: len(edge)], edge)
    return lambda cell: holds(number_in(cell), float(edge))


def _comparisons(written: str) -> list[Test]:
    if re.fullmatch(_EDGE, written):
        return [_compared("=", written)]
    if found := _BOUND.fullmatch(written):
        return [_compared(found[1], found[2])]
    if found := _RANGE.fullmatch(written):
        return [_compared(">=", found[1]), _compared("<=", found[2])]
    if found := _DECADE.fullmatch(written):
        return [_compared(">=", found[1]), _compared("<", str(int(found[1]) + 10))]
    return []


def matching(written: str) -> Test:
    """A value, a bound (<1900), a range (1900..1945), a decade (1950s), or several of them with | between."""
    alternatives = [each.strip() for each in (written, *written.split("|"))]
    values = {each.casefold() for each in alternatives}
    spans = list(filter(None, map(_comparisons, alternatives)))

    def test(cell: str) -> bool:
        return bool(cell) and (cell.casefold() in values or any(all(holds(cell) for holds in span) for span in spans))

    return test


@dataclass(frozen=True)
class Condition:
    column: str
    sign: str
    operand: str

    def test(self) -> Test:
        if self.sign == "~":
            parts = [part.strip().casefold() for part in self.operand.split("|")]
            return lambda cell: any(part in cell.casefold() for part in parts)
        if self.sign in ("=", "=="):
            return matching(self.operand)
        if self.sign == "!=":
            equal = matching(self.operand)
            return lambda cell: not equal(cell)
        return _compared(self.sign, self.operand)

    def __str__(self) -> str:
        return self.column + self.sign + self.operand


def parse_conditions(where: str | None) -> list[Condition]:
    """All of them must hold. They have semicolons or the word "and" between them."""
    conditions = []
    for written in filter(str.strip, _BETWEEN.split((where or "").translate(_FULL_WIDTH))):
        found = _CONDITION.fullmatch(written.strip())
        operand = found[3].strip().strip("\"'“”") if found else ""
        if not found or (found[2][0] in "<>" and not re.fullmatch(_EDGE, operand)):
            raise LexiscopeError(
                "“{condition}” isn't a condition. Write a column, a sign and a value, as in year>1945, "
                "date<2020-03-01, party=Whig, party!=Whig or title~report.",
                condition=written.strip()[:100],
            )
        conditions.append(Condition(found[1].strip(), found[2], operand))
    return conditions


def find_column(wanted: str, columns: Sequence[str], name: str) -> str:
    """The column as the text called `name` spells it."""
    for column in sorted(columns, key=lambda each: each != wanted):
        if column.casefold() == wanted.casefold():
            return column
    raise LexiscopeError(
        "“{name}” has no column “{column}”. It has: {columns}. Open a table or a folder for more.",
        name=name,
        column=wanted,
        columns=", ".join(columns) or "–",
    )
