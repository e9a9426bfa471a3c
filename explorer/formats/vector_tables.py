"""Reads a table that has its vectors in it: in one column of lists, or in a column for each dimension."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

import numpy as np

from explorer.base.arrays import Array, Spool
from explorer.base.errors import LexiscopeError
from explorer.base.lazy import pl
from explorer.base.messages import Message, listed
from explorer.base.reporter import Reporter
from explorer.formats import vector_columns
from explorer.formats.label_tables import laid_out
from explorer.formats.vector_choice import Candidate, choose, likeliest_first
from explorer.sources.decoding import note_guess
from explorer.sources.encodings import guess_encoding
from explorer.sources.file_kinds import TABLES, Kind, identify
from explorer.sources.files import File
from explorer.sources.settings import SourceSettings
from explorer.sources.table_files import headers
from explorer.sources.table_files.columns import filled, is_value
from explorer.sources.table_files.opening import first_rows, read_rows, trimmed, without_first
from explorer.sources.table_files.records import columnar_frames, is_columnar, plain_columns
from explorer.sources.table_files.rows import Row, find_name
from explorer.tables.table import Table

_HEAD = 1 << 18  # bytes
_REAL_NUMBERS = re.compile(r"\d[.,]\d+(e-?\d+)?\W{1,24}(np\.float\d+\(-?)?\d+[.,]\d|-\d+\W{1,4}-\d")
_FEW_DIMENSIONS = 7  # Unless they are named as vectors, so few numbers are likelier to be a box or a place.
_MOST_AS_TEXT = 16  # values in a list that is kept as a cell
_MOST_LISTED = 5


@dataclass(frozen=True, eq=False)
class _OpenTable:
    sample: pl.DataFrame
    frames: Iterator[pl.DataFrame]  # all of the rows
    has_header: bool = True

    def candidates(self) -> list[Candidate]:
        found = vector_columns.column_candidates(self.sample)
        if self.has_header:
            return found
        # Made-up names say nothing. The vectors are the last columns, after any that hold words or number the rows.
        names = self.sample.columns
        lists = [candidate for candidate in found if len(candidate.columns) == 1]
        first = 0
        while first < len(names) and (self._is_id(names[first]) or not self._has_numbers(names[first])):
            first += 1
        is_spread = len(names) - first > 1 and vector_columns.are_numbers(self.sample, names[first:])
        return lists or ([vector_columns.spread_candidate(self.sample, names[first:])] if is_spread else [])

    def _has_numbers(self, name: str) -> bool:
        return vector_columns.are_numbers(self.sample, [name])

    def _is_id(self, name: str) -> bool:
        """Tell a column of whole numbers that stands before real ones."""
        return _are_whole(self.sample[name]) and not self.sample[name].is_in(["0"]).all() and self._ends_in_reals

    @property
    def _ends_in_reals(self) -> bool:
        return not any(_are_whole(column) for column in self.sample.get_columns()[-2:])


def _are_whole(cells: pl.Series) -> bool:
    return bool(cells.str.contains(r"^[0-9]*$").all())


def table_candidates(file: File, expected: bool) -> list[Candidate]:
    """List what could be a table's vectors, the likeliest first.

    Unless vectors are `expected`, whole numbers are taken for ids and a few real ones for measurements.
    """
    head = file.head(_HEAD)
    if not expected and not is_columnar(head):
        encoding = guess_encoding(head)[0]
        if encoding is None or not _REAL_NUMBERS.search(head.decode(encoding, "replace")):
            return []
    with suppress(LexiscopeError):  # whoever reads it as something else will say what is wrong
        if table := _open(file, None, Reporter()):
            found = likeliest_first(table.candidates())
            return found if expected else list(filter(_is_likely, found))
    return []


def _is_likely(candidate: Candidate) -> bool:
    return candidate.is_named_as_vectors or (candidate.is_real and candidate.dimensions > _FEW_DIMENSIONS)


def is_table(file: File) -> bool:
    with suppress(LexiscopeError):
        return identify(file).kind in TABLES
    return False


def _open(file: File, encoding: str | None, reporter: Reporter) -> _OpenTable | None:
    identity = identify(file, encoding)
    if identity.kind == Kind.COLUMNAR:
        frames = columnar_frames(file, reporter)
        first = next(frames)
        return _OpenTable(first, chain([first], frames))
    if identity.kind == Kind.EXPORT or identity.kind not in (*TABLES, Kind.PLAIN):
        return None
    if identity.encoding:
        note_guess(identity.encoding, [file.name], reporter.post)
    blocks, known_header = read_rows(file, identity, SourceSettings(), {}, False, reporter)
    start, blocks = first_rows(map(trimmed, blocks))
    if not start or (identity.kind == Kind.PLAIN and len(start[0]) < 2):
        return None
    number = _header_row(start) if known_header is None else known_header
    names, sample = headers.parted(start, number)
    header = headers.completed(names, sample)
    below = (block for block in without_first(len(start) - len(sample), blocks) if len(block))
    frames = (pl.DataFrame(laid_out(block, header, file, reporter)) for block in below)
    if not sample:
        return None
    first = next(frames)
    return _OpenTable(first, chain([first], frames), bool(number))


def _header_row(rows: Sequence[Row]) -> int:
    """Find the header, which may be mostly numbers: 0, 1, 2 and so on. Give its number from 1, or 0 for none."""
    for number, row in enumerate(rows[:10], 1):
        if vector_columns.are_lists(pl.Series(row, dtype=pl.String)).any():
            return max(range(number), key=lambda above: filled(rows[above - 1]) if above else 0)
        numbered = {name for group in vector_columns.numbered_columns(row) for name in group}
        values = [cell for cell in row if is_value(cell)]
        are_names = len(set(values)) == len(values) and not any("." in cell for cell in values)
        if numbered and are_names and 2 * len(set(values) - numbered) < len(numbered):
            return number
    return headers.header_row(rows)


def read_vector_table(
    file: File, wanted: str | None, rows: int, encoding: str | None, reporter: Reporter
) -> tuple[Array, Table]:
    """Read the first `rows` of a table's vectors, or all for 0, and its other columns."""
    table = _open(file, encoding, reporter)
    if table is None:
        raise LexiscopeError("“{path}” has no whole vector. Copy or export it again.", path=file.label)
    candidates = table.candidates()
    chosen = _chosen(table, candidates, wanted, file, reporter)
    too_long = [
        each.name
        for each in candidates
        if len(each.columns) == 1 and each.dimensions > _MOST_AS_TEXT and each.columns != chosen.columns
    ]
    if too_long:
        reporter.warn("Other columns of long lists were left out: {names}.", names=listed(too_long))
    others = []
    lengths = []
    done = 0
    with Spool(np.float32) as spool, np.errstate(over="ignore"):
        for frame in table.frames:
            frame = frame.head(rows - done) if rows else frame
            if len(chosen.columns) > 1:
                matrix = vector_columns.spread_vectors(frame, chosen.columns, done, file)
            else:
                matrix, counted = vector_columns.listed_vectors(frame[chosen.name], chosen.dimensions, done, file)
                lengths.append(counted)
            spool.append(matrix.ravel())
            others.append(frame.drop(*chosen.columns, *too_long))
            done += frame.height
            if done == rows:
                break
        if lengths:
            refuse_ragged(np.concatenate(lengths), chosen.name, file.label)
        matrix = spool.finish().reshape(done, -1)
    cells = plain_columns(pl.concat(others, how="diagonal"), file, reporter) if others[0].width else {}
    return matrix, Table.of(cells, done)


def _chosen(
    table: _OpenTable, candidates: Sequence[Candidate], wanted: str | None, file: File, reporter: Reporter
) -> Candidate:
    names = table.sample.columns
    if wanted and ":" in wanted and wanted not in [*names, *(each.name for each in candidates)]:
        first, last = (find_name(end, names, Message("column"), file) for end in wanted.split(":", 1))
        if first < last:
            return Candidate(wanted, last + 1 - first, True, columns=tuple(names[first : last + 1]))
    if not candidates:
        raise LexiscopeError(
            "No column of “{path}” holds lists of numbers, and none are numbered, as dim_0 and dim_1 are. Name the "
            "first and last coordinate with --vector-column FIRST:LAST, or give this table with --labels beside a "
            "file of vectors. Its columns are: {names}.",
            path=file.label,
            names=listed(names, 12),
        )
    chosen = choose(candidates, wanted, file, reporter)
    if wanted is None and not table.has_header and 1 < len(chosen.columns) < len(names):
        reporter.warn(
            "“{name}” has no header, and its last {count} columns were taken for the vectors. --vector-column "
            "FIRST:LAST chooses others, by their numbers from 1.",
            name=file.name,
            count=chosen.dimensions,
        )
    return chosen


def refuse_ragged(lengths: Array, column: str, source: str) -> None:
    """Refuse vectors of several lengths. A row with no vector at all stays, as one that isn't finite."""
    usual = int(np.bincount(lengths[lengths > 0]).argmax())
    odd = np.flatnonzero((lengths != usual) & (lengths > 0))
    if len(odd):
        raise LexiscopeError(
            "The vectors under “{column}” in “{path}” differ in length. Most have {usual} values, and {count} don't: "
            "rows {rows}, counted from 0, have {lengths}. Make them all with one model, or remove those rows.",
            column=column,
            path=source,
            usual=usual,
            count=len(odd),
            rows=listed([str(row) for row in odd[: _MOST_LISTED + 1]], _MOST_LISTED),
            lengths=listed([str(length) for length in lengths[odd[: _MOST_LISTED + 1]]], _MOST_LISTED),
        )
