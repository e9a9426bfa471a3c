"""Splits lines into cells, and tells the quotation marks that enclose a cell from stray ones."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

from explorer.base.limits import LONGEST_LINE

_DIGIT = re.compile(r"\d")
_OPENS_NUMBERS = re.compile(r'"(?:array\(|tensor\()?\[+ *-?\d[^"]*$')
_CLOSES_LIST = re.compile(r'[^"]*\][^"]*"| *dtype=')
_LINES_JUDGED = 20  # of a quotation, to see whether they are rows
_LONGEST_MENDED = 500  # lines of a cell that is quoted in an unusual way


class RowSplitter:
    """A cell may be quoted and run over several lines, as RFC 4180 has it.

    But a mark is stray if nothing closes it at the end of a cell, or if the lines that it would join are each a row
    like the others. A stray mark is a part of its cell's text, and joins no lines.
    """

    def __init__(self, mark: str, sample: Sequence[str]) -> None:
        self.mark = mark
        self.strays: list[int] = []  # the numbers of their lines
        self.lines_done = 0
        self._waiting: list[str] = []  # from the line on which a quotation is still open
        self._retry_at = 0
        escaped = re.escape(mark)
        self._padding = re.compile(rf'" +(?={escaped}|$)')
        self._loose_cell = re.compile(rf' *"(.*?)" *{escaped}|([^{escaped}]*){escaped}')
        self._plain_cell = re.compile(rf' *"((?:[^"]|"")*)" *{escaped}|([^{escaped}]*){escaped}')
        rows = self._sound_rows(sample)
        self.width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
        regular = [row for row in rows if len(row) == self.width][1:]  # without the header
        tests = map(_test_of_column, zip(*regular, strict=True))
        self._tests = {column: test for column, test in enumerate(tests) if test}

    @property
    def is_waiting(self) -> bool:
        return bool(self._waiting)

    def rows(self, more: Sequence[str], is_last: bool = False) -> list[tuple[str, ...]]:
        """Return the rows that are complete once these lines have come."""
        self._waiting += [line + "\n" for line in more]
        if len(self._waiting) < self._retry_at and not is_last:
            return []
        lines = self._waiting
        rows: list[tuple[str, ...]] = []  # Lists would keep the garbage collector busy.
        done = self._read_sound(lines, 0, rows)
        while done < len(lines):
            if not is_last and self._may_close_later(lines, done):
                break
            row, count = self._mended(lines, done)
            rows.append(tuple(row))
            done = self._read_sound(lines, done + count, rows)
        self._waiting = lines[done:]
        self._retry_at = 2 * len(self._waiting)  # so that a long wait takes linear time
        self.lines_done += done
        return rows

    def _reader(self, lines: Iterable[str]) -> Any:
        return csv.reader(lines, delimiter=self.mark, skipinitialspace=self.mark != "\t", strict=True)

    def _sound_rows(self, lines: Sequence[str]) -> list[list[str]]:
        reader = self._reader(line + "\n" for line in lines)
        rows: list[list[str]] = []
        while True:
            with suppress(csv.Error):  # the reader goes on with the next line
                rows.extend(filter(None, reader))
                return rows

    def _read_sound(self, lines: list[str], start: int, rows: list[tuple[str, ...]]) -> int:
        """Add the rows up to the first whose quoting is in doubt, and return the place of that one's line."""
        reader = self._reader(map(lines.__getitem__, range(start, len(lines))))
        done = 0
        with suppress(csv.Error):
            for row in reader:
                if reader.line_num > done + 1 and self._are_rows(lines[start + done : start + reader.line_num]):
                    break
                rows.append(tuple(row))
                done = reader.line_num
        return start + done

    def _may_close_later(self, lines: list[str], start: int) -> bool:
        try:
            next(self._reader(map(lines.__getitem__, range(start, len(lines)))))
        except csv.Error as error:
            return "end of data" in str(error) and sum(map(len, lines[start:])) < LONGEST_LINE
        return False

    def _mended(self, lines: list[str], start: int) -> tuple[list[str], int]:
        """Read a row that breaks the standard, and return it with the number of its lines."""
        following = map(lines.__getitem__, range(start, min(len(lines), start + _LONGEST_MENDED)))
        reader = self._reader(self._padding.sub('"', line.replace('\\"', '""')) for line in following)
        with suppress(csv.Error):
            row = next(reader)
            if reader.line_num == 1 or not self._are_rows(lines[start : start + reader.line_num]):
                return row, reader.line_num
        self.strays.append(self.lines_done + start + 1)
        plain = self._cells(lines[start], self._plain_cell)
        if len(plain) == self.width:
            return plain, 1
        loose = self._cells(lines[start], self._loose_cell)  # as in "a 12" disc, in its sleeve"
        return (loose if len(loose) >= self.width else plain), 1

    def _cells(self, line: str, cell: re.Pattern[str]) -> list[str]:
        return [quoted.replace('""', '"') or bare for quoted, bare in cell.findall(line[:-1] + self.mark)]

    def _are_rows(self, lines: Sequence[str]) -> bool:
        """Tell whether the lines of a quotation are rows of the table, when each is read alone."""
        if self.width < 2 or lines[-1].count(self.mark) < self.width - 1:
            return False
        if _OPENS_NUMBERS.search(lines[0]) and _CLOSES_LIST.match(lines[-1]):
            return False  # an array, which NumPy prints on several lines
        judged = [line for line in [*lines[:-1][:_LINES_JUDGED], lines[-1]] if line.strip()]
        if not self._tests and self.mark != "\t" and any(f"{self.mark} " in line for line in judged[1:]):
            return False  # prose
        fits = [self._is_row(self._cells(line, self._plain_cell)) for line in judged]
        return fits[0] and sum(fits) > 0.8 * len(fits)

    def _is_row(self, cells: Sequence[str]) -> bool:
        if len(cells) < self.width or (len(cells) > self.width and not self._tests):
            return False
        return all(not cells[column] or test(cells[column].strip('" ')) for column, test in self._tests.items())


def _test_of_column(cells: Sequence[str]) -> Callable[[str], bool] | None:
    """Tell a cell of this column from a scrap of prose, if the column holds numbers, dates, codes or a few labels."""
    values = [cell.strip() for cell in cells if cell.strip()]
    distinct = set(values)
    longest = max(map(len, distinct), default=0)
    most_spaces = max((value.count(" ") for value in distinct), default=0)
    if not values or longest > 70 or most_spaces > 2:
        return None
    if all(map(_DIGIT.search, distinct)):
        return lambda cell: bool(_DIGIT.search(cell)) and cell.count(" ") <= most_spaces and len(cell) < longest + 8
    if 4 * len(distinct) <= len(values) and len(distinct) > 1:
        return distinct.__contains__
    return None
