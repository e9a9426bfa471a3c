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
_english = ContextVar("english", default=False)
_variants: ContextVar[Mapping[str, str]] = ContextVar("variants")
_default_variants: Mapping[str, str] = {}

# Any template may have these placeholders for what the points are called. A kind of points replaces the nouns.
NOUNS = {"point": "word", "points": "words", "a_point": "a word", "Point": "Word", "Points": "Words"}


def translate_with(translate: Callable[[str], str]) -> None:
    """Show templates as `translate` gives them from now on. Only the window sets this."""
    global _translate
    _translate = translate


def word_by_default_with(variants: Mapping[str, str]) -> None:
    """Replace these whole templates from now on, outside any `worded_with`. Only the window sets this."""
    global _default_variants
    _default_variants = variants


@contextmanager
def worded_with(variants: Mapping[str, str]) -> Iterator[None]:
    """Replace these whole templates and no others, on this thread, until the block ends."""
    before = _variants.set(variants)
    try:
        yield
    finally:
        _variants.reset(before)


@contextmanager
def in_english() -> Iterator[None]:
    """Leave templates as they are written, on this thread, for text that is to be saved."""
    before = _english.set(True)
    try:
        with worded_with({}):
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
        template = _variants.get(_default_variants).get(self.template, self.template)
        # Not str.format: templates also come from saved files, and must not reach attributes.
        return _PLACEHOLDER.sub(self._fill, template if _english.get() else _translate(template))

    def _fill(self, placeholder: re.Match[str]) -> str:
        name = placeholder[1]
        if name in self.arguments:
            return format_value(self.arguments[name])
        return tr(NOUNS[name]) if name in NOUNS else "?"


def tr(template: str, /, **arguments: Argument) -> str:
    """Give the text in the user's language, to be shown now."""
    return str(Message(template, **arguments))


def translatable(template: str) -> str:
    """Mark a constant for the catalogue. It stays English until it is passed to `tr`."""
    return template


def translated(labels: Mapping[str, str]) -> dict[str, str]:
    return {value: tr(label) for value, label in labels.items()}


def labelled(name: Argument, what: Argument) -> str:
    """Join a name and its value with the colon of the user's language."""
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
    """List the first few names, with an ellipsis if there are more."""
    return ", ".join(names[:most]) + (", …" if len(names) > most else "")


def shortened(text: str, longest: int) -> str:
    """Cut the text to `longest` characters, counting the ellipsis that marks the cut."""
    return text if len(text) <= longest else text[: longest - 1] + "…"


def paragraph(*sentences: str) -> str:
    """Join the sentences that aren't empty. Chinese has no space after its full stop."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")


def with_semicolons(parts: Iterable[str]) -> str:
    return tr("; ").join(parts)
