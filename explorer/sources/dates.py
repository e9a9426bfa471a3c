"""Dates and times in the spellings that spreadsheets and logs use."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import lru_cache

import numpy as np

from explorer.base.arrays import Array

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_NUMBER = re.compile(r"-?\d{1,19}([.,]\d+)?", re.ASCII)
_CHINESE = re.compile(r"(\d{4})年(\d\d?)月(\d\d?)日")
_SHAPE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}|\d.{0,3}[A-Za-z]{3,9}.{1,2}\d\d|[A-Za-z]{3,9}\.? \d.{0,5} \d{4}")
_YEAR_LAST = re.compile(r"\d\d?[-/]\d\d?[-/]\d\d")
_NEITHER = np.nan, np.nan


@lru_cache(maxsize=1 << 14)
def _date(text: str) -> tuple[float, float]:
    """Seconds since 1970 if the day comes first, and if the month does. A time without a zone counts as UTC."""
    text = _CHINESE.sub(r"\1/\2/\3 ", text).strip()
    if len(text) > 60 or not _SHAPE.search(text):
        return _NEITHER
    with suppress(ValueError):
        return (_seconds(datetime.fromisoformat(text)),) * 2
    from dateutil import parser

    def read(day_first: bool) -> float:
        try:
            found = parser.parse(text, default=_EPOCH, dayfirst=day_first, tzinfos=lambda _, offset: offset or 0)
            if _YEAR_LAST.match(text) and int(re.split("[-/]", text)[0]) != (found.day if day_first else found.month):
                return np.nan  # dateutil has swapped them to make it fit
            return _seconds(found)
        except (ValueError, OverflowError):
            return np.nan

    if _YEAR_LAST.match(text):
        return read(True), read(False)
    return (read(day_first=not text[:4].isdigit()),) * 2


def _seconds(moment: datetime) -> float:
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()


def is_date(text: str) -> bool:
    return not np.isnan(_date(text)).all()


def readings(text: str) -> tuple[float, float]:
    """As for a date, but a number is a time too: 20240131, or seconds or a finer unit since 1970."""
    if not _NUMBER.fullmatch(text):
        return _date(text)
    if re.fullmatch(r"(19|20)\d\d[01]\d[0-3]\d(\d{6})?", text):
        return _date(f"{text[:4]}-{text[4:6]}-{text[6:8]}T{text[8:] or '00'}")
    value = float(text.replace(",", "."))
    while value > 1e11:
        value /= 1000
    return value, value


def settle(both: Array, date_order: str) -> Array | None:
    """Seconds from a column's (rows, 2) readings. None if it could be either way, and that matters."""
    day_first, month_first = both.T
    if date_order != "auto" or np.array_equal(day_first, month_first, equal_nan=True):
        return np.asarray(month_first if date_order == "month-first" else day_first)
    failures = np.isnan(both).sum(0)
    return None if failures[0] == failures[1] else np.asarray(both[:, failures.argmin()])


def as_iso(texts: Sequence[str], date_order: str) -> list[str] | None:
    """A column of dates as 2024-01-31, with the time if there is one. Whatever isn't a date stays as it is."""
    if (seconds := settle(np.array([_date(text) for text in texts]), date_order)) is None:
        return None
    return [
        text if np.isnan(value) else (_EPOCH + timedelta(seconds=value)).isoformat(" ")[:19].removesuffix(" 00:00:00")
        for text, value in zip(texts, seconds.tolist(), strict=True)
    ]
