"""The columns of a text's documents, and the documents that meet a filter."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from explorer.base.arrays import Array, offsets
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.sources.conditions import Test, find_column, parse_conditions
from explorer.sources.files import Document
from explorer.text.reading import TokenizedText

NAME = "document"  # a column that every text has


def column_names(documents: Sequence[Document]) -> list[str]:
    return list(dict.fromkeys([*(name for document in documents for name in document.metadata), NAME]))


def cells_of(documents: Sequence[Document], column: str) -> list[str]:
    """Empty for a document that lacks the column."""
    return [each.metadata.get(column, each.name if column == NAME else "").strip() for each in documents]


def passing(cells: Sequence[str], test: Test) -> Array:
    passed = set(filter(test, set(cells)))
    return np.array([cell in passed for cell in cells], bool)


def meeting(documents: Sequence[Document], where: str | None, name: str) -> Array:
    """True for each document of the text called `name` that meets all of the conditions."""
    kept = np.ones(len(documents), bool)
    for condition in parse_conditions(where):
        cells = cells_of(documents, find_column(condition.column, column_names(documents), name))
        kept &= passing(cells, condition.test())
        if not kept.any():
            raise LexiscopeError(
                "No document meets “{where}”. Loosen the filter: {column} has values such as {examples}.",
                where=where or "",
                column=condition.column,
                examples=examples_of(cells),
            )
    return kept


def examples_of(cells: Sequence[str]) -> str:
    return ", ".join(cell[:40] for cell in list(dict.fromkeys(filter(None, cells)))[:3])


def filtered(text: TokenizedText, where: str, name: str) -> TokenizedText:
    """Only the documents that meet the conditions, with a note of how many don't."""
    kept = meeting(text.documents, where, name)
    sentences = np.repeat(kept, np.diff(text.document_offsets))
    lengths, sizes = np.diff(text.sentence_offsets), np.diff(text.text_offsets)
    note = Message(
        "The filter “{where}” left out {count} of {total} documents.",
        where=where,
        count=int((~kept).sum()),
        total=len(kept),
    )
    return replace(
        text,
        ids=text.ids[np.repeat(sentences, lengths)],
        sentence_offsets=offsets(lengths[sentences]),
        document_offsets=offsets(np.diff(text.document_offsets)[kept]),
        text=text.text[text.text_offsets[0] :][np.repeat(sentences, sizes)],
        text_offsets=offsets(sizes[sentences]),
        documents=tuple(each for each, keep in zip(text.documents, kept, strict=True) if keep),
        file_offsets=offsets(sentences)[text.file_offsets],
        warnings=(*text.warnings, note),
    )
