"""Settles how a source will be split, from its first files and the user's word lists."""

from dataclasses import replace
from pathlib import Path

from explorer.base.messages import Message, translatable
from explorer.base.reporter import Reporter
from explorer.sources.decoding import read_lines
from explorer.sources.files import File, Source
from explorer.sources.settings import ITEMS, TABLE
from explorer.text import chinese
from explorer.text.chinese import entry_of
from explorer.text.discovery import MOST_CHARACTERS, discover_words
from explorer.text.reading import first_impressions, leading_text
from explorer.text.scripts import simplified
from explorer.text.settings import TextSettings
from explorer.text.stop_words import COMMON
from explorer.text.tokenizer import Tokenizer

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
