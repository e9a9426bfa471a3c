"""Keeps the autosave in step with what isn't saved, and brings back what a crash left behind."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from explorer.base.errors import StoppedError
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.ui.jobs import Jobs, Lane, Latest, explained
from explorer.ui.state.document import WorkspaceFile, with_warm_corpora
from explorer.ui.state.findings import Findings
from explorer.ui.state.runs import RunList
from explorer.workspace.autosave import Autosave
from explorer.workspace.contents import Workspace
from explorer.workspace.leftovers import Leftover, find_leftovers


class AutosaveState(QObject):
    kept = Signal()  # an autosave has succeeded
    offer_changed = Signal()

    def __init__(self, jobs: Jobs, runs: RunList, findings: Findings, document: WorkspaceFile) -> None:
        super().__init__(jobs)
        self._jobs, self._runs, self._findings, self._document = jobs, runs, findings, document
        self._autosave = Autosave()
        self._saving = Latest(jobs, Lane.AUTOSAVE)
        self._reading = Latest(jobs, Lane.READING)
        self._again = False  # whether the work changed during the autosave that is under way
        self._warned = False
        self._found: Sequence[Leftover] = ()  # oldest first
        self._recovered: list[Leftover] = []  # they stay until their runs are safe again
        self._signals = runs.checkpointed, findings.grown, document.changed
        for signal in self._signals:
            signal.connect(self._keep)

    def switch_off(self) -> None:
        """Stop autosaving, in a window in which nobody works."""
        for signal in self._signals:
            signal.disconnect(self._keep)

    def _work(self) -> Workspace:
        """Copy the workspace, with the trainings and findings under way as far as they have come."""
        work = self._document.workspace()
        checkpoints = [training.checkpoint for training in self._runs.trainings if training.checkpoint]
        growing = self._findings.growing.values()
        return replace(work, runs=[*work.runs, *checkpoints], findings=[*work.findings, *growing]).snapshot()

    def _keep(self) -> None:
        self._again = self._saving.busy
        if self._again:
            return
        keep = partial(self._autosave.keep, self._work(), path=self._document.path, saved=self._document.on_disk)
        superseded = list(self._recovered)

        def work(reporter: Reporter) -> None:
            keep(reporter)
            for leftover in superseded:
                leftover.retire()

        def done(_: None) -> None:
            self._recovered = [each for each in self._recovered if each not in superseded]
            self._warned = False
            self.kept.emit()
            if self._again:
                self._keep()

        self._saving.ask(work, done, self._failed)

    def _failed(self, error: Exception) -> None:
        if not self._warned and not isinstance(error, StoppedError):
            self._warned = True
            text = tr("Autosave isn't working, so save your runs yourself. {cause}", cause=explained(error))
            self._jobs.complain(text, self.kept)

    def look_for_leftovers(self) -> None:
        self._jobs.submit(Lane.AUTOSAVE, lambda _: find_leftovers(), self._offer)

    def _offer(self, leftovers: Sequence[Leftover]) -> None:
        self._found = leftovers
        self.offer_changed.emit()

    @property
    def offered(self) -> Sequence[Leftover]:
        """The leftovers to offer now: the latest alone if it belongs to a file, or else all that belong to none."""
        if self._found and self._found[-1].path:
            return self._found[-1:]
        return [leftover for leftover in self._found if not leftover.path]

    def recover(self) -> None:
        """Bring back the offered work. It joins the runs, or if it has a file, it opens as that file in their place."""
        leftovers = self.offered

        def arrived() -> None:
            self._offer([each for each in self._found if each not in leftovers])
            self._recovered += leftovers
            self._keep()
            self._jobs.problem.emit(" ".join(str(fault) for leftover in leftovers for fault in leftover.faults))

        def take_in(found: list[Workspace]) -> None:
            for workspace in found:
                self._document.take_in(workspace)
            arrived()

        if leftovers and (path := leftovers[0].path):
            self._document.take_up(path, leftovers[0].recover, arrived)
        else:
            read = lambda reporter: [with_warm_corpora(leftover.load(reporter)) for leftover in leftovers]  # noqa: E731
            self._reading.ask(read, take_in, title=tr("Recovering"))

    def decline(self, for_good: bool) -> None:
        declined = self.offered
        action = Leftover.discard if for_good else Leftover.leave
        self._jobs.submit(Lane.READING, lambda _: list(map(action, declined)), lambda _: None)
        self._offer([each for each in self._found if each not in declined])

    def close(self) -> None:
        """Remove this window's autosave, since the user has been asked about unsaved work by now."""
        self._autosave.close()
        for leftover in (*self._found, *self._recovered):
            leftover.leave()
