"""The workspace in the window, and the file that it was opened from or saved to."""

import io
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSignalBlocker, Signal

from explorer.base.reporter import Reporter
from explorer.base.writing import clear_litter
from explorer.runs.adopting import translate_names
from explorer.ui.jobs import Jobs, Lane, Latest
from explorer.ui.state.findings import Findings
from explorer.ui.state.lists import WordLists
from explorer.ui.state.runs import RunList
from explorer.ui.state.text import TextState, warmed
from explorer.ui.state.tour import TourState
from explorer.ui.state.writes import Write, Writes
from explorer.workspace.contents import Outline, Workspace
from explorer.workspace.files import load_workspace, save_workspace, update_workspace
from explorer.workspace.merging import merge

Found = tuple[Workspace | None, Workspace]  # what the file holds, if there is one, and what the window is to hold


class WorkspaceFile(QObject):
    changed = Signal()
    opened = Signal()
    saved = Signal(object, bool)  # the path, and whether another writer's work was merged in
    must_ask = Signal(object)  # work came while a file was read. Call this once that is saved or given up

    def __init__(
        self, jobs: Jobs, runs: RunList, text: TextState, lists: WordLists, findings: Findings, tour: TourState
    ) -> None:
        super().__init__(jobs)
        self._jobs, self._runs, self._text, self._lists = jobs, runs, text, lists
        self._findings, self._tour = findings, tour
        self.writes = Writes(jobs)
        self._opening = Latest(jobs, Lane.READING)
        self.path: Path | None = None
        self.on_disk = Outline()
        self._stamp = ""  # of the file, when it was last read or written
        self._saved_to: set[Path] = set()  # since the latest opening began
        of_runs = runs.listed, runs.remapped, runs.tags_changed, runs.labels_changed
        for signal in (*of_runs, lists.changed, findings.changed, tour.changed):
            signal.connect(self.changed)

    def workspace(self) -> Workspace:
        return Workspace(self._runs.runs, self._lists.all, self._findings.kept, self._tour.all)

    @property
    def inputs(self) -> frozenset[str]:
        return self.workspace().inputs | (self._text.corpus.inputs if self._text.corpus else frozenset())

    @property
    def destination(self) -> Path | None:
        """The document's file, once the saves under way are done."""
        return next((write.path for write in reversed(self.writes.queue) if write.saves), self.path)

    @property
    def unsaved(self) -> bool:
        return self.workspace().outline() != self.on_disk or bool(self._runs.trainings or self._findings.under_way)

    @property
    def has_only_copy_of_text(self) -> bool:
        """It is true if the open text was pasted or typed, and no run or finding holds it."""
        corpus = self._text.corpus
        if corpus is None or not isinstance(self._text.source, io.StringIO) or self._runs.trainings:
            return False
        return all(other.text_hash != corpus.text_hash for other in self.workspace().corpora)

    @property
    def unsaved_beyond_maps(self) -> bool:
        return self._activity() != (replace(self.on_disk, maps={}), [])

    def _activity(self) -> tuple[Outline, list[object]]:
        """List what the user has done or begun. Maps are left out, because they go on settling by themselves."""
        return replace(self.workspace().outline(), maps={}), [*self._runs.trainings, *self._findings.under_way]

    def clear(self) -> None:
        self._text.clear()
        self._begin(None, None, Workspace())

    def open(self, path: Path) -> None:
        def read(reporter: Reporter) -> Found:
            clear_litter(path.resolve().parent)
            found = load_workspace(path, reporter)
            return found, found

        self.take_up(path.absolute(), read)

    def take_up(self, path: Path, read: Callable[[Reporter], Found], then: Callable[[], None] | None = None) -> None:
        """Read a workspace in place of the work, which the user has saved or given up as it now stands."""
        given_up = self._activity()
        again = partial(self.take_up, path, read, then)
        self._saved_to.clear()

        def work(reporter: Reporter) -> Found:
            on_disk, found = read(reporter)
            return on_disk, with_warm_corpora(found)

        def arrive(found: Found) -> None:
            if self.unsaved_beyond_maps and self._activity() != given_up:
                self.must_ask.emit(again)
            elif path.resolve() in self._saved_to:
                again()
            else:
                self._begin(path, *found)
                if then:
                    then()

        self._opening.ask(work, lambda found: self.writes.when_done(partial(arrive, found)), title=path.name)

    def stop_opening(self) -> None:
        self._opening.cancel()

    def _begin(self, path: Path | None, on_disk: Workspace | None, work: Workspace) -> None:
        translate_names(work.runs)
        self.path = path if on_disk else None
        self.on_disk = on_disk.outline() if on_disk else Outline()
        self._stamp = on_disk.stamp if on_disk else ""
        self._text.forget_refusal()
        self.take_in(work, replacing=True)
        self.opened.emit()

    def take_in(self, workspace: Workspace, replacing: bool = False) -> None:
        with QSignalBlocker(self):  # or the autosave would see half of it
            self._runs.add(workspace.runs, replacing)
            self._lists.adopt(workspace.lists, replacing)
            self._findings.adopt(workspace.findings, replacing)
            self._tour.adopt(workspace.tour, replacing)
            if corpora := [corpus for corpus in workspace.corpora if corpus.tokens]:
                self._text.adopt(corpora[-1])
            elif replacing and workspace.runs:  # or the earlier text would pass for theirs
                self._text.clear()
        self.changed.emit()

    def take_over(self, other: "WorkspaceFile") -> None:
        """Adopt another window's work, which stays as saved or unsaved as it was there."""
        self.path, self.on_disk, self._stamp = other.path, other.on_disk, other._stamp
        self.take_in(other.workspace(), replacing=True)
        self._runs.deleted, self._runs.gone = other._runs.deleted, other._runs.gone
        self._lists.deleted = other._lists.deleted
        self._tour.open(other._tour.name)
        self._findings.take_over(other._findings)
        self._text.take_over(other._text)
        self._runs.listed.emit()
        self._lists.changed.emit()

    def stop_and_save(self, path: Path) -> None:
        """Save with what the run in training has learned so far."""
        for training in self._runs.trainings:
            self._runs.stop(training)
        for job in self._findings.under_way:
            job.reporter.stop()
        # This empty write waits its turn behind the trainings, and so holds back the save until they have ended.
        self.writes.add(Write(path, lambda: lambda _: None, lambda _: None, lane=Lane.TRAINING))
        self.save(path)

    def save(self, path: Path) -> None:
        """Queue a save. It merges in what others added to the document's own file, and replaces any other file."""
        path = path.absolute()
        overwrite = path.exists() and not _same(path, self.destination)
        self.writes.add(Write(path, partial(self._saving, path, overwrite), partial(self._saved, path), saves=True))

    def _saving(self, path: Path, overwrite: bool) -> Callable[[Reporter], tuple[Outline, Workspace]]:
        base, stamp = (self.on_disk, self._stamp) if _same(path, self.path) else (Outline(), "")
        ours = replace(self.workspace().snapshot(), stamp=stamp)

        def merged(theirs: Workspace) -> Workspace:
            return ours if theirs is ours else with_warm_corpora(merge(base, ours, theirs))

        def work(reporter: Reporter) -> tuple[Outline, Workspace]:
            written = (
                save_workspace(ours, path, reporter) if overwrite else update_workspace(path, ours, merged, reporter)
            )
            return ours.outline(), written

        return work

    def _saved(self, path: Path, result: tuple[Outline, Workspace]) -> None:
        sent, written = result
        self.path = path
        self.on_disk = written.outline()
        self._stamp = written.stamp
        self._saved_to.add(path.resolve())
        if gained := self.on_disk != sent:
            now = merge(sent, self.workspace(), written)
            with QSignalBlocker(self):
                self._runs.update(now.runs)
                self._lists.set(now.lists)
                self._findings.adopt(now.findings, replacing=False)
                self._tour.set(now.tour)
        self.changed.emit()
        self.saved.emit(path, gained)


def with_warm_corpora(workspace: Workspace) -> Workspace:
    for corpus in workspace.corpora:
        warmed(corpus)
    return workspace


def _same(path: Path, other: Path | None) -> bool:
    return other is not None and path.resolve() == other.resolve()
