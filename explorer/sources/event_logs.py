"""An event log as a line of item ids for each visit, with tabs between them."""

import zlib
from array import array
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.sources import columns, dates
from explorer.sources.baskets import ONE_LINE
from explorer.sources.files import Document
from explorer.sources.settings import BY_TIME, LAST_ITEM, SourceSettings
from explorer.sources.tables import SourceTable, rows_meeting
from explorer.sources.titles import commonest

_SERIAL_DAYS = 25_000, 75_000  # since 1900, as spreadsheets count them: 1968 to 2105
_MOST_TIMED = 0.1  # of the steps within visits. Where fewer take any time, the rows are the lines of invoices


class _Columns(NamedTuple):
    user: int
    item: int
    time: int | None
    clock: int | None  # the time of day, where that has a column apart from the date


class _Events(NamedTuple):
    users: Array  # of each event, as places among the names
    items: Array
    seconds: Array
    user_names: list[str]
    item_names: list[str]


def visits(
    table: SourceTable, about: dict[str, tuple[str, str]], settings: SourceSettings, reporter: Reporter
) -> Iterator[tuple[str, Document | None]]:
    """A line for each visit, and a document for each user. Notes the columns in the table's guesses at once.

    As it is read, `about` gets the title and the category that the log gives each item, and the guesses whether their
    order means anything.
    """
    chosen = _columns(table, settings)

    def lines() -> Iterator[tuple[str, Document | None]]:
        events = _events(table, chosen, about, settings, reporter)
        yield from _visits(events, chosen.time is not None, table, settings)

    return lines()


def _columns(table: SourceTable, settings: SourceSettings) -> _Columns:
    header, unnamed = table.header, not table.guesses["header_row"]
    time, clock = None, columns.clock_like(table.sample)
    if settings.time_column != "none":
        by_name = columns.named(header, "time", [clock])
        time = table.column(settings.time_column, columns.time_like(table.sample) if by_name is None else by_name)
    others = [place for place in range(len(header)) if place not in (time, clock)] + [None, None]
    user = table.column(settings.user_column, others[0] if unnamed else columns.named(header, "user", [time]))
    item = table.column(settings.item_column, others[1] if unnamed else columns.named(header, "item", [time, user]))
    if None in (user, item) and (by_content := columns.log_columns(table.sample)):
        user, item = (
            table.column(settings.user_column, by_content[0]),
            table.column(settings.item_column, by_content[1]),
        )
    if user is None or item is None or user == item:
        raise LexiscopeError(
            "Which columns of “{path}” are the user and the item? Set them to two of: {names}.",
            path=table.file.label,
            names=", ".join(header[:30]),
        )
    table.guesses.update(
        user_column=header[user], item_column=header[item], time_column="none" if time is None else header[time]
    )
    if time is None and settings.split == BY_TIME:
        raise LexiscopeError(
            "“{path}” has no time column, so its latest events are unknown. Set one, or hold out another way.",
            path=table.file.label,
        )
    return _Columns(user, item, time, clock if _is_time_of_day(table, time, clock) else None)


def _is_time_of_day(table: SourceTable, time: int | None, clock: int | None) -> bool:
    """Whether `clock` completes the dates in `time`."""
    if time is None or clock is None:
        return False
    if table.guesses["header_row"] and columns.named([table.header[clock]], "time") is None:
        return False  # a song's duration looks like a time too
    days = columns.cells_of(table.sample, time)
    return bool(days) and all(dates.is_date(day) and ":" not in day for day in days)


def _events(
    table: SourceTable,
    chosen: _Columns,
    about: dict[str, tuple[str, str]],
    settings: SourceSettings,
    reporter: Reporter,
) -> _Events:
    user, item, time, clock = chosen
    time_columns = [column for column in (time, clock) if column is not None]
    users: dict[str, int] = {}
    items: dict[str, int] = {}
    who, what, when, incomplete = array("i"), array("i"), array("d"), 0
    title = columns.label_column(table.header, table.sample, "title", item, [user, time])
    category = columns.label_column(table.header, table.sample, "category", item, [user, time, title])
    labels = {column: Counter[tuple[str, str]]() for column in (title, category) if column is not None}
    for number, row in rows_meeting(table, settings, reporter):
        if not (row[user] and row[item] and (time is None or row[time])) or row == table.header:
            incomplete += 1
            continue
        written = " ".join([row[column] for column in time_columns])
        first, second = dates.readings(written) if time_columns else (0.0, 0.0)
        if first != first and second != second:  # NaN
            raise LexiscopeError(
                "“{time}” in row {row} of “{path}” isn't a time. Mend it, or set another time column, or none.",
                time=written[:40],
                row=number,
                path=table.file.label,
            )
        who.append(users.setdefault(row[user], len(users)))
        what.append(items.setdefault(row[item].translate(ONE_LINE), len(items)))
        when.extend((first, second))
        for column, counts in labels.items():
            counts[row[item], row[column]] += 1
    titles, categories = ({} if column is None else commonest(labels[column]) for column in (title, category))
    about.update({name: (titles.get(name, ""), categories.get(name, "")) for name in titles.keys() | categories})
    if incomplete:
        template = "Rows of “{name}” that lack a user, an item or a time were left out: {count}."
        reporter.post(Message(template, name=table.file.name, count=incomplete))
    seconds = _seconds(np.array(when).reshape(-1, 2), table, settings, reporter)
    return _Events(np.array(who), np.array(what), seconds, list(users), list(items))


def _seconds(readings: Array, table: SourceTable, settings: SourceSettings, reporter: Reporter) -> Array:
    seconds = dates.settle(readings, settings.date_order)
    if seconds is None or np.isnan(seconds).any():
        raise LexiscopeError(
            "The dates of “{path}” could have the day or the month first, or don't all have the same. "
            "Set the order of dates, or write them as 2024-01-31.",
            path=table.file.label,
        )
    if len(seconds) and _SERIAL_DAYS[0] < seconds.min() <= seconds.max() < _SERIAL_DAYS[1]:
        reporter.post(Message("The times of “{name}” were taken for a spreadsheet's days.", name=table.file.name))
        seconds = (seconds * 86_400).round()
    return seconds


def _visits(
    events: _Events, is_timed: bool, table: SourceTable, settings: SourceSettings
) -> Iterator[tuple[str, Document | None]]:
    ties = [_tie_breaks(events)] if is_timed and settings.item_order != "kept" else []
    order = np.lexsort((*ties, events.seconds, events.users))
    users, items, seconds = events.users[order], events.items[order], events.seconds[order]
    new_user, pauses = np.diff(users, prepend=-1) != 0, np.diff(seconds, prepend=0)
    begins = new_user | (pauses > (60 * settings.gap or np.inf))
    are_baskets = not is_timed or np.count_nonzero(pauses[~begins]) < _MOST_TIMED * np.count_nonzero(~begins)
    table.guesses["item_order"] = "ignored" if are_baskets else "kept"
    if settings.split == LAST_ITEM:  # it becomes a line of its own
        begins |= np.roll(new_user, -1)
    spans = list(pairwise([*np.flatnonzero(begins).tolist(), len(order)]))
    if settings.split == BY_TIME:  # the latest come last, so each visit is a document
        spans.sort(key=lambda span: seconds[span[0]])
        new_user = begins
    for start, end in spans:
        document = Document(events.user_names[users[start]]) if new_user[start] else None
        yield "\t".join([events.item_names[item] for item in items[start:end].tolist()]), document


def _tie_breaks(events: _Events) -> Array:
    """Rows that share a time are in no order, and a model mustn't learn the one that the file happens to have.

    So each user has an arbitrary order of items, which follows from their names alone.
    """
    users, items = (
        np.array([zlib.crc32(name.encode(errors="replace")) for name in names], np.uint64) for names in events[3:]
    )
    mixed = (users[events.users] << np.uint64(32) | items[events.items]) * np.uint64(0x9E3779B97F4A7C15)
    return np.asarray((mixed ^ mixed >> np.uint64(31)) * np.uint64(0xBF58476D1CE4E5B9))
