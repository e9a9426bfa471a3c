"""A TEXT argument as the command line and the API take it, which may be a workspace in place of its text."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from explorer.base.commands import flags, portable
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.base.settings import AUTO, describe
from explorer.sources.resolve import DataFrame, Text, Tokens, find_source, names_of
from explorer.sources.saved_text import SavedText, holds_items, names_workspace
from explorer.text import loading
from explorer.text.corpus import Corpus, Part
from explorer.text.resplitting import OF_THE_FILES, split_again
from explorer.text.settings import TextSettings
from explorer.workspace.archive import open_archive, write_archive
from explorer.workspace.files import corpus_entries, corpus_in


def load_corpus(
    text: Text | Iterable[Tokens] | DataFrame,
    *,
    valid: Text | Iterable[Tokens] | DataFrame | None = None,
    test: Text | Iterable[Tokens] | DataFrame | None = None,
    reporter: Reporter | None = None,
    **settings: Any,
) -> Corpus:
    """Read files, folders, an open stream, a sample, lists of tokens, a data frame, or a workspace's text.

    `valid` and `test` replace the held-out share.
    """
    path = workspace_in(text)
    if path is None:
        return loading.load_corpus(text, valid=valid, test=test, reporter=reporter, **settings)
    TextSettings.from_values(settings)  # a mistake shows before anything is read
    reporter = reporter or Reporter()
    corpus, notes = saved_corpus(path, reporter)
    for note in notes:
        reporter.post(note)
    changes = _changes(corpus, settings, path)
    held_out = {part: each for part, each in ((Part.VALIDATION, valid), (Part.TEST, test)) if each is not None}
    if held_out and settings.get("holdout") not in (None, 0, AUTO):
        raise LexiscopeError("A held-out share and held-out files were both given. Use one or the other.")
    if changes or held_out:
        if corpus.has_items:
            raise holds_items(path)
        corpus = split_again(corpus, changes, reporter, {part: find_source(each) for part, each in held_out.items()})
    held_out_names = {flag: names_of(each)[0] for flag, each in (("valid", valid), ("test", test)) if each is not None}
    return replace(corpus, arguments=(portable(path), *flags(_as_written(changes)), *flags(held_out_names)))


def workspace_in(text: object) -> Path | None:
    """Return the workspace that a TEXT argument names, if it names one and nothing else."""
    entries: Sequence[Any] = text if isinstance(text, list | tuple) else [text]
    if not all(isinstance(each, str | os.PathLike) for each in entries) or len(set(entries)) != 1:
        return None
    path = Path(entries[0]).expanduser()
    return path if names_workspace(path) else None


def save_corpus(corpus: Corpus, path: Path) -> None:
    """Write an archive with only this corpus in it, for `saved_corpus` to read."""
    record, arrays = corpus_entries(corpus)
    manifest = {"corpora": {corpus.fingerprint: record}, "runs": []}
    write_archive(path, manifest, arrays, Reporter())


def saved_corpus(path: Path, reporter: Reporter) -> tuple[Corpus, list[Message]]:
    with open_archive(path, reporter) as archive:
        key, notes = _latest_text(archive.manifest, path)
        return corpus_in(archive, key), notes


def saved_text(path: Path) -> tuple[SavedText, list[Message]]:
    """Read a workspace's text for `sources/saved_text.py`, with any note on which of its texts that is."""
    corpus, notes = saved_corpus(path, Reporter())
    if corpus.has_items:
        raise holds_items(path)
    return corpus.saved_text, notes


def _latest_text(manifest: Mapping[str, Any], path: Path) -> tuple[str, list[Message]]:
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


def _changes(corpus: Corpus, settings: Mapping[str, Any], path: Path) -> dict[str, Any]:
    """Pick the settings that differ from the saved ones, and refuse any that only the original files can obey."""
    changes = {}
    for setting in describe(TextSettings):
        if settings.get(setting.name) is None:
            continue
        value = setting.checked(settings[setting.name])
        if value == getattr(corpus.settings, setting.name) and not setting.is_file:
            continue
        if setting.name not in OF_THE_FILES and (setting.name, value) != ("duplicates", "keep"):
            changes[setting.name] = value
        elif value not in (None, AUTO):
            raise LexiscopeError(
                "The text in “{path}” has been read already, so “{label}” can't change. Leave that setting out, or "
                "give the text's own files.",
                path=str(path),
                label=Message(setting.label),
            )
    return changes


def _as_written(changes: Mapping[str, Any]) -> dict[str, Any]:
    """Give the changes as a command would. One back to a default counts too, since the saved value is another."""
    written = dict(changes)
    for setting in describe(TextSettings):
        value = changes.get(setting.name)
        if setting.is_file and value:
            written[setting.name] = portable(value)
        elif setting.name in changes and setting.kind is int and value is None:
            written[setting.name] = AUTO
    return written
