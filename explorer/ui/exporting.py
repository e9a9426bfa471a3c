"""Asks where a result should go, and writes it there in the background."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.ui import dialogs
from explorer.ui.state.app import App


def export(parent: QWidget, app: App, title: str, suggested: str, write: Callable[[Path, Reporter], object]) -> None:
    """`write` may return a list of the files that it wrote. Its notes are told afterwards."""
    if path := dialogs.save_name(parent, title, suggested):
        notes: list[object] = []

        def done(written: object) -> None:
            names, *others = (each.name for each in (written if isinstance(written, list) else [path]))
            for other in others:
                names = tr("{first} and {second}", first=names, second=other)
            app.told.emit(" ".join(map(str, [tr("Wrote {names}.", names=names), *notes])))

        app.jobs.submit("file", lambda reporter: write(path, reporter), done, title=path.name, heard=notes.append)
