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
        self._jobs, self._runs = jobs, runs
        self._held: list[Finding] = []
        self.deleted: list[Finding] = []  # they can be brought back
        self.jobs: WeakSet[Job] = WeakSet()  # that are making findings
        self.growing: dict[object, Finding] = {}  # as far as each has come, by the page that is making it
        self.files: list[Measure] = []  # the measures on files that have been used

    @property
    def all(self) -> tuple[Finding, ...]:
        """A run's evaluations are deleted with it, and come back with it."""
        ids = {run.id for run in self._runs.runs}
        return tuple(each for each in self._held if not isinstance(each, Evaluation) or each.run in ids)

    @property
    def kept(self) -> tuple[Finding, ...]:
        """What is saved. A file may hold evaluations of runs that are in another file, and those stay in it."""
        deleted = self._runs.gone - {run.id for run in self._runs.runs}
        return tuple(each for each in self._held if not (isinstance(each, Evaluation) and each.run in deleted))

    def grow(self, maker: object, finding: Finding | None) -> None:
        """None, when the maker has ended."""
        self.growing.pop(maker, None)
        if finding:
            self.growing[maker] = finding
        self.grown.emit()

    @property
    def under_way(self) -> list[Job]:
        return [job for job in self._jobs.running if job in self.jobs and not job.cancelled]

    def of(self, kind: type[Kind]) -> list[Kind]:
        return [each for each in self.all if isinstance(each, kind)]

    def add(self, finding: Finding) -> None:
        """An evaluation takes the place of the same run's earlier one on the same measure."""
        self.adopt([finding], replacing=False)

    def adopt(self, findings: Sequence[Finding], replacing: bool) -> None:
        """Findings from a file, beside the others or in their place."""
        if replacing:
            self._held = []
            self.deleted = []
            for job in self.under_way:
                job.cancel()
        self._held = list({each.subject: each for each in (*self._held, *findings)}.values())
        for each in findings:
            if isinstance(each, Evaluation) and each.measure.source:
                self.remember_file(each.measure)
        self.changed.emit()

    def take_over(self, other: "Findings") -> None:
        self.deleted = other.deleted
        self.adopt(other._held, replacing=False)  # with those of deleted runs, which may come back

    def remember_file(self, measure: Measure) -> None:
        self.files += [measure] * (measure not in self.files)
        self.files_changed.emit()

    def delete(self, finding: Finding) -> None:
        self._held.remove(finding)
        self.deleted.append(finding)
        self.changed.emit()

    def restore(self, finding: Finding) -> None:
        self.deleted.remove(finding)
        self.add(finding)
