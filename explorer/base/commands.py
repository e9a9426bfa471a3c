"""Commands written out, for a person to type."""

import os
import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from explorer.base.files import PathLike
from explorer.base.settings import describe

_END_OF_FLAGS = "--"


def portable(path: PathLike) -> str:
    """Name a file without the folders of this computer, and so that it can't be taken for a flag."""
    name = Path(path).name if Path(path).expanduser().is_absolute() else os.fspath(path)
    return f"./{name}" if name.startswith("-") else name


def flags(values: Mapping[str, Any]) -> list[str]:
    """Write each value as a flag. None gives no flag."""
    words = []
    for name, value in values.items():
        flag = name.replace("_", "-")
        if isinstance(value, bool):
            words.append(f"--{flag}" if value else f"--no-{flag}")
        elif isinstance(value, list | tuple):
            words += _with_values(flag, value)
        elif value is not None:
            words += _with_values(flag, [value])
    return words


def _with_values(flag: str, values: Iterable[Any]) -> list[str]:
    """Join a value to its flag with = if it would otherwise be taken for the next flag."""
    words = [_as_value(str(value)) for value in values]
    if any(word.startswith("-") for word in words):
        return [f"--{flag}={word}" for word in words]
    return [f"--{flag}", *words] if words else []


def _as_value(word: str) -> str:
    """argparse drops a value that is just two minuses. With a space before it, it is read as the same word."""
    return f" {word}" if word == _END_OF_FLAGS else word


def command_line(name: str, positional: Iterable[str], flag_words: Iterable[str] = ()) -> list[str]:
    """Arrange a command. If a positional argument begins with a minus, they all go last, after `--`."""
    words = [_as_value(word) for word in positional]
    if any(word.startswith("-") for word in words):
        return [name, *flag_words, _END_OF_FLAGS, *words]
    return [name, *words, *flag_words]


def with_flags(command: Sequence[str], values: Mapping[str, Any]) -> list[str]:
    """Add flags to a command, after those that it has."""
    end = command.index(_END_OF_FLAGS) if _END_OF_FLAGS in command else len(command)
    return [*command[:end], *flags(values), *command[end:]]


def setting_flags(settings: type, values: Mapping[str, Any]) -> list[str]:
    """For the values that aren't the defaults of a settings class."""
    changed = [each for each in describe(settings) if values.get(each.name) not in (None, each.default)]
    return flags({each.name: portable(values[each.name]) if each.is_file else values[each.name] for each in changed})


def typed(words: Iterable[str]) -> str:
    """Double quotes are used where they can be, since Windows knows no others."""

    def quoted(word: str) -> str:
        if re.fullmatch(r"[\w@%+=:,./-]+", word):
            return word
        return shlex.quote(word) if re.search(r'["$`\\]|![^=]', word) else f'"{word}"'

    return " ".join(map(quoted, words))
