"""Asks where a result should go, and what of a text may go with it, and writes it in the background."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol, TypeVar

from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QPlainTextEdit, QWidget

from explorer.base.errors import LexiscopeError
from explorer.base.files import marks_of, refuse_protected
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.text.shareable import Disclosure
from explorer.ui import dialogs
from explorer.ui.jobs import Lane, explained
from explorer.ui.state.app import App
from explorer.ui.state.writes import Write
from explorer.ui.theme import MEDIUM
from explorer.ui.widgets.basics import column


def export(
    parent: QWidget,
    app: App,
    title: str,
    suggested: str,
    write: Callable[[Path, Reporter], object],
    files: Callable[[Path], list[Path]] = lambda path: [path],
    sources: Sequence[Path] = (),
) -> None:
    """Ask for a name and queue `write`. `files` are all that it makes of a name, and `sources` what it reads."""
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


class Disclosed(Protocol):
    @property
    def disclosure(self) -> Disclosure: ...


Contents = TypeVar("Contents", bound=Disclosed)


class HandOutDialog(QDialog):
    """`careful` is the listing for a private text, or the reason why nothing of such a text can go."""

    def __init__(self, parent: QWidget, title: str, careful: Disclosure | str, whole: Disclosure) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._careful = careful
        self._whole = whole
        self.listing = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.listing.setAccessibleName(tr("What goes and what stays behind"))
        self.public = QCheckBox(tr("This text is public, so nothing need be hidden"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel)
        self.save_button = buttons.button(QDialogButtonBox.StandardButton.Save)
        self.setLayout(column(self.listing, self.public, buttons, grow=self.listing, margin=MEDIUM))
        self.public.setVisible(careful != whole)
        line = self.fontMetrics().height()
        self.resize(44 * line, 30 * line)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.public.toggled.connect(self._show_listing)
        self._show_listing()
        self.save_button.setFocus()

    def _show_listing(self) -> None:
        shown = self._whole if self.public.isChecked() else self._careful
        self.listing.setPlainText(shown.text() if isinstance(shown, Disclosure) else shown)
        self.save_button.setEnabled(isinstance(shown, Disclosure))


def hand_out(
    parent: QWidget, app: App, title: str, prepare: Callable[[bool], Contents], write: Callable[[Contents], None]
) -> None:
    """List what would go into a file, and `write` what the user agrees to.

    `prepare` is told whether the text is public, and runs on a worker.
    """

    def work(reporter: Reporter) -> tuple[Contents | str, Contents]:
        whole = prepare(True)
        reporter.check()
        try:
            return prepare(False), whole
        except LexiscopeError as error:
            return explained(error), whole

    def ask(prepared: tuple[Contents | str, Contents]) -> None:
        careful, whole = prepared
        listing = careful if isinstance(careful, str) else careful.disclosure
        dialog = HandOutDialog(parent, title, listing, whole.disclosure)

        def answered(agreed: int) -> None:
            chosen = whole if dialog.public.isChecked() else careful
            dialog.deleteLater()
            if agreed and not isinstance(chosen, str):
                write(chosen)

        dialog.finished.connect(answered)
        dialog.open()  # exec would hold up the answers of other jobs

    app.jobs.submit(Lane.WRITING, work, ask, title=title)
