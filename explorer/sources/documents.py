"""A text's documents as a typed table, and that table as the arrays that a workspace holds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, overload

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.sources.files import Document
from explorer.tables.column import TEXT, Column, Rules
from explorer.tables.conditions import Selection, select
from explorer.tables.records import BETWEEN_CELLS, column_arrays, read_column, read_table, table_record
from explorer.tables.table import Table, stacked

NAME = "document"  # a column that every text has


@dataclass(frozen=True, eq=False)
class Documents:
    names: Column
    columns: Table

    @classmethod
    def of(cls, documents: Sequence[Document]) -> "Documents":
        names = Column.of(NAME, [each.name for each in documents], Rules(TEXT))
        return cls(names, Table.of_records([each.metadata for each in documents]))

    @classmethod
    def stacked(cls, parts: Sequence["Documents"]) -> "Documents":
        if not parts:
            return cls.of([])
        return cls(stacked([part.names for part in parts]), Table.stacked([part.columns for part in parts]))

    @cached_property
    def table(self) -> Table:
        """Give all that documents can be chosen by, which is their columns and their names."""
        return self.columns if NAME in self.columns.names else Table((*self.columns, self.names), len(self))

    def take(self, rows: Array) -> "Documents":
        return Documents(self.names.take(rows), self.columns.take(rows))

    def __len__(self) -> int:
        return len(self.names)

    @overload
    def __getitem__(self, row: int) -> Document: ...

    @overload
    def __getitem__(self, row: slice) -> tuple[Document, ...]: ...

    def __getitem__(self, row: int | slice) -> Document | tuple[Document, ...]:
        if isinstance(row, slice):
            return tuple(self[each] for each in range(len(self))[row])
        cells = {column.name: column.labels[column.codes[row]] for column in self.columns}
        return Document(self.names.cell(row), {name: cell for name, cell in cells.items() if cell})

    def __iter__(self) -> Iterator[Document]:
        return map(self.__getitem__, range(len(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Documents) and list(self) == list(other)

    def content(self) -> Iterator[bytes]:
        """Yield what a corpus's hash covers. The order of the columns doesn't count, nor does an empty one."""
        yield from self.names.content()
        for column in sorted(self.columns, key=lambda column: column.name):
            if any(column.written[:2]):
                yield column.name.encode(errors="replace") + BETWEEN_CELLS
                yield from column.content()


def documents_record(documents: Documents) -> tuple[dict[str, Any], dict[str, Array]]:
    columns, arrays = table_record(documents.columns, "documents")
    return {"documents": len(documents), "columns": columns}, column_arrays(documents.names, "documents/names") | arrays


def read_documents(record: Mapping[str, Any], arrays: Mapping[str, Array]) -> Documents:
    names = read_column(NAME, Rules(TEXT), record["documents"], arrays, "documents/names")
    return Documents(names, read_table(record["columns"], record["documents"], arrays, "documents"))


def meeting(documents: Documents, where: str | None, name: str) -> Selection:
    """Choose the documents of the text called `name` that meet all of the conditions."""
    selection = select(documents.table, where, name)
    if selection.emptied_by is not None:
        raise LexiscopeError(
            "No document meets “{where}”. Loosen the filter: {column} has values such as {examples}.",
            where=where or "",
            column=selection.emptied_by.name,
            examples=selection.emptied_by.examples(),
        )
    return selection
