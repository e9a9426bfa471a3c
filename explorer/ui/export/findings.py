"""A finding as a file: its table as CSV, or its chart as a picture."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike, refuse_protected
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.figures.export.print_size import PRINT_DPI, PrintSize
from explorer.formats.tables import Cell, write_csv
from explorer.questions.finding import Chart, Finding

_SIDES = (760, 460)
_SCALE = 2.0


def export_finding(
    finding: Finding,
    path: PathLike,
    *,
    word: str | None = None,
    cm: tuple[float, float] | None = None,
    dpi: int = PRINT_DPI,
    reporter: Reporter | None = None,
) -> None:
    """The name ends in .csv, .png, .svg or .pdf. A `word` narrows the findings that know words to that one.

    `cm` is a figure's width and height in print, and `dpi` a PNG's resolution at that size.
    """
    path = Path(path)
    refuse_protected(path)
    if is_figure(path):
        _write_chart(finding.chart(word), path, PrintSize(*cm, dpi) if cm else None)
    else:
        report = finding.report(word)
        write_csv(path, report.header, _followed(report.rows, reporter or Reporter()))


def _followed(rows: Sequence[Sequence[Cell]], reporter: Reporter) -> Iterator[Sequence[Cell]]:
    """A concordance may take minutes."""
    for number, row in enumerate(rows):
        if number % 1000 == 999:
            reporter.check()
            reporter.post(Progress(Message("Writing the table"), number / len(rows)))
        yield row


def is_figure(path: Path) -> bool:
    """Otherwise it is the table. A name that is neither is refused."""
    if path.suffix.lower() not in (".csv", ".png", ".svg", ".pdf"):
        raise LexiscopeError(
            "A finding can't be written as “{name}”. End the name with .csv, .png, .svg or .pdf.", name=path.name
        )
    return path.suffix.lower() != ".csv"


def _write_chart(chart: Chart, path: Path, paper: PrintSize | None) -> None:
    from PySide6.QtCore import QObject

    from explorer.figures.export.pictures import ensure_application, on_paper, write_figure

    ensure_application()
    from explorer.ui.plots.chart import ChartPlot
    from explorer.ui.theme import Theme

    owner = QObject()
    scale = _SCALE if path.suffix.lower() == ".png" else 1
    plot = ChartPlot(Theme(owner), chart.title)
    plot.resize(*_SIDES)
    plot.show_chart(chart)
    size = plot.natural_size() * scale
    if paper:
        size, scale = on_paper(paper, path.suffix.lower(), plot.font())
    try:
        write_figure(plot, path, size, scale=scale, paper=paper)
    finally:
        plot.deleteLater()
