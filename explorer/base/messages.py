"""Text for users, kept as a template and its arguments so that it can be translated."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeAlias

Argument: TypeAlias = "str | int | float | Message"  # a Message is translated with the one that holds it

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_translate: Callable[[str], str] = str
_reword: Callable[[str, str], str] = lambda template, translation: translation  # noqa: E731
_english = ContextVar("english", default=False)


def translate_with(translate: Callable[[str], str]) -> None:
    """From now on, templates are shown as `translate` gives them. Only the window sets this."""
    global _translate
    _translate = translate


def reword_with(reword: Callable[[str, str], str]) -> None:
    """`reword` gets each template with its translation, and has the last word. Only the window sets this."""
    global _reword
    _reword = reword


@contextmanager
def in_english() -> Iterator[None]:
    """For text that is to be saved, whatever the window's language. It holds for this thread alone."""
    before = _english.set(True)
    try:
        yield
    finally:
        _english.reset(before)


def format_value(value: Argument) -> str:
    if isinstance(value, str | Message):
        return str(value)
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
        template = self.template if _english.get() else _reword(self.template, _translate(self.template))
        return _PLACEHOLDER.sub(lambda found: format_value(self.arguments.get(found[1], "?")), template)


def tr(template: str, /, **arguments: Argument) -> str:
    """Text in the user's language, to be shown now."""
    return str(Message(template, **arguments))


def translatable(template: str) -> str:
    """Marks a constant for the catalogue. It stays English until it is passed to `tr`."""
    return template


def translated(labels: Mapping[str, str]) -> dict[str, str]:
    return {value: tr(label) for value, label in labels.items()}


def labelled(name: Argument, what: Argument) -> str:
    """Languages differ in their colons."""
    return tr("{name}: {what}", name=name, what=what)


def format_duration(seconds: float) -> str:
    units = (translatable("{n} s"), 1, 100), (translatable("{n} min"), 60, 100), (translatable("{n} h"), 3600, 48)
    for unit, size, up_to in units:
        if seconds < size * up_to:
            return tr(unit, n=f"{seconds / size:.{1 if seconds < 9.95 * size else 0}f}")
    return tr("{n} days", n=f"{seconds / 86400:,.0f}")


def format_probability(probability: float) -> str:
    if math.isnan(probability):
        return "–"
    return f"{probability:.3g}" if probability >= 1e-3 or not probability else f"{probability:.1e}".replace("e-0", "e-")


def listed(names: Sequence[str], most: int = 5) -> str:
    """The first few, for a message."""
    return ", ".join(names[:most]) + (", …" if len(names) > most else "")


def shortened(text: str, longest: int) -> str:
    """At most `longest` characters, counting the ellipsis that marks a cut."""
    return text if len(text) <= longest else text[: longest - 1] + "…"


def paragraph(*sentences: str) -> str:
    """Empty ones are left out. Chinese has no space after its full stop."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")


def with_semicolons(parts: Iterable[str]) -> str:
    return tr("; ").join(parts)
