"""Saving runs onto an existing workspace, which must lose nothing by it."""

from dataclasses import replace
from pathlib import Path

from explorer.base.errors import LexiscopeError
from explorer.base.messages import listed
from explorer.runs.run import Run
from explorer.workspace.contents import Workspace


def in_place_of(new: Workspace, saved: Workspace, path: Path) -> Workspace:
    """Return `new` with the lists, tours and other findings of `saved`, provided that it has each of the saved runs."""
    successors = {old.id: _successor(old, new) for old in saved.runs}
    if lost := [old.name for old in saved.runs if not successors[old.id]]:
        raise LexiscopeError(
            "“{path}” has runs that this would lose: {names}. Save those too, as load_runs gives them, or choose "
            "another name.",
            path=str(path),
            names=listed(lost),
        )
    tour = tuple(replace(step, run=successors.get(step.run, step.run)) for step in saved.tour)
    made_again = {(finding.title, finding.methods) for finding in new.findings}
    earlier = [finding for finding in saved.findings if (finding.title, finding.methods) not in made_again]
    return Workspace(new.runs, saved.lists, [*earlier, *new.findings], tour)


def _successor(old: Run, new: Workspace) -> str:
    """Find the id of the run that is `old` itself, or the same training made again, as when a script is run twice."""
    on_same_text = [run for run in new.runs if run.corpus.fingerprint == old.corpus.fingerprint]
    itself = [run.id for run in on_same_text if run.id == old.id]
    repeats = [run.id for run in on_same_text if _training(run) == _training(old)]
    return next(iter(itself or repeats), "")


def _training(run: Run) -> tuple[object, ...]:
    return run.name, run.model, run.settings, run.stopped, len(run.parents)
