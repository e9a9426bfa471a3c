"""Commands written out, for a person to type."""

import os
import re
import shlex
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from explorer.base.files import PathLike
from explorer.base.settings import describe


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
    words = [_shielded(word) if word == "--" else word for word in map(str, values)]  # argparse drops even --flag=--
    if any(word.startswith("-") for word in words):
        return [f"--{flag}={word}" for word in words]
    return [f"--{flag}", *words] if words else []


def _shielded(word: str) -> str:
    """Put a space before a leading minus. The word is then no flag to argparse, and its reader strips the space."""
    return f" {word}" if word.startswith("-") else word


def command_line(name: str, positional: Iterable[str], flag_words: Iterable[str] = ()) -> list[str]:
    """Arrange a command. It has no `--`, after which a flag that the user adds would be read as one more word."""
    return [name, *map(_shielded, positional), *flag_words]


def setting_flags(settings: type, values: Mapping[str, Any]) -> list[str]:
    """Write flags for the values that aren't the defaults of a settings class."""
    changed = [each for each in describe(settings) if values.get(each.name) not in (None, each.default)]
    return flags({each.name: portable(values[each.name]) if each.is_file else values[each.name] for each in changed})


def typed(words: Iterable[str]) -> str:
    """Join a command's words, in double quotes where they can be, since Windows knows no others."""

    def quoted(word: str) -> str:
        if re.fullmatch(r"[\w@%+=:,./-]+", word):
            return word
        return shlex.quote(word) if re.search(r'["$`\\]|![^=]', word) else f'"{word}"'

    return " ".join(map(quoted, words))
