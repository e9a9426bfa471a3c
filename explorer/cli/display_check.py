"""Refuses to start Qt where it would abort."""

from explorer.base import desktop
from explorer.base.errors import LexiscopeError


def require_graphics(on_screen: bool) -> None:
    if on_screen and not desktop.has_display():
        raise LexiscopeError(
            "There is no display to open the window on. Start it from a desktop, or see --help for the "
            "commands, which need none."
        )
    if missing := desktop.missing_libraries(on_screen):
        raise LexiscopeError(
            "Qt needs libraries that this system lacks: {names}. To install them: {advice}",
            names=", ".join(need.name for need in missing),
            advice=desktop.advice(missing),
        )
