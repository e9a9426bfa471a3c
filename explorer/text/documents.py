"""The documents of a text that meet a filter."""

from dataclasses import replace

import numpy as np

from explorer.base.arrays import offsets
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.sources.documents import Documents
from explorer.tables.conditions import Selection, select
from explorer.text.reading import TokenizedText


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


def filtered(text: TokenizedText, where: str, name: str) -> TokenizedText:
    """Only the documents that meet the conditions, with a note of how many don't."""
    selection = meeting(text.documents, where, name)
    kept = selection.kept
    sentences = np.repeat(kept, np.diff(text.document_offsets))
    lengths = np.diff(text.sentence_offsets)
    sizes = np.diff(text.text_offsets)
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
        documents=text.documents.take(kept),
        file_offsets=offsets(sentences)[text.file_offsets],
        warnings=(*text.warnings, *selection.notes(), note),
    )
