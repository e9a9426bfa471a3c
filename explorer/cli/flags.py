"""A flag for every setting, made from its declaration."""

from argparse import SUPPRESS, Action, ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Mapping
from typing import Any

from explorer.base.settings import AUTO, Setting, describe


class AllConditions(Action):
    """A second --where is added to the first, where a second flag would usually replace it."""

    def __call__(self, parser: ArgumentParser, options: Namespace, value: Any, flag: str | None = None) -> None:
        setattr(options, self.dest, "; ".join(filter(None, [getattr(options, self.dest, None), value])))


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
            if name == "where":
                details = {"action": AllConditions, "metavar": "CONDITION"}
        flag = "--" + name.replace("_", "-")
        group.add_argument(flag, default=SUPPRESS, help=setting.help.replace("%", "%%") + only, **details)


def given_settings(options: Namespace, *owners: type) -> dict[str, Any]:
    names = (setting.name for owner in owners for setting in describe(owner))
    return {name: getattr(options, name) for name in names if hasattr(options, name)}
