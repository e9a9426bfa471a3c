"""Saving runs to a .lexi file, and opening one."""

from collections.abc import Sequence
from pathlib import Path

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike, check_writable
from explorer.base.reporter import Reporter
from explorer.formats.arpa import is_arpa
from explorer.runs.exchange import import_arpa
from explorer.runs.run import Run, unused_name
from explorer.workspace.archive import is_archive, open_archive, write_archive
from explorer.workspace.records import corpus_record, read_corpus, read_run, run_record


def save_runs(runs: Sequence[Run], path: PathLike, *, reporter: Reporter | None = None) -> None:
    """Write a workspace that holds just these runs. An earlier file stays whole until the new one is."""
    corpora, records = {}, []
    names: list[str] = []
    arrays: dict[str, Array] = {}
    for number, run in enumerate(runs):
        if (key := run.corpus.fingerprint) not in corpora:
            corpora[key], own = corpus_record(run.corpus)
            arrays |= {f"corpora/{key}/{name}": array for name, array in own.items()}
        record, own = run_record(run)
        names.append(unused_name(run.name, names))
        records.append(record | {"name": names[-1]})
        arrays |= {f"runs/{number}/{name}": array for name, array in own.items()}
    write_archive(Path(path), {"corpora": corpora, "runs": records}, arrays, reporter or Reporter())


def load_runs(path: PathLike, *, reporter: Reporter | None = None) -> list[Run]:
    """The runs of a workspace, oldest first, or the one run of an ARPA file."""
    if is_arpa(file := Path(path)):
        return [import_arpa(file, reporter=reporter)]
    with open_archive(file, reporter or Reporter()) as archive:
        corpora = {
            key: read_corpus(record, archive.arrays(f"corpora/{key}/"))
            for key, record in archive.manifest["corpora"].items()
        }
        return [
            read_run(record, archive.arrays(f"runs/{number}/"), corpora[record["corpus"]])
            for number, record in enumerate(archive.manifest["runs"])
        ]


def holds_runs(path: Path) -> bool:
    """Is this a file for `load_runs`, rather than a text?"""
    return not path.is_dir() and (is_archive(path) or is_arpa(path))


def runs_to_keep(path: Path, reporter: Reporter) -> list[Run]:
    """What is already in a file that runs are to be added to. Refuses one that this would destroy."""
    check_writable(path)
    if not path.exists() or not path.stat().st_size:
        return []
    if not is_archive(path):
        raise LexiscopeError(
            "“{path}” exists and isn't a workspace, so it won't be overwritten. Choose another name.", path=str(path)
        )
    return load_runs(path, reporter=reporter)


def find_run(runs: Sequence[Run], name: str | None) -> Run:
    """The run of this name, or the latest."""
    if not runs:
        raise LexiscopeError("The workspace has no runs. Train one into it first.")
    for run in reversed(runs):
        if name in (None, run.name):
            return run
    raise LexiscopeError(
        "There is no run “{name}”. Choose one of: {names}.", name=str(name), names=", ".join(run.name for run in runs)
    )
