"""The sidebar's account of imported vectors: what was read, and what was amiss."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from explorer.base.messages import listed, shortened, tr
from explorer.models.imported_points import ImportedPoints
from explorer.runs.run import Run
from explorer.ui.state.app import App
from explorer.ui.theme import SMALL
from explorer.ui.widgets.basics import Elided, Label, Notice, button, column, tooltip

_MOST_NOTES = 2


class ImportSummary(QWidget):
    """It shows only while the current run is imported points."""

    def __init__(self, parent: QWidget, app: App) -> None:
        super().__init__(parent)
        self._app = app
        self._table: Path | None = None
        self.name = Elided(role="title")
        self.figures = Label(role="muted", wrap=True)
        self.notes = Notice("note")
        self.text_button = button(tr("Read the table as a text"), self._read_as_text)
        heading = Label(tr("Vectors"), "heading")
        self.setLayout(column(heading, self.name, self.figures, self.notes, self.text_button, spacing=SMALL))
        app.runs.chosen.connect(self._show)
        app.imports.changed.connect(self._show)
        self._show()

    def _read_as_text(self) -> None:
        self._app.imports.text_wanted.emit(str(self._table))

    def _show(self) -> None:
        run = self._app.runs.current
        if not isinstance(run, Run) or not isinstance(run.trained, ImportedPoints):
            self.hide()
            return
        rows, dimensions = run.trained.matrix.shape
        lines = [tr("{rows} vectors of {dimensions} dimensions", rows=rows, dimensions=dimensions)]
        if names := [shortened(name, 20) for name in run.trained.table.names]:
            lines.append(tr("Columns ({count}): {names}", count=len(names), names=listed(names)))
        self.name.setText(run.corpus.name)
        self.figures.setText("\n".join(lines))
        notes = [str(note) for note in run.notes[:_MOST_NOTES]]
        if len(run.notes) > _MOST_NOTES:
            notes.append(tr("And {count} more.", count=len(run.notes) - _MOST_NOTES))
        self.notes.say("\n".join(notes))
        self.notes.setToolTip(tooltip("\n".join(map(str, run.notes))))
        self._table = self._app.imports.tables.get(run.id)
        self.text_button.setVisible(self._table is not None and self._table.suffix != ".npy")
        self.setHidden(False)
