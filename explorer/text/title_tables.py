"""Tells a table of a log's titles from a file that is a text or a log in its own right."""

from pathlib import Path
from statistics import median

from explorer.base.errors import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.sources.files import File
from explorer.sources.resolve import Text
from explorer.sources.settings import EVENTS, ITEMS
from explorer.text.corpus import Corpus
from explorer.text.settings import TextSettings
from explorer.text.tokenizer_choice import catalogue_of, column_names

_LEAST_SHARE = 0.1  # of the items, which the table must have
_LONGEST_USUAL_TITLE = 100  # characters. Numbered documents can match a log's ids by chance, but are longer


def is_log(source: Text, reporter: Reporter) -> bool:
    """Tell from its first rows whether a file holds items. A stream isn't looked into, which would use it up."""
    return isinstance(source, str | tuple) and column_names(source, TextSettings(), reporter)[0] in ITEMS


def are_titles_of(path: Path, log: Corpus, reporter: Reporter) -> bool:
    if not (log.has_items and path.is_file()):
        return False
    layout, header = column_names(path, TextSettings(), reporter)
    if not header or layout == EVENTS:
        return False
    try:
        catalogue = catalogue_of(log.vocabulary, File.at(path), {}, reporter, lambda _: None)
    except LexiscopeError:
        return False
    labels = [label for label in catalogue.titles or catalogue.categories if label]
    if len(labels) < max(1, _LEAST_SHARE * len(log.vocabulary)):
        return False
    are_baskets = 2 * sum(label in log.vocabulary for label in labels) > len(labels)
    return not are_baskets and median(map(len, labels)) <= _LONGEST_USUAL_TITLE
