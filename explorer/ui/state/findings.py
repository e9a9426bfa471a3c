"""The workspace's evaluations, sweeps and other findings."""

from collections.abc import Sequence
from typing import TypeVar
from weakref import WeakSet

from PySide6.QtCore import QObject, Signal

from explorer.evaluation.measures import Measure
from explorer.questions.evaluation.finding import Evaluation
from explorer.questions.finding import Finding
from explorer.ui.jobs import Job, Jobs
from explorer.ui.state.runs import RunList

Kind = TypeVar("Kind", bound=Finding)


class Findings(QObject):
    changed = Signal()
    grown = Signal()
    files_changed = Signal()

    def __init__(self, jobs: Jobs, runs: RunList) -> None:
        super().__init__(runs)
        self._jobs = jobs
        self._runs = runs
        self._held: list[Finding] = []
        self.deleted: list[Finding] = []  # they can be brought back
        self.jobs: WeakSet[Job] = WeakSet()  # that are making findings
        self.growing: dict[object, Finding] = {}  # as far as each has come, by the page that is making it
        self.files: list[Measure] = []  # the measures on files that have been used

    @property
    def all(self) -> tuple[Finding, ...]:
        """The findings to show. Those that belong to a run are deleted with it, and come back with it."""
        ids = {run.id for run in self._runs.runs}
        return tuple(each for each in self._held if not each.run_id or each.run_id in ids)

    @property
    def kept(self) -> tuple[Finding, ...]:
        """The findings to save. A file may hold evaluations of runs that are in another file, and those stay in it."""
        deleted = self._runs.gone - {run.id for run in self._runs.runs}
        return tuple(each for each in self._held if each.run_id not in deleted)

    def grow(self, maker: object, finding: Finding | None) -> None:
        """Note how far a finding has come, or forget it when `finding` is None."""
        self.growing.pop(maker, None)
        if finding:
            self.growing[maker] = finding
        self.grown.emit()

    @property
    def under_way(self) -> list[Job]:
        return [job for job in self._jobs.running if job in self.jobs and not job.cancelled]

    def of(self, kind: type[Kind]) -> list[Kind]:
        return kind.among(self.all)

    def add(self, finding: Finding) -> None:
        """Add a finding, in place of any earlier one that has the same subject."""
        self.adopt([finding], replacing=False)

    def adopt(self, findings: Sequence[Finding], replacing: bool) -> None:
        """Add findings beside the others, or in place of them all."""
        if replacing:
            self._held = []
            self.deleted = []
            for job in self.under_way:
                job.cancel()
        self._held = list({each.subject: each for each in (*self._held, *findings)}.values())
        for each in Evaluation.among(findings):
            if each.measure.source:
                self.remember_file(each.measure)
        self.changed.emit()

    def take_over(self, other: "Findings") -> None:
        self.deleted = other.deleted
        self.adopt(other._held, replacing=False)  # with those of deleted runs, which may come back

    def remember_file(self, measure: Measure) -> None:
        if measure not in self.files:
            self.files.append(measure)
        self.files_changed.emit()

    def delete(self, finding: Finding) -> None:
        self._held.remove(finding)
        self.deleted.append(finding)
        self.changed.emit()

    def restore(self, finding: Finding) -> None:
        self.deleted.remove(finding)
        self.add(finding)
