"""Work that a command hasn't saved yet outlives the command, and `recover` brings it back."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from explorer.base.errors import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.cli.console import Console
from explorer.cli.saving import Output
from explorer.workspace.autosave import Autosave
from explorer.workspace.contents import Workspace
from explorer.workspace.leftovers import find_leftovers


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
