"""Asks where a result should go, and writes it there in the background."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from explorer.base.reporter import Reporter
from explorer.ui import dialogs
from explorer.ui.state.app import App


def export(parent: QWidget, app: App, title: str, suggested: str, write: Callable[[Path, Reporter], object]) -> None:
    if path := dialogs.save_name(parent, title, suggested):
        done = lambda _: app.told.emit(f"Wrote {path.name}.")  # noqa: E731
        app.jobs.submit("file", lambda reporter: write(path, reporter), done, title=path.name)
