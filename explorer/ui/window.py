"""The main window: the panels, the menus that act on them, and the change of language."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from explorer.base.messages import tr
from explorer.ui.language import current_language, remember_language, use_language, wanted_language
from explorer.ui.menus import Menus
from explorer.ui.panel_window import PanelWindow


class MainWindow(PanelWindow):
    def __init__(self) -> None:
        super().__init__()
        self.menus = Menus(self, self._change_language)

    def _change_language(self, choice: str) -> None:
        """Labels are translated when their widgets are made, so a new window takes over this one's work."""
        remember_language(choice)
        if (language := wanted_language()) == current_language():
            return
        if self._is_busy():
            template = (
                "The language will change at the next start. Or choose it again when the work under way has finished."
            )
            self.show_problem(tr(template))
            return
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            self._hand_over(language)
        finally:
            QGuiApplication.restoreOverrideCursor()

    def _is_busy(self) -> bool:
        """Tell whether work under way would be lost. A new window repeats the queries and finishes the map itself."""
        app = self.app
        long = [
            job for job in app.jobs.running if job.title and not job.cancelled and job is not app.maps.finishing.job
        ]
        return bool(long or app.document.writes.busy or app.runs.trainings or app.findings.under_way)

    def _hand_over(self, language: str) -> None:
        view = self.player.capture(hidden_too=True)
        self.panels.show_tabs(["map", "training"])  # as a new window has them, whose sizes these are to be
        self.remember_layout()
        use_language(language)
        successor = MainWindow()
        successor.app.maps.settings = self.app.maps.settings
        successor.app.groups.take_over(self.app.groups)
        successor.app.document.take_over(self.app.document)
        successor.model.take_over(self.model)
        successor.folding.take_over(self.folding)
        successor.show()
        successor.player.show(view)
        successor.player.point_at(self.player.place)
        self.hide()
        self.app.close(patience=0)
        self.replaced.emit(successor)
        self.deleteLater()
