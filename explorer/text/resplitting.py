"""Splits a corpus again from the text that it holds, so that its files needn't be at hand."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from explorer.base.commands import setting_flags
from explorer.base.errors import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.sources.files import Document, File
from explorer.sources.source import Source
from explorer.text.aliases import ABSENT
from explorer.text.corpus import Corpus, Part
from explorer.text.loading import make_corpus
from explorer.text.settings import TextSettings

CHANGEABLE = "keep_whole", "aliases", "min_count", "max_words", "holdout"  # the settings that need no file
_SENTENCES = 2000  # that are read at a time


def split_again(corpus: Corpus, changes: Mapping[str, Any], reporter: Reporter) -> Corpus:
    """The same documents under the same rules, but for `changes`."""
    if corpus.has_items or not corpus.tokens:
        raise LexiscopeError("“{name}” holds no text to split again. Open its own file.", name=corpus.name)
    settings = TextSettings.from_values(corpus.settings.values() | dict(changes))
    unfiltered = replace(settings, where=None)  # the filter has done its work
    tokenizer = replace(corpus.vocabulary.tokenizer, phrases=(), script_spellings=None, numbers=settings.numbers)
    if not (settings.stop_words or settings.stop_file):
        tokenizer = replace(tokenizer, dropped=frozenset())
    # Held-out files stay held out, whereas a held-out share is taken afresh.
    has_own_files = not corpus.settings.holdout and "holdout" not in changes
    first_sentences = np.minimum(corpus.document_offsets[:-1], corpus.sentences - 1)
    parts = corpus.parts[first_sentences] if has_own_files else np.full(len(corpus.documents), Part.TRAINING)
    sources = {}
    for part in np.unique(parts).tolist():
        documents = partial(_documents, corpus, np.flatnonzero(parts == part).tolist())
        sources[Part(part)] = Source(corpus.name, [replace(File.holding(corpus.name, b""), documents=documents)])
    again = make_corpus(sources, tokenizer, unfiltered, reporter)
    about_the_files = [warning for warning in corpus.warnings if warning.template != ABSENT]
    applied = replace(again.settings, encoding=settings.encoding, where=settings.where)
    arguments = (*corpus.arguments, *setting_flags(TextSettings, changes)) if corpus.arguments else ()
    warnings = *about_the_files, *again.warnings
    return replace(again, settings=applied, warnings=warnings, inputs=corpus.inputs, arguments=arguments)


def _documents(corpus: Corpus, numbers: Sequence[int]) -> Iterator[tuple[str, Document | None]]:
    for number in numbers:
        first, end = corpus.document_offsets[number : number + 2].tolist()
        yield "", corpus.documents[number]
        for start in range(first, end, _SENTENCES):
            low, high = corpus.text_offsets[[start, min(end, start + _SENTENCES)]]
            text = corpus.text[low:high].tobytes().decode(errors="replace")
            yield text if text.endswith("\n") else text + "\n", None
