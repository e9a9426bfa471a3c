"""The form that follows from a question's settings and from what it needs."""

from collections.abc import Container, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, tr
from explorer.base.settings import describe
from explorer.models.registry import MODELS
from explorer.questions.groups import GroupSettings
from explorer.questions.question import Needs, Question
from explorer.runs.run import Run
from explorer.spaces.word_lists import split_words
from explorer.ui.pages.frame import Work
from explorer.ui.state.app import App
from explorer.ui.widgets.basics import Choice, Label, row
from explorer.ui.widgets.settings_form import SettingsForm
from explorer.ui.widgets.word_input import WordInput

Found = TypeVar("Found")


def has_groups(question: Question[Any]) -> bool:
    return issubclass(question.settings, GroupSettings)


class QuestionForm(QWidget, Generic[Found]):
    """A row with a control for each setting but the groups and the kind of vectors, which the window has chosen.

    The first setting that a command takes without a flag gets `words`, a field that completes them.
    """

    def __init__(self, app: App, question: Question[Found], without: Container[str] = ()) -> None:
        super().__init__()
        self._app = app
        self._question = question
        chosen_elsewhere = {"vectors", *(GroupSettings().values() if has_groups(question) else ())}
        shown = [each for each in describe(question.settings) if each.name not in chosen_elsewhere]
        shown = [each for each in shown if each.name not in without]
        if question.models:
            shown += [each for each in describe(MODELS[question.models[0]].settings) if each.name == "seed"]
        self._typed = next((each for each in shown if each.argument.positional and each.kind is str), None)
        if self._typed:
            self.words = WordInput(app, Message(self._typed.label), Message(self._typed.help))
        self.pair = RunPair(app) if question.needs is Needs.TWO_RUNS else None
        self.settings = SettingsForm([each for each in shown if each is not self._typed], across=True)
        self.settings.show_values()
        words = self.words if self._typed else None
        parts = words, self.pair, self.settings if self.settings.fields else None
        self.setLayout(row(*filter(None, parts), grow=words))

    def prepare(self, subject: object = None, **given: Any) -> Work[Found]:
        """Return the work that the form asks for. A page may give a subject or some values in place of the form's."""
        subject = subject or self._subject()
        values = self._values() | given
        return lambda reporter, _: self._question.ask(subject, values, reporter)

    def _subject(self) -> object:
        app = self._app
        if self.pair:
            return self.pair.runs()
        if self._question.needs is Needs.TEXT:
            if app.text.corpus is None:
                raise LexiscopeError("There is no text to ask about. Open one first.")
            return app.text.corpus
        subject = app.runs.runs if self._question.needs is Needs.RUNS else app.view.run
        if not subject:
            raise LexiscopeError("This needs a finished run. Train or choose one.")
        return subject

    def _values(self) -> dict[str, Any]:
        self.settings.commit()
        if self.settings.problems:
            raise LexiscopeError("One of the settings can't be used. Correct it, and start again.")
        values = self.settings.effective
        declared = {each.name: each for each in describe(self._question.settings)}
        if self._typed:
            typed = self.words.text().strip()
            values[self._typed.name] = typed if typed or self._typed.several else self._app.view.word
            if values[self._typed.name] is None:
                raise LexiscopeError("Type {a_point} first.")
        for name, value in values.items():
            if name in declared and declared[name].several:
                values[name] = tuple(split_words(value))
        if "vectors" in declared or self._question.needs is Needs.SPACE:
            values["vectors"] = self._app.view.kind
        if self._question.needs is Needs.SPACE:
            values["points"] = self._app.view.points
        if has_groups(self._question):
            values |= self._app.groups.arguments()
        return values


class RunPair(QWidget):
    """Chooses two of the runs that have vectors."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self._runs = app.runs
        self.choices = Choice(tr("First run"), {}), Choice(tr("Second run"), {})
        self._chosen: dict[Choice, str] = {}  # by the user, in place of the usual pair
        self.setLayout(row(self.choices[0], Label(tr("against")), self.choices[1]))
        for choice in self.choices:
            choice.activated.connect(lambda _, choice=choice: self._chosen.update({choice: choice.value}))
        app.runs.listed.connect(self._offer)
        self._offer()

    def _offer(self) -> None:
        runs = [run for run in self._runs.runs if run.spaces]
        names = {run.id: run.name for run in runs}
        for choice, usual in zip(self.choices, _usual_pair(runs), strict=True):
            choice.offer(names)
            choice.show_value(self._chosen[choice] if self._chosen.get(choice) in names else usual)

    def runs(self) -> tuple[Run, Run]:
        runs = {run.id: run for run in self._runs.runs}
        first, second = (runs.get(choice.value) for choice in self.choices)
        if first is None or second is None or first is second:
            raise LexiscopeError("This needs two different runs with vectors. Train or choose another.")
        return first, second


def _usual_pair(runs: Sequence[Run]) -> tuple[str | None, str | None]:
    """Return the ids of a partner and of the latest run. A partner of the same text is best, then of the same model."""
    if len(runs) < 2:
        return None, None
    *earlier, latest = runs
    same_text = [run for run in earlier if run.corpus.fingerprint == latest.corpus.fingerprint]
    same_model = [run for run in same_text if run.model == latest.model]
    return (same_model or same_text or earlier)[-1].id, latest.id
