"""The titles and categories of items."""

import re
from collections import Counter
from collections.abc import Container, Sequence

from explorer.base.errors import LexiscopeError
from explorer.sources import columns
from explorer.sources.tables import SourceTable


def commonest(counts: Counter[tuple[str, str]]) -> dict[str, str]:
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
    others = [n for n in range(len(header)) if columns.is_about_users(header[n])]
    category = columns.named(header, "category", [ids, *others])
    title = columns.named(header, "title", [ids, category, *others])
    rest = [
        n
        for n in range(len(header))
        if n not in (ids, title, category, *others) and columns.wordiness(columns.cells_of(rows[:100], n))
    ]
    title = rest.pop(0) if title is None and rest else title
    category = rest[0] if category is None and rest and not table.guesses["header_row"] else category
    titles, categories = (
        {} if n is None else commonest(Counter((row[ids], row[n]) for row in rows if row[ids] in known))
        for n in (title, category)
    )
    return titles, categories


def categories_of(labels: Sequence[str]) -> list[list[str]]:
    """Each item's categories, from a label such as Action|Comedy.

    Spaces part them only if most of the labels' words are also labels on their own. So "Action Comedy" is two among
    "Action" and "Comedy", but "Home Decor" is one.
    """
    parted = {label: [part.strip() for part in re.split("[|;,，、；]", label) if part.strip()] for label in set(labels)}
    names = {name for parts in parted.values() for name in parts}
    words = [word for name in names if " " in name for word in name.split()]
    if 2 * sum(word in names for word in words) > len(words):
        parted = {label: [word for part in parts for word in part.split()] for label, parts in parted.items()}
    return [parted[label] for label in labels]
