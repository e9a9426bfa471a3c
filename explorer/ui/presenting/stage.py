"""Presentation mode: the whole screen, type for the back row, and afterwards everything as it was."""

import sys

from PySide6.QtCore import QObject, QRect, QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QMainWindow, QTableView, QToolButton

from explorer.ui.layout import PanelLayout
from explorer.ui.presenting.tour_player import TourPlayer
from explorer.ui.state.app import App
from explorer.ui.widgets.basics import native_keys
from explorer.ui.widgets.tables import Table
from explorer.workspace.tours import Step

_EMS_ACROSS, _EMS_DOWN = 58, 34  # that the screen holds at least, whatever its pixels


def type_size(screen: QSize) -> float:
    return min(screen.width() / _EMS_ACROSS, screen.height() / _EMS_DOWN)


def present_keys() -> str:
    """Name the keys that start presenting. A Mac has others, since F5 needs the fn key there."""
    return native_keys("Ctrl+Shift+P" if sys.platform == "darwin" else "F5")


class Stage(QObject):
    def __init__(self, window: QMainWindow, app: App, panels: PanelLayout, player: TourPlayer) -> None:
        super().__init__(window)
        self._window, self._theme, self._tour = window, app.theme, app.tour
        self._panels, self._player = panels, player
        self._state = window.windowState()
        self._geometry = QRect()
        self._step_before: Step | None = None
        self._left_at: Step | None = None  # so that a slip of the finger doesn't lose the place
        self._escape = QShortcut(QKeySequence("Esc"), window, enabled=False)
        self._escape.activated.connect(self.leave)

    def toggle(self) -> None:
        if popup := QApplication.activePopupWidget():
            popup.close()
        if self._theme.presenting:
            self.leave()
        else:
            self.enter()

    def enter(self, page: QSize | None = None) -> None:
        """Start presenting on the whole screen, or at the size of a `page` of slides."""
        window = self._window
        player = self._player
        self._state = window.windowState()
        self._geometry = window.geometry()
        self._step_before = player.step
        self._panels.enter_stage()
        window.setMinimumSize(1, 1)  # or large type could push the window past the screen's edge
        if page:
            window.setFixedSize(page)
        else:
            window.setWindowState(self._state | Qt.WindowState.WindowFullScreen)
        self._set_type_size(type_size(page or window.screen().size()))
        if player.step:
            self._panels.show_tabs(player.step.tabs if self._panels.lead in player.step.tabs else ())
        elif self._left_at in self._tour.steps:
            player.go_to(self._tour.steps.index(self._left_at))
        player.fade.lift()
        self._panels.setFocus()  # where no key is typed into anything

    def leave(self) -> None:
        window = self._window
        player = self._player
        if not self._theme.presenting:
            return
        player.fade.lift()
        self._panels.setFocus()  # or it would pass from a control that hides to some panel, which would then lead
        self._set_type_size(None)
        self._panels.leave_stage()
        self._left_at = None
        if self._step_before is None:
            self._left_at = player.step if player.place != len(self._tour.steps) - 1 else None
            player.stop()
        elif player.step and player.step is not self._step_before:  # the tour goes on in the window
            self._panels.show_tabs(player.step.tabs)
        window.setWindowState(self._state)
        if self._state == Qt.WindowState.WindowNoState:
            window.setGeometry(self._geometry)
        window.setMinimumSize(0, 0)

    def _set_type_size(self, pixels: float | None) -> None:
        window = self._window
        presenting = pixels is not None
        window.menuBar().setHidden(presenting)
        window.statusBar().setHidden(presenting)
        self._escape.setEnabled(presenting)
        # Qt keeps these two sizes in pixels, whatever the font.
        rows = {table: _row_height(table) for table in window.findChildren(Table)}
        icons = {tool: tool.iconSize().height() / self._theme.zoom for tool in window.findChildren(QToolButton)}
        self._theme.present(pixels)
        for table, (lines, padding) in rows.items():
            table.verticalHeader().setDefaultSectionSize(lines * table.fontMetrics().height() + padding)
            table.resizeColumnsToContents()
            if table.minimumHeight() == table.maximumHeight():
                table.fit_height()
        for tool, side in icons.items():
            tool.setIconSize(QSize(1, 1) * round(side * self._theme.zoom))


def _row_height(table: QTableView) -> tuple[int, int]:
    """Measure a table's rows in lines of text, and pixels beyond them."""
    table.ensurePolished()
    return divmod(table.verticalHeader().defaultSectionSize(), table.fontMetrics().height())
