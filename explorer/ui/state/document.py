"""The workspace file that the runs were opened from or saved to."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from weakref import WeakSet

from PySide6.QtCore import QObject, Signal

from explorer.base.reporter import Reporter
from explorer.runs.exchange import Foreign, import_run
from explorer.runs.run import Run
from explorer.ui.jobs import Jobs
from explorer.ui.state.findings import Findings
from explorer.ui.state.lists import WordLists
from explorer.ui.state.runs import RunList
from explorer.ui.state.text import TextState
from explorer.ui.state.tour import TourState
from explorer.workspace.files import Workspace, load_workspace, save_workspace


class Document(QObject):
    changed = Signal()
    opened = Signal()

    def __init__(
        self, jobs: Jobs, runs: RunList, text: TextState, lists: WordLists, findings: Findings, tour: TourState
    ) -> None:
        super().__init__(jobs)
        self._jobs, self._runs, self._text, self._lists = jobs, runs, text, lists
        self._findings, self._tour = findings, tour
        self.path: Path | None = None
        self._saved_edits, self._saved_extras = 0, self._extras()
        self._saved_runs: WeakSet[Run] = WeakSet()
        for part in (lists, findings, tour):
            part.changed.connect(self.changed)

    def _extras(self) -> Workspace:
        """All but the runs."""
        return Workspace((), self._lists.all, self._findings.all, self._tour.steps)

    def workspace(self) -> Workspace:
        return replace(self._extras(), runs=self._runs.runs)

    @property
    def unsaved(self) -> bool:
        edited = self._runs.edits != self._saved_edits and bool(self._runs.runs or self.path)
        return edited or self._extras() != self._saved_extras or bool(self._runs.trainings or self._findings.under_way)

    def unsaved_work(self) -> Workspace:
        """What the file lacks."""
        saved = self._saved_extras
        return Workspace(
            [run for run in self._runs.runs if run not in self._saved_runs],
            [each for each in self._lists.all if each not in saved.lists],
            [each for each in self._findings.all if each not in saved.findings],
            self._tour.steps if self._tour.steps != saved.tour else (),
        )

    def open(self, path: Path) -> None:
        """The workspace takes the place of the runs."""
        edits, trainings, extras = self._runs.edits, set(self._runs.trainings), self._extras()

        def read(reporter: Reporter) -> Workspace:
            found = load_workspace(path, reporter)
            _ = [(run.corpus.fingerprint, run.corpus.training) for run in found.runs]  # not on the window's thread
            return found

        def done(found: Workspace) -> None:
            # What has finished or begun meanwhile wasn't asked about, and so is kept.
            untouched = (
                self._runs.edits == edits and self._extras() == extras and set(self._runs.trainings) <= trainings
            )
            self._saved_runs = WeakSet(found.runs)
            self.take_in(found, replacing=untouched)
            self._saved_extras = self._extras() if untouched else replace(found, runs=())
            self.path, self._saved_edits = path, self._runs.edits if untouched else -1
            self.changed.emit()
            self.opened.emit()

        self._jobs.submit("file", read, done, title=path.name)

    def take_in(self, workspace: Workspace, replacing: bool = False) -> None:
        self._runs.add(workspace.runs, replacing)
        self._lists.adopt(workspace.lists, replacing)
        self._findings.adopt(workspace.findings, replacing)
        self._tour.adopt(workspace.tour, replacing)
        if corpora := [run.corpus for run in workspace.runs if run.corpus.tokens]:
            self._text.adopt(corpora[-1])

    def take_over(self, other: "Document") -> None:
        """Another window's work, as saved or unsaved as it was there."""
        self.path, self._saved_extras, self._saved_runs = other.path, other._saved_extras, other._saved_runs
        self.take_in(other.workspace(), replacing=True)
        self._runs.deleted, self._lists.deleted = other._runs.deleted, other._lists.deleted
        self._findings.take_over(other._findings)
        self._text.take_over(other._text)
        self._saved_edits = self._runs.edits - (other._runs.edits - other._saved_edits)
        self._runs.listed.emit()
        self._lists.changed.emit()

    def import_model(self, foreign: Foreign, rows: int) -> None:
        """Another tool's vectors or n-grams join the runs."""
        work = partial(import_run, foreign, rows)
        self._jobs.submit("file", work, lambda run: self._runs.add([run]), title=foreign.file.name)

    def stop_and_save(self, path: Path, then: Callable[[], object]) -> None:
        """Save with what the run in training has learned so far."""
        for training in self._runs.trainings:
            self._runs.stop(training)
        for job in self._findings.under_way:
            job.reporter.stop()
        self._jobs.submit("train", lambda _: None, lambda _: self.save(path, then))  # its turn comes after theirs

    def save(self, path: Path, then: Callable[[], object] | None = None) -> None:
        workspace, edits, extras = self.workspace(), self._runs.edits, self._extras()

        def done(_: None) -> None:
            self.path, self._saved_edits, self._saved_extras = path, edits, extras
            self._saved_runs = WeakSet(workspace.runs)
            self.changed.emit()
            if then:
                then()

        self._jobs.submit("file", lambda reporter: save_workspace(workspace, path, reporter), done, title=path.name)
