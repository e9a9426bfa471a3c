"""The one way to choose documents: a filter on any columns, and groups by one column."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import listed, paragraph, tr, translatable, with_semicolons
from explorer.base.settings import Argument, Settings, setting
from explorer.sources.documents import NAME, meeting
from explorer.sources.prose.chapters import CHAPTER, HEADING
from explorer.tables import dates
from explorer.tables.column import DATES, NUMBERS, TEXT, Column, Reading
from explorer.tables.conditions import matching, parse_conditions
from explorer.text.corpus import Corpus

MOST_GROUPS = 30
NO_GROUP = -1
NOT = "!="  # before a group's name, it names all documents that have another value
VALUES, MONTHS, QUARTERS, YEARS, DECADES = "values", "months", "quarters", "years", "decades"
WAYS = {
    VALUES: translatable("Each value"),
    MONTHS: translatable("Months"),
    QUARTERS: translatable("Quarters"),
    YEARS: translatable("Years"),
    DECADES: translatable("Decades"),
}
_USUAL_PARTS, _MOST_NAMED = 10, 20
_DAYS = "days"
_MONTHS_IN = {MONTHS: 1, QUARTERS: 3, YEARS: 12, DECADES: 120}
_MOSTLY = (
    0.9  # of a column's cells must be years for it to count as a time, or lie in a period for that to be suggested
)
_LEAST_SIDE = 0.2  # of the text, in each of two periods that are set against each other
_MANY_VALUES = 100
_TITLE = re.compile("title|headline|subject line|标题|题名", re.IGNORECASE)
_YEAR = re.compile("year|jahr|ann[eéo]|año|年|^(yr|py)$", re.IGNORECASE)

Into = str | int | None  # one of WAYS, a number of equal parts, or None for the way that suits the column


def column_setting(required: bool) -> Any:
    about = "The column of the documents that makes the groups, such as year."
    return setting(None, "Column", about, argument=Argument("by", "COLUMN", required=required))


@dataclass(frozen=True)
class GroupSettings(Settings):
    """The settings of a question about groups of documents, which are the arguments of `group_documents`."""

    column: str | None = column_setting(required=True)
    groups: tuple[str, ...] = setting(
        (),
        "Groups",
        'Values, decades, bounds or ranges: Whig 1950s "<1900" 1900..1945',
        argument=Argument(placeholder="GROUP"),
    )
    into: str | None = setting(
        None,
        "Groups",
        "How the groups are made. A number gives that many equal parts.",
        argument=Argument(placeholder="|".join([*WAYS, "N"])),
    )
    where: str | None = setting(None, "Filter", 'Only the documents that meet a condition, such as "year>1945".')

    def __post_init__(self) -> None:
        super().__post_init__()
        parse_conditions(self.where)


@dataclass(frozen=True)
class Group:
    name: str  # which also chooses it
    documents: int
    words: int


@dataclass(frozen=True, eq=False)
class Grouping:
    column: str  # empty if the documents are only filtered, and then they are one group
    groups: tuple[Group, ...]
    of_document: Array  # the number of each document's group, or NO_GROUP
    where: str = ""
    into: str = ""  # the way that made the groups, unless they were named one by one
    filtered_out: int = 0  # documents
    ordered: bool = False  # the groups follow each other, as periods do
    omitted: tuple[str, ...] = ()  # values beyond the most groups
    lacking: int = 0  # of the documents that the filter leaves out, those whose value is missing

    def __post_init__(self) -> None:
        numbers = self.of_document
        if numbers.dtype.kind != "i" or not NO_GROUP <= numbers.min() <= numbers.max() < len(self.groups):
            raise ValueError("a document's group doesn't exist")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(group.name for group in self.groups)

    @property
    def shown_column(self) -> str:
        return tr("year in the name") if self.column == NAME and self.into in (YEARS, DECADES) else self.column

    @property
    def ungrouped(self) -> int:
        """The number of documents that meet the filter, but are in no group."""
        return int((self.of_document == NO_GROUP).sum()) - self.filtered_out

    @property
    def left_out(self) -> str:
        counts: dict[str, int | str] = {"total": len(self.of_document), "where": self.where}
        counts |= {"filtered": self.filtered_out, "ungrouped": self.ungrouped}
        said = []
        if self.where:
            said.append(tr("The filter {where} leaves out {filtered} of {total} documents.", **counts))
        if self.lacking:
            said.append(tr("In {count} of those, the value is missing or can't be read.", count=self.lacking))
        if self.ungrouped:
            said.append(tr("Documents in no group: {ungrouped} of {total}.", **counts))
        if self.omitted:
            template = "Only the {most} values with most text are groups, which leaves out {names}."
            said.append(tr(template, most=MOST_GROUPS, names=listed(self.omitted, _MOST_NAMED)))
        return paragraph(*said)

    def titled(self, title: str) -> str:
        """Add the filter to a title, so that a figure says which documents it is of."""
        return tr("{title} ({where})", title=title, where=self.where) if self.where else title

    def method(self) -> str:
        """Describe the groups for a methods paragraph."""
        sizes = with_semicolons(
            tr("{name} (documents: {documents}, words: {words})", **vars(each)) for each in self.groups
        )
        grouped = tr("The documents were grouped by {column}: {sizes}.", column=self.shown_column, sizes=sizes)
        return paragraph(grouped if self.column else "", self.left_out)

    def asked(self) -> dict[str, Any]:
        """Return the values of the `GroupSettings` that make the same groups."""
        named = self.names if self.column and not self.into else ()
        return {"column": self.column, "into": self.into, "groups": named, "where": self.where}

    def facts(self) -> dict[str, Any]:
        sizes = [vars(group) for group in self.groups]
        return {"group_sizes": sizes, "filtered_out": self.filtered_out, "ungrouped": self.ungrouped}

    def narrowed(self, group: int) -> "Grouping":
        """Keep only one of the groups."""
        of_document = np.where(self.of_document == group, 0, NO_GROUP).astype(np.int32)
        return replace(self, groups=(self.groups[group],), of_document=of_document, into="", omitted=())

    def sums(self, of_documents: Array) -> Array:
        """Add up the documents' values within each group."""
        return np.array([of_documents[self.of_document == number].sum(0) for number in range(len(self.groups))])


def require_several(grouping: Grouping) -> None:
    if len(grouping.groups) < 2:
        raise LexiscopeError("These documents make only one group. Choose another column, or loosen the filter.")


def shown_group(name: str) -> str:
    shown = re.sub(r"(?<=\d)\.\.(?=\d)", "–", name.removeprefix(NOT))
    return tr("not {group}", group=shown) if name.startswith(NOT) else shown


def group_documents(
    corpus: Corpus, column: str | None = None, groups: Sequence[str] = (), into: Into = None, where: str | None = None
) -> Grouping:
    """Group the documents as named in `groups`, or `into` decades and the like. Without a column, all are one group."""
    if not corpus.tokens:
        raise LexiscopeError("“{name}” came without its text. Open the text itself.", name=corpus.name)
    if (groups and into) or ((groups or into) and not column):
        raise LexiscopeError("Give a column to group by, with either the groups or a way to make them.")
    selection = meeting(corpus.documents, where, corpus.name)
    kept = selection.kept
    lengths = np.diff(corpus.document_starts)
    if not column:
        everything = Group(tr("All"), int(kept.sum()), int(lengths[kept].sum()))
        grouping = Grouping("", (everything,), np.where(kept, 0, NO_GROUP).astype(np.int32))
    else:
        chosen = corpus.documents.table.find(column, corpus.name)
        grouping = _grouped(chosen, kept, lengths, [groups] if isinstance(groups, str) else groups, into)
    return replace(grouping, where=where or "", filtered_out=int((~kept).sum()), lacking=selection.lacking)


def _grouped(whole: Column, kept: Array, lengths: Array, groups: Sequence[str], into: Into) -> Grouping:
    """Groups are worked out for the column's distinct cells, and then looked up for each document."""
    column = whole if kept.all() else whole.take(kept)
    if not column.has_value[column.codes].any():
        raise LexiscopeError("None of these documents has a {column}. Choose another column.", column=column.name)
    words = np.bincount(column.codes, lengths[kept], len(column.written))
    way = "" if groups else str(into or _usual_way(column))
    omitted: list[str] = []
    if groups:
        names = [str(name).strip() for name in groups]
        of_cell = _named_groups(column, names)
    elif way == VALUES:
        names, of_cell, omitted = _values(column, words)
    else:
        names, of_cell = _ranges(column, words, way)
    _check_count(names)
    of_document = np.full(len(kept), NO_GROUP, np.int32)
    of_document[kept] = of_cell[column.codes]
    sizes = []
    for number, name in enumerate(names):
        members = of_document == number
        sizes.append(Group(name, int(members.sum()), int(lengths[members].sum())))
    return Grouping(
        column.name, tuple(sizes), of_document, into=way, ordered=is_ordered(column), omitted=tuple(omitted)
    )


def _check_count(names: Sequence[str]) -> None:
    if len(names) > MOST_GROUPS:
        raise LexiscopeError(
            "That makes {count} groups, and the most is {most}. Use longer periods, equal parts or a filter.",
            count=len(names),
            most=MOST_GROUPS,
        )


def _named_groups(column: Column, names: Sequence[str]) -> Array:
    _check_count(names)
    of_cell = np.full(len(column.written), NO_GROUP)
    for number, name in enumerate(names):
        members = matching(column, name.removeprefix(NOT))
        if name.startswith(NOT):
            members = ~members & column.has_value
        if not members.any():
            raise LexiscopeError(
                "No document has {column} “{group}”. Use a value such as {examples}, a bound such as <1900, "
                "or a range.",
                column=column.name,
                group=name,
                examples=column.examples(),
            )
        if (of_cell[members] != NO_GROUP).any():
            raise LexiscopeError("Some documents are in two of the groups. Choose groups that don't overlap.")
        of_cell[members] = number
    return of_cell


def columns_of(corpus: Corpus) -> list[str]:
    """List the columns that can make groups, the likeliest first: dates and years, then those whose values recur."""

    def unlikeliness(column: Column) -> tuple[bool, ...]:
        is_time = _is_time(column)
        values = int(column.has_value.sum())
        is_title = column.kind == TEXT or bool(_TITLE.search(column.name))
        is_serial = column.name != CHAPTER and (column.is_id or values == np.count_nonzero(~column.missing))
        names_documents = not is_time and (is_title or is_serial)
        return (
            not is_time,
            is_time and column.kind == NUMBERS and not _YEAR.search(column.name),  # 1204 may be a mere number
            names_documents,
            names_documents and column.kind == NUMBERS,
            not is_time and values > _MANY_VALUES and column.kind != NUMBERS,
            column.name in (CHAPTER, HEADING),
            column.name == NAME,
        )

    varied = (column for column in corpus.documents.table if np.count_nonzero(column.has_value) > 1)
    return [column.name for column in sorted(varied, key=unlikeliness)]


def ways_of(column: Column) -> list[str]:
    """List the ways to group a column, but for equal parts, which any column of numbers or dates allows."""
    if is_ordered(column) and column.ordered.kind == DATES:
        reading = column.ordered.readings[0]
        shortest = np.nanmin(reading.ends - reading.values, initial=np.inf) / dates.DAY
        return [VALUES, *(way for way, months in _MONTHS_IN.items() if shortest <= 31 * months)]
    if not _is_time(column):
        return [VALUES]
    return [VALUES, DECADES] if column.readings else [VALUES, YEARS, DECADES]


def is_ordered(column: Column) -> bool:
    """Tell whether a column has numbers, dates, or names that begin with one, such as 1945-Truman.txt."""
    if column.kind != TEXT:
        return bool(column.readings)
    if not any(cell[:1].isdigit() for cell in column.written[:20]):
        return False
    return bool(column.ordered.has_value.sum() >= _MOSTLY * column.has_value.sum())


def _is_time(column: Column) -> bool:
    if not is_ordered(column) or column.ordered.kind == DATES:
        return is_ordered(column)
    years = column.ordered.readings[0].values[column.ordered.has_value]
    are_years = (years >= 1000) & (years <= 2200) & (years % 1 == 0)
    return not column.is_id and bool(are_years.sum() >= _MOSTLY * len(years))


def values_of(column: Column, most: int) -> list[str]:
    """List what a filter can offer: the years of dates and of names that begin with one, or else the values."""
    if _is_time(column) and column.kind != NUMBERS:
        with suppress(LexiscopeError):  # the years may depend on the order of dates
            return _names_of(_distinct(_periods(column, YEARS)), YEARS)[:most]
    places = np.flatnonzero(column.has_value)
    if column.readings:
        places = places[np.argsort(column.readings[0].values[places], kind="stable")]
        return [column.written[place] for place in places[:most].tolist()]
    return sorted(column.written[place] for place in places[:most].tolist())


def _usual_way(column: Column) -> str:
    """Choose the finest way whose groups are not too many, nor single documents where a longer period would do."""
    if not is_ordered(column):
        return VALUES
    if column.ordered.kind != DATES:
        for way in ways_of(column):
            count = column.has_value.sum() if way == VALUES else len(_distinct(_periods(column, way)))
            if count <= MOST_GROUPS:
                return way if count > 1 else str(_USUAL_PARTS)
        return str(_USUAL_PARTS)
    counts = {}
    dated = np.count_nonzero(~column.ordered.missing)
    for way in ways_of(column)[1:]:
        with suppress(LexiscopeError):  # years may be known where months depend on the order of dates
            periods = _periods(column, way)
            if column.counts[~np.isnan(periods)].sum() >= _MOSTLY * dated:  # a bare 2019 is in no month
                counts[way] = len(_distinct(periods))
    if MONTHS in counts:
        del counts[QUARTERS]  # which are for columns that name them
    fitting = [way for way, count in counts.items() if 1 < count <= MOST_GROUPS]
    if not fitting:
        return VALUES if 1 < column.has_value.sum() <= MOST_GROUPS else str(_USUAL_PARTS)
    is_sparse = counts[fitting[0]] > np.count_nonzero(~column.missing) / 2 or counts[fitting[0]] == counts.get(YEARS)
    return YEARS if is_sparse and YEARS in fitting else fitting[0]


def _periods(column: Column, way: str) -> Array:
    """Number the period of each distinct cell. One that is too vague, as 2020 is for months, gets NaN."""
    ordered = column.ordered

    def numbered(reading: Reading) -> Array:
        if ordered.kind == NUMBERS:
            is_year = (reading.values >= 100) & (reading.values < 10_000) & (way in (YEARS, DECADES))
            return np.where(is_year, reading.values * 12 // _MONTHS_IN[way], np.nan)
        days = (reading.ends - reading.values) / dates.DAY
        if way == _DAYS:
            return np.where(days <= 7, reading.values // dates.DAY, np.nan)
        return np.where(days <= 31 * _MONTHS_IN[way], dates.months_of(reading.values) // _MONTHS_IN[way], np.nan)

    return ordered.agreed(numbered)


def _distinct(keys: Array) -> Array:
    return np.unique(keys[~np.isnan(keys)])


def _names_of(periods: Array, way: str) -> list[str]:
    """Name periods, or plain numbers, as a condition would."""
    if way == VALUES:
        return [np.format_float_positional(value, trim="-") for value in periods]
    if way in (YEARS, DECADES):
        return [f"{period:.0f}" if way == YEARS else f"{period:.0f}0s" for period in periods]
    if way == _DAYS:
        return dates.as_iso(periods * dates.DAY, (periods + 1) * dates.DAY)
    months = _MONTHS_IN[way]
    return dates.as_iso(dates.month_starts(periods * months), dates.month_starts((periods + 1) * months))


def _ranks(keys: Array) -> Array:
    return np.where(np.isnan(keys), NO_GROUP, np.searchsorted(_distinct(keys), keys))


def _values(column: Column, words: Array) -> tuple[list[str], Array, list[str]]:
    """Return the groups' names, each cell's group, and the values that are left out.

    Numbers and dates come in their order. Of other values, those with most text come in the order of the documents.
    """
    labels = column.labels
    if column.readings:
        of_cell = column.agreed(lambda reading: _ranks(reading.values))
    else:
        firsts: dict[str, int] = {}
        of_cell = np.full(len(labels), NO_GROUP)
        places = np.flatnonzero(column.has_value)
        if is_ordered(column):
            places = places[np.argsort(column.ordered.readings[0].values[places], kind="stable")]
        of_cell[places] = [firsts.setdefault(labels[place].casefold(), len(firsts)) for place in places.tolist()]
    places = np.flatnonzero(of_cell != NO_GROUP)
    by_words = places[np.argsort(-words[places], kind="stable")]
    _, commonest = np.unique(of_cell[by_words], return_index=True)
    names = [labels[place] for place in by_words[commonest].tolist()]
    if is_ordered(column) or len(names) <= MOST_GROUPS:
        return names, of_cell, []
    is_large = np.zeros(len(names), bool)
    is_large[np.argsort(-np.bincount(of_cell[places], words[places]), kind="stable")[:MOST_GROUPS]] = True
    renumbered = np.append(np.where(is_large, np.cumsum(is_large) - 1, NO_GROUP), NO_GROUP)
    return list(compress(names, is_large)), renumbered[of_cell], list(compress(names, ~is_large))


def _ranges(column: Column, words: Array, way: str) -> tuple[list[str], Array]:
    if way not in WAYS and not (way.isdecimal() and 2 <= int(way) <= MOST_GROUPS):
        raise LexiscopeError(
            "Documents can't be grouped into “{way}”. Give values, months, quarters, years, decades, or from 2 to "
            "{most} parts.",
            way=way,
            most=MOST_GROUPS,
        )
    keys, unit = (_periods(column, way), way) if way in WAYS else _finest_steps(column)
    if np.isnan(keys).all():
        raise LexiscopeError(
            "The column {column} has values such as {examples}, which can't be grouped like that. Group it by value.",
            column=column.name,
            examples=column.examples(),
        )
    steps = _distinct(keys)
    of_cell = _ranks(keys)
    if way in WAYS:
        return _names_of(steps, unit), of_cell

    # Equal parts have about as many words each. A value is never divided, so there may be fewer.
    sizes = np.bincount(of_cell[of_cell != NO_GROUP], words[of_cell != NO_GROUP])
    middles = (np.cumsum(sizes) - sizes / 2) / max(1, sizes.sum())
    parts = np.minimum(int(way) - 1, (int(way) * middles).astype(int))
    _, firsts, of_step = np.unique(parts, return_index=True, return_inverse=True)
    lasts = np.append(firsts[1:], len(steps)) - 1
    bounds = zip(_names_of(steps[firsts], unit), _names_of(steps[lasts], unit), strict=True)
    names = [first if first == last else f"{first}..{last}" for first, last in bounds]
    return names, np.append(of_step, NO_GROUP)[of_cell]


def _finest_steps(column: Column) -> tuple[Array, str]:
    """Give each distinct cell's number, or the shortest period that every one of the column's dates lies within."""
    ordered = column.ordered
    if ordered.kind == NUMBERS:
        return ordered.agreed(lambda reading: reading.values), VALUES
    for way in (_DAYS, MONTHS, QUARTERS):
        keys = _periods(column, way)
        if not np.isnan(keys[ordered.has_value]).any():
            return keys, way
    return _periods(column, YEARS), YEARS


def two_groups(corpus: Corpus, column: str, where: str | None = None) -> list[str]:
    """Choose two groups: the first and the last 40% of the text by a number or a date, or else the two largest values.

    Dates are divided between years if that leaves both sides enough text, or else between months or days.
    """
    kept = meeting(corpus.documents, where, corpus.name).kept
    chosen = corpus.documents.table.find(column, corpus.name).take(kept)
    words = np.bincount(chosen.codes, np.diff(corpus.document_starts)[kept], len(chosen.written))
    if not is_ordered(chosen):
        names, of_cell, _ = _values(chosen, words)
        sizes = np.bincount(of_cell + 1, words)[1:]
        return [names[group] for group in np.argsort(-sizes, kind="stable")[:2].tolist()]
    if chosen.ordered.kind == NUMBERS:
        return _early_and_late(_finest_steps(chosen)[0], words, VALUES)[0]
    best: tuple[list[str], float] = [], -1.0
    for way in (YEARS, *ways_of(chosen)[1:2], _DAYS):
        best = max(best, _early_and_late(_periods(chosen, way), words, way), key=lambda found: found[1])
        if best[1] >= _LEAST_SIDE:
            break
    return best[0]


def _early_and_late(keys: Array, words: Array, unit: str) -> tuple[list[str], float]:
    """Return two groups, and the share of the text that the smaller has."""
    counted = ~np.isnan(keys) & (words > 0)
    keys, sizes = keys[counted], words[counted]
    steps = _distinct(keys)
    if len(steps) < 2:
        return _names_of(steps, unit), 0.0
    low, high = np.quantile(keys, [0.4, 0.6], weights=sizes, method="inverted_cdf")
    if low == steps[-1]:
        low = steps[-2]
    early, late = _names_of(np.array([low, high]), unit)
    smaller = min(sizes[keys <= low].sum(), sizes[(keys >= high) & (keys > low)].sum()) / words.sum()
    if len(steps) == 2:
        return _names_of(steps, unit), smaller
    return [f"<={early}", f">={late}" if low < high else f">{early}"], smaller
