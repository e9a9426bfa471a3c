"""Text for users, kept as a template and its arguments so that it can be translated."""

import re
from dataclasses import dataclass

Argument = str | int | float

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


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
        return _PLACEHOLDER.sub(lambda found: format_value(self.arguments.get(found[1], "?")), self.template)
