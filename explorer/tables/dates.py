"""Reads a column of dates and times, in the spellings of spreadsheets, logs and catalogues.

A cell's *shape* is the cell with every digit written as 0. A million dates have a handful of shapes, so the patterns
are matched against those, and the digits are then cut out of all cells at once.
"""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from explorer.base.arrays import Array
from explorer.base.lazy import pl
from explorer.tables.cells import encode

DAY_FIRST, MONTH_FIRST, YEAR_FIRST = "day-first", "month-first", "year-first"
DAY = 86_400  # seconds

_SERIAL_DAYS = 10_000, 75_000  # since 1900, as spreadsheets count them
_SERIAL_1970 = 25_569
_LONGEST = 70  # characters
_MONTHS = (  # in English, German, French, Spanish, Portuguese, Italian and Dutch
    "january januar jänner janvier enero janeiro gennaio januari",
    "february februar février fevrier febrero fevereiro febbraio februari",
    "march märz maerz mrz mars marzo março maart mrt",
    "april avril abril aprile",
    "may mai mayo maio maggio mei",
    "june juni juin junio junho giugno",
    "july juli juillet julio julho luglio",
    "august août aout agosto augustus",
    "september septembre septiembre setembro settembre",
    "october oktober octobre octubre outubro ottobre",
    "november novembre noviembre novembro",
    "december dezember décembre decembre diciembre dezembro dicembre",
)
_MONTH_NUMBERS = {
    name[:length]: number
    for number, names in enumerate(_MONTHS, 1)
    for name in names.split()
    for length in (3, 4, len(name))
    if name[:length] != "jui"
}
_HAN_DIGITS = dict(zip("〇○零一二三四五六七八九", "000123456789", strict=True))
_ZONES = {"est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7}
_ZONES |= {"bst": 1, "cet": 1, "cest": 2, "eet": 2, "eest": 3, "jst": 9, "kst": 9}

_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +)?(?:the )?"
_FISCAL = "(?:fy ?)?"
_CLOCK = (
    r"(?P<before>上午|下午|晚上|凌晨|早上|中午)? ?(?P<hour>00?)"
    r"(?:[:.h时時点](?P<minute>00?)分?|(?= ?[ap]\.?m)|[时時点])"
    r"(?:[:.]?(?P<second>00)秒?(?P<fraction>[.,]0+)?)? ?(?P<after>[ap]\.?m\.?)?"
)
_ZONE = (
    r" ?(?P<zone>z|ut|[a-z]{1,3}[tc])? ?(?:(?P<sign>[-+])(?P<zone_hour>00?):?(?P<zone_minute>00)?)?"
    r"(?: ?[(\[][^()]+[)\]]| utc)?"
)
_LAST_WEEKDAY = r"(?:,? ?\(?(?:(?:星期|周|週).|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)\)?)?"
_TIME = rf"{_LAST_WEEKDAY}(?:(?:t|_|,? +(?:at |um |- )?|(?<=[日号]))(?:{_CLOCK}){_ZONE}|z)?"
_NAME = r"(?P<name>[^\W\d_]{3,10})\.?"
_YEAR, _ANY_YEAR = "(?P<year>0000)", "'?(?P<year>0000|00)"
_MONTH, _DAY = "(?P<month>00?)", r"(?P<day>00?)(?:st|nd|rd|th|er|\.)?"
_FIELDS = "year month day first middle last quarter week hour minute second fraction zone_hour zone_minute".split()  # noqa: SIM905

_IN_SOME_ORDER = r"^\D*([0-9]{1,2})[-/.] ?([0-9]{1,2})[-/.] ?[0-9]{2,4}"

# Each of these can only be a date.
_SPELLINGS = (
    rf"{_WEEKDAY}{_YEAR}(?P<mark>[-/. _]) ?{_MONTH}(?P=mark) ?(?P<day>00?)\.?{_TIME}",
    rf"{_WEEKDAY}(?P<first>00?)(?P<mark>[-/.]) ?(?P<middle>00?)(?P=mark) ?{_YEAR}{_TIME}",
    rf"{_WEEKDAY}(?P<first>00?)(?P<mark>[-/]|(?<=00)\.(?=00))(?P<middle>00?)(?P=mark)(?P<last>00){_TIME}",
    rf"{_ANY_YEAR} ?[年년](?: ?{_MONTH} ?[月월]份?(?: ?(?P<day>00?) ?[日号일]?{_TIME})?)?(?<!^00年)",
    rf"{_WEEKDAY}{_DAY}(?:[-/ ]| of | de )?{_NAME}(?:[-/ ]|, | de )?{_ANY_YEAR}(?::(?=00:))?{_TIME}",
    rf"(?P<day>00)/{_NAME}/{_YEAR}:{_CLOCK}{_ZONE}",  # a web server's log
    rf"{_WEEKDAY}{_NAME}[-/ ]{_DAY}(?:[-/ ]|, ?){_ANY_YEAR}{_TIME}",
    rf"{_WEEKDAY}{_NAME} +{_DAY} {_CLOCK}{_ZONE} {_YEAR}",  # Twitter, git and C's ctime
    rf"{_CLOCK}(?:,| -| ·)? {_DAY} {_NAME} {_YEAR}",  # as under a post
    rf"{_CLOCK}(?:,| -| ·)? {_NAME} {_DAY}, {_YEAR}",
    rf"{_YEAR},?[-/ ]{_NAME}(?:[-/ ]{_DAY}{_TIME})?",
    rf"{_NAME}(?:[-/ ]|, | de )?{_YEAR}",
    rf"{_NAME}(?:-| ')(?P<year>00)",
    rf"{_YEAR}(?:[-/]|-?m){_MONTH}",
    rf"{_MONTH}[-/]{_YEAR}",
    rf"{_YEAR}(?:[-/ .]?q|年第?)(?P<quarter>0)(?:季度?)?",
    rf"fy ?{_ANY_YEAR}(?:[-/ ]?q(?P<quarter>0))?",
    rf"q(?P<quarter>0)(?:[-/ ]|, )?{_FISCAL}{_ANY_YEAR}",
    rf"(?P<quarter>0)(?:q|(?:st|nd|rd|th) quarter,?)[- ]?{_FISCAL}{_ANY_YEAR}",
    rf"{_YEAR}-?w(?P<week>00)",
    rf"{_YEAR}(?P<month>00)(?P<day>00)[t_ ](?P<hour>00):?(?P<minute>00):?(?P<second>00)?{_ZONE}",
)
# These are numbers too. The column's other cells, its name or the user say which.
_COMPACT = rf"{_YEAR}(?P<month>00)(?P<day>00)(?:(?P<hour>00)(?P<minute>00)(?P<second>00)?|\.0)?"
_BARE_YEAR = rf"(?:c\.|ca\.|circa)? ?\[?{_YEAR}\??\]?"
_IF_EXPECTED = (
    rf"{_YEAR}(?:\.|(?=00$)){_MONTH}",
    rf"{_MONTH}\.{_YEAR}",
    r"(?P<first>00?)\.(?P<middle>00?)\.(?P<last>00)",
)


@dataclass(frozen=True, eq=False)
class Periods:
    """Each cell is a stretch of time, such as a month or a day, in seconds since 1970 on its writer's own clock."""

    starts: Array  # NaN where the cell is no date
    ends: Array  # equal to the start, for a time of day
    zones: Array  # the seconds by which that clock is ahead of UTC


@cache
def _patterns(expected: bool) -> list[re.Pattern[str]]:
    spellings = *_SPELLINGS, _COMPACT, _BARE_YEAR, *(_IF_EXPECTED if expected else ())
    return [re.compile(spelling, re.IGNORECASE) for spelling in spellings]


@lru_cache(maxsize=1 << 12)
def _match(shape: str, expected: bool) -> re.Match[str] | None:
    for pattern in _patterns(expected) if len(shape) <= _LONGEST else ():
        found = pattern.fullmatch(shape)
        if found and (found.groupdict().get("name") or "may").lower() in _MONTH_NUMBERS:
            return found
    return None


def looks_like_date(cell: str, expected: bool = False) -> bool:
    """Tell whether one cell is spelled as a date. A bare number isn't, unless dates are expected."""
    if len(cell) > _LONGEST or (not expected and cell.replace(".", "", 1).isdigit()):
        return False
    return _match(re.sub(r"\d", "0", _in_digits(" ".join(cell.split()))), expected) is not None


def are_seasons(cells: Sequence[str]) -> bool:
    """Tell whether cells such as 2009-10 and 2010-11 each name two years, rather than a month."""
    found = [re.fullmatch(r"(\d{4})[-/–](\d\d)", cell) for cell in cells]
    return len(found) > 1 and all(each and (int(each[1]) + 1) % 100 == int(each[2]) for each in found)


def _in_digits(cell: str) -> str:
    """Respell 二〇二〇年十二月 as 2020年12月."""
    if "年" not in cell:
        return cell
    cell = re.sub("(?<![二三])十", "一十", cell)
    cell = re.sub("十(?![一二三四五六七八九])", "〇", cell).replace("十", "")
    return re.sub("(?<![期周週])[〇○零一二三四五六七八九]", lambda found: _HAN_DIGITS[found[0]], cell)


def _fields(cells: "pl.Series", expected: bool) -> dict[str, Array]:
    """Cut each cell into its year, month and so on. A field that a cell lacks is NaN."""
    if cells.str.contains("[〇○零一二三四五六七八九十][年月季]").any():
        cells = pl.Series([_in_digits(cell) for cell in cells])
    shapes, shape_of = encode(cells.str.replace_many(list("123456789"), ["0"] * 9))
    matches = [_match(shape, expected) for shape in shapes]
    groups = [found.groupdict() if found else {} for found in matches]
    fields = {}
    lacking = np.broadcast_to(np.nan, len(cells))
    for field in _FIELDS:
        spans = [
            found.span(field) if found and has.get(field) else (0, 0)
            for found, has in zip(matches, groups, strict=True)
        ]
        starts, ends = np.array(spans, np.int32).reshape(-1, 2).T
        if not ends.any():
            fields[field] = lacking
            continue
        digits = cells.str.slice(pl.Series(starts[shape_of]), pl.Series((ends - starts)[shape_of]))
        if field == "fraction":
            digits = digits.str.replace(",", ".", literal=True)
        fields[field] = digits.cast(pl.Float64, strict=False).to_numpy()

    def by_shape(values: list[float]) -> Array:
        distinct = np.unique(values)
        return np.broadcast_to(distinct[0], len(cells)) if len(distinct) == 1 else np.array(values)[shape_of]

    def word(has: dict[str, str], *names: str) -> str:
        return "".join(has.get(name) or "" for name in names).lower()

    named_months = by_shape([_MONTH_NUMBERS.get(word(has, "name"), np.nan) for has in groups])
    fields["month"] = _either(fields["month"], named_months)
    fields["short_year"] = by_shape([word(has, "year") == "00" for has in groups])
    fields["may_lead"] = by_shape([word(has, "first") == "00" for has in groups])
    halves = [word(has, "before", "after")[:1] for has in groups]
    noon = by_shape([12 * (half in "p下晚") if half not in "中" else np.nan for half in halves])
    fields["hour"] = np.where(np.isnan(noon), fields["hour"], fields["hour"] % 12 + noon)
    signs = by_shape([{"+": 1, "-": -1}.get(word(has, "sign"), np.nan) for has in groups])
    offsets = signs * (fields["zone_hour"] * 3600 + _either(fields["zone_minute"], 0) * 60)
    fields["zone"] = _either(offsets, by_shape([3600 * _ZONES.get(word(has, "zone"), 0) for has in groups]))
    return fields


def _either(values: Array, otherwise: Array | float) -> Array:
    return np.where(np.isnan(values), otherwise, values)


def month_starts(months: Array) -> Array:
    """Turn months since January of the year 0 into seconds since 1970."""
    whole = (_either(months, 0) - 1970 * 12).astype(np.int64)
    first = whole.min(initial=0)
    calendar = np.arange(first, whole.max(initial=0) + 1).astype("datetime64[M]").astype("datetime64[s]")
    return np.where(np.isnan(months), np.nan, calendar.astype(np.int64)[whole - first])


def months_of(seconds: Array) -> Array:
    """Turn seconds since 1970 into months since January of the year 0."""
    moments = np.floor(_either(seconds, 0)).astype(np.int64).astype("datetime64[s]")
    return np.where(np.isnan(seconds), np.nan, moments.astype("datetime64[M]").astype(np.int64) + 1970 * 12)


def _periods(fields: dict[str, Array], order: str) -> Periods:
    first = fields["first"]
    middle = fields["middle"]
    last = fields["last"]
    if order == YEAR_FIRST:
        parts = np.where(np.isnan(last) | (fields["may_lead"] == 0), np.nan, first), middle, last
    else:
        parts = (last, middle, first) if order == DAY_FIRST else (last, first, middle)
    year = _either(fields["year"], parts[0])
    month = _either(_either(fields["month"], parts[1]), 3 * fields["quarter"] - 2)
    day = _either(fields["day"], parts[2])

    # A year of two digits is the latest that doesn't put the date in the future.
    is_short = (fields["short_year"] == 1) | ~np.isnan(last)
    if is_short.any():
        recent = month_starts((2000 + year) * 12 + _either(month, 1) - 1) + (_either(day, 1) - 1) * DAY
        year = np.where(is_short, year + np.where(recent > time.time() + DAY, 1900, 2000), year)

    months = year * 12 + _either(month, 1) - 1
    length = np.where(np.isnan(month), 12, np.where(np.isnan(fields["quarter"]), 1, 3))
    begin = month_starts(months)
    end = month_starts(months + length)
    starts = begin + (_either(day, 1) - 1) * DAY
    is_wrong = (year < 1) | (month < 1) | (month > 12) | (day < 1) | (starts >= end)
    is_wrong |= ~np.isnan(middle) & np.isnan(day)
    ends = np.where(np.isnan(day), end, starts + DAY)

    if not np.isnan(week := fields["week"]).all():  # the first week is the one with 4 January, and begins on Monday
        monday = starts + (3 - (starts / DAY + 6) % 7 + 7 * (week - 1)) * DAY
        starts = _either(monday, starts)
        ends = _either(monday + 7 * DAY, ends)
        is_wrong |= (week < 1) | (week > 53)
    if not np.isnan(hour := fields["hour"]).all():
        minute = _either(fields["minute"], 0)
        second = _either(fields["second"], 0)
        moments = starts + hour * 3600 + minute * 60 + second + _either(fields["fraction"], 0)
        starts = _either(moments, starts)
        ends = _either(moments, ends)
        is_wrong |= (hour > 24) | (minute > 59) | (second > 60)
    return Periods(np.where(is_wrong, np.nan, starts), np.where(is_wrong, np.nan, ends), fields["zone"])


def read_dates(cells: "pl.Series", order: str, expected: bool) -> dict[str, Periods]:
    """Return the cells' periods under each order of day, month and year that the column leaves open.

    Where dates are `expected`, 202003 is a month, and other numbers count a spreadsheet's days or seconds since 1970.
    """
    fields = _fields(cells, expected)
    has_short_years = not np.isnan(fields["last"]).all()
    if order == YEAR_FIRST and not has_short_years:  # which says nothing about 01/02/2024
        order = "auto"
    if order != "auto" or np.isnan(fields["middle"]).all():
        readings = {order: _periods(fields, order)}
    else:
        orders = (DAY_FIRST, MONTH_FIRST, YEAR_FIRST) if has_short_years else (DAY_FIRST, MONTH_FIRST)
        readings = _open_orders({each: _periods(fields, each) for each in orders})
        if not (fields["last"][~np.isnan(fields["last"])] == 1).all():  # 19/04/01 may be the first of a month
            readings = _without_scattered(readings)
    return {name: _with_counted(periods, cells) if expected else periods for name, periods in readings.items()}


def proven_orders(cells: "pl.Series") -> set[str]:
    """Give the orders that some cell proves, as 31/12/2024 does that the day comes before the month."""
    first, middle = (cells.str.extract(_IN_SOME_ORDER, group).cast(float).to_numpy() for group in (1, 2))
    proofs = {DAY_FIRST: (first > 12) & (middle <= 12), MONTH_FIRST: (middle > 12) & (first <= 12)}
    return {order for order, proves in proofs.items() if proves.any()}


def beyond_doubt(cells: "pl.Series", order: str) -> "pl.Series":
    """Respell 03/04/2024 10:30 so that every order reads it as this one does, as in 2024-04-03 10:30."""
    days = _periods(_fields(cells.str.extract(_IN_SOME_ORDER, 0).fill_null(""), expected=True), order)
    spelled = pl.Series(as_iso(days.starts, days.ends))
    return (spelled + cells.str.replace(_IN_SOME_ORDER, "")).zip_with(spelled != "", cells)


def _open_orders(readings: dict[str, Periods]) -> dict[str, Periods]:
    """Keep the orders that fit. An order is ruled out by another that reads all that it reads, and more."""
    fits = {order: ~np.isnan(periods.starts) for order, periods in readings.items()}
    kept: dict[str, Periods] = {}
    for order, periods in readings.items():
        is_beaten = any((other >= fits[order]).all() and other.sum() > fits[order].sum() for other in fits.values())
        # A slip of the pen or two doesn't keep an order open against many dates that it can't read.
        is_beaten |= any(10 * (fits[order] > other).sum() < (other > fits[order]).sum() for other in fits.values())
        is_same = any(np.array_equal(periods.starts, other.starts, equal_nan=True) for other in kept.values())
        if not is_beaten and not is_same:
            kept[order] = periods
    return kept


def _without_scattered(readings: dict[str, Periods]) -> dict[str, Periods]:
    """Rule out the year coming first if that spreads the dates wider, as it does when days are taken for years."""
    if YEAR_FIRST not in readings or len(readings) == 1:
        return readings
    spans = {order: np.nanmax(periods.starts) - np.nanmin(periods.starts) for order, periods in readings.items()}
    if spans.pop(YEAR_FIRST) < min(spans.values()):
        return readings
    return {order: readings[order] for order in spans}


def _with_counted(periods: Periods, cells: "pl.Series") -> Periods:
    counts = cells.cast(pl.Float64, strict=False).to_numpy()
    is_serial = (_SERIAL_DAYS[0] < counts) & (counts < _SERIAL_DAYS[1])
    seconds = np.where((counts >= 1e8) & (counts < 1e19), counts, np.nan)
    for _ in ("milliseconds", "microseconds", "nanoseconds"):
        seconds = np.where(seconds > 1e10, seconds / 1000, seconds)
    seconds = np.where(is_serial, ((counts - _SERIAL_1970) * DAY).round(), seconds)
    ends = np.where(is_serial & (seconds % DAY == 0), seconds + DAY, seconds)
    return Periods(_either(periods.starts, seconds), _either(periods.ends, ends), periods.zones)


def as_iso(starts: Array, ends: Array) -> list[str]:
    """Write periods as 2024, 2024-Q1, 2024-01, 2024-01-31 or 2024-01-31 10:30:00, and NaN as an empty string."""
    seconds = np.floor(_either(starts, 0)).astype(np.int64)
    moments = pl.Series(1000 * seconds).cast(pl.Datetime("ms"))
    days = (ends - starts) / DAY
    forms = np.select([np.isnan(days), days > 300, days > 80, days > 20, seconds % DAY == 0], range(5), 5)
    written = np.full(len(starts), "", object)
    for number, form in enumerate(("%Y", "%Y-Q%q", "%Y-%m", "%Y-%m-%d", "%Y-%m-%d %H:%M:%S"), 1):
        written[forms == number] = moments.filter(forms == number).dt.strftime(form).to_list()
    return list(written)
