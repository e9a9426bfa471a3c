"""Keeps the autosave in step with what isn't saved, and brings back what a crash left behind."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from explorer.base.errors import StoppedError
from explorer.base.messages import Message, tr
from explorer.base.reporter import Event, Reporter
from explorer.ui.jobs import Jobs, Latest, explained
from explorer.ui.state.document import Document
from explorer.ui.state.runs import RunList
from explorer.workspace.autosave import Autosave, Leftover, find_leftovers
from explorer.workspace.files import Workspace


class Safekeeping(QObject):
    offer_changed = Signal()

    def __init__(self, jobs: Jobs, runs: RunList, document: Document) -> None:
        super().__init__(jobs)
        self._jobs, self._runs, self._document = jobs, runs, document
        self._autosave, self._saving = Autosave(), Latest(jobs, "autosave")
        self._again = self._warned = False
        self.offered: Sequence[Leftover] = ()
        self._recovered: list[Leftover] = []  # they stay until their runs are safe again
        for signal in (runs.listed, runs.checkpointed, document.changed):
            signal.connect(self._keep)

    def _keep(self) -> None:
        self._again = self._saving.busy
        if self._again:
            return
        checkpoints = [training.checkpoint for training in self._runs.trainings if training.checkpoint]
        unsaved = self._document.unsaved_work()
        unsaved, superseded = replace(unsaved, runs=[*unsaved.runs, *checkpoints]), list(self._recovered)

        def work(reporter: Reporter) -> None:
            self._autosave.keep(unsaved, reporter)
            for leftover in superseded:
                leftover.discard()

        def done(_: None) -> None:
            self._recovered, self._warned = [each for each in self._recovered if each not in superseded], False
            if self._again:
                self._keep()

        self._saving.ask(work, done, self._failed)

    def _failed(self, error: Exception) -> None:
        if not self._warned and not isinstance(error, StoppedError):
            self._warned = True
            self._jobs.problem.emit(
                tr("Autosave isn't working, so save your runs yourself. {cause}", cause=explained(error))
            )

    def look_for_leftovers(self) -> None:
        self._jobs.submit("autosave", lambda _: find_leftovers(), self._offer)

    def _offer(self, leftovers: Sequence[Leftover]) -> None:
        self.offered = leftovers
        self.offer_changed.emit()

    def recover(self) -> None:
        leftovers, faults = self.offered, list[str]()

        def heard(event: Event) -> None:
            if isinstance(event, Message):
                faults.append(str(event))

        def read(reporter: Reporter) -> list[Workspace]:
            found = [leftover.load(reporter) for leftover in leftovers]
            _ = [(run.corpus.fingerprint, run.corpus.training) for each in found for run in each.runs]
            return found

        def done(found: list[Workspace]) -> None:
            for workspace in found:
                self._document.take_in(workspace)
            self._recovered += leftovers
            self._keep()
            self._jobs.problem.emit(" ".join(faults))

        def failed(error: Exception) -> None:
            self._offer(leftovers)
            self._jobs.report(error)

        self._offer(())
        self._jobs.submit("file", read, done, failed, title=tr("Recovering"), heard=heard)

    def decline(self, for_good: bool) -> None:
        actions = [leftover.discard if for_good else leftover.leave for leftover in self.offered]
        self._jobs.submit("autosave", lambda _: [action() for action in actions], lambda _: None)
        self._offer(())

    def close(self) -> None:
        """What was unsaved has been asked about by now."""
        self._autosave.close()
        for leftover in (*self.offered, *self._recovered):
            leftover.leave()
