"""Baskets as lines of item ids, with tabs between them."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

from explorer.base.lazy import pl
from explorer.base.reporter import Reporter
from explorer.sources.settings import SourceSettings
from explorer.sources.table_files import columns, headers, layouts
from explorer.sources.table_files.opening import SourceTable, rows_meeting
from explorer.sources.table_files.rows import BLOCK

_MOST_TITLES = 4  # lines above the baskets
_OF_A_TITLE = re.compile(
    r"(?i)^#|\b(reports?|export(ed)?|generated|baskets|transactions|purchases|orders|sales|items|products|data(set)?)\b"
    r"|\w \b(19|20)\d\d\b|: |报表|报告|数据|记录|明细|清单|导出"
)


def on_one_line(ids: pl.Expr) -> pl.Expr:
    return ids.str.replace_many(["\t", "\n", "\r"], [" ", " ", " "])


def other_spellings(ids: pl.Series) -> dict[str, str]:
    """Map each id to its first spelling, where an accent is both a part of its letter and written after it."""
    first: dict[str, str] = {}
    accented = ids.filter(ids.str.len_bytes() != ids.str.len_chars()).unique(maintain_order=True).to_list()
    spelled = {each: first.setdefault(unicodedata.normalize("NFC", each), each) for each in accented}
    return {each: usual for each, usual in spelled.items() if each != usual}


def baskets(table: SourceTable, settings: SourceSettings, reporter: Reporter) -> Iterator[tuple[str, None]]:
    rows = pl.concat(list(table.blocks))
    if settings.header_row is None and not table.guesses["header_row"] and not table.may_have_lists:
        table.guesses["header_row"] = _title_lines(table, rows, reporter)
        rows = rows.slice(table.guesses["header_row"])
        items = rows
    else:
        items = _items(table, rows)
    if asked := table.filtered_by(settings):
        items = items.filter(rows_meeting(table.cells(rows, asked), table.file.name, settings, reporter))
    if others := other_spellings(items.explode()):
        items = items.list.eval(pl.element().replace(others))
    for start in range(0, len(items), BLOCK):
        block = items.slice(start, BLOCK).list.eval(on_one_line(pl.element())).list.filter(pl.element() != "")
        yield block.list.join("\t").str.join("\n").item() + "\n", None


def _items(table: SourceTable, rows: pl.Series) -> pl.Series:
    """Drop the cells that the header shows to be no items."""
    if not table.guesses["header_row"]:
        return rows
    if numbered := headers.basket_columns(list(table.header)):
        return rows.list.slice(numbered[0], numbered[-1] - numbered[0] + 1)
    if table.may_have_lists and (listed := layouts.listed_items(table.header, table.sample)) is not None:
        return rows.list.get(listed).str.split("\n")
    return rows.list.slice(1) if table.header[0] == columns.INDEX else rows


def _title_lines(table: SourceTable, rows: pl.Series, reporter: Reporter) -> int:
    """Count the first rows that are no baskets: nothing in them occurs again, and they read like a title."""
    counts = Counter(cell for row in table.sample for cell in row if cell)
    items_recur = 3 * sum(count == 1 for count in counts.values()) < counts.total()
    most_words = max((len(cell.split()) for row in table.sample[_MOST_TITLES:] for cell in row), default=100)
    titles: list[str] = []
    for row in table.sample[: min(_MOST_TITLES, len(table.sample) - 1)]:
        cells = list(filter(None, row))
        if any(counts[cell] > 1 for cell in cells) or rows.explode().is_in(cells).sum() > len(cells):
            break
        line = ", ".join(cells)
        is_worded = bool(_OF_A_TITLE.search(line)) and not any(map(_OF_A_TITLE.search, table.sample[-1]))
        is_long = any(len(cell.split()) > most_words + 1 for cell in cells)
        if is_worded or is_long or (items_recur and len(cells) == 1 and not titles and _is_unlike_ids(line, table)):
            titles.append(line)
            continue
        if items_recur and not titles:
            reporter.warn(
                "The first basket of “{name}” ({row}) is like no other. "
                "If it is a title or header, set the header row.",
                name=table.file.name,
                row=line[:60],
            )
        break
    if titles:
        reporter.warn(
            "“{title}” was taken for the title of “{name}”. If it is a basket, set the header row to 0.",
            title=" / ".join(titles)[:100],
            name=table.file.name,
        )
    return len(titles)


def _is_unlike_ids(cell: str, table: SourceTable) -> bool:
    """Tell whether no item has its pattern of capitals, small letters and digits."""

    def shape(text: str) -> str:
        return re.sub(r"\d+", "0", re.sub("[a-z]+", "a", re.sub("[A-Z]+", "A", re.sub(r"[^\x00-\x7f]+", "x", text))))

    others = [row for row in table.sample[1:] if any(row)]
    stands_alone = all(columns.filled(row) > 1 for row in others)
    return stands_alone or shape(cell) not in {shape(item) for row in others for item in row}
