"""Choosing a model, its preset and its settings, and starting to train."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QWidget

from explorer.base.messages import Message, format_duration, tr, translated
from explorer.models.registry import CLASSIC, DEFAULT_PRESET, MODELS, PRESETS, ModelEntry
from explorer.questions.sweep.plans import variables
from explorer.runs.run import Run
from explorer.runs.training import continued_settings, estimate_seconds
from explorer.ui.jobs import Latest, explained
from explorer.ui.state.app import App
from explorer.ui.state.requests import OFFER_MODELS, REUSE_SETTINGS, SWEEP_SETTING, TRAIN_ALL, takes
from explorer.ui.theme import SMALL
from explorer.ui.widgets.basics import Choice, Label, Notice, button, column, holding, native_keys, row, tooltip
from explorer.ui.widgets.measure_choice import MeasureChoice
from explorer.ui.widgets.settings_form import SettingsForm
from explorer.ui.wording import when_kind_changes

_FIRST_MODEL = "skipgram"


class ModelPanel(QWidget):
    """The sidebar's choice of model. The window places `footer`, with Train, where scrolling can't hide it."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._estimating = Latest(app.jobs)
        self._parent: Run | None = None  # the run that is to be continued
        self._forms: dict[str, SettingsForm] = {}
        self.entry: ModelEntry = MODELS[_FIRST_MODEL]
        self.choices = {
            name: button(tr(entry.label), partial(self.choose, entry), "choice", Message(entry.summary))
            for name, entry in MODELS.items()
        }
        group = QButtonGroup(self)
        for choice in self.choices.values():
            choice.setCheckable(True)
            group.addButton(choice)
        tip = tr("Add GPT-2, BERT or another model that others have trained")
        self.pretrained_button = button(tr("Pretrained…"), lambda: app.ask(OFFER_MODELS, ""), "choice", tip)
        self._summary = Label(role="muted", wrap=True)
        self.preset = Choice(tr("Preset"), translated(PRESETS))
        self.preset.setToolTip(
            tooltip(tr("Ready-made settings, fitted to the size of the text. The later ones take longer."))
        )
        self.preset.show_value(DEFAULT_PRESET)
        self.preset.activated.connect(self._start_afresh)
        self.more_button = button(tr("More settings"), self._toggle_settings, "link")
        self.reset_button = button(tr("Reset"), self._start_afresh, "link", tr("Go back to the preset's settings"))
        self.score = MeasureChoice(app, tr("Score to plot"), tr("None"), tuning=True)
        self.score.setMinimumContentsLength(8)
        self.score.setToolTip(
            tooltip(tr("A score to measure and plot while the model trains. It slows training a little."))
        )
        self.score.chosen.connect(self._follow_score)
        hint = Label(tr("Click a setting's name to learn what it does."), "muted", wrap=True)
        self._form_column = column(hint, row(Label(tr("Score to plot")), self.score, grow=self.score), spacing=SMALL)
        self._form_holder = holding(self._form_column)
        self._form_holder.hide()
        buttons = list(self.choices.values())
        links = row(self.more_button, self.reset_button, grow=self.more_button)
        parts = (
            row(*buttons[:3], spacing=SMALL),
            row(*buttons[3:5], spacing=SMALL),
            row(*buttons[5:], self.pretrained_button, spacing=SMALL),
            self._summary,
            row(Label(tr("Preset")), self.preset, grow=self.preset),
        )
        self.setLayout(column(Label(tr("Model"), "heading"), *parts, links, self._form_holder, spacing=SMALL))

        self.problem = Notice()
        self.estimate = Notice("note")
        self._continuing = Notice("note")
        self.train_button = button(
            tr("Train"), self.train, "primary", tr("Train a new run ({keys})", keys=native_keys("Ctrl+Enter"))
        )
        self.cancel_button = button(tr("Cancel"), self._start_afresh, tip=tr("Train a new run instead"))
        self.train_button.setCursor(Qt.CursorShape.PointingHandCursor)
        app.theme.decorate(self.train_button, "play", "on_accent")
        buttons_row = row(self.train_button, self.cancel_button, grow=self.train_button)
        self.footer = holding(column(self.problem, self.estimate, self._continuing, buttons_row, spacing=SMALL))

        app.text.changed.connect(self._text_changed)
        when_kind_changes(self._refresh)
        app.runs.listed.connect(self._runs_changed)
        app.runs.failed.connect(self.problem.say)
        self.choose(self.entry)

    @property
    def form(self) -> SettingsForm:
        if self.entry.name not in self._forms:
            form = self._forms[self.entry.name] = SettingsForm(
                self.entry.settings, sweepable=variables(self.entry.name)
            )
            form.sweep_asked.connect(lambda setting: self._app.ask(SWEEP_SETTING, self.entry.name, setting))
            form.edited.connect(self._edited)
            self._form_column.addWidget(form)
        return self._forms[self.entry.name]

    def choose(self, entry: ModelEntry) -> None:
        if self._parent and entry is not self.entry:
            self._start_afresh()
        self.form.hide()
        self.entry = entry
        self.form.show()
        self.choices[entry.name].setChecked(True)
        self._edited()

    def take_over(self, other: "ModelPanel") -> None:
        other.form.commit()
        self.preset.show_value(other.preset.value)
        self._form_holder.setHidden(other._form_holder.isHidden())
        for name in (*other._forms, other.entry.name):
            self.choose(MODELS[name])
            self.form.changes = dict(other._forms[name].changes)
        self._parent = other._parent
        self._refresh()

    def _follow_score(self) -> None:
        self._app.runs.score = self.score.measure

    def _edited(self) -> None:
        self.problem.say("")
        self._refresh()

    def _text_changed(self) -> None:
        if not self.form.problems:  # any other problem was about the text as it was
            self.problem.say("")
        if self._parent:
            self._start_afresh()
        self._refresh()

    def _runs_changed(self) -> None:
        if self._parent and self._parent not in self._app.runs.items:
            self._start_afresh()

    def _start_afresh(self) -> None:
        self._parent = None
        self.form.show_values(changes={})
        self._edited()

    @takes(REUSE_SETTINGS)
    def _take_settings(self, run: Run, continuing: bool) -> None:
        if run.model not in MODELS:
            return
        self.choose(run.entry)
        self._parent = run if continuing else None
        self._form_holder.show()
        self.form.show_values(changes={})  # they may be ones that can't be made to a continued run
        self._refresh()
        self.form.show_values(changes=run.settings)
        self._refresh()

    def _toggle_settings(self) -> None:
        self._form_holder.setVisible(self._form_holder.isHidden())
        self._refresh()

    def _refresh(self) -> None:
        entry = self.entry
        form = self.form
        parent = self._parent
        self._summary.setText(tr(entry.summary))
        corpus = parent.corpus if parent else self._app.text.corpus
        defaults = parent.settings if parent else entry.choose_settings(self.preset.value, corpus, {}).values()
        self.score.narrow_to_text(corpus)
        self._follow_score()
        form.show_values(defaults, continuing=parent is not None)
        changed = len(form.effective)
        self.more_button.setText(
            tr("More settings ({count} changed)", count=changed) if changed else tr("More settings")
        )
        self._app.theme.decorate(
            self.more_button, "chevron-right" if self._form_holder.isHidden() else "chevron-down", "accent"
        )
        self.reset_button.setVisible(bool(form.changes) and not parent)
        self.preset.setEnabled(parent is None)
        self.cancel_button.setVisible(parent is not None)
        self._continuing.say(tr("A new run will go on from “{name}”.", name=parent.name) if parent else "")
        self.train_button.setText(tr("Train more") if parent else tr("Train"))
        self.train_button.setEnabled(parent is not None or self._app.text.coming is not None)

        self._estimating.cancel()
        self.estimate.say("")
        if corpus is None or form.problems:
            return
        settings = entry.settings.from_values(defaults | form.effective)
        if parent and "seconds" in defaults:  # which a change of epochs turns off
            settings = continued_settings(parent, form.effective)
            by_epochs = settings.values()["seconds"] != (defaults | form.effective)["seconds"]
            form.explain("seconds", tr("The epochs count instead.") if by_epochs else "")
        if entry.preview:
            preview = entry.preview(corpus.vocabulary.titled, settings)
            shares = ", ".join(f"{word[:20]} {share:.0%}" for word, share in preview.shares if share)
            form.explain(preview.setting, f"{preview.caption} {shares}" if shares else "")
        self._estimating.ask(lambda _: estimate_seconds(corpus, entry, settings), self._show_estimate, self._warn)

    def _warn(self, error: Exception) -> None:
        self.problem.say(explained(error))

    def _show_estimate(self, seconds: float | None) -> None:
        if seconds is not None:
            self.estimate.say(
                tr("This will take about {time}. Stop keeps what was learned.", time=format_duration(seconds))
            )

    def train(self) -> None:
        self.form.commit()
        changes = self.form.effective
        self.problem.say(next(iter(self.form.problems.values()), ""))
        if self.form.problems:
            self._form_holder.show()
            self._refresh()
        elif self._parent:
            self._app.runs.train_more(self._parent, changes)
            self._start_afresh()
        else:
            if self._app.text.corpus:
                self._app.text.forget_refusal()
            self._queue(self.entry, changes)

    @takes(TRAIN_ALL)
    def train_all(self) -> None:
        """Train each of the five classic models, as the preset has it."""
        for entry in CLASSIC:
            self._queue(entry, {})

    def _queue(self, entry: ModelEntry, changes: dict[str, Any]) -> None:
        self._app.text.when_known(partial(self._app.runs.train, entry=entry, preset=self.preset.value, changes=changes))
