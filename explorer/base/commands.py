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
    """Without the folders of this computer, which have no place in a paper."""
    return Path(path).name if Path(path).expanduser().is_absolute() else os.fspath(path)


def flags(values: Mapping[str, Any]) -> list[str]:
    """A value of None gives no flag."""
    words = []
    for name, value in values.items():
        flag = name.replace("_", "-")
        if isinstance(value, bool):
            words.append(f"--{flag}" if value else f"--no-{flag}")
        elif isinstance(value, list | tuple):
            words += [f"--{flag}", *map(str, value)] if value else []
        elif str(value).startswith("-"):  # which would be taken for the next flag
            words.append(f"--{flag}={value}")
        elif value is not None:
            words += [f"--{flag}", str(value)]
    return words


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
