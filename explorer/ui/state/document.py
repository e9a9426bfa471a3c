"""The workspace file that the runs were opened from or saved to."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from explorer.base.reporter import Reporter
from explorer.formats.arpa import is_arpa
from explorer.runs.run import Run
from explorer.ui.jobs import Jobs
from explorer.ui.state.runs import RunList
from explorer.ui.state.text import TextState
from explorer.workspace.files import load_runs, save_runs


class Document(QObject):
    changed = Signal()

    def __init__(self, jobs: Jobs, runs: RunList, text: TextState) -> None:
        super().__init__(jobs)
        self._jobs, self._runs, self._text = jobs, runs, text
        self.path: Path | None = None
        self._saved_edits = 0

    @property
    def unsaved(self) -> bool:
        edited = self._runs.edits != self._saved_edits and bool(self._runs.runs or self.path)
        return edited or bool(self._runs.trainings)

    def open(self, path: Path) -> None:
        """A workspace takes the place of the runs. An ARPA file joins them."""
        is_workspace, edits, trainings = not is_arpa(path), self._runs.edits, set(self._runs.trainings)

        def read(reporter: Reporter) -> list[Run]:
            runs = load_runs(path, reporter=reporter)
            _ = [(run.corpus.fingerprint, run.corpus.training) for run in runs]  # not on the window's thread later
            return runs

        def done(runs: list[Run]) -> None:
            # What has finished or begun meanwhile wasn't asked about, and so is kept.
            untouched = self._runs.edits == edits and set(self._runs.trainings) <= trainings
            self._runs.add(runs, replacing=is_workspace and untouched)
            if is_workspace:
                self.path, self._saved_edits = path, self._runs.edits if untouched else -1
                if corpora := [run.corpus for run in runs if run.corpus.tokens]:
                    self._text.adopt(corpora[-1])
            self.changed.emit()

        self._jobs.submit("file", read, done, title=path.name)

    def stop_and_save(self, path: Path, then: Callable[[], object]) -> None:
        """Save with what the run in training has learned so far."""
        for training in self._runs.trainings:
            self._runs.stop(training)
        self._jobs.submit("train", lambda _: None, lambda _: self.save(path, then))  # its turn comes after theirs

    def save(self, path: Path, then: Callable[[], object] | None = None) -> None:
        runs, edits = self._runs.runs, self._runs.edits

        def done(_: None) -> None:
            self.path, self._saved_edits = path, edits
            self.changed.emit()
            if then:
                then()

        self._jobs.submit("file", lambda reporter: save_runs(runs, path, reporter=reporter), done, title=path.name)
