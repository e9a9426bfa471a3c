"""Where a finding goes: to the terminal, to files and into a workspace. And the command that shows saved ones."""

import math
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from explorer.base.errors import LexiscopeError
from explorer.base.files import is_workspace
from explorer.cli.arguments import all_runs, check_output
from explorer.cli.console import Console, Shown, columns
from explorer.cli.display_check import require_graphics
from explorer.cli.recovery import checkpoints
from explorer.cli.saving import Output
from explorer.figures.export.findings import export_finding, is_figure
from explorer.figures.export.print_size import PrintSize
from explorer.formats.tables import Cell
from explorer.questions.concordance import Concordance
from explorer.questions.finding import Finding
from explorer.questions.keywords import Keywords
from explorer.questions.neighbourhoods import WordFinding
from explorer.runs.run import Run
from explorer.spaces.word_vectors import how_many
from explorer.workspace.contents import Workspace
from explorer.workspace.files import load_findings
from explorer.workspace.finding_records import kind_of


class Destinations:
    """Those of --out and --save. They are checked before the work, not after."""

    def __init__(self, options: Namespace, console: Console) -> None:
        self._options, self._console = options, console
        self._word: str | None = getattr(options, "word", None)
        self._paths = [Path(name) for name in options.out]
        how_many(getattr(options, "top", 0), 0)  # which refuses a negative one
        if options.cm:
            PrintSize(options.cm[0], options.cm[1], options.dpi)  # which refuses an impossible one
        for path in self._paths:
            drawn = is_figure(path)
            check_output(options, path)
            if drawn:
                require_graphics(on_screen=False)
        save = getattr(options, "save", None)  # True: the workspace that is read
        if save is True and Path(options.file).exists() and not is_workspace(Path(options.file)):
            raise LexiscopeError(
                "“{path}” isn't a workspace, so nothing can be saved in it. Make one with: lexiscope import",
                path=options.file,
            )
        self._output = Output(options.file if save is True else save, console, save is True) if save else None

    def runs(self) -> Sequence[Run]:
        return self._output.workspace.runs if self._output else all_runs(self._options, self._console)

    def earlier(self) -> Sequence[Finding]:
        if self._output:
            return self._output.workspace.findings
        return load_findings(self._options.file) if is_workspace(Path(self._options.file)) else ()

    @contextmanager
    def growing(self) -> Iterator[Callable[[Finding], None]]:
        """Yields a function that keeps a finding as far as it has come: in the workspace, or else as a checkpoint."""
        with checkpoints(self._console) as keep_checkpoint:

            def keep(finding: Finding) -> None:
                with suppress(LexiscopeError):  # the last save will say why
                    if self._output:
                        return self._output.keep(finding)
                return keep_checkpoint(Workspace(findings=[finding]))

            yield keep

    def deliver(self, finding: Finding, shown: Shown | None = None, kept: Sequence[Finding] | None = None) -> None:
        """It is saved first, so that a word which it lacks costs no work. `kept` is saved in its place."""
        if self._output:
            self._output.add_findings([finding] if kept is None else kept)
        shown = shown or as_shown(finding, self._word, getattr(self._options, "top", 0))
        for path in self._paths:
            export_finding(finding, path, word=self._word, cm=self._options.cm, dpi=self._options.dpi)
            self._console.note(f"Wrote {path}.")
        data, lines = shown
        if self._options.methods:
            methods = finding.methods_about(self._word if isinstance(finding, WordFinding) else None)
            data = data | {"methods": methods}
            lines = [methods]
        self._console.result(data, lines)


def as_shown(finding: Finding, word: str | None = None, top: int = 0) -> Shown:
    """`top` shortens a list of words. Any other table is whole."""
    report = finding.report(word)
    rows = report.rows
    if isinstance(finding, Keywords):
        rows = finding.listed(top)
    elif isinstance(finding, Concordance) or (isinstance(finding, WordFinding) and not word):
        rows = rows[: top or None]
    records = [dict(zip(report.header, row, strict=True)) for row in rows]
    table = columns([report.header, *([_written(cell) for cell in row] for row in rows)])
    more = [f"{len(rows):,} of {len(report.rows):,}"] * (len(rows) < len(report.rows))
    data = {"title": finding.title, "summary": report.summary, **report.facts, "rows": records}
    return data, [finding.title, *report.summary.splitlines(), "", *table, *more]


def _written(cell: Cell) -> str:
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):
        return "–"
    return (f"{cell:,.0f}" if abs(cell) >= 1e4 else f"{cell:.4g}") if isinstance(cell, float) else str(cell)


def findings(options: Namespace, console: Console) -> None:
    if options.number is None and (options.out or options.word):
        raise LexiscopeError("Give the number of a finding too. This lists them: lexiscope findings FILE")
    destinations = Destinations(options, console)
    saved = load_findings(options.file, reporter=console.reporter)
    if options.number is None:
        listed = [{"number": n, "kind": kind_of(each), "title": each.title} for n, each in enumerate(saved, 1)]
        if not listed:
            console.note("It has no findings yet. The commands that make one keep it with --save.")
        console.result(listed, columns([str(cell) for cell in each.values()] for each in listed))
    elif 1 <= options.number <= len(saved):
        destinations.deliver(saved[options.number - 1])
    else:
        raise LexiscopeError(
            "There is no finding {number}: the workspace has {count}. Leave out the number to list them.",
            number=options.number,
            count=len(saved),
        )
