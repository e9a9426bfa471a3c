"""Runs from and to other tools' files."""

from pathlib import Path

from explorer.base.files import PathLike, check_writable
from explorer.base.reporter import Reporter
from explorer.base.settings import Settings
from explorer.formats.arpa import read_arpa, write_arpa
from explorer.models.registry import IMPORTED
from explorer.runs.run import Run
from explorer.runs.training import Record


def import_arpa(path: PathLike, *, reporter: Reporter | None = None) -> Run:
    reporter, file, record = reporter or Reporter(), Path(path), Record()
    with reporter.listening(record.add):
        corpus, model = IMPORTED.code.from_arpa(read_arpa(file, reporter), file.name, reporter)
    return Run(file.stem, IMPORTED, Settings(), corpus, model, notes=tuple(record.notes))


def export_arpa(run: Run, path: PathLike, *, reporter: Reporter | None = None) -> None:
    reporter = reporter or Reporter()
    check_writable(Path(path))
    write_arpa(run.trained.backoff_form(reporter), Path(path), reporter)
