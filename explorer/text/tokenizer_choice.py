"""Settles how a source will be split, from its first files and the user's own word lists and titles."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, translatable
from explorer.base.reporter import Reporter
from explorer.sources.decoding import Warn, note_guess, read_lines
from explorer.sources.file_kinds import TABLES, identify
from explorer.sources.files import File, Source
from explorer.sources.items.titles import read_titles
from explorer.sources.resolve import Text, find_source
from explorer.sources.settings import ITEMS, TABLE, SourceSettings
from explorer.sources.table_files.opening import open_table
from explorer.tables.table import Table, joined
from explorer.text import chinese
from explorer.text.chinese import entry_of
from explorer.text.discovery import MOST_CHARACTERS, discover_words
from explorer.text.reading import first_impressions, leading_text
from explorer.text.scripts import simplified
from explorer.text.settings import TextSettings
from explorer.text.stop_words import COMMON
from explorer.text.tokenizer import Tokenizer
from explorer.text.vocabulary import Catalogue, Vocabulary

NO_SPLITTER = translatable(
    "There is no word splitter for Japanese, Thai and other such scripts, so the tokens aren't words. "
    "Split this text into characters."
)


def choose_tokenizer(source: Source, settings: TextSettings, reporter: Reporter) -> tuple[Source, Tokenizer]:
    """Choose the rules. The source comes back with its titles set apart, and any notes on the user's lists."""
    seen = list(first_impressions(source.files, settings, reporter))
    notes = list(source.notes)
    if settings.layout in ITEMS or any(contents.has_items for _, contents, _ in seen):
        tokenizer = Tokenizer("items")
        tables = [file for file, contents, _ in seen if contents.guesses["layout"] == TABLE]
        if settings.titles:
            source = replace(source, titles=File.at(Path(settings.titles).expanduser()))
        elif len(tables) == 1:  # it came along with the baskets
            source = replace(source, titles=tables[0], files=[file for file in source.files if file is not tables[0]])
    else:
        sample = "\n".join(sample for _, _, sample in seen)
        are_tokens = {contents.guesses.get("tokenizer") for _, contents, _ in seen} == {"whitespace"}
        kind = "whitespace" if are_tokens and settings.tokenizer == "auto" else settings.tokenizer
        tokenizer = Tokenizer.for_text(kind, sample)
        if tokenizer.kind in ("words", "chinese") and not tokenizer.presplit and chinese.lacks_splitter(sample):
            notes.append(Message(NO_SPLITTER))
    if not tokenizer.verbatim:
        tokenizer = replace(tokenizer, keeps_case=settings.case == "keep")
    if tokenizer.kind in ("words", "chinese"):
        tokenizer = replace(tokenizer, keeps_punctuation=settings.punctuation == "keep", numbers=settings.numbers)
    listening = reporter.relaying(lambda event: notes.append(event) if isinstance(event, Message) else None)
    stop_words = [tokenizer.normalise(line) for line in _entries(settings.stop_file, listening)]
    if tokenizer.kind == "chinese":
        stop_words += [simplified(word) for word in stop_words]
    tokenizer = replace(tokenizer, dropped=frozenset(stop_words).union(COMMON if settings.stop_words else ()))
    if words := [entry_of(line) for line in _entries(settings.dictionary, listening)]:
        if tokenizer.kind != "chinese" or tokenizer.presplit:
            notes.append(Message("The dictionary wasn't used: it serves Chinese that has no spaces between its words."))
        tokenizer = replace(tokenizer, dictionary=frozenset(words))
    if tokenizer.kind == "chinese" and not tokenizer.presplit and settings.discover_words:
        text = leading_text(source.files, settings, MOST_CHARACTERS, reporter)
        tokenizer = replace(tokenizer, discovered=discover_words(text, reporter))
    return replace(source, notes=notes), tokenizer


def _entries(name: str | None, reporter: Reporter) -> list[str]:
    lines = read_lines(File.at(Path(name).expanduser()), reporter) if name else ()
    return [line.strip() for line in lines if line.strip()]


def catalogue_of(
    vocabulary: Vocabulary, file: File | None, log_titles: Mapping[str, tuple[str, str]], reporter: Reporter, warn: Warn
) -> Catalogue:
    """Read the items' titles from a file, or else take those that the log itself has."""
    if file is None:
        labels = zip(*(log_titles.get(word, ("", "")) for word in vocabulary.words), strict=True)
        return Catalogue(*(list(column) if any(column) else () for column in labels))
    identity = identify(file)
    note_guess(identity.encoding or "utf-8", [file.name], warn)
    table = open_table(file, identity, SourceSettings(layout=TABLE), reporter, holds_ids=True)
    titles, categories = read_titles(table, vocabulary)
    if missing := [word for word in vocabulary.words if word not in titles and word not in categories]:
        template = "Items that aren't in “{name}” keep their ids: {count}, such as {word}."
        warn(Message(template, name=file.name, count=len(missing), word=missing[0]))
    return Catalogue(
        *([found.get(word, "") for word in vocabulary.words] if found else () for found in (titles, categories))
    )


def log_columns(text: Text, settings: TextSettings, reporter: Reporter) -> Table:
    """Read a log's columns again, since its corpus keeps only the users and the items."""
    tables = []
    for file in find_source(text).files:
        reporter.check()
        with suppress(LexiscopeError):  # the corpus has a note on it
            tables.append(Table.of(open_table(file, identify(file, settings.encoding), settings, reporter).whole()))
    return joined(tables, settings.column_types, settings.date_order, settings.decimal_mark)


def column_names(text: Text, settings: TextSettings, reporter: Reporter) -> tuple[str, list[str]]:
    """Give the layout and the columns of a source's first file, if it is a table, for the user to choose among."""
    with suppress(LexiscopeError):
        file = find_source(text).files[0]
        identity = identify(file, settings.encoding)
        if identity.kind in TABLES or settings.layout in (TABLE, *ITEMS):
            table = open_table(file, identity, settings, reporter)
            return table.layout, list(table.header)
    return "", []
