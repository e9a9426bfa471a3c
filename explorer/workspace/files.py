"""Saving runs to a .lexi file, and opening one."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cache, partial
from pathlib import Path

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike, is_workspace, refuse_input, refuse_protected
from explorer.base.reporter import Reporter
from explorer.base.writing import check_writable, replacing
from explorer.questions.finding import Finding
from explorer.questions.registry import find_question, kind_of
from explorer.runs.importing import import_run
from explorer.runs.model_files import find_model_file
from explorer.runs.run import Run, unused_name
from explorer.spaces.word_lists import WordList
from explorer.text.corpus import Corpus
from explorer.workspace.archive import Archive, open_archive, stamp_of, write_archive
from explorer.workspace.contents import Workspace
from explorer.workspace.finding_records import CorpusOf, from_record, to_record
from explorer.workspace.merging import in_place_of
from explorer.workspace.migrations import Record, upgraded_step
from explorer.workspace.run_records import corpus_record, read_corpus, read_inputs, read_run, run_record
from explorer.workspace.sharing import shared_copy
from explorer.workspace.tours import Step


def save_runs(
    runs: Sequence[Run],
    path: PathLike,
    *,
    findings: Sequence[Finding] = (),
    text: bool = True,
    reporter: Reporter | None = None,
) -> None:
    """Write these runs and findings as a workspace, or with `text=False` as a copy for sharing.

    A workspace that is already there keeps its lists, tours and other findings, and is refused if it would lose a run.
    """
    path = Path(path)
    reporter = reporter or Reporter()
    workspace = Workspace(runs, findings=findings)
    if text:
        refuse_input(path, workspace.inputs)
        update_workspace(path, Workspace(), lambda saved: in_place_of(workspace, saved, path), reporter)
    else:
        refuse_protected(path, workspace.inputs)
        save_workspace(shared_copy(workspace, reporter).workspace, path, reporter)


def load_findings(path: PathLike, *, reporter: Reporter | None = None) -> list[Finding]:
    """Read a workspace's findings, oldest first."""
    with open_archive(Path(path), reporter or Reporter()) as archive:
        return _findings(archive, cache(partial(corpus_in, archive)))


def corpus_in(archive: Archive, key: str) -> Corpus:
    return read_corpus(archive.manifest["corpora"][key], archive.arrays(f"corpora/{key}/"))


def corpus_entries(corpus: Corpus) -> tuple[Record, dict[str, Array]]:
    """Return a corpus's record, and its arrays under the names by which `corpus_in` finds them."""
    record, arrays = corpus_record(corpus)
    return record, {f"corpora/{corpus.fingerprint}/{name}": array for name, array in arrays.items()}


def _findings(archive: Archive, corpus_of: CorpusOf) -> list[Finding]:
    return [
        from_record(record, archive.arrays(f"findings/{number}/"), find_question(record["kind"]).finding, corpus_of)
        for number, record in enumerate(archive.manifest.get("findings", ()))
    ]


def load_runs(
    path: PathLike,
    *,
    rows: int = 0,
    labels: PathLike | None = None,
    vector_column: str | None = None,
    encoding: str | None = None,
    reporter: Reporter | None = None,
) -> list[Run]:
    """Read the runs of a workspace, oldest first, or the one run of a vector or ARPA file.

    Of vectors, only the first `rows` are read (0: all). `labels` is the table about them.
    `vector_column` names the column or array that holds them, or several columns as FIRST:LAST.
    `encoding` is that of a vector or ARPA file which isn't in Unicode.
    """
    reporter = reporter or Reporter()
    if not is_workspace(Path(path)) and (model_file := find_model_file([path], expected=True, labels=labels or None)):
        return [import_run(replace(model_file, vector_column=vector_column), rows, encoding, reporter)]
    if Path(path).is_fifo():  # which is used up by now
        raise LexiscopeError("The pipe “{path}” has no vectors or n-grams. Give a workspace as a file.", path=str(path))
    return list(load_workspace(Path(path), reporter).runs)


def load_inputs(path: Path) -> frozenset[str]:
    """Read the marks of the files that a workspace's runs were made from."""
    with open_archive(path, Reporter()) as archive:
        return frozenset().union(*map(read_inputs, archive.manifest["corpora"].values()))


def save_workspace(workspace: Workspace, path: Path, reporter: Reporter, elsewhere: Container[str] = ()) -> Workspace:
    """Replace the file with this workspace. Corpora whose fingerprints are `elsewhere` are left out."""
    refuse_input(path, workspace.inputs)
    with replacing(path, reporter) as temporary:
        return _write(workspace, temporary, reporter, elsewhere)


def update_workspace(
    path: Path, known: Workspace, change: Callable[[Workspace], Workspace], reporter: Reporter
) -> Workspace:
    """Write `change` of what the file holds now. That is `known` itself, unless another writer has been there."""
    with replacing(path, reporter) as temporary:
        current = known if stamp_of(path) == known.stamp else workspace_to_extend(path, reporter)
        return _write(change(current), temporary, reporter)


def _write(workspace: Workspace, path: Path, reporter: Reporter, elsewhere: Container[str] = ()) -> Workspace:
    """Write the workspace, and return it with the file's stamp."""
    corpora = {}
    records = []
    names: list[str] = []
    arrays: dict[str, Array] = {}
    for corpus in workspace.corpora:
        if (key := corpus.fingerprint) not in corpora and key not in elsewhere:
            corpora[key], record_arrays = corpus_entries(corpus)
            arrays |= record_arrays
        if key in corpora:  # the same text may have been read from other files
            corpora[key]["inputs"] = sorted(corpus.inputs.union(corpora[key]["inputs"]))
    for number, run in enumerate(workspace.runs):
        record, record_arrays = run_record(run)
        names.append(unused_name(run.name, names))
        records.append(record | {"name": names[-1]})
        arrays |= {f"runs/{number}/{name}": array for name, array in record_arrays.items()}
    lists = [asdict(each) for each in workspace.lists]
    findings = []
    for number, finding in enumerate(workspace.findings):
        if finding not in finding.to_save():
            raise LexiscopeError("A comparison of runs isn't saved itself. Save its evaluations.")
        record, record_arrays = to_record(finding)
        findings.append({"kind": kind_of(finding), **record})
        arrays |= {f"findings/{number}/{name}": array for name, array in record_arrays.items()}
    manifest = {"corpora": corpora, "runs": records, "lists": lists, "findings": findings}
    write_archive(path, manifest | {"tour": to_record(list(workspace.tour))[0]}, arrays, reporter)
    return replace(workspace, stamp=stamp_of(path) or "")


def load_workspace(path: Path, reporter: Reporter, elsewhere: Mapping[str, Corpus] | None = None) -> Workspace:
    with open_archive(path, reporter) as archive:
        corpora = {key: corpus_in(archive, key) for key in archive.manifest["corpora"]} | dict(elsewhere or {})
        runs = [
            read_run(record, archive.arrays(f"runs/{number}/"), corpora[record["corpus"]])
            for number, record in enumerate(archive.manifest["runs"])
        ]
        ids: list[str] = []
        for run in runs:  # a file may hold a run twice, and merging tells runs apart by their ids
            run.id = unused_name(run.id, ids)
            ids.append(run.id)
        lists = [from_record(each, {}, WordList) for each in archive.manifest.get("lists", ())]
        tour = tuple(upgraded_step(from_record(step, {}, Step)) for step in archive.manifest.get("tour", ()))
        return Workspace(runs, lists, _findings(archive, corpora.__getitem__), tour, archive.stamp)


def workspace_to_extend(path: Path, reporter: Reporter) -> Workspace:
    """Read a file that work is to be added to, and refuse one that this would destroy."""
    check_writable(path)
    if not path.exists() or not path.stat().st_size:
        return Workspace()
    if not is_workspace(path):
        raise LexiscopeError(
            "“{path}” exists and isn't a workspace, so it won't be overwritten. Choose another name.", path=str(path)
        )
    return load_workspace(path, reporter)


def find_run(runs: Sequence[Run], name: str | None) -> Run:
    """Find the run of this name, or without a name the latest."""
    if not runs:
        raise LexiscopeError("The workspace has no runs. Train one into it first.")
    for run in reversed(runs):
        if name is None or run.name in (name, name.strip()):
            return run
    raise LexiscopeError(
        "There is no run “{name}”. Choose one of: {names}.", name=str(name), names=", ".join(run.name for run in runs)
    )
