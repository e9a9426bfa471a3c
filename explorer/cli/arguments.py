"""The arguments that several commands share, and what they stand for."""

import sys
from argparse import SUPPRESS, Action, ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.files import marks_of, refuse_protected
from explorer.base.settings import AUTO, Setting, describe
from explorer.base.writing import check_writable
from explorer.cli.console import Console
from explorer.formats.printout import columns
from explorer.models.registry import MODELS
from explorer.runs.model_files import TABLE, find_model_file
from explorer.runs.run import Run
from explorer.runs.sentences import Prediction
from explorer.runs.spaces import SPACES
from explorer.spaces.word_vectors import Neighbour, WordVectors
from explorer.text.corpus import Corpus
from explorer.text.settings import TextSettings
from explorer.text.vocabulary import Vocabulary
from explorer.workspace.files import find_run, load_inputs, load_runs
from explorer.workspace.texts import load_corpus, workspace_in

_INPUTS = "file", "labels", "sentences", "text", "valid", "test", "titles", "analogies", "pairs", "measure"


def add_text(command: ArgumentParser) -> None:
    command.add_argument("text", nargs="+", metavar="TEXT", help="files, folders, sample:NAME, or - for standard input")
    add_reading(command)


def add_reading(command: ArgumentParser) -> None:
    command.add_argument("--valid", metavar="TEXT", help="validation text, instead of a held-out share")
    command.add_argument("--test", metavar="TEXT", help="test text, instead of a held-out share")
    add_setting_flags(command, "text settings", {"text": TextSettings})


def add_file(command: ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", help="a workspace, a vector file or an ARPA file")
    command.add_argument("--rows", type=int, default=0, metavar="N", help="of a vector file, read only the first N")
    command.add_argument("--labels", metavar="FILE", help="the table about a file's vectors, with a row for each")
    command.add_argument(
        "--vector-column", metavar="NAME", help="the column or array that holds the vectors, or columns as FIRST:LAST"
    )
    command.add_argument(
        "--encoding", dest="file_encoding", metavar="NAME", help="of a vector or ARPA file, such as cp1252 or gb18030"
    )


def add_run(command: ArgumentParser) -> None:
    add_file(command)
    command.add_argument("--run", metavar="NAME", help="by default, the latest")
    command.add_argument("--label-column", metavar="COLUMN", help="of imported points, the one that labels them")


def add_points(command: ArgumentParser) -> None:
    command.add_argument("--points", choices=list(SPACES), help="by default the words, or imported points")


def add_vectors(command: ArgumentParser) -> None:
    command.add_argument("--vectors", metavar="KIND", help="such as averaged+pmi, averaged, input, output or sum")


def chosen_corpus(options: Namespace, console: Console) -> Corpus:
    settings = given_settings(options, TextSettings)
    if settings.get("layout", "auto") == "auto" and _is_model_file(options.text):
        raise LexiscopeError(
            "This is another tool's model, not a text. Open it with: lexiscope import. "
            "If it is a text after all, give --layout lines."
        )
    found = load_corpus(
        sys.stdin.buffer if options.text == ["-"] else options.text,
        valid=options.valid,
        test=options.test,
        reporter=console.reporter,
        **settings,
    )
    for warning in found.warnings:
        console.show(warning)
    return found


def _is_model_file(names: Sequence[str]) -> bool:
    with suppress(LexiscopeError):  # reading it as text will say what is wrong
        found = None if workspace_in(names) else find_model_file(names)
        return found is not None and found.form != TABLE  # which may hold a text too
    return False


def model_settings(options: Namespace) -> dict[str, Any]:
    return given_settings(options, *(entry.settings for entry in MODELS.values()))


def all_runs(options: Namespace, console: Console) -> list[Run]:
    return load_runs(
        options.file,
        rows=options.rows,
        labels=options.labels,
        vector_column=options.vector_column,
        encoding=options.file_encoding,
        reporter=console.reporter,
    )


def chosen_run(options: Namespace, console: Console) -> Run:
    run = find_run(all_runs(options, console), options.run)
    if (column := getattr(options, "label_column", None)) is not None:
        run.label_by(column)
    return run


def chosen_vectors(options: Namespace, console: Console) -> WordVectors:
    return chosen_run(options, console).vectors_of(options.vectors, reporter=console.reporter)


def about_items(words: Sequence[str], vocabulary: Vocabulary) -> list[dict[str, str]]:
    """Look up each word's `title` and `category`, where there are any. They are empty for a marker such as </s>."""
    listed = (("title", vocabulary.catalogue.titles), ("category", vocabulary.catalogue.categories))
    rows = (vocabulary.index.get(word, len(vocabulary)) for word in words)
    return [{name: entries[row] if row < len(entries) else "" for name, entries in listed if entries} for row in rows]


def show_ranked(found: Sequence[Neighbour | Prediction], vocabulary: Vocabulary, console: Console) -> None:
    listed = list(zip(found, about_items([each.word for each in found], vocabulary), strict=True))
    console.result(
        [each._asdict() | more for each, more in listed],
        columns((word, f"{value:.4g}", *more.values()) for (word, value), more in listed),
    )


def _inputs(options: Namespace) -> Iterator[str]:
    for name in _INPUTS:
        given = getattr(options, name, None) or []
        for each in given if isinstance(given, list) else [given]:
            yield each.partition(":")[2] if name == "measure" else each


def check_output(options: Namespace, out: Path | None = None) -> None:
    out = out or Path(options.out)
    check_writable(out)
    inputs = marks_of(map(Path, _inputs(options)))
    if out.exists():
        for workspace in filter(None, map(workspace_in, _inputs(options))):
            inputs |= load_inputs(workspace)
    refuse_protected(out, inputs)


class AllConditions(Action):
    """A second --where is added to the first, where a second flag would usually replace it."""

    def __call__(self, parser: ArgumentParser, options: Namespace, value: Any, flag: str | None = None) -> None:
        setattr(options, self.dest, "; ".join(filter(None, [getattr(options, self.dest, None), value])))


def number_or_auto(typed: str) -> int | str:
    return AUTO if typed == AUTO else int(typed)


def add_setting_flags(parser: ArgumentParser, title: str, owners: Mapping[str, type]) -> None:
    """Add the flags of some settings classes, given by name. A setting that several have gets one flag."""
    group = parser.add_argument_group(title)
    by_name: dict[str, dict[str, Setting]] = {}
    for owner, settings in owners.items():
        for setting in describe(settings):
            by_name.setdefault(setting.name, {})[owner] = setting
    for name, declared in by_name.items():
        setting = next(iter(declared.values()))
        only = f" [{', '.join(declared)}]" if len(declared) < len(owners) else ""
        details: dict[str, Any] = {"action": BooleanOptionalAction}
        if setting.kind is not bool:
            placeholder = (
                "|".join(setting.choices)
                or {int: "N", float: "X", str: "FILE" if setting.is_file else "NAME"}[setting.kind]
            )
            details = {"type": setting.kind, "metavar": placeholder}
            if setting.optional and setting.kind is int:
                details = {"type": number_or_auto, "metavar": "N|auto"}
            if name == "where":
                details = {"action": AllConditions, "metavar": "CONDITION"}
        flag = "--" + name.replace("_", "-")
        group.add_argument(flag, default=SUPPRESS, help=setting.help.replace("%", "%%") + only, **details)


def given_settings(options: Namespace, *owners: type) -> dict[str, Any]:
    names = (setting.name for owner in owners for setting in describe(owner))
    return {name: getattr(options, name) for name in names if hasattr(options, name)}
