"""The banner that offers back what a crash left behind."""

from collections.abc import Callable
from datetime import datetime

from PySide6.QtWidgets import QWidget

from explorer.base.messages import shortened, tr
from explorer.ui.state.app import App
from explorer.ui.widgets.basics import Label, button, row

_LONGEST_NAME = 60


class RecoveryBanner(QWidget):
    def __init__(self, app: App, recover: Callable[[], None]) -> None:
        super().__init__()
        self._keeping = keeping = app.autosave
        self.text = Label(role="note", wrap=True)
        self.recover_button = button(tr("Recover"), recover)
        self.later_button = button(
            tr("Later"), lambda: keeping.decline(False), tip=tr("Offer them again at the next start")
        )
        self.discard_button = button(tr("Discard"), lambda: keeping.decline(True), tip=tr("Delete them for good"))
        self.setLayout(row(self.text, self.recover_button, self.later_button, self.discard_button, grow=self.text))
        keeping.offer_changed.connect(self._show)
        self.hide()

    def _show(self) -> None:
        leftovers = self._keeping.offered
        self.setVisible(bool(leftovers))
        if leftovers:
            names = [shortened(name, _LONGEST_NAME) for leftover in leftovers for name in leftover.names]
            listed = ", ".join(names[:4])
            if len(names) > 4:
                listed = tr("{names} and {count} more", names=listed, count=len(names) - 4)
            when = datetime.fromtimestamp(leftovers[-1].time).strftime("%Y-%m-%d %H:%M")
            self.text.setText(
                tr(
                    "Lexiscope didn't close properly. It kept your unsaved work from {when}: {names}.",
                    when=when,
                    names=listed,
                )
            )
