"""What a question declares. Its command, its form and the command that repeats its findings follow from that."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import takewhile
from typing import Any, Generic, Literal, TypeVar

from explorer.base.commands import command_line, flags
from explorer.base.reporter import Reporter
from explorer.base.settings import Argument, Setting, Settings, describe, setting
from explorer.formats.printout import Printout
from explorer.questions.provenance import Provenance
from explorer.spaces.word_lists import joined_words

Found = TypeVar("Found")
Values = Mapping[str, Any]  # of settings, by their names
WORKSPACE = "WORKSPACE.lexi"  # in a methods command, it stands for the file that has the run


class Needs(Enum):
    """What a question is asked of, which is the first argument of its function."""

    TEXT = auto()  # a corpus
    SPACE = auto()  # one of a run's spaces
    RUN = auto()
    LANGUAGE_MODEL = auto()  # a run whose model reads sentences
    TWO_RUNS = auto()  # as the first two arguments
    RUNS = auto()  # a list of them


@dataclass(frozen=True, kw_only=True)
class Question(Generic[Found]):
    """`compute` takes what the question needs, and then each of its settings and `reporter` by name."""

    name: str  # of its command
    summary: str
    title: str = ""  # of its generic page in the window, if that isn't its name
    needs: Needs
    settings: type[Settings] = Settings
    compute: Callable[..., Any]
    finding: type[Found]
    top: int | None = None  # the default of --top, if its table is long. 0 prints every row
    models: tuple[str, ...] = ()  # that it trains. `compute` takes their settings too
    one_of: tuple[str, ...] = ()  # settings that exclude each other
    check: Callable[..., object] | None = None  # takes the settings, and refuses a mistake before anything is read
    printed: Callable[[Found, Values], Printout] | None = None  # in place of the finding's table
    # A command can also give `compute` a function to `watch` a finding grow, the findings that are `known` already,
    # and whether the result will be `kept` in a file.
    takes: tuple[Literal["watch", "known", "kept"], ...] = ()

    def ask(self, subject: Any, values: Values, reporter: Reporter) -> Found:
        """Compute the finding. A setting that isn't among the `values` has its default.

        The `subject` is a corpus, a run or a list of runs. A space is given as its run, with any `points` and
        `vectors` among the values, so that the finding can record where it came from.
        """
        values = self.settings().values() | dict(values)
        found: Any
        if self.needs is Needs.SPACE:
            points = values.pop("points", None)
            vectors = values.pop("vectors", None)
            found = self.compute(subject.space(points, vectors, reporter), reporter=reporter, **values)
            provenance = replace(Provenance.of_runs([subject]), points=points, vectors=vectors)
            found = replace(found, provenance=provenance)
        elif self.needs is Needs.TWO_RUNS:
            found = self.compute(*subject, reporter=reporter, **values)
        else:
            found = self.compute(subject, reporter=reporter, **values)
        return found  # type: ignore[no-any-return]

    def command(self, provenance: Provenance, values: Values) -> list[str]:
        """Write the arguments of the command that asks this question of a finding's text or runs."""
        runs = [model.run for model in provenance.models]
        if self.needs is Needs.TEXT:
            arguments = provenance.texts[0].arguments
            positional = list(takewhile(lambda word: not word.startswith("--"), arguments))
            options = list(arguments[len(positional) :])
        elif self.needs in (Needs.TWO_RUNS, Needs.RUNS):
            positional = [WORKSPACE, *runs]
            options = []
        else:
            positional = [WORKSPACE]
            options = flags(
                {"run": runs[0] if runs else None, "points": provenance.points, "vectors": provenance.vectors}
            )
        declared = {each.name: each for each in describe(self.settings)}
        for name, value in values.items():
            if name not in declared:  # a setting of the model
                options += flags({name: value})
            elif declared[name].argument.positional:
                positional.append(joined_words(value) if declared[name].several else value)
            else:
                options += _as_flags(declared[name], value)
        return command_line(self.name, positional, options)


def vectors_setting() -> Any:
    about = "The kind of vectors, such as averaged, input, output or sum."
    return setting(None, "Vectors", about, argument=Argument(placeholder="KIND"))


def flag_of(declared: Setting) -> str:
    return declared.argument.flag or declared.name.replace("_", "-")


def _as_flags(declared: Setting, value: Any) -> list[str]:
    if value is False or value == "":
        return []
    values = value if declared.argument.repeated else [value]
    return [word for each in values for word in flags({flag_of(declared): each})]
