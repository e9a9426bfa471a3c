"""Asks before a web page or slides are written, with the list of what goes into the file and what stays behind."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QPlainTextEdit, QWidget

from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.text.shareable import Disclosure
from explorer.ui.jobs import Lane, explained
from explorer.ui.state.app import App
from explorer.ui.theme import MEDIUM
from explorer.ui.widgets.basics import column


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
    """`prepare` is told whether the text is public, and runs on a worker. `write` gets what the user has agreed to."""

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
