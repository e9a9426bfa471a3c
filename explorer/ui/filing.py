"""What the File menu does: opening, saving, exporting, and asking before work is lost."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from explorer.base.reporter import Reporter
from explorer.formats.arpa import is_arpa
from explorer.runs.exchange import export_arpa
from explorer.runs.mapping import write_map_csv
from explorer.ui import dialogs
from explorer.ui.exporting import export
from explorer.ui.map.picture import save_image
from explorer.ui.state.app import App
from explorer.workspace.files import holds_runs

_RECENT = 8


def recent_files() -> list[str]:
    return [name for name in str(QSettings().value("recent", "")).split("\n") if name]


def _remember(path: Path) -> None:
    names = dict.fromkeys([str(path.absolute()), *recent_files()])
    QSettings().setValue("recent", "\n".join(list(names)[:_RECENT]))


class Filing:
    def __init__(self, window: QWidget, app: App) -> None:
        self._window, self._app = window, app

    def choose_file(self) -> None:
        if path := dialogs.open_name(self._window, "Open a text, a workspace or an ARPA file"):
            self.open(str(path))

    def choose_folder(self) -> None:
        if path := dialogs.folder_name(self._window):
            self.open(str(path))

    def open(self, source: str) -> None:
        path = Path(source)
        self._app.jobs.problem.emit("")
        if path.exists():
            _remember(path)
        if not holds_runs(path):
            self._app.text.open(source)
        elif is_arpa(path):
            self._app.document.open(path)
        else:
            self.after_saving(lambda: self._app.document.open(path))

    def after_saving(self, then: Callable[[], object]) -> None:
        """Go on once the runs are saved or given up, unless the user cancels."""
        unsaved, training = self._app.document.unsaved, bool(self._app.runs.trainings)
        answer = dialogs.ask_to_save(self._window, training) if unsaved else dialogs.Answer.Discard
        if answer == dialogs.Answer.Save:
            self.save(then)
        elif answer == dialogs.Answer.Discard:
            then()

    def save(self, then: Callable[[], object] | None = None, ask_name: bool = False) -> None:
        path = self._app.document.path
        if ask_name or path is None:
            path = dialogs.save_name(self._window, "Save the workspace", path.name if path else "workspace.lexi")
        if path:
            _remember(path)
            self._app.jobs.problem.emit("")
            if then:
                self._app.document.stop_and_save(path, then)
            else:
                self._app.document.save(path, lambda: self._app.told.emit(f"Saved {path.name}."))

    def export_picture(self, image: QImage) -> None:
        self._export("Export the map as it is shown", "map.png", lambda path, _: save_image(image, path))

    def export_positions(self) -> None:
        scene, vectors = self._app.maps.scene, self._app.view.vectors
        if scene and vectors is not None:
            self._export(
                "Export the map's positions",
                "map.csv",
                lambda path, _: write_map_csv(scene.word_map, vectors, path),
            )

    def export_arpa(self) -> None:
        if run := self._app.view.run:
            self._export(
                "Export as an ARPA file",
                f"{run.name}.arpa",
                lambda path, reporter: export_arpa(run, path, reporter=reporter),
            )

    def _export(self, title: str, suggested: str, write: Callable[[Path, Reporter], None]) -> None:
        export(self._window, self._app, title, suggested, write)
