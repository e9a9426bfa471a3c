"""The switch that keeps rare words out of every ranked list. Each panel that has one shows the same setting."""

from PySide6.QtGui import QIntValidator
from PySide6.QtWidgets import QCheckBox, QWidget

from explorer.base.messages import Message
from explorer.base.settings import AUTO
from explorer.ui.state.app import App
from explorer.ui.theme import SMALL
from explorer.ui.widgets.basics import STRETCH, line_edit, row, set_tip
from explorer.ui.wording import bind


class CountFloor(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._view = app.view
        self.switch = QCheckBox()
        bind(self, self.switch.setText, Message("Hide {points} rarer than"))
        self.count = line_edit(Message("Least count of {a_point}"))
        self.count.setValidator(QIntValidator(0, 10**9, self))
        self.count.setMaximumWidth(56)
        tip = Message(
            "If the text has {a_point} only a few times, it lands near others by chance. While this is on, such "
            "{points} are left out of neighbours, analogies and watched {points}. The count suits the text, unless "
            "you type one."
        )
        set_tip(self, tip)
        self.setLayout(row(self.switch, self.count, STRETCH, spacing=SMALL))
        self.switch.clicked.connect(lambda on: self._view.rank_by(AUTO if on else 0))
        self.count.textEdited.connect(lambda typed: self.restore(typed or AUTO))
        app.view.ranking_changed.connect(self._show)
        app.view.vectors_changed.connect(self._show)
        self._show()

    def state(self) -> str:
        return str(self._view.min_count or "")

    def restore(self, typed: str) -> None:
        digits = "".join(filter(str.isdecimal, typed))[:10]
        self._view.rank_by(AUTO if typed == AUTO else int(digits or 0))

    def _show(self) -> None:
        space = self._view.space
        least = self._view.min_count
        self.setEnabled(space is None or space.counted)
        self.switch.setChecked(bool(least))
        self.count.setPlaceholderText("" if space is None else str(space.least_count(AUTO)))
        if not self.count.hasFocus():
            self.count.setText(str(least) if least and least != AUTO else "")
