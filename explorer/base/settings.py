"""Settings declared once, as dataclass fields. Forms, flags and saved files derive from them."""

import dataclasses
import math
import numbers
import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Self, get_args, get_type_hints

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, format_value, translatable

AUTO = "auto"  # may be given for an optional number, and then means the same as None


@dataclass(frozen=True)
class Argument:
    """How a question's setting is typed in a command."""

    flag: str = ""  # without its dashes, if it isn't the setting's name
    placeholder: str = ""  # stands for the value in the help
    positional: bool = False
    required: bool = False
    repeated: bool = False  # each of several values has the flag before it
    bare: Any = None  # what the flag means without a value, if it may stand alone


_PLAIN_FLAG = Argument()


@dataclass(frozen=True)
class Setting:
    """The description of one field of a settings class."""

    name: str
    kind: type
    optional: bool  # None is allowed, and means "choose for me"
    default: Any
    label: str
    help: str
    raised: str  # for a number, what happens when it is raised
    low: float
    high: float
    choices: Mapping[str, str]  # value -> label
    when: tuple[str, tuple[Any, ...]] | None  # it has an effect only while that field has one of these values
    fixed: bool  # it shapes the weights, so a continued run can't change it
    leading: bool  # it is listed first, although inherited
    is_file: bool  # its value is a path
    argument: Argument
    several: bool  # its value is a tuple of strings

    def applies(self, values: Mapping[str, Any]) -> bool:
        return self.when is None or values[self.when[0]] in self.when[1]

    def checked(self, value: Any) -> Any:
        """Return the value as a plain Python object of this setting's type, or explain why it isn't one."""
        if self.optional and (value is None or (self.kind is not str and isinstance(value, str) and value == AUTO)):
            return None
        if self.several:
            return (value,) if isinstance(value, str) else tuple(map(str, value))
        if self.choices:
            if isinstance(value, str) and value in self.choices:
                return value
            raise self._refusal(translatable("{label} can't be {value}. Choose one of: {choices}."), value)
        if self.is_file and isinstance(value, os.PathLike):
            return os.fspath(value)
        if self.kind in (bool, str):
            if isinstance(value, self.kind):
                return value
            raise self._refusal(translatable("{label} can't be {value}. Give a value of type {kind}."), value)
        number = numbers.Integral if self.kind is int else numbers.Real
        if isinstance(value, number) and not isinstance(value, bool) and self.low <= value <= self.high:  # type: ignore[operator]
            return self.kind(value)
        if self.kind is int:
            raise self._refusal(
                translatable("{label} can't be {value}. Give a whole number from {low} to {high}."), value
            )
        raise self._refusal(translatable("{label} can't be {value}. Give a number from {low} to {high}."), value)

    def _refusal(self, template: str, value: Any) -> LexiscopeError:
        return LexiscopeError(
            template,
            label=Message(self.label),
            value=format_value(value) if type(value) in (int, float) else f"“{value}”",
            choices=", ".join(self.choices),
            kind=self.kind.__name__,
            low=self.low,
            high=self.high,
        )


def setting(
    default: Any,
    label: str,
    help: str,
    *,
    raised: str = "",
    low: float = 0,
    high: float = math.inf,
    choices: Mapping[str, str] | None = None,
    when: tuple[str, tuple[Any, ...]] | None = None,
    fixed: bool = False,
    leading: bool = False,
    is_file: bool = False,
    argument: Argument = _PLAIN_FLAG,
) -> Any:
    """Declare a field of a `Settings` dataclass."""
    details = {"label": label, "help": help, "raised": raised, "low": low, "high": high, "when": when, "fixed": fixed}
    details |= {"choices": choices or {}, "leading": leading, "is_file": is_file, "argument": argument}
    return dataclasses.field(default=default, metadata=details)


@dataclass(frozen=True)
class Settings:
    """Base of every settings class. An instance is always valid."""

    def __post_init__(self) -> None:
        for field in describe(type(self)):
            object.__setattr__(self, field.name, field.checked(getattr(self, field.name)))

    @classmethod
    def from_values(cls, values: Mapping[str, Any]) -> Self:
        names = [field.name for field in describe(cls)]
        for name in values:
            if name not in names:
                raise LexiscopeError(
                    "“{name}” is not a setting here. The settings are: {names}.", name=name, names=", ".join(names)
                )
        return cls(**values)

    def values(self) -> dict[str, Any]:
        return dataclasses.asdict(self)


def describe(settings: type) -> tuple[Setting, ...]:
    """List a class's settings, and then those that it inherits. One that depends on another follows it."""
    return _described(settings)


@cache
def _described(settings: type) -> tuple[Setting, ...]:
    hints = get_type_hints(settings)
    fields = {field.name: field for field in dataclasses.fields(settings)}
    names = dict.fromkeys(name for owner in settings.__mro__ for name in getattr(owner, "__annotations__", ()))
    described = []
    for name in names:
        kinds = get_args(hints[name]) or (hints[name],)
        field = fields[name]
        described.append(
            Setting(name, kinds[0], type(None) in kinds, field.default, several=... in kinds, **field.metadata)
        )
    free = sorted((each for each in described if each.when is None), key=lambda each: not each.leading)
    dependent = sorted(described, key=lambda each: list(fields).index(each.name))
    return tuple(s for head in free for s in (head, *(d for d in dependent if d.when and d.when[0] == head.name)))
