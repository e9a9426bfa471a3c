"""Copies of unsaved work, to be offered back after a crash.

Each process has a folder of its own, and holds a lock on it, which the system lets go when the
process ends. So a folder whose lock is free was left behind. In it, each corpus, run and
finding is a file in the workspace's format, written once.
"""

import json
import secrets
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from filelock import BaseFileLock, FileLock

from explorer.analysis.findings import Finding
from explorer.analysis.word_lists import WordList
from explorer.base.errors import LexiscopeError, unwritable
from explorer.base.files import data_folder, replacing
from explorer.base.messages import Message, tr
from explorer.base.reporter import Reporter
from explorer.runs.run import Run
from explorer.text.corpus import Corpus
from explorer.workspace.files import (
    Workspace,
    load_corpus_file,
    load_findings,
    load_workspace,
    save_corpus_file,
    save_workspace,
)
from explorer.workspace.tours import Step
from explorer.workspace.typed_records import from_record

_INDEX = "index.json"


def _home() -> Path:
    return data_folder() / "autosave"


def _locked(folder: Path) -> BaseFileLock:
    """Raises OSError if another process has it."""
    lock = FileLock(folder.with_suffix(".lock"), thread_local=False)
    lock.acquire(timeout=0)
    return lock


def _remove(folder: Path, lock: BaseFileLock) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    lock.release()
    with suppress(OSError):
        Path(lock.lock_file).unlink()


class Autosave:
    """Use it from one thread at a time. Closing it removes its copies."""

    def __init__(self) -> None:
        self._folder = _home() / secrets.token_hex(8)
        self._lock: BaseFileLock | None = None
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def keep(self, unsaved: Workspace, reporter: Reporter) -> None:
        """Make the copies match. Only what is new is written, and what has gone is removed last."""
        if self._closed or not (self._lock or unsaved.runs or unsaved.lists or unsaved.findings or unsaved.tour):
            return
        try:
            _home().mkdir(parents=True, exist_ok=True)
            self._lock = self._lock or _locked(self._folder)  # before there is a folder to be taken for lost
            self._folder.mkdir(exist_ok=True)
        except OSError as error:
            raise unwritable(self._folder, error) from error
        wanted = {self._folder / _INDEX}
        for run in unsaved.runs:
            key = run.corpus.fingerprint
            wanted |= {corpus_file := self._folder / f"corpus-{key}", run_file := self._folder / f"run-{_safe(run.id)}"}
            if not corpus_file.exists():
                save_corpus_file(run.corpus, corpus_file, reporter)
            if not run_file.exists():
                save_workspace(Workspace([run]), run_file, reporter, elsewhere={key})
        for finding in unsaved.findings:
            wanted.add(finding_file := self._folder / f"finding-{_safe(finding.id)}")
            if not finding_file.exists():
                save_workspace(Workspace(findings=[finding]), finding_file, reporter)
        index = {
            "runs": [{"id": _safe(run.id), "name": run.name, "corpus": run.corpus.fingerprint} for run in unsaved.runs],
            "lists": [asdict(each) for each in unsaved.lists],
            "findings": [{"id": _safe(finding.id), "name": finding.title} for finding in unsaved.findings],
            "tour": [asdict(step) for step in unsaved.tour],
        }
        with replacing(self._folder / _INDEX) as temporary:
            temporary.write_text(json.dumps(index))
        for path in set(self._folder.iterdir()) - wanted:
            with suppress(OSError):
                path.unlink()

    def close(self) -> None:
        self._closed = True
        if self._lock:
            _remove(self._folder, self._lock)
            self._lock = None


def _safe(run_id: str) -> str:
    """An id comes from a file, and becomes part of a name."""
    return run_id.encode(errors="replace").hex()[:100]


@dataclass(frozen=True, eq=False)
class Leftover:
    """What a process left behind. It is locked, so that no other window offers it too."""

    folder: Path
    lock: BaseFileLock
    index: dict[str, Any]
    time: float

    @property
    def names(self) -> list[str]:
        named = *self.index["runs"], *self.index["lists"], *self.index["findings"]
        return [each["name"] for each in named] + [tr("Tour")] * bool(self.index["tour"])

    def load(self, reporter: Reporter) -> Workspace:
        """A run that can't be read is named in a note, and the others are still recovered."""
        runs: list[Run] = []
        corpora: dict[str, Corpus] = {}
        for entry in self.index["runs"]:
            try:
                if (key := entry["corpus"]) not in corpora:
                    corpora[key] = load_corpus_file(self.folder / f"corpus-{key}", reporter)
                runs += load_workspace(self.folder / f"run-{entry['id']}", reporter, corpora).runs
                runs[-1].name = entry["name"]
            except LexiscopeError as error:
                reporter.post(_lost(entry["name"], error))
        findings: list[Finding] = []
        for entry in self.index["findings"]:
            try:
                findings += load_findings(self.folder / f"finding-{entry['id']}", reporter=reporter)
            except LexiscopeError as error:
                reporter.post(_lost(entry["name"], error))
        lists = [from_record(each, {}, WordList) for each in self.index["lists"]]
        return Workspace(runs, lists, findings, tuple(from_record(step, {}, Step) for step in self.index["tour"]))

    def discard(self) -> None:
        _remove(self.folder, self.lock)

    def leave(self) -> None:
        """For another time."""
        self.lock.release()


def _lost(name: str, error: LexiscopeError) -> Message:
    return Message("“{name}” couldn't be recovered. {cause}", name=name, cause=str(error))


def find_leftovers() -> Sequence[Leftover]:
    """Oldest first."""
    found = []
    for folder in filter(Path.is_dir, _home().glob("*")):
        try:
            lock = _locked(folder)
        except OSError:
            continue
        try:
            leftover = Leftover(
                folder, lock, json.loads((folder / _INDEX).read_text()), (folder / _INDEX).stat().st_mtime
            )
            names = leftover.names
        except FileNotFoundError:
            names = []
        except (OSError, ValueError, LookupError, TypeError):  # perhaps a later version's, so it stays
            lock.release()
            continue
        if names:
            found.append(leftover)
        else:
            _remove(folder, lock)
    return sorted(found, key=lambda leftover: leftover.time)
