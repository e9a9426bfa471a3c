"""Drives that are full, or can't lock or keep permissions. Each is simulated."""

import errno
import os
import re
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import numpy as np
import pytest

import explorer
from explorer.base import arrays
from explorer.base.writing import replacing
from explorer.cli import main
from explorer.workspace.autosave import Autosave
from explorer.workspace.contents import Workspace
from explorer.workspace.leftovers import find_leftovers

KERNEL_ON_A_FULL_DISK = """
import errno
from numba.core import caching
from explorer.base.kernels import kernel

def full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")

caching.IndexDataCacheFile._save_data = full
print(kernel(lambda number: number + 1)(41))
"""


def failing(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


def train(topic_file, out, *more):
    return main(["train", str(topic_file), "--model", "ngram", "--name", "Mine", "--out", str(out), *more])


@pytest.fixture
def no_locks(monkeypatch):
    return lambda code=errno.ENOLCK: monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", failing(code))


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOSYS, errno.EINVAL])
def test_a_drive_without_locks_is_saved_to_and_left_tidy(topic_file, tmp_path, no_locks, code):
    no_locks(code)
    out = tmp_path / "a.lexi"
    assert train(topic_file, out) == 0
    assert train(topic_file, out) == 0
    assert len(explorer.load_runs(out)) == 2
    assert list(tmp_path.iterdir()) == [out]


def test_writers_take_turns_on_a_drive_without_locks(tmp_path, no_locks):
    def add_a_line():
        for _ in range(5):
            with replacing(path) as temporary:
                temporary.write_text(path.read_text() + "line\n")

    no_locks()
    path = tmp_path / "lines.txt"
    path.touch()
    writers = [threading.Thread(target=add_a_line) for _ in range(3)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert len(path.read_text().splitlines()) == 15


def test_what_a_crashed_writer_left_on_a_drive_without_locks_holds_up_nobody(topic_file, tmp_path, no_locks):
    no_locks()
    with replacing(tmp_path / "a.lexi") as temporary:
        owner = temporary.with_suffix(".owner")
    (tmp_path / "a.lexi").unlink()
    owner.write_text("1\nanother-computer\n")
    os.utime(owner, (0, 0))
    assert train(topic_file, tmp_path / "a.lexi") == 0


def test_an_autosave_on_a_drive_without_locks_is_offered_only_once_it_is_left(trained, no_locks):
    no_locks()
    autosave = Autosave()
    autosave.keep(Workspace([trained["ngram"]]), explorer.Reporter())
    assert not find_leftovers()
    autosave.leave()
    (leftover,) = find_leftovers()
    leftover.discard()


@pytest.mark.parametrize("code", [errno.EPERM, errno.EOPNOTSUPP, errno.ENOSYS])
def test_a_drive_without_permissions_is_saved_to(topic_file, workspace, monkeypatch, code):
    for name in ("chmod", "fchmod"):
        monkeypatch.setattr(os, name, failing(code), raising=False)
    assert train(topic_file, workspace) == 0
    assert explorer.load_runs(workspace)[-1].name == "Mine"


class FullFile:
    """As a buffered file does, it takes a write, and fails both to flush and to close."""

    flush = close = __exit__ = failing(errno.ENOSPC)

    def __enter__(self):
        return self

    def write(self, data):
        return len(data)


def test_a_full_cache_disk_is_named_with_the_remedy(monkeypatch):
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda **_: FullFile())
    with pytest.raises(explorer.LexiscopeError, match=r"No space.*LEXISCOPE_CACHE"):  # noqa: SIM117
        with arrays.Spool(np.int32, on_disk=True) as spool:
            spool.append(np.arange(3))


def test_a_kernel_runs_although_its_compiled_code_cannot_be_kept(write, tmp_path):
    script = write(KERNEL_ON_A_FULL_DISK, "kernel.py")
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path), "PYTHONPATH": str(Path(explorer.__file__).parents[1])}
    assert subprocess.check_output([sys.executable, script], env=environment).strip() == b"42"


def test_any_other_write_to_a_full_disk_gives_no_traceback(topic_file, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("explorer.runs.training.train", failing(errno.ENOSPC))
    assert train(topic_file, tmp_path / "a.lexi") == 1
    assert "disk is full" in capsys.readouterr().err


def test_a_rescued_run_keeps_its_name(topic_file, tmp_path, monkeypatch, capsys):
    def replace_elsewhere(source, target):
        return (failing(errno.ENOSPC) if Path(target).parent == tmp_path else rename)(source, target)

    rename = os.replace
    monkeypatch.setattr(os, "replace", replace_elsewhere)
    assert train(topic_file, tmp_path / "a.lexi") == 1
    rescued = re.search(r"The new run is in “(.*)”", capsys.readouterr().err)[1]
    assert [run.name for run in explorer.load_runs(rescued)] == ["Mine"]


def test_a_run_that_cannot_be_rescued_either_is_said_to_be_lost(topic_file, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    assert train(topic_file, tmp_path / "a.lexi") == 1
    assert re.search(r"a\.lexi.*The new run is lost.*No space", capsys.readouterr().err)


def test_a_recovered_run_keeps_its_name(ask, topic_file, tmp_path, monkeypatch):
    def keep_then_interrupt(*given):
        keep(*given)
        raise KeyboardInterrupt

    keep = Autosave.keep
    out = tmp_path / "a.lexi"
    monkeypatch.setattr("explorer.models.task.CHECKPOINT_INTERVAL", 0.1)
    monkeypatch.setattr(Autosave, "keep", keep_then_interrupt)
    assert train(topic_file, out, "--model", "cbow", "--dimensions", "16", "--threads", "1", "--seconds", "300") == 130
    assert ask("recover", "--out", out) == {"recovered": ["Mine"]}
    assert [run.name for run in explorer.load_runs(out)] == ["Mine"]
