"""The titles and categories of items."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence

from explorer.base.errors import LexiscopeError
from explorer.base.lazy import pl
from explorer.sources.encodings import repaired
from explorer.sources.table_files import columns
from explorer.sources.table_files.opening import SourceTable


def commonest(ids: pl.Series, labels: pl.Series) -> dict[str, str]:
    """Give each item the label that most of its rows give it. A log has stray ones too, such as "damaged"."""
    pairs = pl.DataFrame({"id": ids, "label": labels}).filter(pl.col("label") != "")
    counted = pairs.group_by("id", "label", maintain_order=True).len()
    best = counted.sort("len", descending=True, maintain_order=True).unique("id", keep="first")
    return {item: " ".join(repaired(label).split())[:200] for item, label, _ in best.iter_rows()}


def read_titles(table: SourceTable, known: Container[str]) -> tuple[dict[str, str], dict[str, str]]:
    """Read the titles and categories of the `known` items. The ids are in the column that has most of them."""
    header = table.header
    cells = table.whole().get_columns()
    are_known = [column.is_in([cell for cell in column.unique().to_list() if cell in known]) for column in cells]
    matches = [
        0 if column.name == columns.INDEX else int(mask.sum()) for column, mask in zip(cells, are_known, strict=True)
    ]
    if not any(matches):
        matches = [int(mask.sum()) for mask in are_known]
    if not any(matches):
        raise LexiscopeError(
            "“{path}” has none of the items' ids. Choose a table with a column of ids, then titles and categories.",
            path=table.file.label,
        )
    hinted = columns.named(header, "item")
    ids = hinted if hinted is not None and 2 * matches[hinted] > max(matches) else matches.index(max(matches))
    others = [n for n in range(len(header)) if columns.is_about_users(header[n])]
    category = columns.named(header, "category", [ids, *others])
    title = columns.named(header, "title", [ids, category, *others])
    rest = [
        n
        for n in range(len(header))
        if n not in (ids, title, category, *others) and columns.wordiness(columns.cells_of(table.sample[:100], n))
    ]
    title = rest.pop(0) if title is None and rest else title
    category = rest[0] if category is None and rest and not table.guesses["header_row"] else category
    titles, categories = (
        {} if n is None else commonest(cells[ids].filter(are_known[ids]), cells[n].filter(are_known[ids]))
        for n in (title, category)
    )
    return titles, categories


def categories_of(labels: Sequence[str]) -> list[list[str]]:
    """Read each item's categories from a label such as Action|Comedy.

    Spaces part them only if most of the labels' words are also labels on their own. So "Action Comedy" is two among
    "Action" and "Comedy", but "Home Decor" is one.
    """
    parted = {label: [part.strip() for part in re.split("[|;,，、；]", label) if part.strip()] for label in set(labels)}
    names = {name for parts in parted.values() for name in parts}
    words = [word for name in names if " " in name for word in name.split()]
    if 2 * sum(word in names for word in words) > len(words):
        parted = {label: [word for part in parts for word in part.split()] for label, parts in parted.items()}
    return [parted[label] for label in labels]
