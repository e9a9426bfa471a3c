"""Saving runs to a .lexi file, and opening one."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from explorer.analysis.word_lists import WordList
from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike, check_writable
from explorer.base.reporter import Reporter
from explorer.formats.arpa import is_arpa
from explorer.runs.exchange import import_arpa
from explorer.runs.run import Run, unused_name
from explorer.workspace.archive import is_archive, open_archive, write_archive
from explorer.workspace.records import corpus_record, read_corpus, read_run, run_record


@dataclass(frozen=True)
class Workspace:
    runs: Sequence[Run] = ()
    lists: Sequence[WordList] = ()


def save_runs(runs: Sequence[Run], path: PathLike, *, reporter: Reporter | None = None) -> None:
    """Write a workspace that holds just these runs."""
    save_workspace(Workspace(runs), Path(path), reporter or Reporter())


def load_runs(path: PathLike, *, reporter: Reporter | None = None) -> list[Run]:
    """The runs of a workspace, oldest first, or the one run of an ARPA file."""
    return list(load_workspace(Path(path), reporter or Reporter()).runs)


def save_workspace(workspace: Workspace, path: Path, reporter: Reporter) -> None:
    """An earlier file stays whole until the new one is."""
    corpora, records = {}, []
    names: list[str] = []
    arrays: dict[str, Array] = {}
    for number, run in enumerate(workspace.runs):
        if (key := run.corpus.fingerprint) not in corpora:
            corpora[key], own = corpus_record(run.corpus)
            arrays |= {f"corpora/{key}/{name}": array for name, array in own.items()}
        record, own = run_record(run)
        names.append(unused_name(run.name, names))
        records.append(record | {"name": names[-1]})
        arrays |= {f"runs/{number}/{name}": array for name, array in own.items()}
    lists = [asdict(each) for each in workspace.lists]
    write_archive(path, {"corpora": corpora, "runs": records, "lists": lists}, arrays, reporter)


def load_workspace(path: Path, reporter: Reporter) -> Workspace:
    if is_arpa(path):
        return Workspace([import_arpa(path, reporter=reporter)])
    with open_archive(path, reporter) as archive:
        corpora = {
            key: read_corpus(record, archive.arrays(f"corpora/{key}/"))
            for key, record in archive.manifest["corpora"].items()
        }
        runs = [
            read_run(record, archive.arrays(f"runs/{number}/"), corpora[record["corpus"]])
            for number, record in enumerate(archive.manifest["runs"])
        ]
        lists = archive.manifest.get("lists", ())
        return Workspace(runs, [WordList(str(each["name"]), tuple(map(str, each["words"]))) for each in lists])


def holds_runs(path: Path) -> bool:
    """Is this a file for `load_runs`, rather than a text?"""
    return not path.is_dir() and (is_archive(path) or is_arpa(path))


def workspace_to_extend(path: Path, reporter: Reporter) -> Workspace:
    """What is already in a file that runs are to be added to. Refuses one that this would destroy."""
    check_writable(path)
    if not path.exists() or not path.stat().st_size:
        return Workspace()
    if not is_archive(path):
        raise LexiscopeError(
            "“{path}” exists and isn't a workspace, so it won't be overwritten. Choose another name.", path=str(path)
        )
    return load_workspace(path, reporter)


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
