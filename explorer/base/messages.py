"""Text for users, kept as a template and its arguments so that it can be translated."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass

Argument = str | int | float

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_translate: Callable[[str], str] = str


def translate_with(translate: Callable[[str], str]) -> None:
    """From now on, templates are shown as `translate` gives them. Only the window sets this."""
    global _translate
    _translate = translate


def format_value(value: Argument) -> str:
    if isinstance(value, str):
        return value
    return f"{value:,}" if isinstance(value, int) else f"{value:g}"


@dataclass(frozen=True, init=False)
class Message:
    template: str
    arguments: dict[str, Argument]

    def __init__(self, template: str, /, **arguments: Argument) -> None:
        object.__setattr__(self, "template", template)
        object.__setattr__(self, "arguments", arguments)

    def __str__(self) -> str:
        # Not str.format: templates also come from saved files, and must not reach attributes.
        template = _translate(self.template)
        return _PLACEHOLDER.sub(lambda found: format_value(self.arguments.get(found[1], "?")), template)


def tr(template: str, /, **arguments: Argument) -> str:
    """Text in the user's language, to be shown now."""
    return str(Message(template, **arguments))


def format_duration(seconds: float) -> str:
    for unit, size, up_to in (("s", 1, 100), ("min", 60, 100), ("h", 3600, 48)):
        if seconds < size * up_to:
            return f"{seconds / size:.{1 if seconds < 9.95 * size else 0}f} {unit}"
    return f"{seconds / 86400:,.0f} days"


def format_probability(probability: float) -> str:
    if math.isnan(probability):
        return "–"
    return f"{probability:.3g}" if probability >= 1e-3 or not probability else f"{probability:.1e}".replace("e-0", "e-")
