"""The commands that ask about a text and its groups of documents."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from explorer.cli.arguments import chosen_corpus, model_settings
from explorer.cli.console import Console, Shown, cells_wide, columns
from explorer.cli.findings import Destinations, as_shown
from explorer.models.registry import find_model
from explorer.questions import concordance as concordances
from explorer.questions import keywords as keyness
from explorer.questions import senses as word_senses
from explorer.questions import trend as trends
from explorer.questions.axis import finding as axes
from explorer.questions.change import study
from explorer.questions.finding import Finding
from explorer.questions.groups import Grouping
from explorer.sources.resolve import is_sample
from explorer.spaces.word_lists import split_words
from explorer.tables.conditions import parse_conditions
from explorer.workspace.files import find_run

_CONTEXT = 40  # cells of a terminal, on each side of a hit


def _grouped(options: Namespace, console: Console) -> dict[str, Any]:
    """The filter is taken out of the text's settings, so that the result can say what it left out."""
    where = vars(options).pop("where", None)
    parse_conditions(where)  # a mistake shows before the text is read
    chosen = {"column": options.by, "groups": options.groups, "into": options.into, "where": where}
    return chosen | {"reporter": console.reporter}


def _words(options: Namespace) -> list[str]:
    """The last argument, with those before it that name no file. They are taken from the texts."""
    words = [options.words]
    while len(options.text) > 1 and not (is_sample(options.text[-1]) or Path(options.text[-1]).expanduser().exists()):
        words.insert(0, options.text.pop())
    return words


def _deliver(found: Finding, grouping: Grouping | None, destinations: Destinations, console: Console) -> None:
    if grouping and grouping.left_out:
        console.note(grouping.left_out)
    destinations.deliver(found)


def concordance(options: Namespace, console: Console) -> None:
    phrase = " ".join(_words(options))
    grouped = _grouped(options, console)
    destinations = Destinations(options, console)
    corpus = chosen_corpus(options, console)
    found = concordances.concordance(corpus, phrase, sort=options.sort, near=options.near, **grouped)
    destinations.deliver(found, _aligned(found, options.top))


def _aligned(found: concordances.Concordance, top: int) -> Shown:
    def fitted(text: str) -> str:
        kept = " ".join(f".{text[:_CONTEXT]}.".split())[1:-1]
        while cells_wide(kept) > _CONTEXT:
            kept = kept[:-1]
        return kept

    data, _ = as_shown(found, top=top)
    lines = []
    for row in data["rows"]:
        before = fitted(row["before"][::-1])[::-1]
        line = " " * (_CONTEXT - cells_wide(before)) + f"{before}[{row['word']}]{fitted(row['after'])}"
        lines.append((line, row["group"], row["document"]))
    return data, [*columns(lines), found.summary]


def trend(options: Namespace, console: Console) -> None:
    words = [word for typed in _words(options) for word in split_words(typed)]
    grouped = _grouped(options, console)
    destinations = Destinations(options, console)
    found = trends.trend(chosen_corpus(options, console), words, **grouped)
    _deliver(found, found.grouping, destinations, console)


def keywords(options: Namespace, console: Console) -> None:
    grouped = _grouped(options, console)
    destinations = Destinations(options, console)
    found = keyness.keywords(chosen_corpus(options, console), common_words=options.common_words, **grouped)
    _deliver(found, found.grouping, destinations, console)


def change(options: Namespace, console: Console) -> None:
    settings = model_settings(options)
    grouped = _grouped(options, console)
    destinations = Destinations(options, console)
    find_model(options.model).choose_settings(options.preset, None, settings)  # a mistake shows before the text is read
    corpus = chosen_corpus(options, console)
    if options.word:
        corpus.vocabulary.titled.find(options.word)
    settings |= {"model": options.model, "preset": options.preset, "least": options.least, "method": options.method}
    found = study.change(corpus, **grouped, **settings)
    _deliver(found, found.grouping, destinations, console)


def axis(options: Namespace, console: Console) -> None:
    grouped = _grouped(options, console)
    destinations = Destinations(options, console)
    run = find_run(destinations.runs(), options.run)
    words = [w for typed in options.words for w in split_words(typed)]
    found = axes.axis(run, options.start, options.end, words, vectors=options.vectors, **grouped)
    _deliver(found, found.grouping, destinations, console)


def senses(options: Namespace, console: Console) -> None:
    destinations = Destinations(options, console)
    run = find_run(destinations.runs(), options.run)
    found = word_senses.senses(run, options.word, count=options.senses, reporter=console.reporter)
    destinations.deliver(found, as_shown(found))
