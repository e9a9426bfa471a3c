"""The one command that asks any question of the registry. Its arguments come from the question's declaration."""

from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from explorer.base.settings import Setting, describe
from explorer.cli import arguments
from explorer.cli.arguments import AllConditions, add_setting_flags, given_settings
from explorer.cli.console import Console
from explorer.cli.findings import Destinations, add_output_arguments, add_word_argument
from explorer.formats.printout import Printout
from explorer.models.registry import MODELS
from explorer.questions.question import Needs, Question, flag_of
from explorer.runs.spaces import SPACES
from explorer.sources.resolve import is_sample
from explorer.spaces.word_lists import split_words
from explorer.workspace.files import find_run


def add_arguments(question: Question[Any], command: ArgumentParser) -> None:
    _add_subject(question.needs, command)
    settings = describe(question.settings)
    required = any(each.argument.required for each in settings if each.name in question.one_of)
    one_of = command.add_mutually_exclusive_group(required=required) if question.one_of else command
    for setting in settings:
        details: dict[str, Any] = _details(setting) | {"help": setting.help.replace("%", "%%")}
        if setting.argument.positional:
            several = setting.several and question.needs is not Needs.TEXT  # the texts take all but the last
            command.add_argument(
                _place(setting), nargs="+" if several else 1, metavar=setting.name.upper(), help=details["help"]
            )
        elif setting.name in question.one_of:
            one_of.add_argument(f"--{flag_of(setting)}", **details)
        elif setting.name != "where" or question.needs is not Needs.TEXT:  # a text has that flag already
            command.add_argument(f"--{flag_of(setting)}", required=setting.argument.required, **details)
    if question.finding.knows_words:
        add_word_argument(command)
    if question.top is not None:
        command.add_argument("--top", type=int, default=question.top, metavar="N", help="how many are printed; 0: all")
    add_output_arguments(command)
    if question.needs is Needs.TEXT:
        command.add_argument(
            "--save", metavar="FILE", help="keep it in this workspace, which is made if it doesn't exist"
        )
    else:
        command.add_argument("--save", action="store_true", help="keep what is found in the workspace")
    if question.models:
        add_setting_flags(command, "model settings", {name: MODELS[name].settings for name in question.models})


def _add_subject(needs: Needs, command: ArgumentParser) -> None:
    if needs is Needs.TEXT:
        arguments.add_text(command)
    elif needs is Needs.TWO_RUNS:
        arguments.add_file(command)
        command.add_argument("runs", nargs=2, metavar="RUN")
    elif needs is Needs.RUNS:
        arguments.add_file(command)
        command.add_argument("runs", nargs="*", metavar="RUN", help="by default, all")
    else:
        arguments.add_run(command)
    if needs is Needs.SPACE:
        command.add_argument("--points", choices=list(SPACES), help="the space; by default, the run's first")
        arguments.add_vectors(command)


def _place(setting: Setting) -> str:
    """Name the attribute in which argparse puts a setting's value."""
    return f"{setting.name}_typed" if setting.argument.positional else flag_of(setting).replace("-", "_")


def _details(setting: Setting) -> dict[str, Any]:
    """Describe a setting's flag to argparse."""
    if setting.kind is bool:
        return {"action": "store_true"}
    if setting.name == "where":
        return {"action": AllConditions, "metavar": "CONDITION"}
    if setting.choices:
        return {"choices": list(setting.choices)}
    placeholder = setting.argument.placeholder or {int: "N", float: "X", str: "NAME"}[setting.kind]
    details: dict[str, Any] = {"type": setting.kind, "metavar": placeholder}
    if setting.argument.repeated:
        details |= {"action": "append"}
    elif setting.several:
        details |= {"action": "extend", "nargs": "+"}
    elif setting.argument.bare is not None:
        details |= {"nargs": "?", "const": setting.argument.bare}
    return details


def ask(question: Question[Any], options: Namespace, console: Console) -> None:
    values = _values(question, options)
    if question.check:
        question.check(**values)
    destinations = Destinations(options, console)
    known = destinations.earlier() if "known" in question.takes else ()
    with ExitStack() as stack:
        offered: dict[str, Any] = {"known": known, "kept": bool(options.save or options.out)}
        if "watch" in question.takes:
            offered["watch"] = stack.enter_context(destinations.growing())
        subject = _subject(question.needs, options, destinations, console)
        found = question.ask(subject, values | {name: offered[name] for name in question.takes}, console.reporter)
        if isinstance(found, Printout):
            console.result(*found)
            return
        destinations.save([each for each in found.to_save() if each not in known])
        printout = question.printed(found, values | {"top": destinations.top}) if question.printed else None
        destinations.deliver(found, printout)


def _values(question: Question[Any], options: Namespace) -> dict[str, Any]:
    """Read and check the question's settings, and those of the models that it trains."""
    given = {}
    for setting in describe(question.settings):
        value = getattr(options, _place(setting), None)
        if setting.argument.positional:
            typed = _spare_words(question, options) + getattr(options, _place(setting))
            value = [word for each in typed for word in split_words(each)] if setting.several else " ".join(typed)
        if value is not None:
            given[setting.name] = value
    if "where" in given:  # The question filters the text itself, so that it can say what was left out.
        del options.where
    values = question.settings(**given).values()
    if question.needs is Needs.SPACE:
        values |= {"points": options.points, "vectors": options.vectors}
    return values | given_settings(options, *(MODELS[name].settings for name in question.models))


def _spare_words(question: Question[Any], options: Namespace) -> list[str]:
    """Take from the end of the texts the arguments that name no file, which are the first of several words."""
    texts = options.text if question.needs is Needs.TEXT else []
    words: list[str] = []
    while len(texts) > 1 and not (is_sample(texts[-1]) or Path(texts[-1]).expanduser().exists()):
        words.insert(0, texts.pop())
    return words


def _subject(needs: Needs, options: Namespace, destinations: Destinations, console: Console) -> Any:
    """Read what the question is asked of. A --word that it lacks is refused now, and not after the work."""
    if needs is Needs.TWO_RUNS:
        runs = destinations.runs()
        return [find_run(runs, name) for name in options.runs]
    if needs is Needs.RUNS:
        runs = destinations.runs()
        return list(dict.fromkeys(find_run(runs, name) for name in options.runs)) or runs or [find_run(runs, None)]
    run = None if needs is Needs.TEXT else find_run(destinations.runs(), options.run)
    corpus = run.corpus if run else arguments.chosen_corpus(options, console)
    if destinations.word:
        corpus.vocabulary.titled.find(destinations.word)
    return run or corpus
