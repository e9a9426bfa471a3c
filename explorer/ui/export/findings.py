"""A finding as a file: its table as CSV, or its chart as a picture."""

from pathlib import Path

from explorer.analysis.findings import Chart, Finding
from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike
from explorer.base.protected import refuse_protected
from explorer.formats.tables import write_csv

_SIDES, _SCALE = (760, 460), 2


def export_finding(finding: Finding, path: PathLike, *, word: str | None = None) -> None:
    """The name ends in .csv, .png, .svg or .pdf. A `word` narrows the findings that know words to that one."""
    path = Path(path)
    refuse_protected(path)
    if is_figure(path):
        _write_chart(finding.chart(word), path)
    else:
        report = finding.report(word)
        write_csv(path, report.header, report.rows)


def is_figure(path: Path) -> bool:
    """Otherwise it is the table. A name that is neither is refused."""
    if path.suffix.lower() not in (".csv", ".png", ".svg", ".pdf"):
        raise LexiscopeError(
            "A finding can't be written as “{name}”. End the name with .csv, .png, .svg or .pdf.", name=path.name
        )
    return path.suffix.lower() != ".csv"


def _write_chart(chart: Chart, path: Path) -> None:
    from PySide6.QtCore import QObject, QSize

    from explorer.ui.export.pictures import ensure_application, write_figure

    ensure_application()
    from explorer.ui.plots.chart import ChartPlot
    from explorer.ui.theme import Theme

    owner, scale = QObject(), _SCALE if path.suffix.lower() == ".png" else 1
    plot = ChartPlot(Theme(owner), chart.title)
    plot.resize(*_SIDES)
    plot.show_chart(chart)
    try:
        write_figure(plot, path, QSize(*_SIDES) * scale, scale=scale)
    finally:
        plot.deleteLater()
