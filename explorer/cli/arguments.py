"""What the arguments that several commands share stand for."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from explorer.base.errors import LexiscopeError
from explorer.base.files import check_writable
from explorer.cli.console import Console, columns
from explorer.runs.run import Run
from explorer.runs.sentences import Prediction
from explorer.vectors.word_vectors import Neighbour, WordVectors
from explorer.workspace.archive import is_archive
from explorer.workspace.files import find_run, load_runs


def all_runs(options: Namespace, console: Console) -> list[Run]:
    return load_runs(options.file, rows=options.rows, labels=options.labels, reporter=console.reporter)


def chosen_run(options: Namespace, console: Console) -> Run:
    return find_run(all_runs(options, console), options.run)


def chosen_vectors(options: Namespace, console: Console) -> WordVectors:
    return chosen_run(options, console).vectors_of(options.vectors, reporter=console.reporter)


def show_ranked(found: Sequence[Neighbour | Prediction], console: Console) -> None:
    console.result([each._asdict() for each in found], columns((word, f"{value:.4g}") for word, value in found))


def check_output(options: Namespace, out: Path | None = None) -> None:
    out = out or Path(options.out)
    check_writable(out)
    if out.exists() and is_archive(out):
        raise LexiscopeError("“{path}” is a workspace, so it won't be overwritten. Choose another name.", path=str(out))
    for source in (Path(getattr(options, name)) for name in ("file", "sentences") if hasattr(options, name)):
        if out.exists() and source.exists() and out.samefile(source):
            raise LexiscopeError("“{path}” is also the input. Choose another name to write to.", path=str(out))
