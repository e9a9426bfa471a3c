"""The controls that make a plan for a sweep."""

from contextlib import suppress

from PySide6.QtWidgets import QGridLayout, QLayout, QSpinBox, QWidget

from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr, translated
from explorer.base.settings import Setting
from explorer.models.registry import DEFAULT_PRESET, MODELS, PRESETS
from explorer.questions.sweep.plans import (
    MODEL,
    READY_MADE,
    SHARE,
    SweepPlan,
    Value,
    parse_values,
    variables,
    written,
)
from explorer.ui.state.app import App
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import Choice, Label, column, line_edit, tooltip
from explorer.ui.widgets.measure_choice import MeasureChoice

_MOST_SEEDS = 20


class SweepForm(QGridLayout):
    def __init__(self, app: App, start: QWidget) -> None:
        super().__init__()
        self._app = app
        self._fixed: dict[str, Value] = {}  # what a ready-made sweep sets for every run
        ready = {name: tr(label) for name, (label, _) in READY_MADE.items()}
        self.ready = Choice(tr("Sweep"), ready | {"": tr("Your own")})
        self.model = Choice(tr("Model"), {name: tr(entry.label) for name, entry in MODELS.items()})
        self.setting = Choice(tr("Setting to vary"), {})
        self.by = Choice(tr("A line for each"), {})
        self.values = line_edit(tr("Values"))
        self.lines = line_edit(tr("Values of the lines"))
        self.seeds = QSpinBox(minimum=1, maximum=_MOST_SEEDS, value=SweepPlan.seeds)
        self.seeds.setAccessibleName(tr("Seeds"))
        self.seeds.setToolTip(tooltip(tr("How many times to train, each time from another random start.")))
        self.preset = Choice(tr("Preset"), translated(PRESETS))
        self.preset.show_value(DEFAULT_PRESET)
        self.preset.setToolTip(tooltip(tr("It chooses the settings that aren't given here.")))
        self.measure = MeasureChoice(app, tr("Score"), tr("The usual score"), tuning=True)
        self.ready.setToolTip(tooltip(tr("A ready-made sweep fills in the form, which you can then change.")))
        self.model.setToolTip(tooltip(tr("The model to train.")))
        self.setContentsMargins(0, 0, 0, 0)
        self.setHorizontalSpacing(MEDIUM)
        self.setVerticalSpacing(SMALL)
        upper = self.ready, self.setting, self.values, self.measure, self.seeds
        for place, widget in enumerate((*upper, self.model, self.by, self.lines, self.preset)):
            self.addLayout(_captioned(widget.accessibleName(), widget), *divmod(place, len(upper)))
        self.addLayout(_captioned("", start), 1, 4)
        self.setColumnStretch(2, 1)

        self.ready.activated.connect(self._take_ready_made)
        self.model.activated.connect(self._change_model)
        self.setting.activated.connect(lambda: self._suggest(self.setting))
        self.by.activated.connect(lambda: self._suggest(self.by))
        self._take_ready_made()

    def vary(self, model: str, setting: str) -> None:
        self.model.show_value(model)
        self._list_settings(setting, "")
        self.lines.clear()
        self._suggest(self.setting)

    def _list_settings(self, setting: str, by: str) -> None:
        offered = {name: tr(each.label) for name, each in variables(self.model.value).items() if not each.is_file}
        self.setting.offer(offered)
        self.by.offer({"": tr("One line")} | offered)
        self.setting.show_value(setting)
        self.by.show_value(by)
        self.lines.setEnabled(bool(self.by.value))

    def _take_ready_made(self) -> None:
        self._fixed = {}
        if self.ready.value:
            plan = READY_MADE[self.ready.value][1]
            self.model.show_value(plan.model)
            self._list_settings(plan.setting, plan.by)
            self._write(self.setting, plan.values)
            self._write(self.by, plan.lines)
            self.seeds.setValue(plan.seeds)
            self._fixed = plan.settings

    def _change_model(self) -> None:
        before = self.setting.value, self.by.value
        self._list_settings(*before)
        for choice, name in zip((self.setting, self.by), before, strict=True):
            if choice.value != name:
                self._suggest(choice)

    def _write(self, choice: Choice, values: tuple[Value, ...]) -> None:
        box = self.values if choice is self.setting else self.lines
        variable = variables(self.model.value).get(choice.value)
        box.setText(", ".join(map(written, values)))
        box.setCursorPosition(0)
        for widget in (choice, box):
            widget.setToolTip(
                tooltip(tr(variable.help))
                if variable
                else tooltip(tr("A second setting, with a line for each of its values."))
            )

    def _suggest(self, choice: Choice) -> None:
        self.ready.show_value("")
        self._fixed = {}
        self.lines.setEnabled(bool(self.by.value))
        variable = variables(self.model.value).get(choice.value)
        self._write(choice, _around(variable, self._preset_values().get(variable.name)) if variable else ())

    def _preset_values(self) -> dict[str, Value]:
        with suppress(LexiscopeError):
            return MODELS[self.model.value].study_settings(self.preset.value, self._app.text.corpus, {}).values()
        return {}

    def plan(self) -> SweepPlan:
        """Read the form. If the varied setting counts only beside another one's value, the plan fixes that value."""
        offered = variables(self.model.value)
        fixed = dict(self._fixed)
        usual = self._preset_values()
        across = offered[self.setting.value]
        by = offered.get(self.by.value)
        for variable in filter(None, (across, by)):
            if variable.when and usual and not variable.applies(usual):
                fixed.setdefault(variable.when[0], variable.when[1][0])
        values = parse_values(across, self.values.text())
        lines = parse_values(by, self.lines.text()) if by else ()
        return SweepPlan(
            self.model.value, across.name, values, self.seeds.value(), self.by.value, lines, self.preset.value, fixed
        ).checked()


def _captioned(name: str, widget: QWidget) -> QLayout:
    caption = Label(name, "muted")
    caption.setBuddy(widget)
    return column(caption, widget, spacing=2)


def _around(variable: Setting, usual: Value | None) -> tuple[Value, ...]:
    """Suggest values to try: all the choices, or half and double the preset's."""
    if variable.name == MODEL:
        return "cbow", "skipgram"
    if variable.name == SHARE:
        return 0.25, 0.5, 1.0
    if variable.kind not in (int, float):
        return parse_values(variable, "")
    middle = float(usual or (2 if variable.kind is int or variable.high > 1 else 0.25))
    near = (min(variable.high, max(variable.low, middle * factor)) for factor in (0.5, 1, 2))
    return tuple(dict.fromkeys(map(variable.kind, near)))
