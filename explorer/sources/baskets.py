"""Baskets as lines of item ids, with tabs between them."""

from collections import Counter
from collections.abc import Iterator

from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.sources import columns
from explorer.sources.files import Document
from explorer.sources.settings import SourceSettings
from explorer.sources.tables import SourceTable, rows_meeting

ONE_LINE = str.maketrans("\t\n\r", "   ")


def baskets(table: SourceTable, settings: SourceSettings, reporter: Reporter) -> Iterator[tuple[str, Document | None]]:
    counts = Counter(cell for row in table.sample for cell in row if cell)
    lone = {cell for cell, count in counts.items() if count == 1}
    if table.sample and set(table.sample[0]) <= lone | {""} and len(lone) < counts.total() / 3:
        template = (
            "The first basket of “{name}” ({row}) is like no other. If it is a title or header, set the header row."
        )
        reporter.post(Message(template, name=table.file.name, row=", ".join(filter(None, table.sample[0]))[:60]))
    wanted = columns.basket_columns(list(table.header)) if table.guesses["header_row"] else []
    listed = columns.named(table.header, "item") if table.guesses["header_row"] and not wanted else None
    kept = (row for _, row in rows_meeting(table, settings, reporter))
    if listed is not None and "delimiter" not in table.guesses and any("\n" in row[listed] for row in table.sample):
        rows: Iterator[list[str]] = (row[listed].split("\n") for row in kept)  # a JSON list under a key
    else:
        rows = (row[wanted[0] : wanted[-1] + 1] if wanted else row for row in kept)
    for row in rows:
        yield "\t".join(cell.translate(ONE_LINE) for cell in row if cell), None
