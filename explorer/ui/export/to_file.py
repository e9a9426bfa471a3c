"""Asks where a result should go, and writes it there in the background."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from explorer.base.files import marks_of, refuse_protected
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.ui import dialogs
from explorer.ui.state.app import App
from explorer.ui.state.writes import Write


def export(
    parent: QWidget,
    app: App,
    title: str,
    suggested: str,
    write: Callable[[Path, Reporter], object],
    files: Callable[[Path], list[Path]] = lambda path: [path],
    sources: Sequence[Path] = (),
) -> None:
    """`files` are all that `write` makes of a name, and `sources` what it reads. Its notes are told afterwards."""
    if not (path := dialogs.save_name(parent, title, suggested)):
        return
    paths = files(path)
    inputs = app.document.inputs
    notes = list[object]()
    taken = [each.name for each in paths if each != path and each.exists()]  # the dialog has asked about `path`
    if taken and not dialogs.ask_to_replace(parent, _listed(taken)):
        return

    app.jobs.problem.emit("")  # an earlier attempt may have failed

    def work(reporter: Reporter) -> None:
        for each in paths:
            refuse_protected(each, inputs | marks_of(sources))
        write(path, reporter)

    def done(_: None) -> None:
        wrote = tr("Wrote {names}.", names=_listed([each.name for each in paths]))
        app.told.emit(" ".join(map(str, [wrote, *notes])))

    app.document.writes.add(Write(path, lambda: work, done, notes.append))


def _listed(names: Sequence[str]) -> str:
    listed, *others = names
    for other in others:
        listed = tr("{first} and {second}", first=listed, second=other)
    return listed
