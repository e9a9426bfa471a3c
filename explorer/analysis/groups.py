"""The one way to choose documents: a filter on any columns, and groups by one column."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.base.commands import flags
from explorer.base.errors import LexiscopeError
from explorer.base.messages import listed, paragraph, tr, translatable, with_semicolons
from explorer.sources.chapters import CHAPTER, HEADING
from explorer.sources.conditions import find_column, is_iso_date, matching, number_in
from explorer.text.corpus import Corpus
from explorer.text.documents import NAME, cells_of, column_names, examples_of, meeting, passing

MOST_GROUPS = 30
NO_GROUP = -1
NOT = "!="  # before a group's name, it names all documents that have another value
VALUES, MONTHS, YEARS, DECADES = "values", "months", "years", "decades"
WAYS = {
    VALUES: translatable("Each value"),
    MONTHS: translatable("Months"),
    YEARS: translatable("Years"),
    DECADES: translatable("Decades"),
}
_USUAL_PARTS, _MOST_NAMED = 10, 20
_MOSTLY = 0.9  # of a column's cells must be numbers or dates, for it to count as such

Into = str | int | None  # one of WAYS, a number of equal parts, or None for the way that suits the column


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
        """Documents that meet the filter, but are in no group."""
        return int((self.of_document == NO_GROUP).sum()) - self.filtered_out

    @property
    def left_out(self) -> str:
        counts: dict[str, int | str] = {"total": len(self.of_document), "where": self.where}
        counts |= {"filtered": self.filtered_out, "ungrouped": self.ungrouped}
        said = []
        if self.where:
            said.append(tr("The filter {where} leaves out {filtered} of {total} documents.", **counts))
        if self.ungrouped:
            said.append(tr("Documents in no group: {ungrouped} of {total}.", **counts))
        if self.omitted:
            template = "Only the {most} values with most text are groups, which leaves out {names}."
            said.append(tr(template, most=MOST_GROUPS, names=listed(self.omitted, _MOST_NAMED)))
        return paragraph(*said)

    def titled(self, title: str) -> str:
        """A figure says which documents it is of."""
        return tr("{title} ({where})", title=title, where=self.where) if self.where else title

    def method(self) -> str:
        """For a methods paragraph."""
        sizes = with_semicolons(
            tr("{name} (documents: {documents}, words: {words})", **vars(each)) for each in self.groups
        )
        grouped = tr("The documents were grouped by {column}: {sizes}.", column=self.shown_column, sizes=sizes)
        return paragraph(grouped if self.column else "", self.left_out)

    def arguments(self) -> list[str]:
        """For a command that makes the same groups."""
        named = self.names if self.column and not self.into else ()
        chosen = {"by": self.column, "into": self.into, "groups": named, "where": self.where}
        return flags({flag: value for flag, value in chosen.items() if value})

    def facts(self) -> dict[str, Any]:
        sizes = [vars(group) for group in self.groups]
        return {"group_sizes": sizes, "filtered_out": self.filtered_out, "ungrouped": self.ungrouped}

    def narrowed(self, group: int) -> "Grouping":
        """To one of its groups."""
        of_document = np.where(self.of_document == group, 0, NO_GROUP).astype(np.int32)
        return replace(self, groups=(self.groups[group],), of_document=of_document, into="", omitted=())

    def sums(self, of_documents: Array) -> Array:
        """The total of each group."""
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
    """`groups` are named one by one, or else made `into` decades and the like. Without a column, all are one group."""
    if not corpus.tokens:
        raise LexiscopeError("“{name}” came without its text. Open the text itself.", name=corpus.name)
    if (groups and into) or ((groups or into) and not column):
        raise LexiscopeError("Give a column to group by, with either the groups or a way to make them.")
    kept, lengths = meeting(corpus.documents, where, corpus.name), np.diff(corpus.document_starts)
    if not column:
        names, members, way, ordered, cells = [tr("All")], [kept], "", False, [""] * len(kept)
    else:
        column = find_column(column, column_names(corpus.documents), corpus.name)
        cells = [cell if keep else "" for cell, keep in zip(cells_of(corpus.documents, column), kept, strict=True)]
        if not any(cells):
            raise LexiscopeError("None of these documents has a {column}. Choose another column.", column=column)
        way = "" if groups else str(into or _usual_way(cells))
        names = [str(name).strip() for name in ([groups] if isinstance(groups, str) else groups)]
        names = names or _group_names(cells, lengths, way, column)
        members = _members(cells, names, column, exactly=way == VALUES)
        ordered = is_numeric(cells)
    of_document = np.full(len(kept), NO_GROUP, np.int32)
    for number, own in enumerate(members):
        of_document[own] = number
    sizes = (Group(name, int(own.sum()), int(lengths[own].sum())) for name, own in zip(names, members, strict=True))
    left = [cell for cell, group in zip(cells, of_document, strict=True) if cell and group == NO_GROUP]
    omitted = tuple(dict.fromkeys(left)) if way == VALUES else ()
    return Grouping(column or "", tuple(sizes), of_document, where or "", way, int((~kept).sum()), ordered, omitted)


def _members(cells: Sequence[str], names: Sequence[str], column: str, exactly: bool) -> list[Array]:
    if len(names) > MOST_GROUPS:
        raise LexiscopeError(
            "That makes {count} groups, and the most is {most}. Use longer periods, equal parts or a filter.",
            count=len(names),
            most=MOST_GROUPS,
        )
    folded = np.array([cell.casefold() for cell in cells], object)
    members = []
    for name in names:
        if exactly:
            members.append(folded == name.casefold())
        elif name.startswith(NOT):
            members.append(~passing(cells, matching(name.removeprefix(NOT))) & (folded != ""))
        else:
            members.append(passing(cells, matching(name)))
    for name, own in zip(names, members, strict=True):
        if not own.any():
            raise LexiscopeError(
                "No document has {column} “{group}”. Use a value such as {examples}, a bound such as <1900, "
                "or a range.",
                column=column,
                group=name,
                examples=examples_of(cells),
            )
    if np.sum(members, 0).max() > 1:
        raise LexiscopeError("Some documents are in two of the groups. Choose groups that don't overlap.")
    return members


def columns_of(corpus: Corpus) -> list[str]:
    """Those that can make groups, the likeliest first: dates and years, then columns whose values recur."""

    def unlikeliness(column: str) -> tuple[bool, ...]:
        cells = list(filter(None, by_column[column]))
        never_recurs = not is_numeric(cells) and len(set(cells)) == len(cells)
        return not _is_time(cells), never_recurs, column in (CHAPTER, HEADING), column == NAME

    by_column = {name: cells_of(corpus.documents, name) for name in column_names(corpus.documents)}
    return sorted((name for name, cells in by_column.items() if len(set(cells) - {""}) > 1), key=unlikeliness)


def ways_of(cells: Sequence[str]) -> list[str]:
    """How a column can be grouped, but for equal parts, which any column of numbers or dates allows."""
    dated = any(map(is_iso_date, cells))
    return [VALUES, *([MONTHS, YEARS] if dated else []), *([DECADES] if _is_time(cells) else [])]


def is_numeric(cells: Sequence[str]) -> bool:
    distinct = set(cells) - {""}
    return sum(not math.isnan(number_in(cell)) for cell in distinct) >= _MOSTLY * len(distinct)


def _is_time(cells: Sequence[str]) -> bool:
    distinct = set(cells) - {""}
    return sum(1000 <= number_in(cell) <= 2200 for cell in distinct) >= _MOSTLY * len(distinct)


def _usual_way(cells: Sequence[str]) -> str:
    """The finest that doesn't make too many groups."""
    if not is_numeric(cells):
        return VALUES
    for way in ways_of(cells):
        if len(periods := set(cells) - {""} if way == VALUES else _periods(cells, way)) <= MOST_GROUPS:
            return way if len(periods) > 1 else str(_USUAL_PARTS)
    return str(_USUAL_PARTS)


def _periods(cells: Sequence[str], way: str) -> list[str]:
    if way == MONTHS:
        return sorted({cell[:7] for cell in cells if is_iso_date(cell)})
    years = {int(year) for year in map(number_in, set(cells)) if 100 <= year < 10_000}
    if way == YEARS:
        return [str(year) for year in sorted(years)]
    return [f"{decade}s" for decade in sorted({year // 10 * 10 for year in years})]


def _group_names(cells: Sequence[str], lengths: Array, way: str, column: str) -> list[str]:
    words: Counter[str] = Counter()
    for cell, length in zip(cells, lengths.tolist(), strict=True):
        if cell:
            words[cell] += length
    if way == VALUES:
        return _values(words)
    if way not in WAYS and not (way.isdecimal() and 2 <= int(way) <= MOST_GROUPS):
        raise LexiscopeError(
            "Documents can't be grouped into “{way}”. Give values, months, years, decades, or from 2 to {most} parts.",
            way=way,
            most=MOST_GROUPS,
        )
    names = _periods(cells, way) if way in WAYS else _equal_parts(words, int(way))
    if not names:
        raise LexiscopeError(
            "The column {column} has values such as {examples}, which can't be grouped like that. Group it by value.",
            column=column,
            examples=examples_of(cells),
        )
    return names


def _values(words: Counter[str]) -> list[str]:
    """Numbers and dates in their order. Of other values, those with most text, in the order of the documents."""
    spellings = {value.casefold(): value for value, _ in reversed(words.most_common())}
    if is_numeric(list(words)):
        return sorted(spellings.values(), key=lambda value: (np.nan_to_num(number_in(value), nan=math.inf), value))
    largest = set(sorted(spellings.values(), key=lambda value: -words[value])[:MOST_GROUPS])
    return [value for value in words if value in largest]


def _equal_parts(words: Counter[str], parts: int) -> list[str]:
    """Ranges with about as many words each. A value is never divided, so there may be fewer."""
    dated = all(map(is_iso_date, words))
    sizes: Counter[str] = Counter()
    for value, count in words.items():
        if not math.isnan(number_in(value)):
            sizes[value[:10] if dated else np.format_float_positional(number_in(value), trim="-")] += count
    values = sorted(sizes) if dated else sorted(sizes, key=float)
    ranges: dict[int, list[str]] = {}
    before, total = 0, max(1, sizes.total())
    for value in values:
        middle = before + sizes[value] / 2
        ranges.setdefault(min(parts - 1, int(parts * middle / total)), []).append(value)
        before += sizes[value]
    return [own[0] if len(own) == 1 else f"{own[0]}..{own[-1]}" for own in ranges.values()]


def two_groups(corpus: Corpus, column: str, where: str | None = None) -> list[str]:
    """For numbers, the first and the last 40% of the text. For anything else, the two values with most text."""
    cells = cells_of(corpus.documents, find_column(column, column_names(corpus.documents), corpus.name))
    lengths = np.diff(corpus.document_starts) * meeting(corpus.documents, where, corpus.name)
    sizes: Counter[str] = Counter()
    for cell, length in zip(cells, lengths.tolist(), strict=True):
        if cell and length:
            sizes[cell] += length
    numbers = np.array([number_in(value) for value in sizes])
    if len(set(numbers.tolist())) <= 2 or np.isnan(numbers).any():
        return [value for value, _ in sizes.most_common(2)]
    low, high = np.quantile(numbers, [0.4, 0.6], weights=list(sizes.values()), method="inverted_cdf")
    return [f"<={low:.12g}", f">={high:.12g}"] if low < high else [f"<={low:.12g}", f">{low:.12g}"]
