"""A command's result, laid out for a terminal."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple


class Printout(NamedTuple):
    data: Any  # for --json
    lines: Sequence[str]
    notes: Sequence[str] = ()  # for standard error


def cells_wide(text: str) -> int:
    """Measure a text in a terminal's cells, of which a Chinese character takes two."""
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def columns(rows: Iterable[Sequence[str]]) -> list[str]:
    """Align the rows, and return them as lines."""
    table = list(rows)
    widths = [max(map(cells_wide, column)) for column in zip(*table, strict=True)]
    padded = ([cell + " " * (most - cells_wide(cell)) for cell, most in zip(row, widths, strict=True)] for row in table)
    return ["  ".join(row).rstrip() for row in padded]
