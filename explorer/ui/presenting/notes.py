"""The speaker's own window: the notes on the step on show, and what comes next."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from explorer.base.messages import labelled, tr
from explorer.ui.presenting.tour_player import TourPlayer
from explorer.ui.state.app import App
from explorer.ui.theme import LARGE
from explorer.ui.widgets.basics import STRETCH, Label, column, scrolling


class SpeakerNotes(QWidget):
    """On stage it opens by itself only where it can have another screen than the audience's."""

    def __init__(self, window: QWidget, app: App, player: TourPlayer) -> None:
        super().__init__(window, Qt.WindowType.Tool | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setWindowTitle(tr("Speaker's notes"))
        self._window, self._tour, self._player = window, app.tour, player
        self.notes = Label(wrap=True)
        self.coming = Label(role="muted", wrap=True)
        self.setLayout(column(scrolling(column(self.notes, STRETCH, self.coming, margin=LARGE))))
        self.resize(640, 400)
        player.moved.connect(self._show_step)
        app.theme.staged.connect(self._follow_stage)

    def toggle(self) -> None:
        self._show_step()
        self.setVisible(self.isHidden())

    def _follow_stage(self, presenting: bool) -> None:
        others = [screen for screen in QGuiApplication.screens() if screen is not self._window.screen()]
        wanted = presenting and bool(others) and any(step.notes for step in self._tour.steps)
        if wanted:
            self.move(others[0].availableGeometry().center() - self.rect().center())
        self.setVisible(wanted and not self._window.testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen))

    def _show_step(self) -> None:
        step, place = self._player.step, self._player.place
        self.notes.setText(step.notes if step and step.notes else tr("This step has no notes."))
        following = self._tour.steps[0 if place is None else place + 1 :][:1]
        self.coming.setText("".join(labelled(tr("Next step"), each.title or each.caption) for each in following))
