"""Tags: named sets of a space's rows."""

import zlib
from collections.abc import Iterator, Mapping, Sequence, Set

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.tables.column import CATEGORIES, Column, Rules

TAGS = "tags"  # the name of their column
BETWEEN_TAGS = "; "
_NO_ROWS = np.empty(0, np.int64)

Rows = Sequence[int] | Set[int] | Array | int


class Tags(Mapping[str, Array]):
    """Each tag's rows, in rising order. A tag that loses its last row is gone.

    An edit replaces the dictionary and never changes an array, so another thread can go on reading a copy.
    """

    def __init__(self, size: int, rows: Mapping[str, Array] | None = None) -> None:
        self.size = size  # the number of rows in the space
        self.edits = 0  # which goes up with every change
        self.removed: frozenset[str] = frozenset()  # the tags that were here once
        self._rows: dict[str, Array] = {}
        for name, tagged in (rows or {}).items():
            self.add(name, tagged)

    def __getitem__(self, name: str) -> Array:
        return self._rows[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tags) and self.revisions == other.revisions

    def __repr__(self) -> str:
        return f"<Tags { {name: len(rows) for name, rows in self._rows.items()} }>"

    def add(self, name: str, rows: Rows) -> None:
        """Give a tag to these rows too. They may be row numbers, or a mask with an entry for each row."""
        name = _checked_name(name)
        self._put(name, self._changed(name, rows, True))

    def remove(self, name: str, rows: Rows | None = None) -> None:
        """Take a tag off these rows, or off all that have it."""
        name = self._existing(name)
        self._put(name, _NO_ROWS if rows is None else self._changed(name, rows, False))

    def rename(self, name: str, new_name: str) -> None:
        """Rename a tag. If the new name is taken, the two tags become one."""
        name = self._existing(name)
        if _checked_name(new_name) != name:
            self.add(new_name, self[name])
            self.remove(name)

    def become(self, other: "Tags") -> None:
        """Hold what another set of tags holds, in place, since spaces refer to this one."""
        self._rows = other._rows
        self.removed = other.removed
        self.edits += 1

    def copy(self) -> "Tags":
        copy = Tags(self.size)
        copy.become(self)
        return copy

    def of_row(self, row: int) -> list[str]:
        return [name for name, rows in self._rows.items() if row in rows]

    @property
    def revisions(self) -> dict[str, str]:
        """A checksum of each tag's rows."""
        return {name: f"{len(rows)}-{zlib.crc32(rows.data):08x}" for name, rows in self._rows.items()}

    def column(self, name: str = TAGS) -> Column:
        """Make a column of categories, in which each row's cell lists its tags."""
        cells = [""]
        codes = np.zeros(self.size, np.int32)
        for tag, rows in sorted(self._rows.items()):
            before, places = np.unique(codes[rows], return_inverse=True)
            codes[rows] = len(cells) + places
            cells += [cells[code] + BETWEEN_TAGS + tag if code else tag for code in before.tolist()]
        is_used = np.bincount(codes, minlength=len(cells)) > 0
        new_codes = np.cumsum(is_used, dtype=np.int32) - 1
        written = [cells[code] for code in np.flatnonzero(is_used).tolist()]
        return Column(name, written, new_codes[codes], Rules(CATEGORIES), BETWEEN_TAGS, built_in=True)

    def _existing(self, name: str) -> str:
        name = _checked_name(name)
        if name not in self._rows:
            names = ", ".join(self._rows) or "–"
            raise LexiscopeError("There is no tag “{name}”. Choose one of: {names}.", name=name, names=names)
        return name

    def _changed(self, name: str, rows: Rows, have_it: bool) -> Array:
        """List a tag's rows with these added or taken out. A mask is far quicker than numpy's set operations."""
        is_tagged = np.zeros(self.size, bool)
        is_tagged[self._rows.get(name, _NO_ROWS)] = True
        is_tagged[checked_rows(rows, self.size)] = have_it
        return np.flatnonzero(is_tagged).astype(np.int64)

    def _put(self, name: str, rows: Array) -> None:
        rows.flags.writeable = False
        if len(rows):
            self._rows = self._rows | {name: rows}
        elif name in self._rows:
            self._rows = {other: each for other, each in self._rows.items() if other != name}
            self.removed |= {name}
        self.edits += 1


def _checked_name(name: str) -> str:
    name = " ".join(str(name).encode(errors="replace").decode().split())
    if not name or BETWEEN_TAGS.strip() in name:
        raise LexiscopeError("A tag needs a name, without a semicolon in it. Choose another.")
    return name


def checked_rows(rows: Rows, size: int) -> Array:
    """Turn one row number, several, or a mask into an array of rows that a space of this size has."""
    given = np.atleast_1d(np.asarray(list(rows) if isinstance(rows, Set) else rows))
    if given.dtype == bool and given.shape == (size,):
        return np.flatnonzero(given).astype(np.int64)
    if given.size and (given.dtype.kind not in "iu" or given.ndim != 1):
        raise LexiscopeError("Give the rows as whole numbers, or as True or False for each of all {count}.", count=size)
    outside = given[(given < 0) | (given >= size)]
    if outside.size:
        template = "There is no row {row}. Rows count from 0, so choose one from 0 to {last}."
        raise LexiscopeError(template, row=str(outside[0]), last=str(size - 1))
    return given.astype(np.int64)
