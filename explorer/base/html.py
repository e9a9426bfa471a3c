"""Tables for a notebook to show. Whatever they hold is escaped, so that a user's text stays text."""

from collections.abc import Iterable, Sequence
from html import escape

_MOST_ROWS = 30


def html_table(caption: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    lines = [_row("th", header)] if header else []
    lines += [_row("td", row) for row in rows[:_MOST_ROWS]]
    if len(rows) > _MOST_ROWS:
        lines.append(_row("td", [f"… and {len(rows) - _MOST_ROWS:,} more"]))
    # Notebooks take text between dollar signs for mathematics, unless it is in one of these classes.
    opening = '<div class="tex2jax_ignore mathjax_ignore">'
    return f"{opening}<p>{escape(caption)}</p><table>{''.join(lines)}</table></div>"


def _row(tag: str, cells: Iterable[object]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(_text(cell))}</{tag}>" for cell in cells) + "</tr>"


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.4g}"
    return "" if cell is None else str(cell)
