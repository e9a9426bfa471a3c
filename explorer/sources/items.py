"""Baskets and event logs as lines of item ids with tabs between, and the items' titles."""

from array import array
from collections import Counter
from collections.abc import Container, Iterator
from itertools import pairwise

import numpy as np

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.sources import columns, dates
from explorer.sources.files import Document
from explorer.sources.settings import SourceSettings
from explorer.sources.tables import SourceTable

_SERIAL_DAYS = 25_000, 75_000  # since 1900, as spreadsheets count them: 1968 to 2105
_MOST_TIMED = 0.1  # of the steps within visits. Where fewer take any time, the rows are the lines of invoices
_ONE_LINE = str.maketrans("\t\n\r", "   ")


def baskets(table: SourceTable, reporter: Reporter) -> Iterator[tuple[str, Document | None]]:
    counts = Counter(cell for row in table.sample for cell in row if cell)
    lone = {cell for cell, count in counts.items() if count == 1}
    if table.sample and set(table.sample[0]) <= lone | {""} and len(lone) < counts.total() / 3:
        template = (
            "The first basket of “{name}” ({row}) is like no other. If it is a title or header, set the header row."
        )
        reporter.post(Message(template, name=table.file.name, row=", ".join(filter(None, table.sample[0]))[:60]))
    wanted = columns.basket_columns(list(table.header)) if table.guesses["header_row"] else []
    listed = columns.named(table.header, "item") if table.guesses["header_row"] and not wanted else None
    if listed is not None and "delimiter" not in table.guesses and any("\n" in row[listed] for row in table.sample):
        rows: Iterator[list[str]] = (row[listed].split("\n") for row in table.rows)  # a JSON list under a key
    else:
        rows = (row[wanted[0] : wanted[-1] + 1] if wanted else row for row in table.rows)
    for row in rows:
        yield "\t".join(cell.translate(_ONE_LINE) for cell in row if cell), None


def visits(
    table: SourceTable, titles: dict[str, str], settings: SourceSettings, reporter: Reporter
) -> Iterator[tuple[str, Document | None]]:
    """A line for each visit, and a document for each user. Notes the columns in the table's guesses at once.

    As it is read, `titles` gets those that the log gives its items, and the guesses whether their order means anything.
    """
    header, unnamed = table.header, not table.guesses["header_row"]
    time = None
    if settings.time_column != "none":
        by_name = columns.named(header, "time")
        time = table.column(settings.time_column, columns.time_like(table.sample) if by_name is None else by_name)
    others = [place for place in range(len(header)) if place != time] + [None, None]
    user = table.column(settings.user_column, others[0] if unnamed else columns.named(header, "user", [time]))
    item = table.column(settings.item_column, others[1] if unnamed else columns.named(header, "item", [time, user]))
    if user is None or item is None or user == item:
        raise LexiscopeError(
            "Which columns of “{path}” are the user and the item? Set them to two of: {names}.",
            path=table.file.label,
            names=", ".join(header[:30]),
        )
    table.guesses.update(
        user_column=header[user], item_column=header[item], time_column="none" if time is None else header[time]
    )
    return _visits(table, user, item, time, titles, settings, reporter)


def _visits(
    table: SourceTable,
    user: int,
    item: int,
    time: int | None,
    titles: dict[str, str],
    settings: SourceSettings,
    reporter: Reporter,
) -> Iterator[tuple[str, Document | None]]:
    users: dict[str, int] = {}
    items: dict[str, int] = {}
    who, what, when, incomplete = array("i"), array("i"), array("d"), 0
    title = columns.title_column(table.header, table.sample, item, [user, time])
    titled: Counter[tuple[str, str]] = Counter()
    for number, row in enumerate(table.rows, 1):
        row += [""] * (len(table.header) - len(row))
        if not (row[user] and row[item] and (time is None or row[time])) or row == table.header:
            incomplete += 1
            continue
        first, second = (0.0, 0.0) if time is None else dates.readings(row[time])
        if first != first and second != second:  # NaN
            raise LexiscopeError(
                "“{time}” in row {row} of “{path}” isn't a time. Mend it, or set another time column, or none.",
                time=row[time or 0][:40],
                row=number,
                path=table.file.label,
            )
        who.append(users.setdefault(row[user], len(users)))
        what.append(items.setdefault(row[item].translate(_ONE_LINE), len(items)))
        when.extend((first, second))
        if title is not None:
            titled[row[item], row[title]] += 1
    titles.update(_commonest(titled))
    seconds = dates.settle(np.array(when).reshape(-1, 2), settings.date_order)
    if seconds is None or np.isnan(seconds).any():
        raise LexiscopeError(
            "The dates of “{path}” could have the day or the month first, or don't all have the same. "
            "Set the order of dates, or write them as 2024-01-31.",
            path=table.file.label,
        )
    if len(seconds) and _SERIAL_DAYS[0] < seconds.min() <= seconds.max() < _SERIAL_DAYS[1]:
        reporter.post(Message("The times of “{name}” were taken for a spreadsheet's days.", name=table.file.name))
        seconds = (seconds * 86_400).round()
    if incomplete:
        template = "Rows of “{name}” that lack a user, an item or a time were left out: {count}."
        reporter.post(Message(template, name=table.file.name, count=incomplete))
    order = np.lexsort((seconds, np.array(who)))
    people, things, user_names, item_names = np.array(who)[order], np.array(what)[order], list(users), list(items)
    new_user = np.diff(people, prepend=-1) != 0
    pauses = np.diff(seconds[order], prepend=0)
    paused = pauses > (60 * settings.gap or np.inf)
    within_visits = pauses[~(new_user | paused)]
    are_baskets = time is None or np.count_nonzero(within_visits) < _MOST_TIMED * len(within_visits)
    table.guesses["item_order"] = "ignored" if are_baskets else "kept"
    for start, end in pairwise([*np.flatnonzero(new_user | paused).tolist(), len(order)]):
        document = Document(user_names[people[start]]) if new_user[start] else None
        yield "\t".join([item_names[thing] for thing in things[start:end].tolist()]), document


def _commonest(counts: Counter[tuple[str, str]]) -> dict[str, str]:
    """For each item, the label that most of its rows give it. A log has stray ones too, such as "damaged"."""
    labels: dict[str, str] = {}
    for (item, label), _ in counts.most_common():
        if label:
            labels.setdefault(item, " ".join(label.split())[:200])
    return labels


def read_titles(table: SourceTable, known: Container[str]) -> tuple[dict[str, str], dict[str, str]]:
    """The titles and the categories of the `known` items. The ids are in whichever column has most of them."""
    rows, header = [row + [""] * (len(table.header) - len(row)) for row in table.rows], table.header
    matches = [sum(row[column] in known for row in rows) for column in range(len(header))]
    if not any(matches):
        raise LexiscopeError(
            "“{path}” has none of the items' ids. Choose a table with a column of ids, then titles and categories.",
            path=table.file.label,
        )
    hinted = columns.named(header, "item")
    ids = hinted if hinted is not None and 2 * matches[hinted] > max(matches) else matches.index(max(matches))
    category = columns.named(header, "category", [ids])
    title = columns.named(header, "title", [ids, category])
    rest = [
        n
        for n in range(len(header))
        if n not in (ids, title, category) and columns.wordiness(columns.cells_of(rows[:100], n))
    ]
    title = rest.pop(0) if title is None and rest else title
    category = rest[0] if category is None and rest and not table.guesses["header_row"] else category
    titles, categories = (
        {} if n is None else _commonest(Counter((row[ids], row[n]) for row in rows if row[ids] in known))
        for n in (title, category)
    )
    return titles, categories
