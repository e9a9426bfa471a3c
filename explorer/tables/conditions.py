"""Conditions on a table's columns, such as year>1945. They filter rows and documents, and describe groups."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.tables import dates
from explorer.tables.cells import as_series
from explorer.tables.column import DATES, NO_AND_YES, NUMBERS, Column, Reading, Rules
from explorer.tables.numbers import COMMA, is_a_number
from explorer.tables.table import Table

SIGNS = "<", "<=", "=", "==", "!=", ">=", ">", "~"

_NUMBER = r"[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?"
_BOUND = re.compile(r"([<>]=?)(.+)")
_RANGE = re.compile(r"(.+?)\.\.(.+)")
_DASHED_BOUND = rf"\s*(\d{{4}}-(?:0[1-9]|1[0-2])(?:-\d\d)?|{_NUMBER})\s*"
_DASHED_RANGE = re.compile(rf"{_DASHED_BOUND}[-–]{_DASHED_BOUND}")
_DECADE = re.compile(r"(\d{2,3}0)s")
_CONDITION = re.compile(r"([^<>=!~]+)(<=|>=|!=|==|[<>=~])(.+)", re.DOTALL)
_BETWEEN = re.compile(r"[;；]|\sand\s(?=[^<>=!~;；]+[<>=!~])")
_FULL_WIDTH = str.maketrans({"＜": "<", "＞": ">", "＝": "=", "≤": "<=", "≥": ">=", "≠": "!="})


def _is_bound(written: str) -> bool:
    """Tell whether something can be compared with: a number or a date."""
    written = written.strip()
    is_number = re.fullmatch(rf"{_NUMBER}|[-+]?\d[\d.,]*\d%?", written)
    return bool(is_number) or dates.looks_like_date(written) or is_a_number(written)


def _bound(written: str, column: Column, reading: Reading) -> tuple[float, float]:
    """Give the start and end of the period that a value names, or a number twice. It is read as the column is."""
    written = written.strip()
    if column.kind == DATES and re.fullmatch(r"\d{1,4}", written):
        start, end = dates.month_starts(np.array([int(written), int(written) + 1]) * 12.0)
        return start, end
    could_be_grouped = column.readings[0].way == COMMA and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", written)
    if column.kind == NUMBERS and re.fullmatch(_NUMBER, written) and not could_be_grouped:
        return float(written), float(written)
    rules = Rules(DATES, date_order=reading.way) if column.kind == DATES else Rules(NUMBERS, decimal_mark=reading.way)
    bound = Column.of(column.name, [written], rules)
    if bound.missing[0]:
        bound = Column.of(column.name, [written], Rules(column.kind))
    if bound.missing[0] and dates.looks_like_date(written):  # a column of years, which are numbers
        bound = Column.of(column.name, [written], Rules(DATES))
        start, end = (dates.months_of(moment)[0] / 12 for moment in (bound.values(), bound.readings[0].ends))
        return start, end
    return bound.values()[0], bound.readings[0].ends[0]


def _holds(sign: str, written: str, column: Column, reading: Reading) -> Array:
    """Test one comparison. A date counts as far as the bound goes, so 2020-03-15 equals 2020-03."""
    start, end = _bound(written, column, reading)
    is_year = column.kind == NUMBERS and dates.looks_like_date(written.strip())
    ends = reading.values + 1 if is_year else reading.ends
    from_start = reading.values >= start
    after = reading.values >= end if end > start else reading.values > end
    up_to_end = ~after & (ends <= end)
    before = (reading.values < start) & (ends <= start)
    return np.asarray({"<": before, "<=": up_to_end, "=": from_start & up_to_end, ">=": from_start, ">": after}[sign])


def _comparisons(written: str, column: Column) -> list[tuple[str, str]]:
    if (found := _BOUND.fullmatch(written)) and _is_bound(found[2]):
        return [(found[1], found[2])]
    if found := _DECADE.fullmatch(written):
        return [(">=", found[1]), ("<", str(int(found[1]) + 10))]
    if re.fullmatch(_DASHED_BOUND, written) or dates.looks_like_date(written):
        is_id = not column.readings and written in column.written  # 007 isn't 7
        return [] if is_id or (not column.readings and column.ordered.written is column.written) else [("=", written)]
    found = _RANGE.fullmatch(written) or _DASHED_RANGE.fullmatch(written)
    if found and _is_bound(found[1]) and _is_bound(found[2]):
        return [(">=", found[1]), ("<=", found[2])]
    return [("=", written)] if column.readings and _is_bound(written) else []


def matching(column: Column, written: str) -> Array:
    """Mark the distinct cells that match a value, a bound (<1900), a range (1900..1945) or a decade (1950s).

    Several of them can be given, with | between.
    """
    alternatives = list(dict.fromkeys(filter(None, (each.strip() for each in (written, *written.split("|"))))))
    spans = list(filter(None, (_comparisons(each, column) for each in alternatives)))
    wanted = list(map(str.lower, alternatives))
    if column.separator:
        return np.array(
            [any(part in wanted for part in cell.lower().split(column.separator)) for cell in column.written]
        )
    as_written = as_series(column.written).str.to_lowercase().is_in(wanted).to_numpy()
    if not spans:
        return as_written
    ordered = column.ordered

    def matches(reading: Reading) -> Array:
        within = [np.all([_holds(sign, bound, ordered, reading) for sign, bound in span], 0) for span in spans]
        return np.asarray(as_written | np.any(within, 0))

    return ordered.agreed(matches)


@dataclass(frozen=True)
class Condition:
    column: str
    sign: str
    operand: str

    def test(self, column: Column) -> tuple[Array, Array]:
        """Mark the rows that meet the condition, and those that fail it for lack of a value."""
        has_value = column.has_value
        if self.sign == "~":
            parts = [part.strip().lower() for part in self.operand.split("|")]
            passes = as_series(column.written).str.to_lowercase().str.contains_any(parts).to_numpy()
        elif self.sign == "!=":
            passes = ~matching(column, self.operand)
        elif self.sign in ("=", "=="):
            passes = matching(column, self.operand)
            if not column.readings and re.search(r"[<>]|\.\.", self.operand):
                has_value = column.ordered.has_value
        else:
            passes = matching(column, self.sign + self.operand)
            opposite = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}[self.sign]
            has_value = matching(column, opposite + self.operand)  # the year 2020 is neither before June nor after
        return passes[column.codes], (~passes & ~has_value)[column.codes]

    def __str__(self) -> str:
        return self.column + self.sign + self.operand


@dataclass(frozen=True)
class Among:
    """The cell must be exactly one of these, whatever signs they hold. An empty one stands for any missing value."""

    column: str
    cells: tuple[str, ...]
    negated: bool = False

    def test(self, column: Column) -> tuple[Array, Array]:
        """Mark the rows that meet the condition, and those that fail it for lack of a value."""
        passes = as_series(column.written).is_in(list(self.cells)).to_numpy()
        if "" in self.cells:
            passes = passes | ~column.has_value
        if self.negated:
            passes = ~passes
        return passes[column.codes], (~passes & ~column.has_value)[column.codes]

    def __str__(self) -> str:
        return self.column + ("!=" if self.negated else "=") + "|".join(cell or "–" for cell in self.cells)


def written_filter(conditions: Iterable[Condition | Among], table: Table) -> str:
    """Spell a filter for the window, with the titles of the table's built-in columns."""
    return "; ".join(str(_titled(condition, table)) for condition in conditions)


def _titled(condition: Condition | Among, table: Table) -> Condition | Among:
    if condition.column not in table.names or not table[condition.column].built_in:
        return condition
    column = table[condition.column]
    title = column.name if column.title in table.names else column.title  # or it would be read as the user's column
    if isinstance(condition, Among):
        return replace(condition, column=title, cells=tuple(map(column.shown, condition.cells)))
    return replace(condition, column=title, operand=column.shown(condition.operand))


def untitled(condition: Condition, table: Table) -> Condition:
    """Turn a built-in column's title in a typed condition into its name, which holds in every language."""
    for column in table:
        if column.built_in and condition.column == column.title and column.title not in table.names:
            answers = {column.shown(cell): cell for cell in NO_AND_YES}
            return Condition(column.name, condition.sign, answers.get(condition.operand, condition.operand))
    return condition


def parse_conditions(where: str | None) -> list[Condition]:
    """Read conditions that must all hold. They have semicolons or the word "and" between them."""
    conditions = []
    for written in filter(str.strip, _BETWEEN.split((where or "").translate(_FULL_WIDTH))):
        found = _CONDITION.fullmatch(written.strip())
        operand = found[3].strip().strip("\"'“”") if found else ""
        if not found or (found[2][0] in "<>" and not _is_bound(operand)):
            raise LexiscopeError(
                "“{condition}” isn't a condition. Write a column, a sign and a value, as in year>1945, "
                "date<2020-03-01, party=Whig, party!=Whig or title~report.",
                condition=written.strip()[:100],
            )
        conditions.append(Condition(found[1].strip(), found[2], operand))
    return conditions


@dataclass(frozen=True, eq=False)
class Selection:
    """The rows that meet a filter."""

    where: str
    kept: Array  # a mask
    lacking: int = 0  # rows that are left out only because a value is missing or can't be read
    emptied_by: Column | None = None  # the column whose condition left no row

    def notes(self) -> list[Message]:
        template = "Left out by “{where}” because their value is missing or can't be read: {count}."
        return [Message(template, where=self.where, count=self.lacking)] if self.lacking else []


def select(table: Table, where: str | None, name: str) -> Selection:
    """Apply a filter to the table called `name`."""
    kept = np.ones(len(table), bool)
    undecided = np.ones(len(table), bool)
    emptied_by = None
    for condition in parse_conditions(where):
        column = table.find(condition.column, name)
        passes, lacks = condition.test(column)
        kept &= passes
        undecided &= passes | lacks
        if emptied_by is None and not kept.any():
            emptied_by = column
    return Selection(where or "", kept, int((undecided & ~kept).sum()), emptied_by)
