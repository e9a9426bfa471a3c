"""What a sweep varies, and the ready-made ones."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.messages import format_value, tr
from explorer.base.settings import Setting, Settings, describe, setting
from explorer.models.registry import DEFAULT_PRESET, MODELS, ModelEntry, find_model
from explorer.text.corpus import Corpus

Value = bool | int | float | str
SHARE, MODEL = "share", "model"
MOST_TRIALS = 1000


@dataclass(frozen=True)
class _Beyond(Settings):
    """What can be varied besides a model's own settings."""

    share: float = setting(1.0, "Share of the text", "How much of the training text is used.", low=0.001, high=1)
    model: str = setting("skipgram", "Model", "The model.", choices={name: e.label for name, e in MODELS.items()})


def variables(model: str) -> dict[str, Setting]:
    of_model = (each for each in describe(find_model(model).settings) if each.name != "seed")
    return {each.name: each for each in (*of_model, *describe(_Beyond))}


def find_variable(model: str, name: str) -> Setting:
    if (found := variables(model).get(name.replace("-", "_"))) is None:
        names = ", ".join(variables(model))
        raise LexiscopeError("“{name}” can't be varied here. Choose one of: {names}.", name=name, names=names)
    return found


def parse_values(variable: Setting, typed: str) -> tuple[Value, ...]:
    """Read values with commas or spaces between. Nothing typed means all the choices, where there are any."""
    words = typed.replace(",", " ").replace("，", " ").split()
    if variable.kind is bool:
        truth = {"on": True, "true": True, "off": False, "false": False}
        return tuple(variable.checked(truth.get(word.lower(), word)) for word in words or ("off", "on"))

    def converted(word: str) -> Any:
        try:
            return float(word[:-1]) / 100 if word.endswith("%") else variable.kind(word)
        except ValueError:
            return word

    return tuple(variable.checked(converted(word)) for word in words or variable.choices)


def written(value: Value) -> str:
    """Write a value as `parse_values` reads it."""
    return (
        ("on" if value else "off")
        if isinstance(value, bool)
        else f"{value:g}"
        if isinstance(value, float)
        else str(value)
    )


def value_label(variable: Setting, value: Value) -> str:
    if variable.name == SHARE:
        return f"{100 * float(value):.3g}%"
    if isinstance(value, bool):
        return tr("On") if value else tr("Off")
    return tr(variable.choices.get(value, value)) if isinstance(value, str) else format_value(value)


@dataclass(frozen=True)
class SweepPlan:
    model: str
    setting: str
    values: tuple[Value, ...]
    seeds: int = 3
    by: str = ""  # a second setting, with a line for each of its values
    lines: tuple[Value, ...] = ()
    preset: str = DEFAULT_PRESET
    settings: dict[str, Value] = field(default_factory=dict)  # for every trial

    def checked(self) -> "SweepPlan":
        across = find_variable(self.model, self.setting)
        by = find_variable(self.model, self.by) if self.by else None
        if not self.values or (by and not self.lines):
            raise LexiscopeError("Give the values to try, with commas between.")
        if by and by.name == across.name:
            raise LexiscopeError("The second setting must differ from the one on the horizontal axis. Choose another.")
        values = tuple(dict.fromkeys(map(across.checked, self.values)))
        lines = tuple(dict.fromkeys(map(by.checked, self.lines))) if by else ()
        if not 1 <= self.seeds * len(values) * (len(lines) or 1) <= MOST_TRIALS:
            raise LexiscopeError("A sweep needs 1 seed or more, and trains at most {most} runs.", most=MOST_TRIALS)
        return replace(self, setting=across.name, values=values, by=by.name if by else "", lines=lines)

    def points(self) -> Sequence[tuple[Value, Value | None]]:
        return [(value, line) for value in self.values for line in self.lines or (None,)]

    def trial(self, corpus: Corpus, value: Value, line: Value | None, seed: int) -> tuple[ModelEntry, Settings, float]:
        """Choose one trial's model, settings and share. The preset follows the whole text, whatever the share."""
        varied: dict[str, Any] = {self.setting: value} | ({self.by: line} if self.by else {})
        entry = find_model(varied.pop(MODEL, self.model))
        share = varied.pop(SHARE, 1.0)
        changes = self.settings | varied | {"seed": (int(self.settings.get("seed", 1)) + seed) % 2**31}
        if "epochs" in varied:
            changes["seconds"] = 0
        options = entry.study_settings(self.preset, corpus, changes)
        return entry, options, share


def _smoothings() -> tuple[Value, ...]:
    return tuple(find_variable("ngram", "smoothing").choices)


# The full softmax would take hours over a large text, so the objectives get the same time rather than the same epochs.
READY_MADE = {
    "window": ("Window size", SweepPlan("skipgram", "window", (1, 2, 5, 10), settings={"context": "window"})),
    "corpus-size": ("Corpus size", SweepPlan("skipgram", SHARE, (0.0625, 0.125, 0.25, 0.5, 1.0))),
    "cbow-skipgram": ("CBOW against skip-gram", SweepPlan("skipgram", MODEL, ("cbow", "skipgram"))),
    "objectives": (
        "The three objectives",
        SweepPlan("skipgram", "objective", ("negative", "hierarchical", "softmax"), settings={"seconds": 8.0}),
    ),
    "smoothing": ("Smoothing by order", SweepPlan("ngram", "order", (2, 3, 4, 5), 1, "smoothing", _smoothings())),
}
