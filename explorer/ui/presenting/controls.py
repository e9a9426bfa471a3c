"""The one row of controls that a presenter keeps: run, panel, search and Train."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from explorer.base.messages import Message, tr
from explorer.models.registry import MODELS
from explorer.ui.layout import PanelLayout
from explorer.ui.state.app import App
from explorer.ui.state.runs import Training
from explorer.ui.status import StatusBar
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import Choice, button, row, tool_button
from explorer.ui.widgets.word_input import WordInput

_AT_HAND = "map", "neighbours", "analogy", "sentences", "how"  # the other panels are in a menu


class StageControls(QWidget):
    searched = Signal(str)
    train_asked = Signal(object)  # a ModelEntry
    leave_asked = Signal()

    def __init__(self, app: App, panels: PanelLayout) -> None:
        super().__init__()
        self._app, self._panels = app, panels
        self.run = Choice(tr("Run"), {})
        self.views = {
            name: button(panels.tabs[name].title, partial(panels.show_tabs, [name]), "view") for name in _AT_HAND
        }
        self.more_button = QPushButton()
        self.train_button = QPushButton(tr("Train") + "    ")
        self.more_button.setProperty("role", "view")
        self.more_button.setAccessibleName(tr("More panels"))
        for each in (*self.views.values(), self.more_button):
            each.setCheckable(True)
            each.released.connect(self._show_lead)
        self.more_button.setMenu(more := QMenu(self))
        for tab in panels.tabs.values():
            if tab.name not in _AT_HAND:
                more.addAction(str(tab.title)).triggered.connect(partial(panels.show_tabs, [tab.name]))
        more.addSeparator()
        self._replay = more.addAction(tr("Replay the training"))
        self._replay.triggered.connect(self._start_replay)
        more.aboutToShow.connect(lambda: self._replay.setEnabled(not app.replayer.obstacle))
        self.train_button.setMenu(models := QMenu(self))
        for entry in MODELS.values():
            models.addAction(entry.label).triggered.connect(partial(self.train_asked.emit, entry))
        self.search = WordInput(app, Message("Find {a_point}"), searching=True)
        self.status = StatusBar(app)
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.leave_button = tool_button(
            app.theme, "fullscreen-exit", tr("Stop presenting (Esc)"), self.leave_asked.emit
        )
        parts = self.run, self.train_button, *self.views.values(), self.more_button, self.status, self.search
        self.setLayout(row(*parts, self.leave_button, grow=self.status, spacing=SMALL))

        app.theme.quieten_on_stage(self)
        self.run.activated.connect(lambda place: app.runs.choose(app.runs.items[place]))
        self.search.submitted.connect(self.searched)
        app.view.word_changed.connect(lambda: self.search.setText(app.view.word or ""))
        app.runs.listed.connect(self._show_runs)
        app.runs.chosen.connect(self._show_runs)
        app.text.changed.connect(self._show_runs)
        app.theme.staged.connect(self._fit_type)
        panels.changed.connect(self._show_lead)
        self._show_runs()
        self._show_lead()
        self.hide()

    def _fit_type(self, presenting: bool) -> None:
        self.setVisible(presenting)
        if presenting:
            line = self.run.fontMetrics().height()
            self.run.setFixedWidth(11 * line)
            self.search.setFixedWidth(8 * line)
            self.status.setFixedHeight(line + 2 * MEDIUM)
            self.status.bar.setFixedWidth(3 * line)

    def _start_replay(self) -> None:
        self._panels.show_tabs(["training"])
        self._app.replayer.open()

    def _show_runs(self) -> None:
        runs = self._app.runs
        names = [f"{each.name}…" if isinstance(each, Training) else each.name for each in runs.items]
        self.run.offer({str(place): name for place, name in enumerate(names or [tr("No runs yet")])})
        self.run.setCurrentIndex(runs.items.index(runs.current) if runs.current in runs.items else 0)
        self.run.setEnabled(bool(names))
        self.train_button.setEnabled(self._app.text.coming is not None)

    def _show_lead(self) -> None:
        lead = self._panels.lead
        for name, each in self.views.items():
            each.setChecked(name == lead)
        self.more_button.setChecked(lead not in self.views)
        self.more_button.setText((tr("More") if lead in self.views else str(self._panels.tabs[lead].title)) + "    ")
