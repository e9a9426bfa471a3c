"""Changes the language at once. Labels are made with their widgets, so a new window takes over the old one's work."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from explorer.base.messages import tr
from explorer.ui.language import current_language, remember_language, use_language, wanted_language
from explorer.ui.panel_window import PanelWindow
from explorer.ui.state.app import App


def _is_busy(app: App) -> bool:
    """With work that would be lost. The new window asks for its own answers to queries, and its own finished map."""
    long = [job for job in app.jobs.running if job.title and not job.cancelled and job is not app.maps.finishing.job]
    return bool(long or app.document.writes.busy or app.runs.trainings or app.findings.under_way)


def change_language(window: PanelWindow, choice: str) -> None:
    remember_language(choice)
    if (language := wanted_language()) == current_language():
        return
    if _is_busy(window.app):
        window.show_problem(
            tr("The language will change at the next start. Or choose it again when the work under way has finished.")
        )
        return
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        _hand_over(window, language)
    finally:
        QGuiApplication.restoreOverrideCursor()


def _hand_over(window: PanelWindow, language: str) -> None:
    view = window.player.capture(hidden_too=True)
    window.panels.show_tabs(["map", "training"])  # as a new window has them, whose sizes these are to be
    window.remember_layout()
    use_language(language)
    successor = type(window)()
    successor.app.maps.settings = window.app.maps.settings
    successor.app.groups.take_over(window.app.groups)
    successor.app.document.take_over(window.app.document)
    successor.model.take_over(window.model)
    successor.show()
    successor.player.show(view)
    successor.player.point_at(window.player.place)
    window.hide()
    window.app.close(patience=0)
    window.replaced.emit(successor)
    window.deleteLater()
