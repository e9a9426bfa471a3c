"""The text that a workspace holds, as a source of documents. docs/workspace.md defines the file."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.files import MANIFEST
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.sources.decoding import read_lines
from explorer.sources.documents import Documents, read_documents
from explorer.sources.files import DAMAGE, File, RowParts, Rows, Source, damaged, holds_workspace, open_zip

_SENTENCES = 2000  # that are read at a time


@dataclass(frozen=True, eq=False)
class SavedText:
    name: str
    documents: Documents
    document_offsets: Array  # into the sentences
    text: Array  # UTF-8 bytes
    text_offsets: Array  # of each sentence in the text

    def source(self, numbers: Sequence[int]) -> Source:
        """Offer the documents with these numbers to be read again."""
        file = replace(File.holding(self.name, b""), documents=partial(self._pieces, numbers))
        return Source(self.name, [file])

    def _pieces(self, numbers: Sequence[int]) -> RowParts:
        chosen = self.documents.take(np.array(numbers, int))
        yield "", Rows(np.empty(0, np.int64), chosen.names, chosen.columns)
        next_document = Rows(np.zeros(1, np.int64))
        for number in numbers:
            first, end = self.document_offsets[number : number + 2].tolist()
            yield "", next_document
            for start in range(first, end, _SENTENCES):
                low, high = self.text_offsets[[start, min(end, start + _SENTENCES)]]
                text = self.text[low:high].tobytes().decode(errors="replace")
                yield text if text.endswith("\n") else text + "\n", None


def latest_text(manifest: Mapping[str, Any], path: Path) -> tuple[str, list[Message]]:
    """Choose the text of the latest run that has one, or else of the latest result.

    Return its key among the corpora, and a note that says which it is if the workspace has others.
    """
    texts = {key: record for key, record in manifest["corpora"].items() if record["documents"]}
    if not texts:
        raise LexiscopeError(
            "The text is needed for this, and “{path}” has none: it may be a shared copy, or hold an imported model. "
            "Give the text's own files.",
            path=str(path),
        )
    runs = [run for run in manifest["runs"] if run["corpus"] in texts]
    key = runs[-1]["corpus"] if runs else list(texts)[-1]
    if len(manifest["corpora"]) == 1:
        return key, []
    facts = {"path": path.name, "name": str(texts[key]["name"])}
    if runs:
        template = "Of the texts in “{path}”, this is “{name}”, as the run “{run}” read it."
        return key, [Message(template, run=str(runs[-1]["name"]), **facts)]
    return key, [Message("Of the texts in “{path}”, this is “{name}”.", **facts)]


def holds_items(path: Path) -> LexiscopeError:
    return LexiscopeError("“{path}” holds items, which can't be read again from it. Give their file.", path=str(path))


def source_of_workspace(path: Path) -> Source:
    """Offer a workspace's text to be split by another corpus's rules, as test text is."""
    saved, notes = _read(path)
    return replace(saved.source(range(len(saved.documents))), notes=notes)


def sentence_lines(path: Path, reporter: Reporter) -> Iterator[str]:
    """Yield the lines of a file of sentences. A workspace gives each sentence of its text as a line."""
    if not names_workspace(path):
        yield from read_lines(File.at(path), reporter)
        return
    saved, notes = _read(path)
    for note in notes:
        reporter.post(note)
    for low, high in pairwise(saved.text_offsets):
        reporter.check()
        yield " ".join(saved.text[low:high].tobytes().decode(errors="replace").split())


def names_workspace(path: Path) -> bool:
    return path.is_file() and holds_workspace(File.at(path))


def _read(path: Path) -> tuple[SavedText, list[Message]]:
    file = File.at(path)
    file.head(1)  # which says so if it is missing or can't be read
    try:
        with open_zip(file, path) as archive:
            manifest = json.loads(archive.read(MANIFEST))
            key, notes = latest_text(manifest, path)
            arrays = {}
            for entry in archive.namelist():
                name = entry.removeprefix(f"corpora/{key}/").removesuffix(".npy")
                if name.startswith(("document", "text")):
                    with archive.open(entry) as member:
                        arrays[name] = np.lib.format.read_array(member, allow_pickle=False)
        record = manifest["corpora"][key]
        has_items = record["tokenizer"]["kind"] == "items"
        documents = read_documents(record, arrays)
        saved = SavedText(record["name"], documents, arrays["document_offsets"], arrays["text"], arrays["text_offsets"])
        bounds = saved.document_offsets
        if len(bounds) != len(documents) + 1 or bounds.min() < 0 or bounds.max() >= len(saved.text_offsets):
            raise ValueError("the arrays disagree")
    except (*DAMAGE, OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise damaged(str(path)) from error
    if has_items:
        raise holds_items(path)
    return saved, notes
