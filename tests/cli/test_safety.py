import errno
import os
import shutil
import signal
import subprocess
import sys
import time
import tracemalloc

import pytest

import explorer
from explorer.base.writing import replacing
from explorer.cli import main
from explorer.evaluation import text_scores
from explorer.workspace.autosave import Autosave

LEXISCOPE = sys.executable, "-m", "explorer"
ENDLESS = "--model", "cbow", "--dimensions", "16", "--threads", "1", "--seconds", "300", "--watch", "cat"
KILLED_AT_THE_THIRD_RUN = """
import os, sys
from explorer.questions.sweep import study as sweeps
from explorer.cli import main
fit, fitted = sweeps.fit_run, []
sweeps.fit_run = lambda *given: os._exit(9) if len(fitted) == 2 else fitted.append(1) or fit(*given)
main(["sweep", sys.argv[1], "--model", "ngram", "--vary", "order", "--values", "1,2,3", *sys.argv[2:]])
"""


def started(*arguments):
    return subprocess.Popen([*LEXISCOPE, *map(str, arguments)], stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def test_commands_that_train_into_one_file_at_once_all_keep_their_runs(topic_file, tmp_path):
    out = tmp_path / "same.lexi"
    with replacing(out):  # so that all four come to save at the same moment
        commands = [started("train", topic_file, "--model", "ngram", "--out", out) for _ in range(4)]
        for command in commands:
            assert any(b"Waiting for another program" in line for line in command.stdout)
    assert [(command.communicate(), command.returncode)[1] for command in commands] == [0] * 4
    assert len({run.name for run in explorer.load_runs(out)}) == 4


def test_a_run_is_saved_although_nobody_reads_the_output(topic_file, tmp_path):
    command = started("train", topic_file, *ENDLESS, "--seconds", "2", "--out", out := tmp_path / "a.lexi")
    command.stdout.readline()
    command.stdout.close()  # as `head -1` does
    assert command.wait() == 0
    assert not explorer.load_runs(out)[0].stopped


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C can't be sent to one process there")
def test_ctrl_c_that_ends_the_reader_too_keeps_what_was_learned(topic_file, tmp_path):
    with started("train", topic_file, *ENDLESS, "--out", out := tmp_path / "a.lexi") as command:
        assert any(line.startswith(b"cat: ") for line in command.stdout)
        command.stdout.close()  # as `tee` does
        time.sleep(0.2)
        command.send_signal(signal.SIGINT)
    assert command.returncode == 130
    assert explorer.load_runs(out)[0].stopped


@pytest.mark.parametrize("ending", [KeyboardInterrupt, OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))])
def test_the_checkpoint_outlives_a_failed_save_and_a_second_ctrl_c(
    ask, topic_file, tmp_path, monkeypatch, capsys, ending
):
    def end(*_):
        raise ending

    def keep_then_break_the_disk(*given):
        keep(*given)
        patches.setattr(os, "fsync", end)

    keep, out = Autosave.keep, tmp_path / "a.lexi"
    with monkeypatch.context() as patches:
        patches.setattr("explorer.models.task.CHECKPOINT_INTERVAL", 0.1)
        patches.setattr(Autosave, "keep", keep_then_break_the_disk)
        assert main(["train", str(topic_file), *ENDLESS, "--seconds", "1", "--out", str(out)]) in (1, 130)
    assert "lexiscope recover" in capsys.readouterr().err
    assert len(ask("recover", "--out", out)["recovered"]) == 1
    assert "last checkpoint" in str(explorer.load_runs(out)[0].notes[-1])
    assert ask("recover", "--out", out) == {"recovered": []}


@pytest.mark.parametrize("with_save", [True, False])
def test_a_killed_sweep_keeps_its_finished_runs(ask, topic_file, tmp_path, with_save):
    out = tmp_path / "a.lexi"
    command = [sys.executable, "-c", KILLED_AT_THE_THIRD_RUN, topic_file, *["--save", out] * with_save]
    assert subprocess.run(command, check=False).returncode == 9
    assert len(ask("recover", "--out", out)["recovered"]) == (not with_save)
    (sweep,) = explorer.load_findings(out)
    assert [trial.value for trial in sweep.trials] == [1, 2]


def test_a_finished_sweep_is_saved_once(ask, topic_file, tmp_path):
    out = tmp_path / "a.lexi"
    ask("sweep", topic_file, "--model", "ngram", "--vary", "order", "--values", "1,2,3", "--save", out)
    assert [len(sweep.trials) for sweep in explorer.load_findings(out)] == [3]


@pytest.mark.parametrize("victim", ["novel.txt", "moved/novel.txt", "a.lexi", "renamed.txt"])
def test_an_export_replaces_no_input_and_no_workspace(ask, topic_file, tmp_path, capsys, victim):
    text, workspace, other = tmp_path / "novel.txt", tmp_path / "a.lexi", tmp_path / "other.txt"
    ask("train", shutil.copy(topic_file, text), "--model", "ngram", "--out", workspace)
    (tmp_path / "moved").mkdir()
    shutil.copy(text, tmp_path / "moved"), shutil.copy(workspace, tmp_path / "renamed.txt")
    before = (tmp_path / victim).read_bytes()
    assert main(["export", str(workspace), "--format", "arpa", "--out", str(tmp_path / victim)]) == 1
    assert "Choose another name" in capsys.readouterr().err
    with pytest.raises(explorer.LexiscopeError, match="Choose another name"):
        explorer.export_arpa(explorer.load_runs(workspace)[0], tmp_path / victim)
    assert (tmp_path / victim).read_bytes() == before
    other.write_text("an earlier export")
    ask("export", workspace, "--format", "arpa", "--out", other)
    assert "data" in other.read_text()


def test_score_file_needs_no_more_memory_for_a_longer_file(workspace, write, tmp_path, monkeypatch):
    def peak(lines):
        source = write("the cat eats a dog and the king rides a bus\n" * lines)
        tracemalloc.start()
        assert main(["score-file", str(workspace), str(source), "--out", str(tmp_path / "a.csv")]) == 0
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    monkeypatch.setattr(text_scores, "MOST_SENTENCES", 100)  # which holds for the list alone
    peak(10)
    assert peak(6000) - peak(1000) < 5000 * 400  # a line's scores take over 1,500 bytes
    assert len((tmp_path / "a.csv").read_text().splitlines()) == 1001
