"""Brings other tools' files into the list of runs, and joins vectors and tables that were opened one after another."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from explorer.base.errors import LexiscopeError, StoppedError
from explorer.base.files import marks_of
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.formats.array_files import is_array_file
from explorer.formats.vector_tables import is_table
from explorer.models.imported_points import ImportedPoints
from explorer.runs.importing import import_run, with_table
from explorer.runs.model_files import TABLE, ModelFile
from explorer.runs.run import Run
from explorer.sources.file_kinds import TABLE_SUFFIXES
from explorer.sources.files import File
from explorer.ui.jobs import Failed, Jobs, Lane
from explorer.ui.state.runs import RunList
from explorer.ui.state.text import TextState

Step = Callable[[], None]  # for the window's thread

_LONGEST_LABEL = 2000  # bytes a row. A plain file that is larger is a text, and isn't read twice to learn that


class Imports(QObject):
    changed = Signal()
    told = Signal(str)
    text_wanted = Signal(str)  # the user would have this table read as a text after all

    def __init__(self, jobs: Jobs, runs: RunList, text: TextState) -> None:
        super().__init__(jobs)
        self._jobs = jobs
        self._runs = runs
        self._text = text
        self.tables: dict[str, Path] = {}  # by a run's id, the table that could be read as a text instead

    def add(self, source: ModelFile, rows: int, encoding: str | None, failed: Failed) -> None:
        """Add another tool's vectors or n-grams to the runs. Vectors without a table take the open one, if it fits."""
        subject = self._text.subject
        if source.is_bare and not source.labels and isinstance(subject, str) and Path(subject).suffix in TABLE_SUFFIXES:
            source = replace(source, spare_labels=File.at(Path(subject)) if Path(subject).is_file() else None)
        self._text.forget_refusal()

        def done(run: Run) -> None:
            if source.form == TABLE and source.file.path:
                self.tables[run.id] = source.file.path
            self._runs.add([run])
            self._tell_first_note(run)

        work = partial(import_run, source, rows, encoding)
        self._jobs.submit(Lane.READING, work, done, failed, title=source.file.name)

    def _tell_first_note(self, run: Run) -> None:
        if run.notes:
            self.told.emit(str(run.notes[0]))

    def attaching(self) -> Callable[[Path, Reporter], Step | None]:
        """Make a worker's attempt to attach a file to the points on show. It gives None if the file isn't for them."""
        run = self._runs.current

        def attempt(path: Path, reporter: Reporter) -> Step | None:
            if not isinstance(run, Run) or not isinstance(run.trained, ImportedPoints) or not path.is_file():
                return None
            if marks_of([path]) <= run.corpus.inputs:
                return None
            file = File.at(path)
            lacks_table = not run.trained.table.columns
            has_rows = is_array_file(file) or is_table(file)
            if not has_rows and not (lacks_table and file.size < _LONGEST_LABEL * len(run.trained.matrix)):
                return None
            try:
                return partial(self._attach, run, with_table(run, file, reporter), path)
            except StoppedError:
                raise
            except LexiscopeError as error:
                return partial(self._refuse, run, error, path) if lacks_table and has_rows else None

        return attempt

    def _attach(self, run: Run, labelled: Run, path: Path) -> None:
        if run in self._runs.items:
            self.tables[labelled.id] = path
            self._runs.supersede(run, labelled)
            self.told.emit(tr("{table} is now the table of “{name}”.", table=path.name, name=run.name))
            self._tell_first_note(labelled)

    def _refuse(self, run: Run, error: LexiscopeError, path: Path) -> None:
        self.tables[run.id] = path
        self.changed.emit()
        self._jobs.report(error)
