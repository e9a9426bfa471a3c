"""The workspace file that the runs were opened from or saved to."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from explorer.base.reporter import Reporter
from explorer.formats.arpa import is_arpa
from explorer.ui.jobs import Jobs
from explorer.ui.state.lists import WordLists
from explorer.ui.state.runs import RunList
from explorer.ui.state.text import TextState
from explorer.workspace.files import Workspace, load_workspace, save_workspace


class Document(QObject):
    changed = Signal()

    def __init__(self, jobs: Jobs, runs: RunList, text: TextState, lists: WordLists) -> None:
        super().__init__(jobs)
        self._jobs, self._runs, self._text, self._lists = jobs, runs, text, lists
        self.path: Path | None = None
        self._saved_edits, self._saved_lists = 0, lists.all
        lists.changed.connect(self.changed)

    @property
    def unsaved(self) -> bool:
        edited = self._runs.edits != self._saved_edits and bool(self._runs.runs or self.path)
        return edited or self._lists.all != self._saved_lists or bool(self._runs.trainings)

    def open(self, path: Path) -> None:
        """A workspace takes the place of the runs. An ARPA file joins them."""
        is_workspace, edits, trainings = not is_arpa(path), self._runs.edits, set(self._runs.trainings)

        def read(reporter: Reporter) -> Workspace:
            found = load_workspace(path, reporter)
            _ = [(run.corpus.fingerprint, run.corpus.training) for run in found.runs]  # not on the window's thread
            return found

        def done(found: Workspace) -> None:
            runs = found.runs
            # What has finished or begun meanwhile wasn't asked about, and so is kept.
            untouched = self._runs.edits == edits and set(self._runs.trainings) <= trainings
            self._runs.add(runs, replacing=is_workspace and untouched)
            if is_workspace:
                self._lists.adopt(found.lists, replacing=untouched)
                self._saved_lists = self._lists.all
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
        workspace, edits, lists = Workspace(self._runs.runs, self._lists.all), self._runs.edits, self._lists.all

        def done(_: None) -> None:
            self.path, self._saved_edits, self._saved_lists = path, edits, lists
            self.changed.emit()
            if then:
                then()

        self._jobs.submit("file", lambda reporter: save_workspace(workspace, path, reporter), done, title=path.name)
