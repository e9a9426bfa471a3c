import errno
import os
import subprocess
import sys
import threading

import numpy as np
import pytest

import explorer
from explorer import LexiscopeError, Reporter
from explorer.base.writing import clear_litter, replacing
from explorer.runs import training
from explorer.spaces.word_lists import WordList
from explorer.workspace.autosave import Autosave
from explorer.workspace.contents import Workspace
from explorer.workspace.leftovers import find_leftovers

KILLED_WHILE_SAVING = """
import os, sys, explorer
runs = explorer.load_runs(sys.argv[1])
explorer.save_runs(runs * 2, sys.argv[1], reporter=explorer.Reporter(lambda at: at.fraction > 0.5 and os._exit(9)))
"""
KILLED_WHILE_TRAINING = """
import os, sys
from explorer.cli import main
from explorer.models import task
from explorer.workspace.autosave import Autosave
task.CHECKPOINT_INTERVAL, keep = 0.1, Autosave.keep
Autosave.keep = lambda *arguments: (keep(*arguments), os._exit(9))
main(["train", sys.argv[1], "--model", "cbow", "--dimensions", "16", "--seconds", "60", "--out", sys.argv[2]])
"""


@pytest.fixture
def saved(trained, tmp_path):
    explorer.save_runs([trained["cbow"]], path := tmp_path / "a.lexi")
    return path


def test_being_killed_while_saving_leaves_the_earlier_file_whole(saved):
    before = saved.read_bytes()
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_SAVING, saved], check=False).returncode == 9
    assert saved.read_bytes() == before


def test_what_a_killed_save_left_is_cleared_by_the_next_write_in_that_folder(saved, trained):
    subprocess.run([sys.executable, "-c", KILLED_WHILE_SAVING, saved], check=False)
    assert len(list(saved.parent.glob("*.partial"))) == 1
    explorer.save_runs([trained["ngram"]], other := saved.with_name("b.lexi"))
    assert sorted(saved.parent.iterdir()) == [saved, other]


def test_a_write_under_way_is_not_taken_for_litter(tmp_path):
    with replacing(path := tmp_path / "a.txt") as temporary:
        temporary.write_text("whole")
        clear_litter(tmp_path)
    assert path.read_text() == "whole"


def test_a_full_disk_leaves_the_earlier_file_whole(saved, trained, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = saved.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(LexiscopeError, match="free some space"):
        explorer.save_runs([*explorer.load_runs(saved), trained["ngram"]], saved)
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (before, [saved])


def test_the_checkpoint_of_a_killed_process_is_found_and_can_be_trained_on(topic_file, tmp_path):
    command = [sys.executable, "-c", KILLED_WHILE_TRAINING, topic_file, tmp_path / "a.lexi"]
    assert subprocess.run(command, check=False).returncode == 9
    (leftover,) = find_leftovers()
    assert not find_leftovers()  # a second window isn't offered the same
    (run,) = leftover.load(Reporter()).runs
    assert "last checkpoint" in str(run.notes[-1])
    assert run.vectors.similarity("cat", "dog") > run.vectors.similarity("cat", "bus")
    assert explorer.train_more(run, epochs=1).parents == (run.id,)
    leftover.discard()
    assert not find_leftovers()


def test_a_networks_checkpoint_is_a_copy_that_scores(topics, small, monkeypatch):
    monkeypatch.setattr("explorer.models.task.CHECKPOINT_INTERVAL", 0)
    kept = []
    run = explorer.train(topics, "rnnlm", _keep=kept.append, **small["rnnlm"] | {"epochs": 1})
    assert kept[0].score("the cat eats").perplexity > run.score("the cat eats").perplexity


def test_two_autosaves_keep_apart_write_a_corpus_once_and_leave_nothing(trained, data_folder):
    first, second, lists = Autosave(), Autosave(), [WordList("pets", ("cat",))]
    first.keep(Workspace([trained["ngram"]]), Reporter())
    second.keep(Workspace([trained["nnlm"]]), Reporter())
    written = {path: path.stat().st_mtime_ns for path in data_folder.rglob("corpus-*")}
    first.keep(Workspace([trained["cbow"], trained["skipgram"]], lists), Reporter())
    assert written == {path: path.stat().st_mtime_ns for path in data_folder.rglob("corpus-*")}
    assert not find_leftovers()  # both are in use
    second.close()
    first._lock.release()  # as the system does when a process dies
    (leftover,) = find_leftovers()
    found = leftover.load(Reporter())
    assert ([run.model for run in found.runs], found.lists) == (["cbow", "skipgram"], lists)
    assert np.array_equal(found.runs[0].vectors.matrix, trained["cbow"].vectors.matrix)
    leftover.discard()
    assert not list((data_folder / "autosave").iterdir())


def test_an_autosave_that_is_closed_while_it_writes_leaves_nothing(trained, data_folder):
    autosave = Autosave()
    closing = threading.Thread(target=autosave.close)

    def close_once(_):
        if closing.ident is None:
            closing.start()
            closing.join(0.2)

    autosave.keep(Workspace([trained["cbow"]]), Reporter(close_once))
    closing.join()
    assert not list((data_folder / "autosave").iterdir())


@pytest.mark.parametrize(
    ("model", "settings", "setting"),
    [
        ("ngram", {"order": 6}, "Order"),
        ("skipgram", {"dimensions": 2048}, "Dimensions"),
        ("rnnlm", {"hidden": 4096, "batch": 1}, "Hidden units"),
        ("nnlm", {"batch": 4096}, "Batch rows"),
    ],
)
def test_what_will_not_fit_is_refused_with_the_setting_to_lower(topics, monkeypatch, model, settings, setting):
    monkeypatch.setattr(training, "free_memory", lambda: 500_000)
    with pytest.raises(LexiscopeError, match=f"500 kB is free. Lower {setting}"):
        explorer.train(topics, model, **settings)


def test_a_file_that_another_program_holds_is_named_as_such_and_left_whole(tmp_path, trained, monkeypatch):
    def held(*_):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    (path := tmp_path / "vectors.txt").write_text("open in Excel")
    monkeypatch.setattr(os, "replace", held)
    with pytest.raises(LexiscopeError, match="Close it if another program has it open"):
        explorer.export_vectors(trained["cbow"], path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("open in Excel", [path])


def test_a_save_waits_for_a_reader_that_windows_will_not_write_over(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(errno.EACCES, "Access denied")] * 2, type(tmp_path).replace

    def refusing(temporary, target):
        if refusals:
            raise refusals.pop()
        return replace(temporary, target)

    monkeypatch.setattr(type(tmp_path), "replace", refusing)
    with replacing(path := tmp_path / "a.txt") as temporary:
        temporary.write_text("new")
    assert (path.read_text(), refusals) == ("new", [])
