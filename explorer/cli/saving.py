"""Adding work to a workspace, which keeps all else that it holds, and recovering work that a command never saved."""

from argparse import Namespace
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.messages import format_duration
from explorer.base.reporter import Reporter
from explorer.cli.console import Console
from explorer.formats.printout import Printout
from explorer.models.registry import PRETRAINED
from explorer.questions.finding import Finding, TextFinding
from explorer.runs.run import Run, unused_name
from explorer.runs.tracking import score_curves
from explorer.workspace.autosave import Autosave, rescue
from explorer.workspace.contents import Workspace
from explorer.workspace.files import load_runs, update_workspace, workspace_to_extend
from explorer.workspace.leftovers import find_leftovers
from explorer.workspace.merging import joined
from explorer.workspace.tours import repeated_tour, tour_replaced


class Output:
    """The workspace that new work goes to. It is checked before the work, not after."""

    def __init__(self, name: str, console: Console, must_exist: bool = False) -> None:
        self._path = Path(name)
        self._console = console
        if must_exist and not self._path.exists():
            load_runs(self._path)  # which says so
        self.workspace = workspace_to_extend(self._path, console.reporter)

    def _save(self, extended: Callable[[Workspace], Workspace]) -> None:
        reporter = Reporter(self._console.show)  # the console's own may have been stopped
        self.workspace = update_workspace(self._path, self.workspace, extended, reporter)

    @contextmanager
    def _rescuing(self, work: Workspace, what: str) -> Iterator[None]:
        """If the save fails, put the work somewhere else and say where, or say that it is lost."""
        try:
            yield
        except LexiscopeError as error:
            try:
                path = rescue(work, self._path.stem)
            except LexiscopeError as failure:
                raise LexiscopeError(
                    "{cause} {what} is lost, because it couldn't be saved anywhere else either: {reasons}",
                    cause=str(error),
                    what=what,
                    reasons=str(failure),
                ) from error
            raise LexiscopeError(
                "{cause} {what} is in “{path}”.", cause=str(error), what=what, path=str(path)
            ) from error

    def keep_topics(self, run: Run) -> None:
        """Give the workspace's version of this run the topics that the run has now."""

        def extended(workspace: Workspace) -> Workspace:
            runs = [replace(each, topics=run.topics) if each.id == run.id else each for each in workspace.runs]
            return replace(workspace, runs=runs)

        self._save(extended)

    def add(self, run: Run, name: str | None) -> Printout:
        wanted = (name or "").strip() or run.name
        run.name = wanted

        def extended(workspace: Workspace) -> Workspace:
            run.name = unused_name(wanted, (other.name for other in workspace.runs))
            return replace(workspace, runs=[*workspace.runs, run])

        with self._rescuing(Workspace([replace(run)]), "The new run"):
            self._save(extended)
        data = summary(run)
        measured = (
            "" if data["held_out"] is None else f" Held-out {run.entry.y_axis.label.lower()}: {data['held_out']:.5g}."
        )
        for score in score_curves(run.curves):
            shown = score.latest or f"{score.points[-1][1]:.4g}"
            measured += f" {score.label}: {shown}."
        verb = "Stopped “{}” after" if run.stopped else "Trained “{}” in"
        verb = "Added “{}” in" if run.entry is PRETRAINED else verb
        made = f"{verb.format(run.name)} {format_duration(run.seconds)}" if run.seconds else f"Imported “{run.name}”"
        return Printout(data, [f"{made}.{measured} Saved in {self._path}."])

    def add_work(self, work: Workspace) -> None:
        with self._rescuing(work, "The new work"):
            self.append(work)

    def append(self, work: Workspace) -> None:
        """Add work, which has a copy elsewhere, after all that the file holds."""
        self._save(lambda workspace: joined(workspace, work))

    def drop_repeat(self, tour: str, new_runs: Collection[str]) -> str:
        """Let a tour take the place of an earlier one that it only repeats or completes, and return its name."""

        def tidied(workspace: Workspace) -> Workspace:
            if repeated_tour(workspace.tour, tour, new_runs) != earlier or earlier is None:  # edited meanwhile
                return workspace
            return replace(workspace, tour=tour_replaced(workspace.tour, earlier, tour))

        if (earlier := repeated_tour(self.workspace.tour, tour, new_runs)) is None:
            return tour
        self._save(tidied)
        return tour if any(step.tour == tour for step in self.workspace.tour) else earlier

    def keep(self, *found: Finding) -> None:
        """Save findings. Each takes the place of an earlier state of itself."""
        ids = {each.id for each in found}

        def extended(workspace: Workspace) -> Workspace:
            others = [each for each in workspace.findings if each.id not in ids]
            return replace(workspace, findings=[*others, *(_with_saved_text(each, workspace) for each in found)])

        self._save(extended)

    def add_findings(self, found: Sequence[Finding]) -> None:
        if not found:
            return
        with self._rescuing(Workspace(findings=found), "What was found"):
            self.keep(*found)
        last = len(self.workspace.findings)
        numbers = f"findings {last - len(found) + 1} to {last}" if len(found) > 1 else f"finding {last}"
        self._console.note(f"Saved in {self._path} as {numbers}.")


def _with_saved_text(finding: Finding, workspace: Workspace) -> Finding:
    """Keep the workspace's record of the files that a text came from, if the finding was made from its copy."""
    if isinstance(finding, TextFinding) and finding.corpus:
        for corpus in workspace.corpora:
            if corpus.fingerprint == finding.corpus.fingerprint:
                return replace(finding, corpus=replace(corpus, inputs=corpus.inputs | finding.corpus.inputs))
    return finding


def summary(run: Run) -> dict[str, Any]:
    scores = score_curves(run.curves)
    return {
        "name": run.name,
        "model": run.model,
        "corpus": run.corpus.name,
        "seconds": run.seconds,
        "settings": run.settings,
        "stopped": run.stopped,
        "held_out": run.held_out,
        "notes": [str(note) for note in run.notes],
        "tracked": {score.label: score.points for score in scores},
        "tracked_intervals": {
            score.label: [
                {"x": x, "answered": each.count, "interval": each.interval} for x, each in score.estimates.items()
            ]
            for score in scores
        },
    }


@contextmanager
def checkpoints(console: Console, name: str | None = None) -> Iterator[Callable[[Workspace], None]]:
    """Yield a function that keeps the work so far. The copy is removed only if the block ends well.

    `name` is the one that the user gave the run in training.
    """
    autosave = Autosave()

    def keep(work: Workspace) -> None:
        runs = [replace(run, name=(name or "").strip() or run.name) for run in work.runs]
        try:
            autosave.keep(replace(work, runs=runs), Reporter())
        except LexiscopeError as error:
            console.note(f"No checkpoint was kept: {error}")

    try:
        yield keep
    except BaseException:
        if autosave.leave():
            console.note("The last checkpoint is kept. The window will offer it, or run: lexiscope recover --out FILE")
        raise
    autosave.close()


def recover(options: Namespace, console: Console) -> None:
    out = Output(options.out, console)
    names = []
    with ExitStack() as unrecovered:
        leftovers = find_leftovers()
        for leftover in leftovers:
            unrecovered.callback(leftover.leave)
        for leftover in leftovers:
            _, work = leftover.recover(console.reporter)
            out.append(work)
            leftover.retire()
            names += leftover.names
            for fault in leftover.faults:
                console.show(fault)
    said = f"Recovered into {options.out}: {', '.join(names)}." if names else "There is no unsaved work to recover."
    console.result({"recovered": names}, [said])
