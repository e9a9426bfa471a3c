"""A flag for every setting, made from its declaration."""

from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Mapping
from typing import Any

from explorer.base.settings import AUTO, Setting, describe


def number_or_auto(typed: str) -> int | str:
    return AUTO if typed == AUTO else int(typed)


def add_setting_flags(parser: ArgumentParser, title: str, owners: Mapping[str, type]) -> None:
    """`owners` are settings classes by name. A setting that several have gets one flag."""
    group = parser.add_argument_group(title)
    by_name: dict[str, dict[str, Setting]] = {}
    for owner, settings in owners.items():
        for setting in describe(settings):
            by_name.setdefault(setting.name, {})[owner] = setting
    for name, declared in by_name.items():
        setting = next(iter(declared.values()))
        only = f" [{', '.join(declared)}]" if len(declared) < len(owners) else ""
        details: dict[str, Any] = {"action": BooleanOptionalAction}
        if setting.kind is not bool:
            placeholder = (
                "|".join(setting.choices)
                or {int: "N", float: "X", str: "FILE" if setting.is_file else "NAME"}[setting.kind]
            )
            details = {"type": setting.kind, "metavar": placeholder}
            if setting.optional and setting.kind is int:
                details = {"type": number_or_auto, "metavar": "N|auto"}
        flag = "--" + name.replace("_", "-")
        group.add_argument(flag, default=SUPPRESS, help=setting.help.replace("%", "%%") + only, **details)


def given_settings(options: Namespace, *owners: type) -> dict[str, Any]:
    names = (setting.name for owner in owners for setting in describe(owner))
    return {name: getattr(options, name) for name in names if hasattr(options, name)}


def as_flags(settings: Mapping[str, Any]) -> str:
    """Settings as they are typed, but for those that turn off a cap or a file, which are off unless given."""
    flags = []
    for name, value in settings.items():
        flag = name.replace("_", "-")
        if value is False:
            flags.append(f"--no-{flag}")
        elif value is not None and name != "max_words":
            flags.append(f'--{flag} "{value}"' if " " in str(value) else f"--{flag} {value}")
    return " ".join(flags)
